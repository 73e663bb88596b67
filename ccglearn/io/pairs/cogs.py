"""COGS's tables: a sentence, its meaning and its kind."""

import re
from collections.abc import Iterator

from ccglearn.core.errors import InputError
from ccglearn.io import tables
from ccglearn.io.pairs.columns import Columns
from ccglearn.io.pairs.table import Record, headed_records
from ccglearn.logic.notations.cogs_events import EVENT_VARIABLE
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.notations.reading import parse_term
from ccglearn.semantic.pairs import Pair

_SIGN = re.compile(rf"\w \( [\w .]+ = |{EVENT_VARIABLE.pattern}")


def is_cogs(text: str) -> bool:
    return bool(_SIGN.search(tables.opening(text)) and tables.likely_delimiters(text))


def parse_pairs(text: str, name: str, columns: Columns | None = None) -> list[Pair]:
    records = list(headed_records(text, name, columns) or _bare(text, name))
    has_events = any(EVENT_VARIABLE.search(it) for _, each in records for it in each["meanings"])
    notation, pairs = Notation(Style.COGS_EVENTS if has_events else Style.COGS), []
    for number, record in records:
        sentence, meanings = record.get("sentence"), record["meanings"]
        if not (sentence and meanings and all(meanings)):
            raise InputError("expected a sentence and a meaning", name, number)
        try:
            terms = tuple(parse_term(meaning, notation) for meaning in meanings)
        except InputError as error:
            line = text.split("\n")[number - 1]
            raise error.within(name, number, max(line.find(meanings[0]), 0) + 1, line) from None
        kind = record.get("kind", "")
        pairs.append(Pair(sentence, terms, None, f"{name}:{number}", notation, kind=kind))
    return pairs


def _bare(text: str, name: str) -> Iterator[Record]:
    """With no header, meanings are known by their notation, and sentences by their length."""
    delimiter = next(iter(tables.likely_delimiters(text)), "\t")
    rows = tables.line_rows(text, delimiter)

    def is_data(row: tables.Row) -> bool:  # a lone name is its own meaning
        return any("(" in it for it in row.cells[1:]) or len(set(row.filled())) < len(row.filled())

    rows = tables.skip_title(rows, lambda row: is_data(row) or _SIGN.search(row.cell(0)), name)
    sample = rows[:500]
    columns = tables.text_columns(sample)
    if len(columns) < 2:
        columns = [0, 1]
    meaning = max(
        [*columns[1:], columns[0]],
        key=lambda column: sum(bool(_SIGN.search(row.cell(column))) for row in sample),
    )
    columns.remove(meaning)
    sentence = max(columns, key=lambda column: sum(row.cell(column).count(" ") for row in sample))
    columns.remove(sentence)
    kind = columns[0] if columns else max(sentence, meaning) + 1
    for row in rows:
        record = {"sentence": row.cell(sentence), "kind": row.cell(kind)}
        yield row.line, {**record, "meanings": [row.cell(meaning)]}
