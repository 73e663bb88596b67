"""A memoised table of what combines with what, so that the chart handles only numbers."""

import threading
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence

import numpy as np

from ccglearn.core.errors import InputError
from ccglearn.core.numeric import Ints, Numbering, padded
from ccglearn.grammar.categories import Atom, Category, Functor, has_gap
from ccglearn.grammar.combinations import Combinations, State
from ccglearn.grammar.displacement import GapPassing
from ccglearn.grammar.rules import APPLICATION, Raising, Rule, UnaryRule
from ccglearn.grammar.unification import matches

UNKNOWN = 0
NOTHING = 1
END = -1
MAX_STATES = 6000


class CombinationTable:
    """Numbers for states, and the outcomes of each state and each pair of states.

    `first[left, right]` is the first row of `outcomes` for a pair, and `unary[state]` for one.
    A row is (rule, state), and `END` closes the run. A pair is worked out when a chart meets it.
    """

    def __init__(
        self, rules: Combinations | Sequence[Rule], start: Sequence[Category] | None
    ) -> None:
        """With no `start` categories, any category may span the sentence."""
        self._combinations = rules if isinstance(rules, Combinations) else Combinations(rules)
        self.rules = self._combinations.rules
        self.start = start
        self.lock = threading.RLock()
        """Held while the table grows, so that threads can share it."""
        self.weights = np.array([rule.weight for rule in self.rules])
        self._rule_numbers = Numbering(self.rules)
        self._applies_only = all(
            rule in APPLICATION or isinstance(rule, GapPassing | UnaryRule) for rule in self.rules
        )
        self.is_forward = np.array([rule.primary_first(True, False)[0] for rule in self.rules])
        self.states: Numbering[State] = Numbering()
        self.is_start = np.zeros(0, np.bool_)
        self.unary = np.zeros(0, np.int64)
        self.first = np.zeros((0, 0), np.int32)
        self.outcomes = np.full((NOTHING + 1, 2), END, np.int64)
        self._outcome_count = len(self.outcomes)
        self._of_category: dict[Category, int] = {}
        self._outlines: Numbering[Hashable] = Numbering([None, ()])
        self._is_and_takes = np.zeros((0, 2), np.int64)

    def roomy(self) -> "CombinationTable":
        """This table or, if earlier sentences have crowded it, an empty one."""
        is_crowded = len(self.states) > MAX_STATES // 2
        return CombinationTable(self._combinations, self.start) if is_crowded else self

    def state(self, category: Category) -> int:
        """The state of a lexical entry."""
        state = self._of_category.get(category)
        if state is None:
            with self.lock:
                state = self._of_category[category] = self._number(State(category))
        return state

    def category(self, state: int) -> Category:
        return self.states.in_order[state].category

    def work_out(self, pairs: Ints) -> None:
        self.first[pairs[:, 0], pairs[:, 1]] = UNKNOWN  # in case the limit is met half-way
        for left, right in pairs.tolist():
            self._work_out(left, right)

    def combines(self, left: int, right: int) -> bool:
        if self.first.item(left, right) == UNKNOWN:
            self._work_out(left, right)
        return self.first.item(left, right) != NOTHING

    def partners(self, state: int, others: Collection[int]) -> list[int]:
        """Those of the others that may combine with it, on either side."""
        states = np.fromiter(others, np.int64, len(others))
        are_apart = (self.first[state, states] == NOTHING) & (self.first[states, state] == NOTHING)
        partners: list[int] = states[~are_apart].tolist()
        return partners

    def outcomes_of(self, left: int, right: int | None = None) -> Iterator[tuple[Rule, int]]:
        """Each rule that applies to one state or two, and the state that it gives."""
        if right is not None and not self.combines(left, right):
            return
        row = self.unary[left] if right is None else self.first[left, right]
        while self.outcomes[row, 0] != END:
            yield self.rules[self.outcomes[row, 0]], int(self.outcomes[row, 1])
            row += 1

    def _work_out(self, left: int, right: int) -> None:
        states = self.states.in_order
        row = self._store(self._combinations.binary(states[left], states[right]))
        self.first[left, right] = row

    def _number(self, state: State) -> int:
        if state in self.states:
            return self.states[state]
        if len(self.states) == MAX_STATES:
            raise InputError(f"these rules make more categories than the limit of {MAX_STATES:,}")
        number = self.states[state]
        self.is_start = padded(self.is_start, number + 1)
        self.unary = padded(self.unary, number + 1)
        if len(self.first) <= number:
            self.first = np.pad(self.first, (0, min(len(self.unary), MAX_STATES) - len(self.first)))
        if self._applies_only:
            self._rule_out(number, state.category)
        self.is_start[number] = not isinstance(state.rule, Raising) and (
            self.start is None or any(matches(start, state.category) for start in self.start)
        )
        self.unary[number] = NOTHING
        row = self._store(self._combinations.unary(state))
        self.unary[number] = row
        return number

    def _rule_out(self, number: int, category: Category) -> None:
        """Settle at once the many pairs in which neither has the outline that the other takes."""
        category = category.result if has_gap(category) else category
        taken = _outline(category.argument) if isinstance(category, Functor) else ()
        own = self._outlines[_outline(category)], self._outlines[taken]
        self._is_and_takes = padded(self._is_and_takes, number + 1)
        self._is_and_takes[number] = own
        others = self._is_and_takes[: number + 1]
        if all(own):
            hopeless = np.flatnonzero(((others != own[::-1]) & (others != 0)).all(1))
            self.first[number, hopeless] = self.first[hopeless, number] = NOTHING

    def _store(self, outcomes: Iterable[tuple[Rule, State]]) -> int:
        found = [(self._rule_numbers[rule], self._number(state)) for rule, state in outcomes]
        if not found:
            return NOTHING
        first = self._outcome_count
        self._outcome_count += len(found) + 1
        self.outcomes = padded(self.outcomes, self._outcome_count)
        self.outcomes[first : self._outcome_count] = [*found, (END, END)]
        return first


def _outline(category: Category) -> Hashable:
    """Its atoms' names and their bracketing, or None if a variable could make it any."""
    if has_gap(category):
        return _outline(category.result)
    if isinstance(category, Functor):
        parts = _outline(category.result), _outline(category.argument)
        return parts if all(parts) else None
    return category.name if isinstance(category, Atom) else None
