"""A model of raw sentences as plain data."""

from collections import Counter
from typing import Any

from ccglearn.grammar.lex_notation import lexicon_lines, parse_lexicon
from ccglearn.syntax.model import SyntaxModel, WordClass


def to_data(model: SyntaxModel) -> dict[str, Any]:
    seeds = list(lexicon_lines(model.seeds))
    return {"classes": model.classes, "seeds": seeds, "sentences": model.heard}


def from_data(data: dict[str, Any]) -> SyntaxModel:
    classes = [WordClass(*map(_weights, each)) for each in data["classes"]]
    return SyntaxModel(
        classes, parse_lexicon("\n".join(data["seeds"])), counts_of(data["sentences"])
    )


def counts_of(data: dict[str, Any]) -> Counter[str]:
    return Counter({text: int(count) for text, count in data.items()})


def _weights(data: dict[str, Any]) -> dict[str, float]:
    return {text: float(weight) for text, weight in data.items()}
