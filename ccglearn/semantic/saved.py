"""A semantic model as plain data. Categories and terms are stored as they print."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import numpy as np

from ccglearn.core.numeric import Numbering, PairTable, ints
from ccglearn.grammar.categories import parse_category
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.notations.reading import parse_term
from ccglearn.morphology import saved as morphology_model
from ccglearn.semantic.lexicon.factored import FactoredLexicon, Use, use_order
from ccglearn.semantic.lexicon.features import Family, Features
from ccglearn.semantic.lexicon.templates import Lexeme, Template
from ccglearn.semantic.model import SemanticModel
from ccglearn.semantic.record import Upbringing
from ccglearn.semantic.scoring.confidence import Calibration
from ccglearn.semantic.scoring.ranking import Ranker
from ccglearn.text.tokens import Units


def to_data(model: SemanticModel) -> dict[str, Any]:
    factored = model.factored
    templates: Numbering[Template] = Numbering()

    def row(use: Use) -> list[Any]:
        return [use.form, *use.lexeme, templates[use.template]]

    seeds = [[*row(use), uses[use]] for uses in factored.seeds.values() for use in uses]
    heard = [
        [*row(use), uses[use]]
        for _, uses in sorted(factored.heard.items())
        for use in sorted(uses, key=use_order)
    ]
    return {
        "units": model.vocabulary.units,
        "notation": asdict(model.notation),
        "start": list(map(str, model.start)),
        "templates": [[str(it.category), Notation().show(it.meaning)] for it in templates],
        "samples": factored.samples,
        "seeds": seeds,
        "heard": heard,
        "features": model.features,
        "upbringing": model.upbringing,
        "calibration": model.ranker.calibration,
        "morphology": model.morphology and morphology_model.to_data(model.morphology),
        "sentences": model.heard,
        **_ranker_data(model.ranker),
        "critic": [
            _columns(_nonzero(it))
            for it in (model.ranker.critic.weights, model.ranker.critic.counts)
        ],
    }


def from_data(data: dict[str, Any]) -> SemanticModel:
    data = _migrated(data)
    templates = [
        Template.as_written(parse_category(each), parse_term(term))
        for each, term in data["templates"]
    ]

    def use(form: str, constants: Iterable[str], signature: str, template: int) -> Use:
        return Use(
            str(form), Lexeme(tuple(map(str, constants)), str(signature)), templates[template]
        )

    seeds = {use(*row): float(weight) for *row, weight in data["seeds"]}
    factored = FactoredLexicon(_positive(data["samples"]), seeds)
    factored.add({use(*row): _positive(count) for *row, count in data["heard"]})
    ranker = Ranker(data["symbols"])
    tables = ranker.weights, ranker.company.counts, ranker.critic.weights, ranker.critic.counts
    for table, columns in zip(
        tables, [data["weights"], data["company"], *data["critic"]], strict=True
    ):
        firsts, seconds, values = columns
        if not len(firsts) == len(seconds) == len(values):
            raise ValueError("the columns of a table differ in length")
        table.add(ints(firsts), ints(seconds), np.array(values, np.float64))
    written = data["notation"]
    notation = Notation(
        Style(written["style"]),
        str(written["lambda_sign"]),
        str(written["and_sign"]),
        tuple(written["binders"]),
    )
    start = list(map(parse_category, data["start"]))
    morphology = None
    if data["morphology"] is not None:
        morphology = morphology_model.from_data(data["morphology"] | {"version": data["version"]})
    model = SemanticModel(factored, ranker, start, notation, Units(data["units"]), morphology)
    families, start = data["features"]
    model.features = Features([_family(*each) for each in families], list(map(str, start)))
    model.heard = {text: int(count) for text, count in data["sentences"].items()}
    ranker.calibration = Calibration(*map(float, data["calibration"]))
    rows, seed_lines, settings = data["upbringing"]
    rows = [[str(sentence), list(map(str, texts)), str(it)] for sentence, texts, it in rows]
    model.upbringing = Upbringing(rows, list(map(str, seed_lines)), dict(settings))
    return model


def _migrated(data: dict[str, Any]) -> dict[str, Any]:
    """The data of an earlier format, in today's."""
    if data["version"] == 1:
        return data | {"critic": [[[], [], []], [[], [], []]]}  # no weights and no counts
    return data


def _family(categories: list[Any], entries: list[Any]) -> Family:
    members = [(str(form), str(meaning), float(weight)) for form, meaning, weight in entries]
    return Family(list(map(str, categories)), members)


def _ranker_data(ranker: Ranker) -> dict[str, Any]:
    """Only the symbols in use are kept, in their order, which says how each pair is stored."""
    tables = {"weights": _nonzero(ranker.weights), "company": _nonzero(ranker.company.counts)}
    used = np.unique(np.concatenate([[0], *(part for t in tables.values() for part in t[:2])]))
    data: dict[str, Any] = {"symbols": [ranker.symbols.in_order[number] for number in used]}
    for name, (firsts, seconds, values) in tables.items():
        columns = used.searchsorted(firsts), used.searchsorted(seconds), values
        data[name] = _columns(columns)
    return data


def _nonzero(table: PairTable) -> list[Any]:
    firsts, seconds, values = table.items()
    return [column[values[:, 0] != 0] for column in (firsts, seconds, values[:, 0])]


def _columns(arrays: Iterable[Any]) -> list[Any]:
    return [array.tolist() for array in arrays]


def _positive(count: Any) -> int:
    if not isinstance(count, int) or count < 1:
        raise ValueError(f"{count!r} is not a count")
    return count
