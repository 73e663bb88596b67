"""A model of raw sentences as plain data. A probability is stored as its logarithm, in 16 bits."""

import base64
import zlib
from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ccglearn.core.numeric import Floats, Ints, ints
from ccglearn.grammar.lex_notation import lexicon_lines, parse_lexicon
from ccglearn.syntax.chart import Structure, Tables
from ccglearn.syntax.earlier import ClassModel
from ccglearn.syntax.grammar import LearnedGrammar, Listed
from ccglearn.syntax.model import SyntaxModel
from ccglearn.syntax.settings import Settings

STEPS = 100
"""To a nat."""
NEVER = 0xFFFF


def rounded(grammar: LearnedGrammar) -> LearnedGrammar:
    """As it will be when it has been saved."""
    return grammar._replace(tables=_tables([_logarithms(it) for it in grammar.tables]))


def to_data(model: SyntaxModel | ClassModel) -> dict[str, Any]:
    if isinstance(model, ClassModel):
        seeds = list(lexicon_lines(model.seeds))
        return {
            "settings": model.settings,
            "classes": model.classes,
            "seeds": seeds,
            "sentences": model.heard,
        }
    words, endings, names, uses, structure, tables, listed = model.grammar
    return {
        # a setting may be one of numpy's numbers, which JSON refuses
        "settings": {name: np.array(it).tolist() for name, it in vars(model.settings).items()},
        "words": words,
        "endings": endings,
        "atoms": dict(zip(names, uses.tolist(), strict=True)),
        "structure": [_packed(it, "<u2") for it in structure],
        "tables": [_packed(_logarithms(it), "<u2") for it in tables],
        "listed": [_packed(it, "u1") for it in listed],
        "seeds": list(lexicon_lines(model.others)),
        "sentences": model.heard,
    }


def from_data(data: dict[str, Any]) -> SyntaxModel | ClassModel:
    seeds = parse_lexicon("\n".join(data["seeds"]))
    heard = Counter({text: int(count) for text, count in data["sentences"].items()})
    if "classes" in data:
        classes = [(_weights(words), _weights(categories)) for words, categories in data["classes"]]
        return ClassModel(classes, seeds, heard, dict(data.get("settings", {})))
    grammar = LearnedGrammar(
        _texts(data["words"]),
        _texts(data["endings"]),
        _texts(data["atoms"]),
        ints(list(data["atoms"].values())),
        Structure(*(_unpacked(it, "<u2").astype(np.int64) for it in data["structure"])),
        _tables([_unpacked(it, "<u2") for it in data["tables"]]),
        Listed(*(_unpacked(it, "u1") > 0 for it in data["listed"])),
    )
    _check(grammar)
    return SyntaxModel(grammar, seeds, heard, Settings(**data["settings"]))


def _check(grammar: LearnedGrammar) -> None:
    """The kernels check no bounds."""
    (results, choices), atoms = grammar.structure, len(grammar.names)
    rows, depth = len(grammar.words) + len(grammar.endings), grammar.tables.fillers.shape[2]
    entries, sides = (rows, choices.shape[1]), (len(results), 2)
    shapes = [(atoms,), entries, (*sides, depth + 1), (*sides, depth, atoms)]
    found = [it.shape for it in (*grammar.tables, *grammar.listed, choices, results)]
    if found != [*shapes, *shapes, entries, sides[:1]] or "" not in grammar.endings:
        raise ValueError("its tables do not match")
    if results.max() >= atoms or choices.max() >= len(results) or not grammar.listed.roots.any():
        raise ValueError("it lacks an atom or a category")


def _logarithms(chances: Floats) -> Ints:
    with np.errstate(divide="ignore"):
        return np.asarray(np.minimum(-STEPS * np.log(chances), NEVER).round(), np.uint16)


def _tables(logarithms: list[NDArray[Any]]) -> Tables:
    roots, entries, valences, fillers = (np.exp(it / -STEPS) * (it < NEVER) for it in logarithms)
    return Tables(roots, entries, valences, fillers.astype(np.float32))


def _packed(array: NDArray[Any], kind: str) -> list[Any]:
    return [array.shape, base64.b64encode(zlib.compress(array.astype(kind).tobytes())).decode()]


def _unpacked(packed: list[Any], kind: str) -> NDArray[Any]:
    shape, text = packed
    try:
        return np.frombuffer(zlib.decompress(base64.b64decode(text)), kind).reshape(shape)
    except zlib.error as error:
        raise ValueError(error) from None


def _texts(items: list[Any]) -> list[str]:
    return list(map(str, items))


def _weights(data: dict[str, Any]) -> dict[str, float]:
    return {text: float(weight) for text, weight in data.items()}
