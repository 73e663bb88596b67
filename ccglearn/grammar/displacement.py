r"""Rules for arguments that stand away from their places: extraction and scrambling.

Extraction is Moortgat's operator ↑, which GPSG has as its slash feature. A trace fills a slot, and
the gap passes up until an entry asks for it, as `that := (N\N)/(S/↑NP)` does. So a verb needs one
category, at any depth.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from ccglearn.grammar.categories import (
    APPLICATION_ONLY,
    BACKWARD,
    FORWARD,
    GAP,
    Atom,
    Category,
    CategoryVariable,
    Functor,
    S,
    atoms,
    has_gap,
    spine,
    target,
)
from ccglearn.grammar.rules import BinaryRule, Rule, UnaryRule, both_ways, variables
from ccglearn.grammar.unification import Unifier, apart, matches
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import Lambda, Term, bind

MARKED = "PP"
"""The atom of a noun phrase with its case marker or adposition, as in `ga := PP[ga]\\NP`."""


@dataclass(frozen=True, repr=False)
class Trace(UnaryRule):
    """X/Z ⇒ X/↑Z, and likewise backward, where some entry asks for such a gap."""

    def consults(self, functor: Functor) -> bool:
        return has_gap(functor.argument)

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


@dataclass(frozen=True, repr=False)
class GapPassing(BinaryRule):
    r"""Application under a gap: X/Y  Y↑Z ⇒ X↑Z, or (X/Y)↑Z  Y ⇒ X↑Z.

    Both may have the gap only across the board, as the parts of a coordination do. A modifier
    X\*X, which is what half a coordination is, allows no other way (Ross 1967).
    """

    in_primary: bool = False
    in_secondary: bool = False

    @property
    def is_across_the_board(self) -> bool:
        return self.in_primary and self.in_secondary

    def seeks(self, primary: Category) -> Category | None:
        if not self.in_primary:
            return self.slot(primary)
        return self.slot(primary.result) if has_gap(primary) else None

    def offers(self, secondary: Category) -> Category | None:
        if not self.in_secondary:
            return secondary
        return secondary.result if has_gap(secondary) else None

    def combine(self, primary: Category, secondary: Category) -> Category | None:
        if self.seeks(primary) is None or self.offers(secondary) is None:
            return None
        unifier, gaps, secondary = Unifier(), [], apart(secondary)
        if self.in_primary and has_gap(primary):
            gaps.append(primary._replace(result=S))
            primary = primary.result
        if self.in_secondary and has_gap(secondary):
            gaps.append(secondary._replace(result=S))
            secondary = secondary.result
        assert isinstance(primary, Functor)
        if self.in_secondary and isinstance(primary.argument, CategoryVariable):
            return None  # X/X takes a phrase with its gap, by plain application
        if self.is_across_the_board:
            if not _is_modifier(primary):
                return None
        elif primary.mode == APPLICATION_ONLY and _is_modifier(primary):
            return None
        if not (unifier.unify(gaps[0], gaps[-1]) and unifier.unify(primary.argument, secondary)):
            return None
        return unifier.result(gaps[0]._replace(result=primary.result))

    def meaning(self, result: Category, *parts: Term) -> Term:
        primary, secondary = self.primary_first(*parts)
        argument = apply(secondary, *variables(self.in_secondary))
        return Lambda(apply(primary, *variables(self.in_primary), argument))


@dataclass(frozen=True, repr=False)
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


def joins_clauses(category: Category) -> bool:
    r"""Whether it is (X\X)/X for a clause or a verb phrase X, as `and` is."""
    if not (isinstance(category, Functor) and isinstance(half := category.result, Functor)):
        return False
    return (
        (half.slash, category.slash) == (BACKWARD, FORWARD)
        and _names(half.result) == _names(half.argument) == _names(category.argument)
        and _names(target(half)) == [S.name]
    )


def _is_modifier(functor: Functor) -> bool:
    return _names(functor.result) == _names(functor.argument)


def _names(category: Category) -> list[str]:
    return [leaf.name for leaf in atoms(category)]


EXTRACTION: tuple[Rule, ...] = (
    Trace("trace", "↑", FORWARD),
    *both_ways(GapPassing, "application to a phrase with a gap", "↑", False, True),
    *both_ways(GapPassing, "application of a phrase with a gap", "↑", True, False),
    *both_ways(GapPassing, "application across the board", "↑↑", True, True),
)
SCRAMBLING: tuple[Rule, ...] = tuple(
    Scrambling("scrambling", "↔", FORWARD, degree, weight=-1.0) for degree in (1, 2)
)
