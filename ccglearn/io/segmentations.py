"""Segmented words: the gold files of Morpho Challenge, Morfessor and SIGMORPHON, and tables."""

import re
from difflib import SequenceMatcher
from itertools import accumulate, combinations
from os import PathLike
from typing import NamedTuple

from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.io import tables
from ccglearn.io.tables import Row, most
from ccglearn.io.text import read_text
from ccglearn.text.tokens import cut_like, normalise

Analyses = dict[str, list[list[str]]]

_BOUNDARIES = "+-|/=·"
"""Signs that may stand between morphs, in a word that lacks them."""
_PLUS = re.compile(r"(?<=[^\s+:])\s*\+\s*(?=[^\s+])")


class _Lines(NamedTuple):
    """How a file writes the rows that have one cell."""

    has_words: bool  # evler ev ler
    has_counts: bool  # 1 ev + ler
    has_pluses: bool  # ev + ler


def is_gold(text: str) -> bool:
    """Whether it shows words cut into morphs. Bare morphs, as in `ev ler`, pass for text."""
    rows = _rows(tables.opening(text, 50))
    cut = [row for row in rows if _shows_cuts(row)]
    if any(" @@" in cell for row in rows for cell in row.cells):
        return 4 * len(cut) > len(rows)
    whole = [row for row in rows if _is_whole_word(row)]
    rows = tables.skip_title(rows, lambda row: row in cut or row in whole, None)
    return 10 * len(cut) > len(rows) and most(row in cut or row in whole for row in rows)


def read_segmentations(path: str | PathLike[str], encoding: str = "utf-8") -> Analyses:
    return parse_segmentations(read_text(path, encoding), path)


def parse_segmentations(text: str, path: str | PathLike[str]) -> Analyses:
    """Each word's analyses."""
    found: Analyses = {}
    text = normalise(text)
    is_canonical = "@@" in text
    rows = _word_first(_rows(text), is_canonical, path)
    style = _style([row.filled()[0] for row in rows if len(row.filled()) == 1])
    for row in rows:
        try:
            first, *others = row.filled()
            word, analyses = _cells(first, others, is_canonical) if others else _line(first, style)
        except InputError as error:
            raise error.within(path, row.line, source=text.split("\n")[row.line - 1]) from None
        for morphs in analyses:
            # A space is a morph of its own, as `segment` has it.
            morphs = [part for morph in morphs for part in re.split("( )", morph) if part]
            if morphs not in found.setdefault(word, []):
                found[word].append(morphs)
    if not found:
        raise InputError("the file holds no segmented words", path, 1)
    return found


def _rows(text: str) -> list[Row]:
    delimiter = next(iter(tables.likely_delimiters(text)), "\t")
    if _style(tables.opening(text).split("\n")).has_words:  # its commas are between analyses
        delimiter = "\t"
    return [row for row in tables.line_rows(text, delimiter) if row.cell(0)[:2] != "# "]


def _word_first(rows: list[Row], is_canonical: bool, path: str | PathLike[str]) -> list[Row]:
    """The rows of data, with only the word and then its analyses."""
    headings, rows = tables.split_header(rows, _is_header)
    if not headings and not is_canonical:
        is_table = most(map(_pairs_up, rows[:500])) and all(it.cells[1:] for it in rows[-2:])
        style = _style([row.cell(0) for row in rows[:500]])
        if is_table or style.has_words:
            rows = tables.skip_title(rows, _is_near_data, path)
        elif style.has_pluses:
            rows = tables.skip_title(rows, lambda it: _shows_cuts(it) or _is_whole_word(it), path)
    sample = rows[:500]
    if tables.width(rows) < 2 or not (texts := tables.text_columns(sample)):
        return rows
    word = _word_column(headings, sample, texts, path)
    others = [column for column in range(tables.width(rows)) if column != word]

    def is_other_data(column: int) -> bool:
        filled = [row for row in sample if row.cell(column)]
        if is_canonical:
            return not any("@@" in row.cell(column) for row in rows)
        is_column = Row(0, headings).cell(column) or 2 * len(filled) > len(sample)
        return bool(is_column) and not most(_agree(it.cell(word), it.cell(column)) for it in filled)

    # If no column spells the words, the likeliest is kept, so that its first row is refused.
    kept = [it for it in others if not is_other_data(it)] or [it for it in texts if it != word][:1]
    for row in rows:
        if not row.cell(word) or (headings and kept and not any(map(row.cell, kept))):
            raise InputError("expected a word and its morphs", path, row.line)
    return [row.only([word, *kept]) for row in rows]


def _word_column(
    headings: list[str], rows: list[Row], texts: list[int], path: str | PathLike[str]
) -> int:
    if named := [column for column, it in enumerate(headings) if it in tables.WORD_HEADINGS]:
        return min(named, key=lambda column: not headings[column].startswith("word"))
    for left, right in combinations(texts[:10], 2):  # a table of words is never wider
        if most(_agree(it.cell(left), it.cell(right)) or "@@" in it.cell(left) for it in rows):
            cuts = [_is_cut(it.cell(right), it.cell(left)) for it in rows]
            is_reversed = len(rows) > 1 and any(cuts) and None not in cuts
            if is_reversed or any("@@" in it.cell(left) for it in rows):
                log.warning(f"{path}: the morphs were taken to stand before their words.")
                return right
            return left
    return texts[0]


def _cells(first: str, others: list[str], is_canonical: bool) -> tuple[str, list[list[str]]]:
    if is_canonical:
        return first, [_projected(_morphs(others[0]), first)]
    if " " in first:  # no word, but an analysis too, as `segment --best` prints them
        others = [first, *others]
        first = first.replace(" ", "") if " + " not in first else _PLUS.sub("", first)
    analyses = []
    for cell in others:
        if not (spelled := _analyses(first, cell)):
            raise InputError(f"expected morphs that spell '{first}', with spaces between them")
        analyses += spelled
    return first, analyses


def _line(line: str, style: _Lines) -> tuple[str, list[list[str]]]:
    word, *rest = line.split(maxsplit=1)
    if rest and (style.has_words or _is_cut(word, rest[0])):
        return _cells(word, rest, is_canonical=False)
    if rest and style.has_counts and word.isdecimal():
        morphs = rest[0].split(" + ")
        return "".join(morphs), [morphs]
    line = _PLUS.sub(" ", line) if style.has_pluses else line
    word = "".join(_morphs(line.split(",")[0]))
    if analyses := _analyses(word, line):
        return word, analyses
    return "".join(_morphs(line)), [_morphs(line)]


def _style(lines: list[str]) -> _Lines:
    parted = [it for line in lines[:500] if len(it := line.split(maxsplit=1)) > 1]
    cuts = [_is_cut(word, rest) for word, rest in parted]
    return _Lines(
        has_words=any(cuts) and most(cut is not None for cut in cuts),
        has_counts=most(re.fullmatch(r"\d+ (.* \+ .*|\S+)", line) for line in lines),
        has_pluses=most(_PLUS.search(line) for line in lines if " " in line or "+" in line),
    )


def _analyses(word: str, written: str) -> list[list[str]]:
    """The analyses in a cell, or none unless they all spell the word."""
    signs = {ord(sign): " " for sign in _BOUNDARIES if sign not in word}
    for alternatives in (re.split(r",\s*(?=\S)", written), [written]):
        analyses = [
            [part for morph in _morphs(each) for part in morph.translate(signs).split()]
            for each in alternatives
        ]
        if word and all("".join(morphs) == word for morphs in analyses):
            return analyses
    return []


def _is_cut(word: str, written: str) -> bool | None:
    """Whether the word is cut in what is written, or None if that is not an analysis of it."""
    analyses = _analyses(word, written)
    return any(len(morphs) > 1 for morphs in analyses) if analyses else None


def _agree(one: str, other: str) -> bool:
    """Whether two cells spell the same word."""
    return any(_analyses(a.replace(" ", ""), b) for a, b in ((one, other), (other, one))) or (
        " + " in one and bool(_analyses(_PLUS.sub("", one), other))
    )


def _cell_pairs(row: Row) -> list[tuple[str, str]]:
    """The cells two by two, or the first word of a lone cell and the rest."""
    cells = row.filled()
    return list(combinations(cells[:12] if cells[1:] else cells[0].split(maxsplit=1), 2))


def _pairs_up(row: Row) -> bool:
    if len(row.filled()) == 1:
        return any(_analyses(word, rest) for word, rest in _cell_pairs(row))
    return any(_agree(*pair) for pair in _cell_pairs(row))


def _shows_cuts(row: Row) -> bool:
    if any(" @@" in cell for cell in row.cells):
        return True
    if re.fullmatch(r"(\d+ )?\S+( \+ \S+)+", " ".join(row.filled())):
        return True
    return _pairs_up(row) and any(
        _is_cut(a.replace(" ", ""), b) or (row.cells[1:] and _is_cut(b, a))
        for a, b in _cell_pairs(row)
    )


def _is_whole_word(row: Row) -> bool:
    return _pairs_up(row) or bool(re.fullmatch(r"(\d+ )?\S+", " ".join(row.filled())))


def _is_near_data(row: Row) -> bool:
    """A first row with a slip in it is to be refused, not skipped as a heading."""
    pairs = _cell_pairs(row)
    return _pairs_up(row) or any(SequenceMatcher(None, a, b).ratio() > 0.6 for a, b in pairs)


def _is_header(row: Row) -> bool:
    is_named = len(row.filled()) > 1 and tables.WORD_HEADINGS.intersection(row.headings())
    return bool(is_named) and not _is_near_data(row)


def _morphs(written: str) -> list[str]:
    """Less `@@`, labels after a colon, and `~`, which is an empty morph."""
    parts = (
        re.sub(r"(?<=[^\\]):.+", "", it).replace("\\:", ":")
        for it in written.replace("@@", " ").split()
    )
    return [part for part in parts if part != "~"]


def _projected(morphs: list[str], word: str) -> list[str]:
    """The word, cut where the letters that begin its canonical morphs are found."""
    matcher = SequenceMatcher(None, "".join(morphs).lower(), word.lower(), False)
    places = {a + n: b + n for a, b, size in matcher.get_matching_blocks() for n in range(size)}
    cuts = set()
    for cut in accumulate(map(len, morphs[:-1])):
        cuts.add(places.get(cut, places.get(cut - 1, -1) + 1))
    return cut_like(word, sorted(cuts - {0, len(word)}))
