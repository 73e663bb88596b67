"""The model file: one versioned JSON document, written atomically."""

import json
from collections.abc import Callable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from ccglearn.constructions import saved as construction_model
from ccglearn.constructions.model import ConstructionModel
from ccglearn.core.errors import InputError
from ccglearn.grammar.lex_notation import lexicon_lines, parse_lexicon
from ccglearn.inflection import saved as inflection_model
from ccglearn.inflection.model import InflectionModel
from ccglearn.io.lexicons import read_lexicon
from ccglearn.io.text import check_writable, format_suffix, read_text, write_lines, write_text
from ccglearn.morphology import saved as morphology_model
from ccglearn.morphology.model import Morphology
from ccglearn.parsing.parser import Grammar, Model
from ccglearn.semantic import saved as semantic_model
from ccglearn.semantic.model import SemanticModel
from ccglearn.syntax import saved as syntax_model
from ccglearn.syntax.earlier import ClassModel
from ccglearn.syntax.model import SyntaxModel

FORMAT = "ccglearn model"
VERSION = 4
_OPENING = b'{"format":"ccglearn'


class Kind(NamedTuple):
    """A class of model, and how it turns into plain data and back.

    `from_data` reads every format up to today's, and finds which it has in `data["version"]`.
    """

    model_class: type | tuple[type, ...]
    to_data: Callable[[Any], dict[str, Any]]
    from_data: Callable[[dict[str, Any]], Model]


KINDS = {
    "constructions": Kind(
        ConstructionModel, construction_model.to_data, construction_model.from_data
    ),
    "syntax": Kind((SyntaxModel, ClassModel), syntax_model.to_data, syntax_model.from_data),
    "semantic": Kind(SemanticModel, semantic_model.to_data, semantic_model.from_data),
    "inflection": Kind(InflectionModel, inflection_model.to_data, inflection_model.from_data),
    "morphology": Kind(Morphology, morphology_model.to_data, morphology_model.from_data),
}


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
    name = next(name for name, kind in KINDS.items() if isinstance(model, kind.model_class))
    data = {"format": FORMAT, "version": VERSION, "kind": name, **KINDS[name].to_data(model)}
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
        return inflection_model.from_pairs(data) or KINDS[data["kind"]].from_data(data)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        raise InputError(f"the model file is damaged ({error})", path, 1) from None
