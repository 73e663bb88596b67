"""Suites: sentences under `[section]` headings, with `*` before those that must be rejected."""

import re
from os import PathLike
from typing import NamedTuple

from ccglearn.errors import InputError
from ccglearn.formats.text import read_text


class Judgement(NamedTuple):
    section: str
    sentence: str
    is_good: bool
    place: str


def read_suite(path: str | PathLike[str], encoding: str = "utf-8") -> list[Judgement]:
    section, judgements = "", []
    for number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        line = re.sub(r"(?<!\S)#.*", "", line).strip()
        if line.startswith("["):
            if not line.endswith("]"):
                raise InputError("a section's name must end with ']'", path, number)
            section = line[1:-1].strip()
        elif line:
            sentence = line.removeprefix("*").strip()
            judgements.append(Judgement(section, sentence, line[0] != "*", f"{path}:{number}"))
    if not judgements:
        raise InputError("the file holds no sentences", path, 1)
    return judgements
