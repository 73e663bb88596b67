"""Schemas: what an entry could mean, with its constants and its word order left open."""

from collections.abc import Hashable
from itertools import count, permutations
from math import factorial
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Numbering, ints
from ccglearn.grammar.categories import N
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import (
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    bind,
    constants,
    join,
    subterms,
    unbind,
)
from ccglearn.semantic.induction.nodes import CONSTANT, JUNCTION, LAMBDA
from ccglearn.semantic.settings import Settings
from ccglearn.semantic.templates import placeholder

HOLE, AGAIN, NAME = "han"
MAX_SLOTS = 4

ARRANGEMENTS = ints(
    [
        (rightward, *order, *[0] * (MAX_SLOTS - slots))
        for slots in range(MAX_SLOTS + 1)
        for order in permutations(range(slots))
        for rightward in range(slots + 1)
    ]
)
"""How many slots are filled from the right, which come first, and then the order of them all."""
FIRST_ARRANGEMENT = np.cumsum([0, *(factorial(slots + 1) for slots in range(MAX_SLOTS + 1))])
"""By the number of slots."""

Shape = tuple[str, str, tuple["Shape", ...]]
"""The top of a node, as its kind, name and children. A `NAME` stands for a constant, and has that
constant's type for a name. A `HOLE` is cut out, and has its free variables for children.
`AGAIN` applies the first hole once more."""


class Slot(NamedTuple):
    atom: str
    gaps: int
    """How many variables the entry supplies to what fills it."""


class Schema(NamedTuple):
    result: str
    slots: tuple[Slot, ...]
    meaning: Term
    """It takes its slots in order, and has placeholders for its constants."""
    types: tuple[str, ...]
    """Of those constants."""

    def size(self) -> int:
        """Its constants and slots, and the variables that it binds or supplies."""
        bound = sum(isinstance(it, Lambda) for it, _ in subterms(unbind(self.meaning)[1]))
        return len(self.types) + bound + sum(1 + it.gaps for it in self.slots)

    def conjoins(self) -> bool:
        """Whether it joins two of its arguments, beside saying a constant of its own."""
        junctions = (it for it, _ in subterms(self.meaning) if isinstance(it, Junction))
        return bool(self.types) and any(
            sum(not constants(it) for it in each.parts) > 1 for each in junctions
        )

    def arranged(self, order: list[int]) -> Term:
        """The meaning, if it takes its slots in this order."""
        taken = (Variable(order[::-1].index(slot)) for slot in range(len(order)))
        return bind(len(order), apply(self.meaning, *taken))


class Use(NamedTuple):
    """How a shape's variables are used."""

    result: str
    kept: tuple[str, ...]
    """Those that stay inside the meaning, as the `x` of a noun does."""
    slotted: tuple[tuple[str, str], ...]
    """Those that are slots, each with its atom."""
    passed: str | None
    """The gap, if it only passes through."""


class Catalogue:
    """Numbers everything that is counted."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.priors: list[tuple[float, float]] = []
        """Of each schema: one that counts outweigh, and one that they do not."""
        self.numbers: Numbering[Hashable] = Numbering([None])
        self.schemas: Numbering[Schema] = Numbering()
        self._of_shape: dict[tuple[Shape, Use], tuple[int, list[int | str]]] = {}

    def schema(self, shape: Shape, use: Use) -> tuple[int, list[int | str]]:
        """Its number, and what each of its slots is: a hole's number, or a variable."""
        if (found := self._of_shape.get((shape, use))) is None:
            schema, sources = _schema(shape, use)
            if schema not in self.schemas:
                size, settings = schema.size(), self._settings
                self.priors.append(
                    (settings.size_penalty**size, settings.conjoining if schema.conjoins() else 1.0)
                )
            found = self._of_shape[shape, use] = self.schemas[schema], sources
        return found


def _schema(whole: Shape, use: Use) -> tuple[Schema, list[int | str]]:
    slotted, types = dict(use.slotted), []
    slots: dict[int | str, Slot] = {}
    holes = count()

    def gather(shape: Shape) -> None:
        kind, name, below = shape
        if kind == HOLE:
            gaps = sum(variable != use.passed for _, variable, _ in below)
            slots[next(holes)] = Slot(name, 0 if name == N.name else gaps)
        elif kind == NAME:
            types.append(name)
        elif kind not in (CONSTANT, JUNCTION, LAMBDA) and name in slotted:
            slots.setdefault(name, Slot(slotted[name], 0))
        for child in below:
            gather(child)

    def write(shape: Shape, scope: tuple[int | str, ...]) -> Term:
        kind, name, below = shape
        if kind == LAMBDA:
            return Lambda(write(below[0], (name, *scope)))
        if kind == JUNCTION:
            return join(name, [write(it, scope) for it in below])
        if kind in (CONSTANT, NAME):
            head: Term = Constant(name if kind == CONSTANT else placeholder(next(names)))
        else:
            head = Variable(scope.index(next(holes) if kind == HOLE else name or 0))
        visible = (it for it in below if kind != HOLE or it[1] != use.passed)
        return apply(head, *[write(it, scope) for it in visible])

    gather(whole)
    slots |= {name: Slot(atom, 0) for name, atom in use.slotted if name not in slots}
    holes, names, scope = count(), count(), (*slots, *use.kept)[::-1]
    meaning = bind(len(scope), write(whole, scope))
    return Schema(use.result, tuple(slots.values()), meaning, tuple(types)), list(slots)
