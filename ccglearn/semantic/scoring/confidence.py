"""The chance that a parse is right, from its share of the beam and from how much was guessed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats

PRIOR_STRENGTH = 2.0


class Calibration(NamedTuple):
    """The weights of a logistic model. These defaults stand until there are parses to fit it to."""

    of_odds: float = 0.6
    of_guess: float = -0.7
    bias: float = 0.0

    def chance(self, share: float, guesses: int) -> float:
        return float(_logistic(_clues(share, guesses) @ self))

    @classmethod
    def fit(cls, trials: Sequence[tuple[float, int, bool]]) -> "Calibration":
        """By Newton's method, from the share, the guesses and the outcome of held-out parses."""
        clues = np.array([_clues(share, guesses) for share, guesses, _ in trials]).reshape(-1, 3)
        outcomes = np.array([is_right for *_, is_right in trials], np.float64)
        prior = weights = np.array(cls())
        for _ in range(30):
            chances = _logistic(clues @ weights)
            slope = clues.T @ (outcomes - chances) - PRIOR_STRENGTH * (weights - prior)
            curvature = (clues.T * chances * (1 - chances)) @ clues + PRIOR_STRENGTH * np.eye(3)
            weights = weights + 0.5 * np.linalg.solve(curvature, slope)
        of_odds, of_guess, bias = weights.round(3).tolist()
        return cls(max(of_odds, 0.05), of_guess, bias)


def _clues(share: float, guesses: int) -> Floats:
    share = min(max(share, 1e-4), 1 - 1e-4)
    return np.array([np.log(share / (1 - share)), min(guesses, 3), 1.0])


def _logistic(odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-odds))
    return chances
