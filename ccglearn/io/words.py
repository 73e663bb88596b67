"""Words with their counts, from word lists or from any corpus."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.io import tables
from ccglearn.io.corpus import CORPUS_FORMATS, Source
from ccglearn.io.segmentations import is_gold
from ccglearn.io.tables import Row, most
from ccglearn.io.text import format_suffix
from ccglearn.text.tokens import is_punctuation

WORD_FORMATS = ("list", *CORPUS_FORMATS)
_COUNT_HEADING = re.compile(r"counts?|freq|frequency|n|occurrences|tokens")
_INDEX_HEADING = re.compile(r"|#|id|index|no\.?|rank|row|unnamed: \d+")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.\s])\d{3}(?:\1\d{3})*")
_NUMBER = re.compile(rf"{_GROUPED.pattern}|\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?")


def count_words(sources: Iterable[Source], speakers: str | None = None) -> Counter[str]:
    counts: Counter[str] = Counter()
    for source in sources:
        may_be_list = source.format in ("text", "list")
        if may_be_list and is_gold(source.text):
            cause = "this is a gold file, not a word list; give it to --labelled or to evaluate"
            raise InputError(cause, source.path, 1)
        if may_be_list and (delimiter := _delimiter(source)):
            for word, count in _listed(source, tables.line_rows(source.text, delimiter)):
                counts[word] += count
        else:
            text = " ".join(map(" ".join, source.sentences(speakers)))
            tokens = Counter(re.split(r"[\s,;+_/—–…]+", text))
            for token, count in tokens.items():
                counts[_bare(token)] += count
    del counts[""]
    return counts


def _delimiter(source: Source) -> str | None:
    """What separates the columns of a list. Running text has none."""
    opening = tables.opening(source.text)
    samples = {
        delimiter: _uncommented(tables.line_rows(opening, delimiter))
        for delimiter in [*tables.likely_delimiters(opening), " "]
    }
    shares = {it: _share_counted(rows, it) for it, rows in samples.items()}
    if shares[best := max(shares, key=shares.__getitem__)] > 0.6:
        return best
    is_named_table = format_suffix(source.path) in tables.TABLE_SUFFIXES
    for delimiter, rows in samples.items():
        headings, body = tables.split_header(rows, _is_header)
        has_words = most(any(map(_is_word, row.cells)) for row in body)
        if delimiter != " " and headings and (has_words or (is_named_table and not body)):
            return delimiter
        words = tables.skip_title(rows, _is_lone_word, None)
        if 2 * len(words) > len(rows) and all(map(_is_lone_word, words)):
            return delimiter
        if delimiter == "\t" or (is_named_table and delimiter != " "):
            is_wide = delimiter == "\t" and all(len(row.filled()) > 2 for row in rows)
            if len(rows) > 1 and (is_wide or most(all(map(_is_word, it.filled())) for it in rows)):
                return delimiter
    return next(iter(samples)) if source.format == "list" else None


def _share_counted(rows: list[Row], delimiter: str) -> float:
    """The share of rows, from the first such on, that have a word and a number."""

    def is_counted(row: Row) -> bool:
        others = [cell for cell in row.filled() if not _NUMBER.fullmatch(cell)]
        has_number = len(row.filled()) > max(1, len(others))
        if delimiter == " " or not others:
            return has_number and len(others) < 2
        return has_number and any(map(_is_word, others))

    below = tables.skip_title(rows, is_counted, None)
    title = len(rows) - len(below)
    # One line with a number, at the end of a short text, does not make it a list.
    is_headed = len(below) > 1 or title < 2
    return sum(map(is_counted, below)) / len(below) if below and is_headed else 0


def _listed(source: Source, rows: list[Row]) -> Iterator[tuple[str, int]]:
    headings, rows = _under_header(source, rows)
    if not (data := _uncommented(rows)):
        return
    word, count = _columns(source, headings, data)
    last = max(len(headings), Counter(map(_extent, data)).most_common(1)[0][0])

    def fits(row: Row) -> bool:
        is_counted = count is None or _NUMBER.fullmatch(row.cell(count))
        return bool(is_counted) and _is_word(row.cell(word)) and _extent(row) <= last

    rows = [row for row in rows if fits(row) or not row.cell(0).startswith("#")]
    for row in rows:
        if not fits(row):
            cause = "expected one word, with its count where the other lines have theirs"
            line = source.text.split("\n")[row.line - 1]
            raise InputError(cause, source.path, row.line, 1, line)
    counts = [1] * len(rows) if count is None else _counts(source, rows, count)
    if rows and rows[-1].cell(word).lower() == "total" and counts[-1] == sum(counts[:-1]) > 1:
        log.warning(f"{source.path}:{rows.pop().line}: the total was skipped.")
    yield from zip((row.cell(word) for row in rows), counts, strict=False)


def _under_header(source: Source, rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The headings, if they name the words, and the rows of data."""
    sample = _uncommented(rows[:500])
    if not most(len(row.filled()) == 1 for row in sample[-len(sample) // 2 :]):
        headings, body = tables.split_header(rows, _is_header)
        if headings:
            return headings, body
        shapes = Counter(map(_shape, sample))
        if usual := max(shapes, key=lambda shape: (shapes[shape], any(shape)), default=None):
            numbers = [column for column, is_number in enumerate(usual) if is_number]
            while rows[0].cell(0) == "#" and _shape(rows[0]) != usual:
                rows = rows[1:]
            rows = tables.skip_title(
                rows, lambda row: all(_NUMBER.fullmatch(row.cell(n)) for n in numbers), source.path
            )
        return [], rows
    # In a single column, only its name tells a heading from a word.
    rows = [row for row in rows if _is_lone_word(row) or not row.cell(0).startswith("#")]
    rows = tables.skip_title(rows, _is_lone_word, source.path)
    if len(rows) > 1 and _is_header(rows[0]):
        return [], tables.skip_title(rows, lambda row: row is not rows[0], source.path)
    if rows and format_suffix(source.path) in tables.TABLE_SUFFIXES:
        log.warning(
            f"{source.path}:{rows[0].line}: '{rows[0].filled()[0]}' was kept as a word;"
            " if it is a heading, change it to 'word'."
        )
    return [], rows


def _columns(source: Source, headings: list[str], rows: list[Row]) -> tuple[int, int | None]:
    """The column of the words, and that of their counts if there is one."""
    columns = range(max(tables.width(rows), len(headings)))
    names = Row(0, headings)
    filled = [n for n in columns if most(row.cell(n) for row in rows)]
    numbers = [n for n in filled if most(_NUMBER.fullmatch(row.cell(n)) for row in rows)]
    named = [n for n in columns if names.cell(n) in tables.WORD_HEADINGS and n not in numbers]
    words = [n for n in named if names.cell(n).startswith("word")] or named
    words = words or [n for n in filled if n not in numbers]
    counts = [n for n in columns if _COUNT_HEADING.fullmatch(names.cell(n)) and n not in words]
    if not counts:
        counts = [n for n in numbers if not (headings and _INDEX_HEADING.fullmatch(names.cell(n)))]
        for index in [n for n in counts if tables.numbers_rows(rows, n)][:1]:
            if len(counts) > 1 or rows[0].cell(index) == "0":
                counts.remove(index)
            elif len(rows) > 3:  # a few counts may well be 1, 2 and 3
                log.warning(f"{source.path}: 1, 2, 3… were taken for row numbers, not counts.")
                counts.remove(index)
    if len(words) != 1 or len(counts) > 1:
        unclear = "counts" if len(words) == 1 else "words"
        cause = f"cannot tell which column of this table has the {unclear};"
        cause += " give it a header with one 'word' and at most one 'count'"
        raise InputError(cause, source.path, rows[0].line)
    return words[0], counts[0] if counts else None


def _counts(source: Source, rows: list[Row], column: int) -> list[int]:
    cells = [row.cell(column) for row in rows]
    decimal_marks = {it for cell in cells if not _GROUPED.fullmatch(cell) for it in cell} & {*".,"}
    counts = []
    for row, cell in zip(rows, cells, strict=True):
        grouped = _GROUPED.fullmatch(cell)
        if grouped and cell.count(".") == 1 and not decimal_marks:
            cause = f"the count {cell} may have thousands or a fraction; write it with no point"
            raise InputError(cause, source.path, row.line)
        if grouped and (grouped[1] not in decimal_marks or cell.count(grouped[1]) > 1):
            cell = cell.replace(grouped[1], "")
        counts.append(max(1, round(min(float(cell.replace(",", ".")), 1e18))))
    return counts


def _is_header(row: Row) -> bool:
    return bool(tables.WORD_HEADINGS.intersection(row.headings())) and not any(_shape(row))


def _shape(row: Row) -> tuple[bool, ...]:
    """Which cells are numbers."""
    return tuple(bool(_NUMBER.fullmatch(cell)) for cell in row.cells[: _extent(row)])


def _extent(row: Row) -> int:
    return max(column for column, cell in enumerate(row.cells, 1) if cell)


def _uncommented(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.cell(0).split()[:1] != ["#"] or _is_header(row)]


def _is_word(cell: str) -> bool:
    return len(cell.split()) == 1


def _is_lone_word(row: Row) -> bool:
    return _is_word(" ".join(row.cells))


def _bare(token: str) -> str:
    """Less the punctuation at its edges."""
    return token.strip("".join(filter(is_punctuation, token))) if not token.isalpha() else token
