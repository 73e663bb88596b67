"""Counts of outcomes in contexts, and the probabilities that they give."""

import numpy as np

from ccglearn.core.numeric import Floats, Ints, PairTable, find, kernel

TOTAL = 0
"""No outcome has this number, so a context's total is kept under it."""


class Counts:
    def __init__(self) -> None:
        self._table = PairTable()

    def add(self, contexts: Ints, outcomes: Ints, amounts: Floats | float) -> None:
        self._table.add(contexts, outcomes, amounts)
        self._table.add(contexts, np.full(len(contexts), TOTAL), amounts)

    def count(self, contexts: Ints, outcomes: Ints) -> Floats:
        return self._table.get(contexts, outcomes)

    def probability(self, contexts: Ints, outcomes: Ints, bases: Floats, strength: float) -> Floats:
        """P(outcome | context) = (count + strength · base) / (total + strength)."""
        table = self._table
        return _probability(table.keys, table.values, contexts, outcomes, bases, strength)


@kernel
def _probability(
    keys: Ints, counts: Floats, contexts: Ints, outcomes: Ints, bases: Floats, strength: float
) -> Floats:
    found, total = np.empty(len(contexts)), 0.0
    for index in range(len(contexts)):
        context, outcome = int(contexts[index]), int(outcomes[index])
        if not index or context != contexts[index - 1]:
            total = counts[find(keys, context, TOTAL), 0]
        count = counts[find(keys, context, outcome), 0] if total else 0.0
        found[index] = (count + strength * bases[index]) / (total + strength)
    return found
