"""Pairs as spreadsheets and scripts save them: CSV, TSV and JSON Lines."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any

from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.grammar.categories import parse_category
from ccglearn.io import tables
from ccglearn.io.pairs.columns import Columns
from ccglearn.io.tables import Row
from ccglearn.io.text import json_lines
from ccglearn.logic.notations.reading import MeaningReader
from ccglearn.semantic.pairs import Pair
from ccglearn.text.tokens import normalise

Record = tuple[int, dict[str, Any]]
"""A row's line, and its cells under the keys that YAML has."""

_KEYS = ("sentence", "category", "kind")
_MEANING = re.compile(r"meanings?[ _]?\d*")
_LIKE_A_MEANING = re.compile(r"\w\(.*\)|^\(.*\)$|^[λ\\]\w")


def parse_table(text: str, name: str, columns: Columns | None = None) -> list[Pair]:
    return _pairs(headed_records(text, name, columns) or _bare(text, name), name)


def headed_records(text: str, name: str, columns: Columns | None) -> Iterator[Record] | None:
    """The rows under the header, if there is one."""
    header = _named_header(text, name, columns) if columns else find_header(text, name)
    return _records(text, name, *header, columns) if header else None


def _records(
    text: str, name: str, line: int, delimiter: str, columns: Columns | None
) -> Iterator[Record]:
    rows = tables.read_rows(text, delimiter, name, line)
    headings, rows = tables.split_header(rows, lambda _: True)
    keys = columns.keys(headings) if columns else _keys(headings)
    for number, cells in rows:
        if any(cells[len(keys) :]):
            cause = f"this row has too many cells; a cell with {delimiter!r} needs quotes"
            raise InputError(cause, name, number)
        named = list(zip(keys, cells, strict=False))
        for key, cell in named:
            is_free = key not in ("sentence", "category") and not _MEANING.fullmatch(key)
            if is_free and not columns and _LIKE_A_MEANING.search(cell):
                which = "the kind" if key == "kind" else "an ignored cell"
                log.warning(
                    f"{name}:{number}: {which} looks like a meaning, '{cell}';"
                    f" a cell with {delimiter!r} needs quotes."
                )
        meanings = [cell for key, cell in named if _MEANING.fullmatch(key) and cell]
        yield number, dict(named) | {"meanings": meanings}


def _bare(text: str, name: str) -> Iterator[Record]:
    """The rows of a table with tabs and no header."""
    if "\t" not in text:
        cause = "expected a header row with 'sentence' and 'meaning'; --columns names others"
        raise InputError(cause, name, 1)
    rows = tables.read_rows(text, "\t", name)
    first = int(tables.width(rows) > 2 and tables.numbers_rows(rows, 0))
    for row in rows:
        if any(row.cells[first + 2 :]):
            cause = "this row has too many cells; with no header that names 'sentence' and"
            cause += " 'meaning', the columns are a sentence and then its meaning"
            raise InputError(cause, name, row.line)
    if rows and not _LIKE_A_MEANING.search(rows[0].cell(first + 1)):
        line = rows[0].line
        log.warning(
            f"{name}: no header names 'sentence' and 'meaning', so line {line} is a pair too."
        )
    for row in rows:
        yield row.line, {"sentence": row.cell(first), "meaning": row.cell(first + 1)}


def parse_json_lines(text: str, name: str, columns: Columns | None = None) -> list[Pair]:
    records = []
    for number, row in json_lines(text, name):
        try:
            keys = columns.keys(row) if columns else [key.strip().lower() for key in row]
        except InputError as error:
            raise InputError(error.cause, name, number) from None
        record = dict(zip(keys, row.values(), strict=True))
        if "meaning" in record and "meanings" in record:
            raise InputError("give 'meaning' or 'meanings', not both", name, number)
        for key in sorted(record.keys() - {*_KEYS, "meaning", "meanings"}):
            for close in get_close_matches(key, [it for it in _KEYS if it not in record], 1, 0.8):
                raise InputError(f"unknown key '{key}'; did you mean '{close}'?", name, number)
        if not record.keys() & {"sentence", "meaning", "meanings"}:
            cause = "expected a sentence and a meaning; name their keys with --columns"
            raise InputError(f"{cause} ({', '.join(row)})", name, number)
        records.append((number, record))
    return _pairs(records, name)


def find_header(text: str, name: str) -> tuple[int, str] | None:
    """Its line and its delimiter."""
    for row, delimiter in _top_rows(text):
        if _is_header(row):
            if _keys(row.headings()).count("sentence") > 1:
                raise InputError("two columns are called 'sentence'", name, row.line)
            return row.line, delimiter
    return None


def _named_header(text: str, name: str, columns: Columns) -> tuple[int, str]:
    faults = []
    for row, delimiter in _top_rows(text):
        try:
            columns.keys(row.cells)
            return row.line, delimiter
        except InputError as error:
            faults.append((len(row.cells) < 2, row.line, error.cause))
    _, line, cause = min(faults, default=(True, 1, "the file holds no pairs"))
    raise InputError(cause, name, line)


def _top_rows(text: str) -> Iterator[tuple[Row, str]]:
    """Each line that may be the header, as each delimiter would cut it."""
    lines = enumerate(tables.opening(text).split("\n"), 1)
    written = (it for it in lines if it[1].strip(f' "{tables.DELIMITERS}'))
    for number, line in islice(written, tables.HEADER_ROWS):
        for delimiter in tables.DELIMITERS:
            yield Row(number, tables.line_cells(line, delimiter)), delimiter


def _is_header(row: Row) -> bool:
    keys = _keys(row.headings())
    return "sentence" in keys and any(map(_MEANING.fullmatch, keys))


def _keys(headings: list[str]) -> list[str]:
    return ["sentence" if each == "sentences" else each for each in headings]


def _meanings(record: Mapping[str, Any]) -> list[Any]:
    meanings = record.get("meanings") or [record.get("meaning")]
    return meanings if isinstance(meanings, list) else [None]


def _pairs(records: Iterable[tuple[int, Mapping[str, Any]]], name: str) -> list[Pair]:
    records = list(records)
    terms, pairs = MeaningReader(it for _, record in records for it in _meanings(record)), []
    for number, record in records:
        sentence, category, kind = (record.get(key) or "" for key in _KEYS)
        meanings = _meanings(record)
        if not all(isinstance(text, str) and text.strip() for text in [sentence, *meanings]):
            raise InputError("expected a sentence and a meaning, both as text", name, number)
        if any(re.fullmatch(r"#[A-Z/0]+[?!]?", meaning) for meaning in meanings):
            raise InputError("this meaning is a spreadsheet's error value", name, number)
        try:
            read = tuple(terms.read(meaning.strip()) for meaning in meanings)
            given = parse_category(str(category)) if category else None
        except InputError as error:
            raise InputError(error.cause, name, number, error.column, error.source) from None
        kind = normalise(str(kind))
        pairs.append(Pair(sentence.strip(), read, given, f"{name}:{number}", kind=kind))
    notation = terms.notation
    return [pair._replace(notation=notation) for pair in pairs]
