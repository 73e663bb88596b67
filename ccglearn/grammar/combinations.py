"""What a set of rules makes of each pair of constituents, in normal form or not.

Eisner (1996) bars the output of a composition from being the primary functor of a rule in the
same direction, since the other bracketing means the same. That holds only if the other bracketing
exists, which modalities and limits on degree can prevent. So here it is looked for each time.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ccglearn.grammar.categories import (
    FORWARD,
    Category,
    CategoryVariable,
    Functor,
    atoms,
    has_gap,
    outline,
    spine,
)
from ccglearn.grammar.displacement import GapPassing, Scrambling, Trace, joins_clauses
from ccglearn.grammar.rules import (
    BinaryRule,
    Composition,
    Coordination,
    Raising,
    Rule,
    TypeChange,
    UnaryRule,
)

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
    is_conjunct: bool = False
    """Whether it is `and` with a clause, which shares any gap with the clause before it."""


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
        self.binary_rules = [rule for rule in rules if isinstance(rule, BinaryRule)]
        self._lexical = tuple(lexical)
        self._normal_form = normal_form
        self._max_atoms = max_atoms
        self._has_gaps = any(isinstance(rule, GapPassing) for rule in rules)
        unary = [rule for rule in rules if isinstance(rule, UnaryRule)]
        functors = (
            dict.fromkeys(it for each in self._lexical for it in spine(each)) if unary else ()
        )
        self._unary = [
            (rule, _source(rule), [] if _source(rule) else list(filter(rule.consults, functors)))
            for rule in unary
        ]
        self._kinds = list(dict.fromkeys(map(type, unary)))
        self._outcomes = lru_cache(maxsize=1 << 18)(self._work_out)
        self._changes = lru_cache(maxsize=1 << 14)(self._change)

    def __reduce__(self) -> tuple[Any, ...]:
        return Combinations, (self.rules, self._lexical, self._normal_form, self._max_atoms)

    def unary(self, state: State) -> Iterator[tuple[Rule, State]]:
        for kind in self._kinds:
            if _may_follow(kind, state.chain):
                for rule, category in self._changes(kind, state.category):
                    made = State(category, chain=(*state.chain, kind))
                    if kind is Raising:
                        made = made._replace(rule=rule, parts=(state.category,))
                    yield rule, made

    def binary(self, left: State, right: State) -> Iterator[tuple[Rule, State]]:
        for rule, category in self._outcomes(left.category, right.category):
            primary, secondary = rule.primary_first(left, right)
            if isinstance(rule, Coordination):
                if secondary.rule is not rule:  # half a coordination is no conjunct
                    yield rule, State(category, rule)
            elif isinstance(rule, GapPassing):
                if rule.is_across_the_board or not primary.is_conjunct:
                    yield rule, State(category, is_conjunct=joins_clauses(primary.category))
            elif not isinstance(rule, Composition):
                yield rule, State(category)
            elif self._normal_form and self._has_simpler_twin(
                rule, category, primary, secondary.category
            ):
                continue
            elif not rule.degree:
                is_conjunct = self._has_gaps and _makes_conjunct(primary, secondary)
                yield rule, State(category, is_conjunct=is_conjunct)
            elif self._normal_form:
                yield rule, State(category, rule, (primary.category, secondary.category))
            else:
                yield rule, State(category)

    def _change(self, kind: type[Rule], category: Category) -> list[tuple[Rule, Category]]:
        own = outline(category), outline(category.result) if has_gap(category) else ()
        return [
            (rule, result)
            for rule, source, functors in self._unary
            if type(rule) is kind and (source is None or source in own or None in own)
            for result in rule.categories(category, functors)
        ]

    def _work_out(self, left: Category, right: Category) -> list[Outcome]:
        found = ((rule, rule.category(left, right)) for rule in self.binary_rules)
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


def _source(rule: UnaryRule) -> Hashable:
    """The outline of what it changes, or None if that could be any."""
    return outline(rule.source) if isinstance(rule, TypeChange) else None


def _makes_conjunct(primary: State, secondary: State) -> bool:
    """By application. An empty word leaves a conjunct what it was."""
    functor = primary.category
    if isinstance(functor, Functor) and isinstance(functor.result, CategoryVariable):
        return secondary.is_conjunct
    return joins_clauses(functor)


def _may_follow(kind: type[Rule], chain: tuple[type[Rule], ...]) -> bool:
    """Each kind applies once in a row, but a type change may bind one gap and leave another."""
    if kind is Trace:
        return chain[-1:] != (Trace,) and Raising not in chain
    return kind not in chain and Raising not in chain and Scrambling not in chain


def _degree(rule: Rule) -> int:
    return rule.degree if isinstance(rule, Composition) else -1
