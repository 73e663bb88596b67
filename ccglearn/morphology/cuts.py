"""Where words are cut: a logistic model of each place, from the letters around it.

It keeps what many runs of the learner agree on, and carries it over to unseen words. With labels,
later stages correct the first, and see the morphs that the stage before them found.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ccglearn.core.numeric import Floats, Ints, kernel, lean_kernel, wrapped

EDGE = 0
"""The code between words, and at each end of a text."""
LONGEST_WORD = 40
"""No feature sees more letters than this, and a longer word is not learned from."""
FEATURES = 48
RESOLUTION = 32
"""Weights are whole multiples of one over this, so that a saved model is exact and small."""
LIKELY_CUT = -1
"""The log odds above which a stage takes the one before to have cut. Saved weights assume it."""

# How many letters to the left and right each feature sees.
_WINDOWS = np.array(
    [(left, 0) for left in range(1, 6)]
    + [(0, right) for right in range(1, 7)]
    + [(1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 2), (2, 4), (3, 3), (4, 2), (4, 4), (6, 3)]
)
REACH = int(_WINDOWS.max()) + 1

Weights = NDArray[np.int8]


class Cutter(NamedTuple):
    stages: Sequence[Weights]
    """Each is a hash table of feature weights, whose length is a power of two."""
    threshold: float

    def scores(self, codes: Ints) -> Floats:
        """For each letter, the log odds of a cut before it, less the threshold."""
        scores = np.zeros(0)
        for weights in self.stages:
            scores = stage_scores(codes, scores, weights)
        return scores - self.threshold


@lean_kernel
def _mix(first: int, second: int) -> int:
    mixed = wrapped(wrapped(first, 1, second), 0x2545F4914F6CDD1D, 0)
    return mixed ^ mixed >> 31


@lean_kernel
def _outward(codes: Ints, place: int, step: int, hashes: Ints) -> int:
    """hashes[n] stands for the n letters from `place` on. Returns the hash of all, to the edge."""
    whole = step
    for count in range(1, LONGEST_WORD):
        whole = _mix(whole, codes[place])
        if count < REACH:
            hashes[count] = whole
        elif codes[place] == EDGE:
            break
        place += step * (codes[place] != EDGE)
    return whole


@lean_kernel
def _morph(codes: Ints, earlier: Floats, place: int, step: int) -> tuple[int, int]:
    """The hash and length of the letters from `place` to the next cut of the earlier stage."""
    found, length = step, 0
    while length < LONGEST_WORD:
        found, length, place = _mix(found, codes[place]), length + 1, place + step
        if codes[place] == EDGE:
            return _mix(found, EDGE), length + REACH * 8
        if earlier[place + (step < 0)] > LIKELY_CUT:
            break
    return found, length


@lean_kernel
def features(codes: Ints, earlier: Floats, place: int, sides: Ints, found: Ints) -> int:
    """Write the hashes of the features of a cut before `place`. Returns how many there are."""
    before = _outward(codes, place - 1, -1, sides[0])
    after = _outward(codes, place, 1, sides[1])
    count = len(_WINDOWS)
    for index in range(count):
        found[index] = _mix(3 * sides[0, _WINDOWS[index, 0]], sides[1, _WINDOWS[index, 1]])
    found[count], found[count + 1], found[count + 2] = 0, before, after
    found[count + 3] = _mix(before, sides[1, 1])
    count += 4
    if len(earlier):
        (left, left_size), (right, right_size) = (
            _morph(codes, earlier, place - 1, -1),
            _morph(codes, earlier, place, 1),
        )
        odds = int(np.floor(max(-7.0, min(earlier[place], 5.0))))
        is_cut = int(earlier[place] > LIKELY_CUT)
        for feature in (
            odds, odds // 2, odds // 3, (odds + 1) // 3, (odds + 1) // 2, is_cut, left, right,
            _mix(3 * left, right), left + is_cut, right + is_cut, 2 * left_size + is_cut,
            2 * right_size + is_cut, _mix(left, sides[1, 2]), _mix(right, sides[0, 2]),
            _mix(right, left_size), sides[1, 2] + is_cut, sides[0, 2] + is_cut,
        ):  # fmt: skip
            found[count] = _mix(_mix(feature, 1), count)
            count += 1
    return count


@kernel
def stage_scores(codes: Ints, earlier: Floats, weights: Weights) -> Floats:
    """score[place] = Σ weight[feature], and minus infinity where no two letters meet."""
    scores = np.full(len(codes), -np.inf)
    sides, found = np.zeros((2, REACH), np.int64), np.zeros(FEATURES, np.int64)
    for place in range(1, len(codes)):
        if codes[place] != EDGE and codes[place - 1] != EDGE:
            total = 0
            for index in range(features(codes, earlier, place, sides, found)):
                total += int(weights[found[index] & (len(weights) - 1)])
            scores[place] = total / RESOLUTION
    return scores
