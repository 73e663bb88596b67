"""Counts of outcomes in contexts, and the probabilities that they give."""

import numpy as np

from ccglearn.core.numeric import Floats, Ints, PairTable, find, kernel

TOTAL = 0
"""No outcome has this number, so a context's total is kept under it."""


def smoothed[Amount: (float, Floats)](
    count: Amount, total: Amount | float, base: Amount | float, concentration: float
) -> Amount:
    """An outcome's probability under a Dirichlet prior whose mean is `base`."""
    return (count + concentration * base) / (total + concentration)


def smoothed_rows(counts: Floats, base: Floats | float, concentration: float) -> Floats:
    """For a dense table, whose last axis is the outcome."""
    return smoothed(counts, counts.sum(-1, keepdims=True), base, concentration)


class Counts:
    """A sparse table, read and written in bulk. Outcomes are numbered from 1."""

    def __init__(self) -> None:
        self.table = PairTable()

    def add(self, contexts: Ints, outcomes: Ints, amounts: Floats | float) -> None:
        self.table.add(contexts, outcomes, amounts)
        self.table.add(contexts, np.full(len(contexts), TOTAL), amounts)

    def count(self, contexts: Ints, outcomes: Ints) -> Floats:
        return self.table.get(contexts, outcomes)

    def probability(self, contexts: Ints, outcomes: Ints, bases: Floats, strength: float) -> Floats:
        """P(outcome | context), smoothed towards `bases` with the concentration `strength`."""
        table = self.table
        return _probability(table.keys, table.values, contexts, outcomes, bases, strength)


_smoothed = kernel(smoothed)


@kernel
def _probability(
    keys: Ints, counts: Floats, contexts: Ints, outcomes: Ints, bases: Floats, concentration: float
) -> Floats:
    found, total = np.empty(len(contexts)), 0.0
    for index in range(len(contexts)):
        context, outcome = int(contexts[index]), int(outcomes[index])
        if not index or context != contexts[index - 1]:
            total = counts[find(keys, context, TOTAL), 0]
        count = counts[find(keys, context, outcome), 0] if total else 0.0
        found[index] = _smoothed(count, total, bases[index], concentration)
    return found
