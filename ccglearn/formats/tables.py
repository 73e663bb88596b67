"""CSV for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Iterator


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
