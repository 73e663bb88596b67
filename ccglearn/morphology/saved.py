"""A morphology as plain data. Each table of weights is bytes, deflated and in base64."""

import base64
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from ccglearn.grammar.categories import parse_category
from ccglearn.morphology.cuts import Cutter, Weights
from ccglearn.morphology.model import Morphology
from ccglearn.morphology.settings import Settings
from ccglearn.morphology.spelling import Spelling

MAX_WEIGHTS = 1 << 24
RETIRED = (
    "naive_gain",
    "naive_sweeps",
    "labelled_cut_above",
    "allomorph_overlap",
    "alternation_pairs",
)
"""Settings of format 3 and before, for steps that training no longer takes."""


def to_data(model: Morphology) -> dict[str, Any]:
    packed = (zlib.compress(stage.tobytes(), 1) for stage in model.cutter.stages)
    return {
        # a setting may be one of numpy's numbers, which JSON refuses
        "settings": {name: np.array(it).tolist() for name, it in vars(model.settings).items()},
        "spelling": asdict(model.spelling),
        "entries": model.rows,
        "allomorphs": model.allomorphs,
        "threshold": model.cutter.threshold,
        "stages": [base64.b64encode(each).decode() for each in packed],
    }


def from_data(data: dict[str, Any]) -> Morphology:
    first, *later = map(_weights, data["stages"])
    rows = [(str(form), category, float(weight)) for form, category, weight in data["entries"]]
    for category in {category for _, category, _ in rows}:
        parse_category(category)
    allomorphs = [list(map(str, group)) for group in data["allomorphs"]]
    cutter = Cutter([first, *later], float(data["threshold"]))
    model = Morphology(cutter, Spelling(**data["spelling"]), rows, allomorphs)
    retired = RETIRED if data["version"] < 4 else ()
    model.settings = _settings(data.get("settings", {}), retired)
    return model


def _settings(data: dict[str, Any], retired: Sequence[str]) -> Settings:
    fields: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in data.items()
        if name not in retired
    }
    return Settings(**fields)


def _weights(text: str) -> Weights:
    inflater = zlib.decompressobj()
    try:
        weights = inflater.decompress(base64.b64decode(text), MAX_WEIGHTS)
    except zlib.error as error:
        raise ValueError(error) from None
    if not inflater.eof or len(weights).bit_count() != 1:
        raise ValueError("a table of weights has the wrong length")
    return np.frombuffer(weights, np.int8).copy()
