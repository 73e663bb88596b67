r"""Rules for arguments that stand away from their places: extraction and scrambling.

Extraction is Moortgat's operator ↑, which GPSG has as its slash feature. A trace fills a slot, and
the gap passes up until an entry asks for it, as `that := (N\N)/(S/↑NP)` does. So a verb needs one
category, at any depth.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from ccglearn.grammar.categories import (
    EITHER, FORWARD, GAP, S, Atom, Category, CategoryVariable, Functor, atoms, has_gap, spine,
)
from ccglearn.grammar.rules import BinaryRule, Rule, UnaryRule, both_ways, variables
from ccglearn.grammar.unification import Unifier, apart, matches
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import Lambda, Term, bind

MARKED = "PP"
"""The atom of a noun phrase with its case marker or adposition, as in `ga := PP[ga]\\NP`."""


@dataclass(frozen=True, eq=False, repr=False)
class Trace(UnaryRule):
    """X/Z ⇒ X/↑Z, and likewise backward, where some entry asks for such a gap."""

    def categories(self, category: Category, lexical: Iterable[Functor]) -> list[Category]:
        if not isinstance(category, Functor) or category.mode:
            return []
        gaps = (it.argument for it in lexical if has_gap(it.argument))
        is_wanted = isinstance(category.argument, Atom) and any(
            matches(gap._replace(result=S, mode=""), category._replace(result=S)) for gap in gaps
        )
        return [category._replace(mode=GAP)] if is_wanted else []

    def meaning(self, result: Category, *parts: Term) -> Term:
        return parts[0]


@dataclass(frozen=True, eq=False, repr=False)
class GapPassing(BinaryRule):
    """Application under a gap: X/Y  Y↑Z ⇒ X↑Z, or (X/Y)↑Z  Y ⇒ X↑Z.

    Both may have the gap only across the board, as the parts of a coordination do.
    """

    in_primary: bool = False
    in_secondary: bool = False

    def combine(self, primary: Category, secondary: Category) -> Category | None:
        unifier, gap, secondary = Unifier(), None, apart(secondary)
        if self.in_secondary:
            if not has_gap(secondary):
                return None
            gap, secondary = secondary, secondary.result
        if self.in_primary:
            if not has_gap(primary):
                return None
            if gap and not unifier.unify(primary._replace(result=S), gap._replace(result=S)):
                return None
            gap, primary = primary, primary.result
        if not (gap and isinstance(primary, Functor)) or has_gap(primary):
            return None
        if primary.slash not in (self.slash, EITHER):
            return None
        if self.in_secondary and isinstance(primary.argument, CategoryVariable):
            return None  # X/X takes a phrase with its gap, by plain application
        if self.in_primary and self.in_secondary and not _is_modifier(primary):
            return None
        if not unifier.unify(primary.argument, secondary):
            return None
        return unifier.result(gap._replace(result=primary.result))

    def meaning(self, result: Category, *parts: Term) -> Term:
        primary, secondary = self.primary_first(*parts)
        argument = apply(secondary, *variables(self.in_secondary))
        return Lambda(apply(primary, *variables(self.in_primary), argument))


@dataclass(frozen=True, eq=False, repr=False)
class Scrambling(UnaryRule):
    r"""(X\A)\B ⇒ (X\B)\A, where A and B have different markers. A may pass `degree` such slots."""

    degree: int = 1

    def categories(self, category: Category, lexical: Iterable[Functor]) -> list[Category]:
        functors = list(islice(spine(category), self.degree + 1))
        if len(functors) <= self.degree or not can_scramble(functors):
            return []
        result = functors[-1].result
        for functor in [*reversed(functors[:-1]), functors[-1]]:
            result = functor._replace(result=result)
        return [result]

    def meaning(self, result: Category, *parts: Term) -> Term:
        moved, *passed = variables(self.degree + 1)
        return bind(self.degree + 1, apply(*parts, *passed, moved))


def can_scramble(functors: list[Functor]) -> bool:
    """Whether their slots are on one side, and each has a marker of its own."""
    slots = {it.argument for it in functors if not it.mode and it.slash == functors[0].slash}
    markers = {it.features for it in slots if isinstance(it, Atom) and it.name == MARKED}
    return len(markers - {()}) == len(functors)


def _is_modifier(functor: Functor) -> bool:
    names = ([leaf.name for leaf in atoms(it)] for it in (functor.result, functor.argument))
    return next(names) == next(names)


EXTRACTION: tuple[Rule, ...] = (
    Trace("trace", "↑", FORWARD),
    *both_ways(GapPassing, "application to a phrase with a gap", "↑", False, True),
    *both_ways(GapPassing, "application of a phrase with a gap", "↑", True, False),
    *both_ways(GapPassing, "application across the board", "↑↑", True, True),
)
SCRAMBLING: tuple[Rule, ...] = tuple(
    Scrambling("scrambling", "↔", FORWARD, degree, weight=-1.0) for degree in (1, 2)
)
