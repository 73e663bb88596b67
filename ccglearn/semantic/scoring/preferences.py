"""Which roles keep company in the training meanings: soft types, learned by counting."""

from itertools import combinations

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering, PairTable, find, ints, kernel
from ccglearn.logic.terms import Term
from ccglearn.semantic.scoring.roles import roles_that_meet

ANY = 0
SMOOTHING = 0.3
MOST_REPELLED = -2.0
"""Or what training never shows, such as a modified subject, would outweigh the plainest words."""


class Company:
    def __init__(self, symbols: Numbering[str]) -> None:
        self._symbols = symbols
        self.counts = PairTable()

    def add(self, meaning: Term, amount: float = 1.0) -> None:
        pairs = []
        for roles in roles_that_meet(meaning):
            numbers = sorted(self._symbols[f"role {role}"] for role in roles)
            for lower, higher in combinations(numbers, 2):
                pairs += [(lower, higher), (ANY, lower), (ANY, higher), (ANY, ANY)]
        firsts, seconds = ints(pairs).reshape(-1, 2).T.copy()
        self.counts.add(firsts, seconds, amount)

    def surprise(self, lower: Ints, higher: Ints) -> Floats:
        """The log of how often each pair of roles has met, over how often it would by chance."""
        return _surprises(self.counts.keys, self.counts.values, lower, higher)


@kernel
def surprise(count: float, expected: float) -> float:
    return max(MOST_REPELLED, float(np.log((count + SMOOTHING) / (expected + SMOOTHING))))


@kernel
def _surprises(keys: Ints, counts: Floats, lower: Ints, higher: Ints) -> Floats:
    found, total = np.empty(len(lower)), 1 + 2 * counts[find(keys, ANY, ANY), 0]
    for pair in range(len(lower)):
        one, other = lower[pair], higher[pair]
        expected = counts[find(keys, ANY, one), 0] * counts[find(keys, ANY, other), 0] / total
        found[pair] = surprise(counts[find(keys, one, other), 0], expected)
    return found
