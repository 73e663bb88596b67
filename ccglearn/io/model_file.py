"""The model file: one versioned JSON document, written atomically."""

import json
from collections.abc import Callable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Any

from ccglearn.core.errors import InputError
from ccglearn.grammar.lex_notation import lexicon_lines, parse_lexicon
from ccglearn.io.lexicons import read_lexicon
from ccglearn.io.text import check_writable, format_suffix, read_text, write_lines, write_text
from ccglearn.parsing.parser import Grammar, Model
lazy from ccglearn.constructions import saved as construction_model
lazy from ccglearn.inflection import saved as inflection_model
lazy from ccglearn.morphology import saved as morphology_model
lazy from ccglearn.semantic import saved as semantic_model
lazy from ccglearn.syntax import saved as syntax_model

FORMAT = "ccglearn model"
VERSION = 4
_OPENING = b'{"format":"ccglearn'

KINDS: dict[str, Callable[[], ModuleType]] = {
    "constructions": lambda: construction_model,
    "syntax": lambda: syntax_model,
    "semantic": lambda: semantic_model,
    "inflection": lambda: inflection_model,
    "morphology": lambda: morphology_model,
}
"""Each task's `saved.py`, under the name of its package. It is imported only when it is asked for.

Its `from_data` reads every format up to today's, and finds which it has in `data["version"]`.
"""


def check_destination(path: str | PathLike[str]) -> None:
    """Fail now if a learned model could not be saved here."""
    check_writable(path)
    if Path(path).suffix.lower() == ".lex":
        raise InputError("a model is not a .lex file; `ccglearn inspect` prints its lexicon", path)
    _keep_other_files(path)


def _keep_other_files(path: str | PathLike[str]) -> None:
    with suppress(OSError), Path(path).open("rb") as file:
        head = file.read(4096).strip()
        # Corpora are called .ccg too, but none is a single line, as even a damaged model is.
        is_remnant = not head or (Path(path).suffix == ".ccg" and len(head.splitlines()) == 1)
        if not (is_remnant or b"".join(head.split()).startswith(_OPENING)):
            raise InputError("this file is not a model, so it is kept; choose another name", path)


def _is_lexicon(path: str | PathLike[str]) -> bool:
    try:
        return Path(path).suffix.lower() == ".lex" or len(read_lexicon(path)) > 0
    except InputError:
        return False


def write_model(model: Model, path: str | PathLike[str]) -> None:
    if isinstance(model, Grammar):
        check_writable(path)
        if not _is_lexicon(path):
            _keep_other_files(path)
        write_lines(path, lexicon_lines(model.lexicon))
        return
    check_destination(path)
    name = _kind_of(model)
    data = {"format": FORMAT, "version": VERSION, "kind": name, **KINDS[name]().to_data(model)}
    write_text(path, json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n")


def read_model(path: str | PathLike[str], encoding: str = "utf-8") -> Model:
    """Open a model file or a lexicon. Only a lexicon may have another `encoding`."""
    text = read_text(path, encoding if format_suffix(path) == ".lex" else "utf-8")
    if not text.lstrip().startswith("{") or format_suffix(path) == ".lex":
        lexicon = parse_lexicon(text, str(path))
        if not len(lexicon):
            raise InputError("the file holds neither a model nor lexical entries", path, 1)
        return Grammar(lexicon)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise InputError("the model file is cut short or damaged", path, line) from None
    if data.get("format") != FORMAT or not isinstance(data.get("version"), int):
        raise InputError("this is not a ccglearn model", path, 1)
    if data["version"] > VERSION or str(data.get("kind")) not in KINDS:
        raise InputError("this model was saved by a newer ccglearn; upgrade to open it", path, 1)
    try:
        return _from_data(data)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        raise InputError(f"the model file is damaged ({error})", path, 1) from None


def _kind_of(model: Model) -> str:
    """The task whose package defines its class, or a base of that."""
    packages = (it.__module__.rpartition(".")[0] for it in type(model).__mro__)
    return next(name for it in packages if (name := it.removeprefix("ccglearn.")) in KINDS)


def _from_data(data: dict[str, Any]) -> Model:
    may_be_table = data["kind"] == "semantic" and data["version"] <= 3
    table = inflection_model.from_pairs(data) if may_be_table else None
    return table or KINDS[data["kind"]]().from_data(data)
