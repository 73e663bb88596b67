"""A model of raw sentences as plain data."""

from collections import Counter
from typing import Any

import numpy as np

from ccglearn.grammar.lex_notation import lexicon_lines, parse_lexicon
from ccglearn.syntax.model import SyntaxModel, WordClass
from ccglearn.syntax.settings import Settings


def to_data(model: SyntaxModel) -> dict[str, Any]:
    seeds = list(lexicon_lines(model.seeds))
    return {
        # a setting may be one of numpy's numbers, which JSON refuses
        "settings": {name: np.array(it).tolist() for name, it in vars(model.settings).items()},
        "classes": model.classes,
        "seeds": seeds,
        "sentences": model.heard,
    }


def from_data(data: dict[str, Any]) -> SyntaxModel:
    classes = [WordClass(*map(_weights, each)) for each in data["classes"]]
    model = SyntaxModel(
        classes, parse_lexicon("\n".join(data["seeds"])), counts_of(data["sentences"])
    )
    model.settings = Settings(**data.get("settings", {}))
    return model


def counts_of(data: dict[str, Any]) -> Counter[str]:
    return Counter({text: int(count) for text, count in data.items()})


def _weights(data: dict[str, Any]) -> dict[str, float]:
    return {text: float(weight) for text, weight in data.items()}
