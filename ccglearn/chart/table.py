"""A memoised table of what combines with what, so that the chart handles only numbers."""

import threading
from collections.abc import Collection, Hashable, Iterable, Sequence
from copy import deepcopy
from typing import Any

import numpy as np

from ccglearn.core.errors import InputError
from ccglearn.core.numeric import Flags, Ints, Numbering, kernel, padded
from ccglearn.grammar.categories import Atom, Category, Functor, names_in, outline
from ccglearn.grammar.combinations import Combinations, State
from ccglearn.grammar.rules import Raising, Rule
from ccglearn.grammar.unification import matches

UNKNOWN = 0
NOTHING = 1
END = -1
MAX_STATES = 6000
_ANY, _NONE = 0, -1
"""In place of an outline's number."""
_NAME_BYTES = 32
"""The size of a Bloom filter of atoms' names. Its first bit stands for all functors."""

Outcome = tuple[int, int]
"""The number of a rule, and the state that it gives."""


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
        """Held while the table may grow, so that threads can share it."""
        self.weights = np.array([rule.weight for rule in self.rules])
        self._rule_numbers = {rule: number for number, rule in enumerate(self.rules)}
        self.is_forward = np.array([rule.primary_first(True, False)[0] for rule in self.rules])
        self.states: Numbering[State] = Numbering()
        self.is_start = np.zeros(0, np.bool_)
        self.unary = np.zeros(0, np.int64)
        self.first = np.zeros((0, 0), np.int32)
        self.outcomes = np.full((NOTHING + 1, 2), END, np.int64)
        self._outcome_count = len(self.outcomes)
        self._of_category: dict[Category, int] = {}
        self._outlines: Numbering[Hashable] = Numbering([None])
        binary = self._combinations.binary_rules
        self._leans_forward = np.array([it.primary_first(True, False)[0] for it in binary], bool)
        self._seeks_and_offers = np.zeros((0, len(binary), 2), np.int32)
        self._names: Numbering[str] = Numbering([""])
        self._name_bits = np.zeros((0, len(binary), 2, _NAME_BYTES // 8), np.int64)

    def __getstate__(self) -> dict[str, Any]:
        """A copy keeps the numbers of the states."""
        with self.lock:
            fields = {name: value for name, value in vars(self).items() if name != "lock"}
            return deepcopy(fields)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields, lock=threading.RLock())

    @property
    def is_full(self) -> bool:
        return len(self.states) == MAX_STATES

    def roomy(self) -> CombinationTable:
        """This table or, if earlier sentences have crowded it, an empty one with the same lock."""
        if len(self.states) <= MAX_STATES // 2:
            return self
        table = CombinationTable(self._combinations, self.start)
        table.lock = self.lock
        return table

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

    def pairs_with(self, state: int, others: Collection[int]) -> list[tuple[int, int]]:
        """The pairs, left and right, in which it combines with one of the others."""
        states = np.fromiter(others, np.int64, len(others))
        rights = states[self.first[state, states] != NOTHING].tolist()
        lefts = states[(self.first[states, state] != NOTHING) & (states != state)].tolist()
        pairs = [*((state, right) for right in rights), *((left, state) for left in lefts)]
        for pair in pairs:
            if self.first.item(pair) == UNKNOWN:
                self._work_out(*pair)
        return [pair for pair in pairs if self.first.item(pair) != NOTHING]

    def outcomes_of(self, left: int, right: int | None = None) -> list[Outcome]:
        """Of one state, or of a pair that has been worked out."""
        row = self.unary.item(left) if right is None else self.first.item(left, right)
        found = []
        while (rule := self.outcomes.item(row, 0)) != END:
            found.append((rule, self.outcomes.item(row, 1)))
            row += 1
        return found

    def _work_out(self, left: int, right: int) -> None:
        states = self.states.in_order
        row = self._store(self._combinations.binary(states[left], states[right]))
        self.first[left, right] = row

    def _number(self, state: State) -> int:
        if state in self.states:
            return self.states[state]
        if self.is_full:
            raise InputError(f"these rules make more categories than the limit of {MAX_STATES:,}")
        number = self.states[state]
        self.is_start = padded(self.is_start, number + 1)
        self.unary = padded(self.unary, number + 1)
        if len(self.first) <= number:
            self.first = np.pad(self.first, (0, min(len(self.unary), MAX_STATES) - len(self.first)))
        self._rule_out(number, state.category)
        self.is_start[number] = not isinstance(state.rule, Raising) and (
            self.start is None or any(matches(start, state.category) for start in self.start)
        )
        self.unary[number] = NOTHING
        row = self._store(self._combinations.unary(state))
        self.unary[number] = row
        return number

    def _rule_out(self, number: int, category: Category) -> None:
        self._seeks_and_offers = padded(self._seeks_and_offers, number + 1)
        self._name_bits = padded(self._name_bits, number + 1)
        filters: list[bytes] = []
        for place, rule in enumerate(self._combinations.binary_rules):
            parts = rule.seeks(category), rule.offers(category)
            filters += map(self._filter, parts)
            self._seeks_and_offers[number, place] = [
                _NONE if part is None else self._outlines[outline(part)] for part in parts
            ]
        self._name_bits[number].flat = np.frombuffer(b"".join(filters), np.int64)
        _settle_hopeless(
            self.first, self._seeks_and_offers, self._name_bits, self._leans_forward, number
        )

    def _filter(self, part: Category | None) -> bytes:
        """A set has no outline, so this tells what it cannot match."""
        if isinstance(part, Atom):
            bits = sum({1 << self._names[name] % (8 * _NAME_BYTES) for name in names_in(part)})
        else:
            bits = 1 if isinstance(part, Functor) else -1
        return (bits % (1 << 8 * _NAME_BYTES)).to_bytes(_NAME_BYTES)

    def _store(self, outcomes: Iterable[tuple[Rule, State]]) -> int:
        found = [(self._rule_numbers[rule], self._number(state)) for rule, state in outcomes]
        if not found:
            return NOTHING
        first = self._outcome_count
        self._outcome_count += len(found) + 1
        self.outcomes = padded(self.outcomes, self._outcome_count)
        self.outcomes[first : self._outcome_count] = [*found, (END, END)]
        return first


@kernel
def _settle_hopeless(
    first: Ints, seeks_and_offers: Ints, name_bits: Ints, is_forward: Flags, state: int
) -> None:
    """first[a, b] = NOTHING where no rule finds in one of them the outline and a name that the
    other seeks."""
    for other in range(state + 1):
        for left, right in (state, other), (other, state):
            for rule in range(len(is_forward)):
                primary, secondary = (left, right) if is_forward[rule] else (right, left)
                sought, offered = (
                    seeks_and_offers[primary, rule, 0],
                    seeks_and_offers[secondary, rule, 1],
                )
                if min(sought, offered) == _ANY or _NONE != sought == offered:
                    shared = 0
                    for word in range(name_bits.shape[3]):
                        wanted = name_bits[primary, rule, 0, word]
                        shared |= wanted & name_bits[secondary, rule, 1, word]
                    if shared and _NONE not in (sought, offered):
                        break
            else:
                first[left, right] = NOTHING
