"""A semantic model as plain data. Categories and terms are stored as they print."""

import base64
from collections import Counter
from dataclasses import asdict, fields
from typing import Any

import numpy as np

from ccglearn.core.numeric import Numbering, PairTable
from ccglearn.core.progress import log
from ccglearn.grammar.categories import Functor, parse_category
from ccglearn.grammar.lex_notation import lexicon_lines, parse_lexicon
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.signature import Signature
from ccglearn.semantic.grammar import LearnedGrammar
from ccglearn.semantic.model import Contents, SemanticModel
from ccglearn.semantic.record import Row, TrainingRecord
from ccglearn.semantic.scoring import confidence
from ccglearn.semantic.scoring.features import MILLI
from ccglearn.semantic.scoring.scorer import Parameters
from ccglearn.semantic.settings import Settings
from ccglearn.semantic.templates import Factoring, Template, instantiate
lazy from ccglearn.semantic import training

RENAMED = {
    "association_passes": "alignment_passes",
    "node_price": "size_penalty",
    "long_morph_price": "letter_penalty",
    "template_strength": "template_concentration",
    "form_strength": "form_concentration",
    "online_maturity": "online_annealing",
    "ranking_passes": "weight_passes",
    "ranking_rate": "learning_rate",
    "ranking_margin": "margin",
}
"""The settings of formats 1 and 2 that have other names now."""


def to_data(model: SemanticModel) -> dict[str, Any]:
    grammar, signature, settings, parameters, record = model.contents
    factoring, templates = Factoring(signature), Numbering[Template]()
    entries = [
        [it.form, factoring.lexeme(it), templates[factoring.template(it)], *counted]
        for it in dict.fromkeys([*grammar.counts, *grammar.shifts])
        if (counted := (grammar.counts[it], grammar.shifts.get(it, 0.0)))
    ]
    described = {it.name: getattr(signature, it.name) for it in fields(signature)[1:]}
    return {
        "settings": asdict(settings),
        "notation": asdict(model.notation),
        "signature": {
            name: sorted(it) if isinstance(it, frozenset) else it for name, it in described.items()
        },
        "start": list(map(str, grammar.start)),
        "scrambles": grammar.scrambles,
        "allomorphs": grammar.allomorphs,
        "templates": [[str(category), repr(meaning)] for category, meaning in templates],
        "entries": entries,
        "seeds": list(lexicon_lines(grammar.seeds)),
        "weights": _packed(parameters.weights, MILLI),
        "preferences": _packed(parameters.preferences, 1),
        "calibration": parameters.calibration,
        "merges": parameters.merges,
        "pairs": record.rows,
        "sentences": record.sentences,
    }


def from_data(data: dict[str, Any]) -> SemanticModel:
    notation = Notation.from_data(data["notation"])
    if data["version"] < 3:
        rows, seeds, given = data["upbringing"]
        return _learned_again(rows, seeds, given, notation)
    described: dict[str, Any] = {
        name: frozenset(it) if isinstance(it, list) else dict(it)
        for name, it in data["signature"].items()
    }
    signature, settings = Signature(notation, **described), Settings(**data["settings"])
    calibration = zip(map(float, data["calibration"]), confidence.PRIOR, strict=True)
    tables = _unpacked(data["weights"], MILLI), _unpacked(data["preferences"], 1)
    parameters = Parameters(
        *tables, tuple(weight for weight, _ in calibration), _flag(data["merges"])
    )
    sentences = Counter({text: int(count) for text, count in data["sentences"].items()})
    record = TrainingRecord(_rows(data["pairs"]), sentences)
    return SemanticModel(
        Contents(_grammar(data, notation), signature, settings, parameters, record)
    )


def _grammar(data: dict[str, Any], notation: Notation) -> LearnedGrammar:
    templates = [Template(parse_category(it), parse_term(term)) for it, term in data["templates"]]
    counts: Counter[Entry] = Counter()
    shifts = {}
    for form, lexeme, number, count, shift in data["entries"]:
        category, meaning = templates[number]
        if not (isinstance(count, int) and count >= 0 and (form or isinstance(category, Functor))):
            raise ValueError(f"the entry for {form!r} is malformed")
        entry = Entry(str(form), category, instantiate(meaning, list(map(str, lexeme))))
        counts[entry], shifts[entry] = count, float(shift)
    seeds = parse_lexicon("\n".join(data["seeds"]))
    seeds.notation = notation
    start = list(map(parse_category, data["start"]))
    allomorphs = [
        list(map(str, shapes)) for shapes in (data["allomorphs"] if data["version"] > 3 else ())
    ]
    return LearnedGrammar(+counts, start, _flag(data["scrambles"]), seeds, shifts, allomorphs)


def _learned_again(
    rows: list[Any], seeds: list[str], given: dict[str, Any], notation: Notation
) -> SemanticModel:
    """An earlier format has no grammar of this kind, but it has all that one is learned from."""
    log.warning(
        "This model is of an earlier format, so its grammar is being learned again from its pairs."
        " Save it to do so only once."
    )
    known = {it.name for it in fields(Settings)}
    settings = {RENAMED.get(name, name): value for name, value in given.items()}
    chosen = Settings(**{name: value for name, value in settings.items() if name in known})
    return training.train(
        [row.pair(notation) for row in _rows(rows)], parse_lexicon("\n".join(seeds)), chosen
    )


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{value!r} is neither true nor false")
    return value


def _rows(rows: list[Any]) -> list[Row]:
    return [
        Row(str(sentence), list(map(str, meanings)), str(it)) for sentence, meanings, it in rows
    ]


def _packed(table: PairTable, scale: int) -> str:
    firsts, seconds, values = table.items()
    columns = np.array([firsts, seconds, (values[:, 0] * scale).round()]).astype("<i4")
    return base64.b64encode(columns.tobytes()).decode()


def _unpacked(text: str, scale: int) -> PairTable:
    columns = np.frombuffer(base64.b64decode(text, validate=True), "<i4").reshape(3, -1)
    firsts, seconds, values = columns.astype(np.int64)
    return PairTable.of(firsts, seconds, values / scale)
