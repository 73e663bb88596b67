"""Which word says which constant, before any grammar: a noisy-OR model.

    P(constant is in the meaning | sentence) = 1 − Π over its words of (1 − power(word, constant))

Every sentence also has the silent word. Words explain each other away, so `the` has no power over
`argmax`, which `largest` accounts for. It learns by incremental EM, and so online too.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering, ints, kernel, padded
from ccglearn.text.tokens import is_ignorable

SILENT = ""
PRIOR_USES, PRIOR_POWER = 0.5, 0.005
MARK_POWER = 0.5
"""The most that punctuation can have, so that `who` asks a question before `?` does."""


class Grid(NamedTuple):
    """One pair's constants by its words, the silent one first."""

    cells: Ints
    words: Ints
    spelled: Floats
    """How far each word spells each constant, which counts as one more time that it said it."""
    ceilings: Floats
    share: float
    """How likely each constant is to belong: less than 1 with candidate meanings."""
    credit: Floats
    """What the pair has added to the counts."""


class Alignment:
    def __init__(self) -> None:
        self._cells: Numbering[tuple[str, str]] = Numbering()
        self._words: Numbering[str] = Numbering()
        self._said, self._uses = np.zeros(0), np.zeros(0)

    def grid(
        self, constants: Sequence[str], words: Sequence[str], spelled: Floats, share: float
    ) -> Grid:
        """Count a pair, with each of its constants and words listed once."""
        words = [SILENT, *words]
        cells = ints([self._cells[name, word] for name in constants for word in words])
        numbers = ints([self._words[word] for word in words])
        self._said = padded(self._said, len(self._cells))
        self._uses = padded(self._uses, len(self._words))
        self._uses[numbers] += 1
        ceilings = np.array([MARK_POWER if it and is_ignorable(it) else 1.0 for it in words])
        credit = np.zeros(spelled.shape)
        return Grid(cells.reshape(spelled.shape), numbers, spelled, ceilings, share, credit)

    def learn(self, grid: Grid, evenly: bool = False) -> None:
        """Credit each word with the chance that it said each constant."""
        powers = np.full(grid.cells.shape, 1 / len(grid.words)) if evenly else self.powers(grid)
        _credit(self._said, grid.cells, grid.credit, powers, grid.share)

    def powers(self, grid: Grid) -> Floats:
        """By the other pairs alone, or a word heard once would take all that stood beside it."""
        powers = np.empty(grid.cells.shape)
        _fill_powers(powers, self._said, self._uses, grid)
        return powers


@kernel
def _fill_powers(powers: Floats, said: Floats, uses: Floats, grid: Grid) -> None:
    """power = times that the word said the constant / uses of the word, both with their priors."""
    for row in range(len(powers)):
        for column in range(len(grid.words)):
            spelled = grid.spelled[row, column]
            times = said[grid.cells[row, column]] + spelled + PRIOR_POWER - grid.credit[row, column]
            power = times / (uses[grid.words[column]] - 1 + spelled + PRIOR_USES)
            powers[row, column] = min(power, grid.ceilings[column])


@kernel
def _credit(said: Floats, cells: Ints, credit: Floats, powers: Floats, share: float) -> None:
    """credit = share · power / P(some word says the constant), in place of the old credit."""
    for row in range(len(powers)):
        unsaid = 1.0
        for column in range(powers.shape[1]):
            unsaid *= 1 - powers[row, column]
        for column in range(powers.shape[1]):
            new = share * powers[row, column] / (1 - unsaid)
            said[cells[row, column]] += new - credit[row, column]
            credit[row, column] = new
