"""Derivations for other programs: as plain data."""

from typing import Any

from ccglearn.derivation.tree import Derivation
from ccglearn.logic.notations.notation import Notation


def as_data(step: Derivation, notation: Notation) -> dict[str, Any]:
    meaning = None if step.meaning is None else notation.show(step.meaning)
    data = {"category": str(step.category), "meaning": meaning}
    if step.entry:
        return {"form": step.entry.form, **data, "weight": step.entry.weight}
    assert step.rule
    children = [as_data(child, notation) for child in step.children]
    weight = {"weight": step.rule.weight} if step.rule.weight else {}
    return {"rule": step.rule.symbol, **data, **weight, "children": children}
