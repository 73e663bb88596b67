"""An inventory of constructions as plain data."""

from math import inf
from typing import Any

import numpy as np

from ccglearn.constructions.inventory import Construction, Inventory, SlotCategory
from ccglearn.constructions.lattice import LONGEST
from ccglearn.constructions.model import ConstructionModel
from ccglearn.constructions.settings import Settings


def to_data(model: ConstructionModel) -> dict[str, Any]:
    # a setting may be one of numpy's numbers, which JSON refuses
    settings = model.settings and {
        name: np.array(it).tolist() for name, it in vars(model.settings).items()
    }
    return {"settings": settings, "prose": model.is_prose, **model.inventory._asdict()}


def from_data(data: dict[str, Any]) -> ConstructionModel:
    words = {word: int(_count(count, 1)) for word, count in data["words"].items()}
    categories = [
        SlotCategory(
            {filler: _count(count, 1e-9) for filler, count in fillers.items()}, bool(is_shared)
        )
        for fillers, is_shared in data["categories"]
    ]
    constructions = [
        Construction(
            tuple(form),
            _count(count, 0 if len(form) == 1 else 1e-9),
            float(saved),
            list(map(str, examples)),
        )
        for form, count, saved, examples in data["constructions"]
    ]
    elements = {*words, *range(len(categories))}
    is_whole = (
        {(word,) for word in words} <= {each.form for each in constructions}
        and all(
            0 < len(it.form) <= LONGEST and elements.issuperset(it.form) for it in constructions
        )
        and all(
            it.fillers and elements.issuperset(" ".join(it.fillers).split(" ")) for it in categories
        )
    )
    if not (words and is_whole):
        raise ValueError("its constructions and its words do not agree")
    model = ConstructionModel(Inventory(words, constructions, categories), bool(data["prose"]))
    settings = data.get("settings", {})
    model.settings = None if settings is None else Settings(**settings)
    return model


def _count(value: float, least: float) -> float:
    if not least <= value < inf:
        raise ValueError(f"{value!r} is not a count")
    return value
