"""Which words go with which constants, before any grammar: IBM Model 1, run both ways.

It learns by incremental EM, one pair at a time, so it serves the online learner too.
"""

from collections.abc import Sequence

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering
from ccglearn.stats.counts import Counts

NOTHING = ""
"""The constant that words with no meaning go with."""


class Cooccurrence:
    """One pair's grid of constants by words, with the counts that it has contributed."""

    def __init__(self, constants: Ints, words: Ints, weights: Floats) -> None:
        self.shape = len(constants), len(words)
        self.constants = np.repeat(constants, len(words))
        self.words = np.tile(words, len(constants))
        self.weights = weights[:, None]
        self.forward = self.backward = np.zeros(len(self.words))


class Associations:
    def __init__(self, smoothing: float) -> None:
        self._smoothing = smoothing
        self._words: Numbering[str | None] = Numbering([None])
        self._constants: Numbering[str | None] = Numbering([None])
        self._word_given_constant = Counts()
        self._constant_given_word = Counts()
        self._aligned_to_constant = Counts()

    def grid(self, constants: Sequence[str], words: Sequence[str], share: float) -> Cooccurrence:
        """`share` is how likely each constant is to belong: less than 1 with candidate meanings."""
        return Cooccurrence(
            np.array([self._constants[name] for name in (NOTHING, *constants)], np.int64),
            np.array([self._words[word] for word in words], np.int64),
            np.array([1.0] + [share] * len(constants)),
        )

    def learn(self, grid: Cooccurrence, evenly: bool = False) -> None:
        """Share each word among the constants and each constant among the words."""
        if not grid.words.size:
            return
        forward, backward = np.ones(grid.shape), np.ones(grid.shape)
        if not evenly:
            forward = self._given(self._word_given_constant, grid)
            backward = self._constant_given_word.probability(
                grid.words,
                grid.constants,
                np.full(len(grid.words), 1 / len(self._constants)),
                self._smoothing,
            ).reshape(grid.shape)
        forward = forward * grid.weights
        forward = (forward / forward.sum(0)).ravel()
        backward = grid.weights * backward / backward.sum(1, keepdims=True)
        backward[0] = 0
        backward = backward.ravel()
        self._word_given_constant.add(grid.constants, grid.words, forward - grid.forward)
        self._constant_given_word.add(grid.words, grid.constants, backward - grid.backward)
        self._aligned_to_constant.add(grid.constants, grid.words, backward - grid.backward)
        grid.forward, grid.backward = forward, backward

    def strengths(self, constants: Sequence[str], words: Sequence[str]) -> Floats:
        """P(word | constant), as the geometric mean of the two directions."""
        grid = self.grid(constants, words, 1.0)
        forward = self._given(self._word_given_constant, grid)
        return np.sqrt(forward * self._given(self._aligned_to_constant, grid))[1:]

    def alignments(self, constants: Sequence[str], words: Sequence[str]) -> Floats:
        """How often each constant has been put down to each word."""
        grid = self.grid(constants, words, 1.0)
        return self._aligned_to_constant.count(grid.constants, grid.words).reshape(grid.shape)

    def _given(self, counts: Counts, grid: Cooccurrence) -> Floats:
        base = np.full(len(grid.words), 1 / len(self._words))
        found = counts.probability(grid.constants, grid.words, base, self._smoothing)
        return found.reshape(grid.shape)
