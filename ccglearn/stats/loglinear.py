"""The weights of a log-linear model, and how they are learned."""

import numpy as np

from ccglearn.core.numeric import Floats, Ints, PairTable, claim, kernel

DECIMALS = 3
NEGLIGIBLE = 1e-3
"""A smaller slope takes no step."""
FAINT = 0.01
"""A smaller weight is not worth keeping."""


class Weights(PairTable):
    """A weight for each pair of numbers, with two more columns that only training needs."""

    def __init__(self) -> None:
        super().__init__(columns=3)
        self._steps = 0

    def step(self, firsts: Ints, seconds: Ints, slopes: Floats, rate: float) -> None:
        """One step of AdaGrad. A pair may be listed several times."""
        firsts, seconds, slopes = _summed(firsts, seconds, slopes)
        rows = self.rows(firsts, seconds)
        weights, squares, belated = self.values.T
        squares[rows] += slopes**2
        changes = rate * slopes / np.sqrt(1 + squares[rows])
        weights[rows] += changes
        belated[rows] += self._steps * changes
        self._steps += 1

    def settle(self) -> None:
        """Take each weight's mean over all steps, rounded so that saving changes no parse."""
        weights, _, belated = self.values.T
        means = (weights - belated / max(1, self._steps)).round(DECIMALS)
        weights[:] = np.where(np.abs(means) < FAINT, 0, means)


@kernel
def _summed(firsts: Ints, seconds: Ints, slopes: Floats) -> tuple[Ints, Ints, Floats]:
    """Each pair once, with the sum of its slopes."""
    used = np.flatnonzero(slopes)
    firsts, seconds, slopes = firsts[used], seconds[used], slopes[used]
    keys = np.zeros(4 << int(np.log2(1 + len(used))), np.int64)
    rows, sums = claim(keys, firsts, seconds)[0], np.zeros(len(keys))
    for index, row in enumerate(rows):
        sums[row] += slopes[index]
    for index, row in enumerate(rows):
        slopes[index], sums[row] = sums[row], 0
    kept = np.abs(slopes) > NEGLIGIBLE
    return firsts[kept], seconds[kept], slopes[kept]
