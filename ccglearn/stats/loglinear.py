"""Training log-linear models: by AdaGrad if they are sparse, and by Newton's method if small."""

import numpy as np

from ccglearn.core.numeric import Floats, Ints, PairTable, claim, kernel

DECIMALS = 3
NEGLIGIBLE = 1e-3
"""A smaller slope takes no step."""
FAINT = 0.01
"""A smaller weight is not worth keeping."""
MAX_NEWTON_STEPS = 100
CONVERGED = 1e-9

WEIGHT, SQUARES, BELATED = range(3)
"""Columns: a weight, the sum of its squared slopes, and its changes weighted by their times."""


class Weights(PairTable):
    """A weight for each pair of numbers, with two more columns that only training needs."""

    def __init__(self) -> None:
        super().__init__(columns=3)
        self._steps = 0

    def step(self, firsts: Ints, seconds: Ints, slopes: Floats, rate: float) -> None:
        """One step of AdaGrad. A pair may be listed several times."""
        firsts, seconds, slopes = _summed(firsts, seconds, slopes)
        rows = self.rows(firsts, seconds)
        _step(self.values, rows, slopes, rate, self._steps)
        self._steps += 1

    def settle(self) -> None:
        """Take each weight's mean over all steps, rounded so that saving changes no parse."""
        weights, _, belated = self.values.T
        means = (weights - belated / max(1, self._steps)).round(DECIMALS)
        weights[:] = np.where(np.abs(means) < FAINT, 0, means)


def fit_logistic(clues: Floats, outcomes: Floats, prior: Floats, strength: float) -> Floats:
    """The weights w that maximise log P(outcomes) − strength · |w − prior|² / 2.

    `clues` has a row for each outcome, and P(1 | row) = logistic(row · w). `strength` is positive.
    """

    def loss(weights: Floats) -> float:
        odds, shift = clues @ weights, weights - prior
        return float(np.logaddexp(0, odds).sum() - outcomes @ odds + strength * shift @ shift / 2)

    weights = prior.astype(np.float64)
    for _ in range(MAX_NEWTON_STEPS):
        chances = np.exp(-np.logaddexp(0, -clues @ weights))
        slope = clues.T @ (outcomes - chances) - strength * (weights - prior)
        curvature = (clues.T * chances * (1 - chances)) @ clues + strength * np.eye(len(prior))
        step, before = np.linalg.solve(curvature, slope), loss(weights)
        while loss(weights + step) > before:  # far from the optimum, a whole step overshoots
            step /= 2
        weights += step
        if np.linalg.norm(step) < CONVERGED:
            break
    return weights


@kernel
def logistic_step(table: Floats, rows: Ints, outcome: float, rate: float, damping: float) -> None:
    """One step of AdaGrad on one example of a logistic model, whose features are these rows."""
    odds = 0.0
    for row in rows:
        odds += table[row, WEIGHT]
    slope = outcome - 1 / (1 + np.exp(-odds))
    for row in rows:
        adagrad(table, row, slope, rate, damping)


@kernel
def _step(table: Floats, rows: Ints, slopes: Floats, rate: float, time: int) -> None:
    for index, row in enumerate(rows):
        table[row, BELATED] += time * adagrad(table, row, slopes[index], rate, 1.0)


@kernel
def adagrad(table: Floats, row: int, slope: float, rate: float, damping: float) -> float:
    """weight += rate · slope / √(damping + Σ slope²). Returns the change."""
    table[row, SQUARES] += slope * slope
    change: float = rate * slope / np.sqrt(damping + table[row, SQUARES])
    table[row, WEIGHT] += change
    return change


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
