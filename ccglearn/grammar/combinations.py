"""What a set of rules makes of each pair of constituents, in normal form or not.

Eisner (1996) bars the output of a composition from being the primary functor of a rule in the
same direction, since the other bracketing means the same. That holds only if the other bracketing
exists, which modalities and limits on degree can prevent. So here it is looked for each time.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ccglearn.grammar.categories import FORWARD, Atom, Category, atoms, spine
from ccglearn.grammar.displacement import Scrambling, Trace
from ccglearn.grammar.rules import BinaryRule, Composition, Coordination, Raising, Rule, UnaryRule

Outcome = tuple[BinaryRule, Category]


class State(NamedTuple):
    """All that the rules need to know of a constituent."""

    category: Category
    rule: Rule | None = None
    """The rule that made it, if that matters."""
    parts: tuple[Category, ...] = ()
    """What that rule was applied to, primary first."""
    chain: tuple[type[Rule], ...] = ()
    """The kinds of unary rule that have applied since the last binary one."""


class Combinations:
    def __init__(
        self,
        rules: Sequence[Rule],
        lexical: Iterable[Category] = (),
        normal_form: bool = True,
        max_atoms: int | None = None,
    ) -> None:
        """`lexical` categories say what atoms are raised to, and which gaps are wanted.

        Larger results can be left out."""
        self.rules = tuple(rules)
        self._normal_form = normal_form
        self._max_atoms = max_atoms
        self._binary = [rule for rule in rules if isinstance(rule, BinaryRule)]
        self._unary = [rule for rule in rules if isinstance(rule, UnaryRule)]
        functors = (part for each in lexical for part in spine(each)) if self._unary else ()
        self._targets = [
            functor
            for functor in dict.fromkeys(functors)
            if all(isinstance(leaf, Atom) for leaf in atoms(functor))
        ]
        self._outcomes = lru_cache(maxsize=1 << 18)(self._work_out)

    def unary(self, state: State) -> Iterator[tuple[Rule, State]]:
        for rule in self._unary:
            if _may_follow(type(rule), state.chain):
                chain = *state.chain, type(rule)
                made_by = (rule, (state.category,)) if isinstance(rule, Raising) else (None, ())
                for category in rule.categories(state.category, self._targets):
                    yield rule, State(category, *made_by, chain)

    def binary(self, left: State, right: State) -> Iterator[tuple[Rule, State]]:
        for rule, category in self._outcomes(left.category, right.category):
            primary, secondary = rule.primary_first(left, right)
            if isinstance(rule, Coordination):
                if secondary.rule is not rule:  # half a coordination is no conjunct
                    yield rule, State(category, rule)
            elif not (self._normal_form and isinstance(rule, Composition)):
                yield rule, State(category)
            elif not self._has_simpler_twin(rule, category, primary, secondary.category):
                parts = primary.category, secondary.category
                yield rule, State(category, rule, parts) if rule.degree else State(category)

    def _work_out(self, left: Category, right: Category) -> list[Outcome]:
        found = ((rule, rule.category(left, right)) for rule in self._binary)
        limit = self._max_atoms
        return [
            (rule, category)
            for rule, category in found
            if category is not None and not (limit and len(list(atoms(category))) > limit)
        ]

    def _has_simpler_twin(
        self, rule: Composition, result: Category, primary: State, secondary: Category
    ) -> bool:
        if primary.rule is None or primary.rule.slash != rule.slash:
            return False
        if isinstance(primary.rule, Raising):  # (T a) f is f a
            backward = primary.rule.primary_first(primary.parts[0], secondary)
            return not rule.degree and any(
                _degree(other) == 0 and other.slash != rule.slash and category == result
                for other, category in self._outcomes(*backward)
            )
        outer, inner = primary.parts  # (outer ∘ inner) secondary is outer (inner secondary)
        degree = _degree(primary.rule) + rule.degree - 1
        return any(
            result in self._composed(rule, degree, outer, middle)
            for middle in self._composed(rule, rule.degree, inner, secondary)
        )

    def _composed(
        self, like: Rule, degree: int, primary: Category, secondary: Category
    ) -> list[Category]:
        in_order = (primary, secondary) if like.slash == FORWARD else (secondary, primary)
        return [
            category
            for rule, category in self._outcomes(*in_order)
            if rule.slash == like.slash and _degree(rule) == degree
        ]


def _may_follow(kind: type[Rule], chain: tuple[type[Rule], ...]) -> bool:
    """Each kind applies once in a row, but a type change may bind one gap and leave another."""
    if kind is Trace:
        return chain[-1:] != (Trace,) and Raising not in chain
    return kind not in chain and Raising not in chain and Scrambling not in chain


def _degree(rule: Rule) -> int:
    return rule.degree if isinstance(rule, Composition) else -1
