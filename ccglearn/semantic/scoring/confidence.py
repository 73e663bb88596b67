"""The chance that a parse is right: a logistic model, fitted to pairs parsed as if new."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import exp, log

import numpy as np

from ccglearn.core.numeric import Floats
from ccglearn.semantic.scoring.leaves import Repair
from ccglearn.stats.loglinear import fit_logistic

PRIOR = (0.5, 0.6, -3.0, *(-0.5 if it is Repair.LEND else -1.0 for it in Repair))
"""The weights of the clues, until there are parses to fit them to."""
PRIOR_STRENGTH = 1.0


def clues(share: float, novelty: float, repairs: Iterable[Repair]) -> list[float]:
    """From the meaning's share of the beam, that of its neighbours never heard, and its repairs."""
    share, counts = min(max(share, 1e-3), 1 - 1e-3), Counter(repairs)
    return [1.0, log(share / (1 - share)), novelty, *(min(counts[it], 3) for it in Repair)]


def chance(weights: Sequence[float], found: Sequence[float]) -> float:
    odds = sum(weight * clue for weight, clue in zip(weights, found, strict=True))
    return 1 / (1 + exp(-odds))


def fit(trials: Sequence[tuple[list[float], bool]]) -> tuple[float, ...]:
    if not trials:
        return PRIOR
    rows, outcomes = (np.array(column, np.float64) for column in zip(*trials, strict=True))
    weights: Floats = fit_logistic(rows, outcomes, np.array(PRIOR), PRIOR_STRENGTH).round(3)
    # However few parses there were to go by, no repair is a reason to be surer.
    return float(weights[0]), max(0.05, float(weights[1])), *np.minimum(weights[2:], 0).tolist()
