"""Tables as spreadsheets and scripts save them, for word lists, gold files and pairs."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from os import PathLike
from typing import NamedTuple

from ccglearn.core.errors import InputError
from ccglearn.core.progress import log

DELIMITERS = "\t;,|"
TABLE_SUFFIXES = (".csv", ".tsv")
HEADER_ROWS = 10
"""How far down the header may be, under a title."""
WORD_HEADINGS = {"word", "words", "form", "forms", "wordform", "token", "tokens", "type", "term"}
_reader = partial(csv.reader, skipinitialspace=True, strict=True)


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def headings(self) -> list[str]:
        return [cell.lower() for cell in self.cells]

    def only(self, columns: Iterable[int]) -> Row:
        return Row(self.line, [self.cell(column) for column in columns])


def read_rows(text: str, delimiter: str, path: str | PathLike[str], start: int = 1) -> list[Row]:
    """The rows from line `start` on, less empty rows and columns. A cell may span lines."""
    lines = text.split("\n")[start - 1 :]
    reader = _reader((f"{line}\n" for line in lines), delimiter=delimiter)
    rows, done = [], 0
    try:
        for cells in reader:
            if _swallows_rows(lines[done : reader.line_num], cells, delimiter):
                cause = f"a '\"' here is closed only on line {start + reader.line_num - 1}, so"
                cause += " several rows would be one; quote the cell whole, and double its '\"'"
                raise InputError(cause, path, start + done)
            rows.append(Row(start + done, [cell.strip() for cell in cells]))
            done = reader.line_num
    except csv.Error as error:
        cause = f"a cell that starts with '\"' must be quoted whole ({error})"
        raise InputError(cause, path, start + done) from None
    return _compact(rows)


def line_rows(text: str, delimiter: str) -> list[Row]:
    """As `read_rows`, for tables of words: a row is one line, and a stray `"` is a letter."""
    lines = enumerate(text.split("\n"), 1)
    return _compact([Row(number, line_cells(line, delimiter)) for number, line in lines])


def line_cells(line: str, delimiter: str) -> list[str]:
    """The delimiter `" "` stands for any run of white space."""
    if delimiter == " ":
        line = " ".join(line.split())
    try:
        cells = next(_reader([line], delimiter=delimiter))
    except csv.Error:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


def opening(text: str, lines: int = 500) -> str:
    """Enough of a file to tell its layout by."""
    return "".join(islice(io.StringIO(text[:100_000]), lines))


def likely_delimiters(text: str) -> list[str]:
    """Those that at least half of the first lines have."""
    lines = [line for line in opening(text).split("\n") if line.strip() and line[:2] != "# "]
    return [it for it in DELIMITERS if 0 < len(lines) <= 2 * sum(it in line for line in lines)]


def most(answers: Iterable[object]) -> bool:
    truths = list(map(bool, answers))
    return 2 * sum(truths) > len(truths)


def width(rows: Iterable[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def split_header(rows: list[Row], is_header: Callable[[Row], bool]) -> tuple[list[str], list[Row]]:
    """The heading of each column, or none, and the rows below, less repeats of the header."""
    for place, header in enumerate(rows[:HEADER_ROWS]):
        if is_header(header):
            headings = header.headings()
            body = [row for row in rows[place + 1 :] if row.headings() != headings]
            # R gives its column of row numbers no heading, not even an empty one.
            is_short = all(len(row.cells) == len(headings) + 1 for row in body)
            return [""] * (is_short and numbers_rows(body, 0)) + headings, body
    return [], rows


def skip_title(
    rows: list[Row], is_data: Callable[[Row], object], path: str | PathLike[str] | None
) -> list[Row]:
    """The rows from the first of data on. Given a `path`, it warns of each row above."""
    start = next((place for place, row in enumerate(rows[: HEADER_ROWS + 1]) if is_data(row)), 0)
    for row in rows[:start] if path else ():
        log.warning(f"{path}:{row.line}: '{' '.join(row.filled())}' was skipped as a heading.")
    return rows[start:]


def numbers_rows(rows: Sequence[Row], column: int) -> bool:
    """Whether a column counts the rows, from 0 or from 1."""
    return bool(rows) and any(
        all(row.cell(column) == str(number) for number, row in enumerate(rows, first))
        for first in (0, 1)
    )


def text_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that are mostly filled, and not with whole numbers as an index is."""
    return [
        column
        for column in range(width(rows))
        if most(row.cell(column) and not row.cell(column).isdecimal() for row in rows)
    ]


def _swallows_rows(lines: list[str], cells: list[str], delimiter: str) -> bool:
    """Whether the lines of one row look like rows themselves, between two stray quotes."""
    if len(lines) < 2:
        return False
    fewest = min(lines[0].count(delimiter), lines[-1].count(delimiter))
    return fewest >= len(cells) - 1 or any("\n" in it and "\t" in it.strip() for it in cells)


def _compact(rows: list[Row]) -> list[Row]:
    """Less empty rows and columns, and the fences of a table that was copied from Markdown."""
    rows = [row for row in rows if any(row.cells) and not row.cells[0].startswith("```")]
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    if len(used) == width(rows):
        return rows
    return [Row(line, [it for n, it in enumerate(cells) if n in used]) for line, cells in rows]


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """Text that a spreadsheet would run as a formula gets a `'` before it."""
    for row in rows:
        line = io.StringIO()
        cells = (
            f"'{it}" if isinstance(it, str) and it.startswith(tuple("=+-@\t\r")) else it
            for it in row
        )
        csv.writer(line).writerow(cells)
        yield line.getvalue().removesuffix("\r\n")
