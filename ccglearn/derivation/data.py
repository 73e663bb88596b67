"""Derivations for other programs: as plain data, and in CCGbank's AUTO format."""

from typing import Any

from ccglearn.derivation.tree import Derivation
from ccglearn.logic.notation import Notation


def as_data(step: Derivation, notation: Notation) -> dict[str, Any]:
    meaning = None if step.meaning is None else notation.show(step.meaning)
    data = {"category": str(step.category), "meaning": meaning}
    if step.entry:
        return {"form": step.entry.form, **data, "weight": step.entry.weight}
    assert step.rule
    children = [as_data(child, notation) for child in step.children]
    return {"rule": step.rule.symbol, **data, "children": children}


def as_auto(step: Derivation) -> str:
    """The head is the primary functor. AUTO splits at spaces, so `_` joins a form's words."""
    if step.entry:
        form = step.entry.form.replace(" ", "_")
        return f"(<L {step.category} XX XX {form} {step.category}>)"
    assert step.rule
    head = step.rule.primary_first(0, 1)[0] if len(step.children) > 1 else 0
    children = " ".join(map(as_auto, step.children))
    return f"(<T {step.category} {head} {len(step.children)}> {children} )"
