"""A memoised table of what combines with what, so that the chart handles only numbers."""

from collections.abc import Sequence

import numpy as np

from ccglearn.grammar.categories import Category
from ccglearn.grammar.rules import Rule
from ccglearn.grammar.unification import matches
from ccglearn.numeric import Ints, Numbering, padded

UNKNOWN = 0
NOTHING = 1
END = -1


class CombinationTable:
    """Numbers for categories, called states, and the outcomes of each pair of states.

    `first[left, right]` is the first row of `outcomes` for the pair. A row is (rule, state),
    and `END` closes the run. Pairs are worked out only when a chart meets them.
    """

    def __init__(self, rules: Sequence[Rule], start: Sequence[Category] | None) -> None:
        """With no `start` categories, any category may span the sentence."""
        self.rules = tuple(rules)
        self.start = start
        self.categories: Numbering[Category] = Numbering()
        self.is_start = np.zeros(0, np.bool_)
        self.first = np.zeros((0, 0), np.int32)
        self.outcomes = np.full((NOTHING + 1, 2), END, np.int64)
        self._outcome_count = len(self.outcomes)

    def state(self, category: Category) -> int:
        known = len(self.categories)
        state = self.categories[category]
        if state == known:
            self.is_start = padded(self.is_start, state + 1)
            self.is_start[state] = self.start is None or any(
                matches(start, category) for start in self.start
            )
            if len(self.first) < len(self.is_start):
                self.first = np.pad(self.first, (0, len(self.is_start) - len(self.first)))
        return state

    def work_out(self, pairs: Ints) -> None:
        for left, right in pairs.tolist():
            categories = self.categories.in_order[left], self.categories.in_order[right]
            found = [
                (number, self.state(result))
                for number, rule in enumerate(self.rules)
                if (result := rule.category(*categories)) is not None
            ]
            self.first[left, right] = self._store(found) if found else NOTHING

    def _store(self, found: list[tuple[int, int]]) -> int:
        first = self._outcome_count
        self._outcome_count += len(found) + 1
        self.outcomes = padded(self.outcomes, self._outcome_count)
        self.outcomes[first : self._outcome_count] = [*found, (END, END)]
        return first
