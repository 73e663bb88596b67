"""Tests of grammaticality: suites, with `*` before what must be rejected, and minimal pairs."""

import re
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ccglearn.errors import InputError
from ccglearn.formats.text import json_lines, read_text


class Judgement(NamedTuple):
    section: str
    sentence: str
    is_good: bool
    place: str


class MinimalPair(NamedTuple):
    section: str
    good: str
    bad: str
    place: str


def read_suite(path: str | PathLike[str], encoding: str = "utf-8") -> list[Judgement]:
    section, judgements = "", []
    for number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        line = re.sub(r"^[∗＊⁎]", "*", re.sub(r"(?<!\S)#.*", "", line).strip())
        if line.startswith("["):
            if line.find("]") != len(line) - 1:
                raise InputError(
                    "a line that starts with '[' must be one [section name]", path, number
                )
            section = line[1:-1].strip()
        elif line:
            sentence = line.removeprefix("*").strip()
            if not sentence:
                raise InputError("no sentence follows this '*'", path, number)
            judgements.append(Judgement(section, sentence, line[0] != "*", f"{path}:{number}"))
    if not judgements:
        raise InputError("the file holds no sentences", path, 1)
    return judgements


def read_minimal_pairs(path: str | PathLike[str], encoding: str = "utf-8") -> list[MinimalPair]:
    """BLiMP's JSON Lines: `sentence_good`, `sentence_bad` and perhaps `UID`, the section."""
    pairs = []
    for number, row in json_lines(read_text(path, encoding), path):
        good, bad = row.get("sentence_good"), row.get("sentence_bad")
        if not (isinstance(good, str) and isinstance(bad, str)):
            raise InputError("expected 'sentence_good' and 'sentence_bad'", path, number)
        pairs.append(
            MinimalPair(str(row.get("UID", Path(path).stem)), good, bad, f"{path}:{number}")
        )
    if not pairs:
        raise InputError("the file holds no pairs", path, 1)
    return pairs
