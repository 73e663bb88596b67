"""CoNLL-U: the words of each sentence as they were written, and its dependency tree."""

import re
from collections.abc import Iterator
from os import PathLike
from typing import NamedTuple

from ccglearn.core.errors import InputError
from ccglearn.text.tokens import normalise

ROOT = -1
_COLUMNS = 10
_FORM, _TAG, _HEAD, _RELATION = 1, 3, 6, 7
_ID = re.compile(r"\s*(\d{1,9})(?:([-.])(\d{1,9}))?")


class Row(NamedTuple):
    line: int
    number: int
    cells: list[str]

    @property
    def is_punctuation(self) -> bool:
        return self.cells[_TAG] == "PUNCT" or self.cells[_RELATION] == "punct"


class Token(NamedTuple):
    """A word as written. One such as `don't` has a row for each of its parts."""

    line: int
    form: str
    numbers: range
    parts: list[Row]


class Word(NamedTuple):
    form: str
    head: int
    """The place of the word that it depends on, or `ROOT`."""
    is_punctuation: bool


class Tree(NamedTuple):
    words: list[Word]
    place: str


def parse_tokens(text: str, path: str | PathLike[str]) -> Iterator[list[Token]]:
    """Those of each sentence. Only the first two columns need be there."""
    tokens: list[Token] = []
    for line, row in enumerate([*text.split("\n"), ""], 1):
        cells = row.split("\t")
        if not row.strip():
            yield from [tokens] if tokens else []
            tokens = []
        elif len(cells) > 1 and (place := _ID.fullmatch(cells[0])):
            if place[2] == ".":  # an empty node
                continue
            first, last = int(place[1]), int(place[3] or place[1])
            if place[2] or not (tokens and first in tokens[-1].numbers):
                form = " ".join(cells[_FORM].split())
                tokens.append(Token(line, form, range(first, last + 1), []))
            if not place[2]:
                tokens[-1].parts.append(Row(line, first, cells))
        elif not row.lstrip().startswith("#"):
            raise InputError("expected a word's number, a tab and its form", path, line)


def parse_trees(text: str, path: str | PathLike[str]) -> list[Tree]:
    """A word of several parts is attached as its highest part is."""
    trees = []
    for tokens in parse_tokens(normalise(text), path):
        heads = _heads(tokens, path)
        place_of = {0: ROOT} | {row.number: at for at, it in enumerate(tokens) for row in it.parts}
        words = []
        for _, form, _, parts in tokens:
            highest = min(parts, key=lambda row: _depth(row, heads, path))
            is_punctuation = all(row.is_punctuation for row in parts)
            words.append(Word(form, place_of[heads[highest.number]], is_punctuation))
        trees.append(Tree(words, f"{path}:{tokens[0].line}"))
    if not trees:
        raise InputError("the file holds no sentences", path, 1)
    return trees


def _heads(tokens: list[Token], path: str | PathLike[str]) -> dict[int, int]:
    for line, form, numbers, parts in tokens:
        if not form:
            raise InputError("the word's form is empty", path, line)
        if not parts or len(parts) < len(numbers):
            raise InputError(f"'{form}' needs a row for each number in its range", path, line)
    rows = [row for token in tokens for row in token.parts]
    heads = {}
    for expected, (line, number, cells) in enumerate(rows, 1):
        if len(cells) < _COLUMNS:
            cause = f"expected {_COLUMNS} columns with tabs between them, not {len(cells)}"
            raise InputError(cause, path, line)
        if number != expected:
            cause = f"expected word {expected}, not {number}; a blank line ends each sentence"
            raise InputError(cause, path, line)
        head = cells[_HEAD].strip()
        if not re.fullmatch(r"\d{1,9}", head) or int(head) > len(rows):
            cause = f"the head must be 0 or a word's number, up to {len(rows)}, not '{head}'"
            raise InputError(cause, path, line)
        heads[number] = int(head)
    return heads


def _depth(row: Row, heads: dict[int, int], path: str | PathLike[str]) -> int:
    number = row.number
    for depth in range(len(heads)):
        if not (number := heads[number]):
            return depth
    raise InputError("the heads above this word go round in a circle", path, row.line)
