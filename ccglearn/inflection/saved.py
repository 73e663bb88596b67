"""A model learned from a table, as plain data. Each analysis, ending and state stands once."""

import base64
import re
from dataclasses import asdict
from typing import Any

import numpy as np

from ccglearn.core.numeric import Numbering
from ccglearn.core.progress import log
from ccglearn.inflection.grammar import Ending, State, Stem
from ccglearn.inflection.guesser import Weights
from ccglearn.inflection.model import Contents, InflectionModel
from ccglearn.inflection.settings import Settings
from ccglearn.inflection.table import SIDES, Affix, Analysis, Lexeme, Row, Shape
from ccglearn.inflection.training import train
from ccglearn.logic.notations.reading import parse_term

_FUSED = re.compile(r"(?:(?:ANTE|APUD|AT|CIRC|IN|INTER|ON|ONHR|ONVR|POST|SUB)\+)?[^+]+")
"""UniMorph itself joins a place to a case, as in `IN+ESS`."""


def to_data(model: InflectionModel) -> dict[str, Any]:
    table, vowels, weights, classes, stems, settings = model.contents
    affixes, analyses = Numbering[Affix](), Numbering[Analysis]()
    endings, states = Numbering[Ending](), Numbering[State]()
    # Each line numbers what a later one lists.
    return {
        "settings": asdict(settings),
        "vowels": sorted(vowels),
        "rows": [[*row, analyses[it]] for row, it in table],
        "classes": {kind: [[analyses[it] for it in p] for p in classes[kind]] for kind in classes},
        "stems": [[form, lexeme.lemma, states[state]] for form, lexeme, state in stems],
        "states": [[kind, [endings[it] for it in sorted(each)]] for kind, each in states],
        "endings": [[[affixes[it] for it in each], silent] for each, silent in endings],
        "analyses": [[*shape, [affixes[it] for it in each]] for shape, each in analyses],
        "affixes": affixes.in_order,
        "weights": base64.b64encode(np.array(weights, "<i4").tobytes()).decode(),
    }


def from_data(data: dict[str, Any]) -> InflectionModel:
    affixes = [Affix(str(form), SIDES[side], _texts(tags)) for form, side, tags in data["affixes"]]
    analyses = [
        Analysis(
            Shape(int(head), int(tail), tuple((int(place), str(it)) for place, it in changes)),
            tuple(affixes[it] for it in numbers),
        )
        for head, tail, changes, numbers in data["analyses"]
    ]
    endings = [
        Ending(tuple(affixes[it] for it in numbers), _texts(silent))
        for numbers, silent in data["endings"]
    ]
    states = [
        State(str(kind), frozenset(endings[it] for it in each)) for kind, each in data["states"]
    ]
    stems = [
        Stem(str(form), Lexeme(str(lemma), states[it].part_of_speech), states[it])
        for form, lemma, it in data["stems"]
    ]
    table = [
        (Row(lemma, form, _texts(tags)), analyses[it]) for lemma, form, tags, it in data["rows"]
    ]
    if any(analysis.form(row.lemma) != row.form for row, analysis in table):
        raise ValueError("a row does not match its analysis")
    classes = {
        kind: [[analyses[it] for it in p] for p in each] for kind, each in data["classes"].items()
    }
    packed = np.frombuffer(base64.b64decode(data["weights"], validate=True), "<i4")
    weights, vowels = Weights(*packed.reshape(2, -1)), frozenset("".join(data["vowels"]))
    return InflectionModel(
        Contents(table, vowels, weights, classes, stems, Settings(**data["settings"]))
    )


def from_pairs(data: dict[str, Any]) -> InflectionModel | None:
    """Up to format 3, a table gave a semantic model, with a row's tags as one constant."""
    saved = data.get("upbringing") or (data["pairs"], data["seeds"], data["settings"])
    pairs, seeds, settings = saved
    if settings["units"] != "letters" or any(":=" in it for it in seeds):
        return None
    rows = []
    for form, (meaning, *others), category in pairs:
        row = Row.of(form, parse_term(meaning))
        if not row or others or category or row.features[2:] or not row.features[0].isupper():
            return None
        tags = _FUSED.findall("".join(row.features[1:]))
        rows.append(row._replace(features=(row.features[0], *tags)))
    log.warning(
        "This model is of an earlier format, so its table is being learned again."
        " Save it to do so only once."
    )
    return train(rows, Settings(seed=settings["seed"]))


def _texts(items: list[Any]) -> tuple[str, ...]:
    return tuple(map(str, items))
