"""Tests of grammaticality: suites, with `*` before what must be rejected, and minimal pairs."""

import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.io.text import json_lines, read_text

_NUMBER = r"\d+(?:[.-]\d+)*(?:\.?[a-z])?['’′]*"
_LETTER = r"(?:[a-z]|[ivx]+)['’′]*"
_NUMBER_LABEL = rf"(?:\({_NUMBER}\)\.?|{_NUMBER}(?:[.):](?![^\s*])|\t))\s*"
_LETTER_LABEL = rf"(?:\({_LETTER}\)|{_LETTER}[.)])(?![^\s*])\s*"
_LABEL = re.compile(rf"^(?P<star>\*?)\s*(?:{_NUMBER_LABEL}(?:{_LETTER_LABEL})?|{_LETTER_LABEL})")
"""An example's number, as in `1.`, `(3a)`, `(3) a.` or `b.`"""
_OTHER_JUDGEMENT = re.compile(r"^[?%]+\s*[^\W\d]|(?<!\w)\*(?:[^\W\d]|\t)|^[?%•-]+\s*\*")


class _Line(NamedTuple):
    number: int
    section: str
    text: str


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
    return parse_suite(read_text(path, encoding), path)


def is_suite(text: str) -> bool:
    """Whether some line is starred, or names a section."""
    lines = (_without_comment(line) for line in text.split("\n"))
    return any(re.match(r"[?%]*\*|\[[^]]*\]$", _LABEL.sub(r"\g<star>", it)) for it in lines)


def parse_suite(text: str, path: str | PathLike[str]) -> list[Judgement]:
    lines = list(_lines_in_sections(text, path))
    is_numbered = _is_numbered(lines, path)
    judgements = []
    for number, section, line in lines:
        if is_numbered:
            line = _LABEL.sub(r"\g<star>", line)
        sentence = line.lstrip("*").strip()
        if line and not sentence:
            raise InputError("no sentence follows this '*'", path, number)
        if _OTHER_JUDGEMENT.search(sentence):
            cause = "the only judgement is a '*' at the start, or after a number such as (3a) or 3."
            raise InputError(cause, path, number)
        if sentence:
            judgements.append(Judgement(section, sentence, line[0] != "*", f"{path}:{number}"))
    if not judgements:
        raise InputError("the file holds no sentences", path, 1)
    return judgements


def _lines_in_sections(text: str, path: str | PathLike[str]) -> Iterator[_Line]:
    section = ""
    for number, line in enumerate(text.split("\n"), 1):
        line = _without_comment(line)
        if line.startswith("["):
            if line.find("]") != len(line) - 1:
                raise InputError(
                    "a line that starts with '[' must be one [section name]", path, number
                )
            section = line[1:-1].strip()
        elif line:
            yield _Line(number, section, line)


def _without_comment(line: str) -> str:
    """Any kind of star becomes `*`."""
    return re.sub(r"(?<!\w)[∗＊⁎]", "*", re.sub(r"(?<!\S)#.*", "", line).strip())


def _is_numbered(lines: list[_Line], path: str | PathLike[str]) -> bool:
    """A sentence may itself open with `3.`, so one such line does not decide it."""
    labelled = [line for line in lines if _LABEL.match(line.text)]
    if 2 * len(labelled) > len(lines) or any(_LABEL.sub("", it.text)[:1] == "*" for it in labelled):
        return True
    if labelled:
        log.warning(
            f"{path}:{labelled[0].number}: most lines have no example number, so the one that"
            " seems to open this line was read as part of the sentence."
        )
    return False


def parse_alternating_pairs(text: str, path: str | PathLike[str]) -> list[MinimalPair]:
    """Zorro's text files: a bad sentence on one line, and its good twin on the next."""
    numbered = enumerate(text.split("\n"), 1)
    lines = [(number, line.strip()) for number, line in numbered if line.strip()]
    if not lines:
        raise InputError("the file holds no pairs", path, 1)
    if len(lines) % 2:
        raise InputError("no good sentence follows this bad one", path, lines[-1][0])
    return [
        MinimalPair(Path(path).stem, good, bad, f"{path}:{number}")
        for (_, bad), (number, good) in zip(lines[::2], lines[1::2], strict=True)
    ]


def parse_minimal_pairs(text: str, path: str | PathLike[str]) -> list[MinimalPair]:
    """BLiMP's JSON Lines: `sentence_good`, `sentence_bad` and perhaps `UID`, the section."""
    pairs = []
    for number, row in json_lines(text, path):
        good, bad = row.get("sentence_good"), row.get("sentence_bad")
        if not (isinstance(good, str) and isinstance(bad, str)):
            raise InputError("expected 'sentence_good' and 'sentence_bad'", path, number)
        pairs.append(
            MinimalPair(str(row.get("UID", Path(path).stem)), good, bad, f"{path}:{number}")
        )
    if not pairs:
        raise InputError("the file holds no pairs", path, 1)
    return pairs
