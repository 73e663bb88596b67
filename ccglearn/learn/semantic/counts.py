"""Counts of outcomes in contexts, and the probabilities that they give."""

import numpy as np

from ccglearn.numeric import Floats, Ints, PairTable

TOTAL = 0
"""No outcome has this number, so a context's total is kept under it."""


class Counts:
    def __init__(self) -> None:
        self._table = PairTable()

    def add(self, contexts: Ints, outcomes: Ints, amounts: Floats | float) -> None:
        self._table.add(contexts, outcomes, amounts)
        self._table.add(contexts, np.full_like(outcomes, TOTAL), amounts)

    def count(self, contexts: Ints, outcomes: Ints) -> Floats:
        return self._table.get(contexts, outcomes)

    def probability(
        self, contexts: Ints, outcomes: Ints, base: Floats | float, strength: float
    ) -> Floats:
        """P(outcome | context) = (count + strength · base) / (total + strength)."""
        totals = self._table.get(contexts, np.full_like(outcomes, TOTAL))
        return (self._table.get(contexts, outcomes) + strength * base) / (totals + strength)
