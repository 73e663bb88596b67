"""Training the model of cuts: first on the sampler's shares, and then on any labels."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np

from ccglearn.core.numeric import Floats, Ints, kernel
from ccglearn.morphology.cuts import (
    EDGE,
    FEATURES,
    REACH,
    RESOLUTION,
    Weights,
    features,
    stage_scores,
)
from ccglearn.morphology.settings import Settings
from ccglearn.morphology.spelling import Spelling, codes_of

Labels = Mapping[str, Sequence[Sequence[str]]]
"""Each word's right analyses."""

MAX_TABLE_BITS = 21


def learn_from_shares(
    words: Sequence[str], shares: Floats, settings: Settings, random: np.random.Generator
) -> Weights:
    codes = codes_of(words)
    targets = np.zeros(len(codes))
    targets[codes != EDGE] = shares
    return _fit(codes, np.zeros(0), targets, settings.cut_passes, settings.cut_rate, random)


def learn_from_labels(
    first: Weights,
    labels: Labels,
    spelling: Spelling,
    settings: Settings,
    random: np.random.Generator,
) -> Weights:
    """The stage that corrects `first`. Of a word's analyses, it learns the nearest to its own."""
    codes, is_seen, _ = spelling.read(list(labels))
    codes = codes[is_seen]
    earlier = scores = stage_scores(codes, np.zeros(0), first)
    for _ in range(2):
        odds, targets = np.zeros(len(is_seen)), np.zeros(len(is_seen))
        odds[is_seen] = np.maximum(scores, -20)
        for start, analyses in zip(
            accumulate((len(w) + 1 for w in labels), initial=1), labels.values(), strict=False
        ):
            options = [[start + cut for cut in accumulate(map(len, it[:-1]))] for it in analyses]
            targets[max(options, key=lambda cuts: (odds[cuts] + 1).sum())] = 1
        passes, rate = settings.label_passes, settings.label_rate
        weights = _fit(codes, earlier, targets[is_seen], passes, rate, random)
        scores = stage_scores(codes, earlier, weights)
    return weights


def _fit(
    codes: Ints,
    earlier: Floats,
    targets: Floats,
    passes: int,
    rate: float,
    random: np.random.Generator,
) -> Weights:
    places = 1 + np.flatnonzero((codes[1:] != EDGE) & (codes[:-1] != EDGE))
    table = np.zeros((1 << min(MAX_TABLE_BITS, (32 * len(codes)).bit_length()), 2))
    for _ in range(passes):
        _descend(codes, earlier, targets, random.permutation(places), table, rate)
    weights: Weights = np.clip(np.rint(table[:, 0] * RESOLUTION), -127, 127).astype(np.int8)
    return weights


@kernel
def _descend(
    codes: Ints, earlier: Floats, targets: Floats, places: Ints, table: Floats, rate: float
) -> None:
    """One pass of AdaGrad. A row of `table` is a weight and the sum of its squared gradients."""
    sides, found = np.zeros((2, REACH), np.int64), np.zeros(FEATURES, np.int64)
    for place in places:
        count, score = features(codes, earlier, place, sides, found), 0.0
        for index in range(count):
            found[index] &= len(table) - 1
            score += table[found[index], 0]
        error = targets[place] - 1 / (1 + np.exp(-score))
        for row in found[:count]:
            table[row, 1] += error * error
            table[row, 0] += rate * error / np.sqrt(0.1 + table[row, 1])
