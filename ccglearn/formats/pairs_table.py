"""Pairs as spreadsheets and scripts save them: CSV, TSV and JSON Lines."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any

from ccglearn.errors import InputError
from ccglearn.formats.text import json_lines
from ccglearn.grammar.categories import parse_category
from ccglearn.learn.progress import log
from ccglearn.logic.reading import TermReader
from ccglearn.model.pairs import Pair

DELIMITERS = "\t;,"
HEADER_LINES = 10
"""How far down the header may be, under a title."""
_KEYS = ("sentence", "category", "kind")
_MEANING = re.compile(r"meanings?[ _]?\d*")


def parse_table(text: str, name: str) -> list[Pair]:
    header, delimiter, names = find_header(text, name) or (0, "\t", ["sentence", "meaning"])
    if not header and "\t" in text:
        log.warning(f"{name}: no header names 'sentence' and 'meaning', so line 1 is a pair too.")
    if not header and "\t" not in text:
        raise InputError("expected a header row with 'sentence' and 'meaning'", name, 1)

    def records() -> Iterator[tuple[int, dict[str, Any]]]:
        for number, cells in _rows(text, header, delimiter, name):
            if any(cells) and _names(cells) != names:
                if any(cells[len(names) :]):
                    cause = f"this row has too many cells; a cell with {delimiter!r} needs quotes"
                    raise InputError(cause, name, number)
                named = list(zip(names, cells, strict=False))
                if any(
                    key not in _KEYS
                    and not _MEANING.fullmatch(key)
                    and re.fullmatch(r"\S+\(.*\)", cell)
                    for key, cell in named
                ):
                    log.warning(
                        f"{name}:{number}: an ignored cell looks like a meaning; check its commas."
                    )
                meanings = [cell for key, cell in named if _MEANING.fullmatch(key) and cell]
                yield number, dict(named) | {"meanings": meanings}

    return _pairs(records(), name)


def parse_json_lines(text: str, name: str) -> list[Pair]:
    records = []
    for number, row in json_lines(text, name):
        record = {key.strip().lower(): value for key, value in row.items()}
        if "meaning" in record and "meanings" in record:
            raise InputError("give 'meaning' or 'meanings', not both", name, number)
        for key in sorted(record.keys() - {*_KEYS, "meaning", "meanings"}):
            for close in get_close_matches(key, [it for it in _KEYS if it not in record], 1, 0.8):
                raise InputError(f"unknown key '{key}'; did you mean '{close}'?", name, number)
        records.append((number, record))
    return _pairs(records, name)


def find_header(text: str, name: str) -> tuple[int, str, list[str]] | None:
    """Its line, its delimiter and its names."""
    for number, line in enumerate(islice(io.StringIO(text), HEADER_LINES), 1):
        for delimiter in DELIMITERS:
            names = _names(line.split(delimiter))
            if "sentence" in names and any(map(_MEANING.fullmatch, names)):
                if names.count("sentence") > 1:
                    raise InputError("two columns are called 'sentence'", name, number)
                return number, delimiter, names
    return None


def _names(cells: list[str]) -> list[str]:
    names = (cell.strip().strip('"').strip().lower() for cell in cells)
    return ["sentence" if each == "sentences" else each for each in names]


def _rows(text: str, header: int, delimiter: str, name: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        islice(io.StringIO(text), header, None),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
    )
    number = header + 1
    try:
        for cells in reader:
            yield number, [cell.strip() for cell in cells]
            number = header + reader.line_num + 1
    except csv.Error as error:
        cause = f"a cell that starts with '\"' must be quoted whole ({error})"
        raise InputError(cause, name, number) from None


def _pairs(records: Iterable[tuple[int, Mapping[str, Any]]], name: str) -> list[Pair]:
    terms, pairs = TermReader(), []
    for number, record in records:
        sentence, category, kind = (record.get(key) or "" for key in _KEYS)
        meanings = record.get("meanings") or [record.get("meaning")]
        texts = [sentence, *meanings] if isinstance(meanings, list) else [None]
        if not all(isinstance(text, str) and text.strip() for text in texts):
            raise InputError("expected a sentence and a meaning, both as text", name, number)
        if any(re.fullmatch(r"#[A-Z/0]+[?!]?", meaning) for meaning in meanings):
            raise InputError("this meaning is a spreadsheet's error value", name, number)
        try:
            read = tuple(terms.read(meaning.strip()) for meaning in meanings)
            given = parse_category(str(category)) if category else None
        except InputError as error:
            raise InputError(error.cause, name, number, error.column, error.source) from None
        pairs.append(Pair(sentence.strip(), read, given, f"{name}:{number}", kind=str(kind)))
    return [pair._replace(notation=terms.notation) for pair in pairs]
