"""The critic: a second log-linear score, for the few whole parses that the beam gives.

The beam's scores must add up step by step. The critic can ask whether a finished meaning is like
those of training, and which entries stand together. Its features are pairs of codes.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, PairTable, code, find, ints, kernel, mix
from ccglearn.semantic.scoring.fragments import DEPTH, IN_SLOT, KIND
from ccglearn.semantic.scoring.preferences import ANY, surprise
from ccglearn.stats.loglinear import Weights

FEATURE_WEIGHT = 0.3
MARKER_WEIGHT = 1.0
"""Of a slot with the word that opens or follows its filler, as `to` marks a recipient."""
FAMILIARITY_WEIGHT = 0.15
TOP = 1
"""What fills a slot down to this depth is paired with how the sentence opens and ends."""

# The columns of a leaf's marks, and which of them are paired between two leaves.
START, LEXEME, TEMPLATE, WORD, CLASS = range(5)
_DEPENDENTS = (
    *((LEXEME, LEXEME), (TEMPLATE, TEMPLATE), (WORD, TEMPLATE), (TEMPLATE, WORD)),
    *((CLASS, CLASS), (TEMPLATE, CLASS), (WORD, CLASS)),
)
_NEIGHBOURS = (TEMPLATE, WORD, CLASS)

Feature = tuple[int, int, float]


class Remarks(NamedTuple):
    """The features of several parses. `owners` says whose each is."""

    firsts: Ints
    seconds: Ints
    values: Floats
    owners: Ints

    def scores(self, weights: PairTable) -> Floats:
        weighted = weights.get(self.firsts, self.seconds) * self.values
        return np.bincount(self.owners, weighted).astype(np.float64)


class Critic:
    def __init__(self) -> None:
        self.weights = Weights()
        self.counts = PairTable()
        """Of the training meanings' fragments, and of their contexts and outcomes."""

    def count(self, fragments: Ints, amount: float = 1.0) -> None:
        self.counts.add(*_cells(fragments), amount)

    def remarks(
        self, words: Sequence[str], marks: Ints, fragments: Sequence[Ints], steps: Sequence[Ints]
    ) -> Remarks:
        """For parses with these fragments and steps, over leaves with these marks."""
        openings = ints(list(map(code, openings_of(words))))
        keys, counts = self.counts.keys, self.counts.values
        tables = [
            _remarks(found, keys, counts, openings, taken, marks)
            for found, taken in zip(fragments, steps, strict=True)
        ]
        firsts, seconds, values = map(np.concatenate, zip(*tables, strict=True))
        owners = np.arange(len(tables)).repeat([len(table[0]) for table in tables])
        return Remarks(firsts, seconds, values, owners)


def openings_of(words: Sequence[str]) -> tuple[str, ...]:
    """How a sentence opens and ends, which tells much about the top of its meaning."""
    return words[0], " ".join(words[:2]), f"… {words[-1]}"


@kernel
def _cells(fragments: Ints) -> tuple[Ints, Ints]:
    """Where each fragment is counted: whole, by its context, by its outcome, and by its kind."""
    firsts, seconds = np.empty((2, 4 * len(fragments)), np.int64)
    for cell in range(len(firsts)):
        kind, context, outcome, _ = fragments[cell // 4]
        firsts[cell] = kind if cell & 2 else mix(context, kind)
        seconds[cell] = ANY if cell & 1 else outcome
    return firsts, seconds


@kernel
def _remarks(
    fragments: Ints, keys: Ints, counts: Floats, openings: Ints, steps: Ints, marks: Ints
) -> tuple[Ints, Ints, Floats]:
    found = _of_meaning(fragments, keys, counts, openings) + _of_derivation(steps, marks)
    firsts, seconds = np.empty((2, len(found)), np.int64)
    values = np.empty(len(found))
    for row, (first, second, value) in enumerate(found):
        firsts[row], seconds[row], values[row] = first, second, value
    return firsts, seconds, values


@kernel
def _of_meaning(fragments: Ints, keys: Ints, counts: Floats, openings: Ints) -> list[Feature]:
    """Each fragment, and how familiar it is for one of its kind."""
    found = [(ANY, ANY, 0.0)]  # every parse has some feature
    firsts, seconds = _cells(fragments)
    seen = np.empty(4)
    for number in range(len(fragments)):
        kind, cell = fragments[number, KIND], 4 * number
        for part in range(4):
            seen[part] = counts[find(keys, firsts[cell + part], seconds[cell + part]), 0]
        together, in_context, of_outcome, of_kind = seen
        attraction = surprise(together, in_context * of_outcome / (of_kind + 1))
        # The commoner the context, the more it tells that this outcome is new in it.
        band = 4 + min(2, int(together)) if together else min(3, int(np.log1p(in_context)))
        found.append((firsts[cell], seconds[cell], FEATURE_WEIGHT))
        found.append((kind, band, FAMILIARITY_WEIGHT))
        found.append((kind, 8 + (attraction > 0), FAMILIARITY_WEIGHT * attraction))
        if kind <= IN_SLOT + 1 and fragments[number, DEPTH] <= TOP:
            for opening in openings:
                found.append((mix(firsts[cell], opening), seconds[cell], FEATURE_WEIGHT))
    return found


@kernel
def _of_derivation(steps: Ints, marks: Ints) -> list[Feature]:
    """Each head with its arguments and with the words that mark them; each leaf with the next."""
    found = []
    at_start = np.full(marks[:, START].max() + 1, -1)
    for head, _, argument in steps:
        for leaf in (argument, head if head >= 0 else argument):
            at_start[marks[leaf, START]] = leaf
    in_order = at_start[at_start >= 0]
    for place in range(1, len(in_order)):
        for mark in _NEIGHBOURS:
            left, right = marks[in_order[place - 1], mark], marks[in_order[place], mark]
            found.append((mix(left, -mark), right, FEATURE_WEIGHT))

    # The places of the first and last leaves of the phrase that each leaf heads so far.
    firsts = np.zeros(len(marks), np.int64)
    firsts[in_order] = np.arange(len(in_order))
    lasts = firsts.copy()
    for head, slot, argument in steps[:0:-1]:
        for one, other in _DEPENDENTS:
            context = mix(marks[head, one], 8 * slot + other)
            found.append((context, marks[argument, other], FEATURE_WEIGHT))
        for side, place in enumerate((firsts[argument], lasts[argument] + 1)):
            marker = marks[in_order[place], CLASS] if place < len(in_order) else ANY
            found.append((mix(marks[head, TEMPLATE], 8 * slot + 6 + side), marker, MARKER_WEIGHT))
        firsts[head] = firsts[argument] = min(firsts[head], firsts[argument])
        lasts[head] = lasts[argument] = max(lasts[head], lasts[argument])
    return found
