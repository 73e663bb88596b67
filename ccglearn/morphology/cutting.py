"""Training the model of cuts: first on the sampler's shares, and then on any labels."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np

from ccglearn.core.numeric import Floats, Ints, kernel
from ccglearn.morphology.cuts import (
    EDGE,
    FEATURES,
    LIKELY_CUT,
    REACH,
    RESOLUTION,
    Weights,
    features,
    stage_scores,
)
from ccglearn.morphology.settings import Settings
from ccglearn.morphology.spelling import Spelling, codes_of
from ccglearn.stats.loglinear import WEIGHT, logistic_step

Labels = Mapping[str, Sequence[Sequence[str]]]
"""Each word's right analyses."""

MAX_TABLE_BITS = 21


def learn_from_shares(
    words: Sequence[str], shares: Floats, settings: Settings, random: np.random.Generator
) -> Weights:
    codes = codes_of(words)
    targets = np.zeros(len(codes))
    targets[codes != EDGE] = shares
    passes, rate = settings.cut_passes, settings.cut_rate
    return _fit(codes, np.zeros(0), targets, passes, rate, settings.damping, random)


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
    for _ in range(settings.label_rounds):
        odds, targets = np.zeros(len(is_seen)), np.zeros(len(is_seen))
        odds[is_seen] = np.maximum(scores, -20)
        for start, analyses in zip(
            accumulate((len(w) + 1 for w in labels), initial=1), labels.values(), strict=False
        ):
            options = [[start + cut for cut in accumulate(map(len, it[:-1]))] for it in analyses]
            targets[max(options, key=lambda cuts: (odds[cuts] - LIKELY_CUT).sum())] = 1
        passes, rate = settings.label_passes, settings.label_rate
        weights = _fit(codes, earlier, targets[is_seen], passes, rate, settings.damping, random)
        scores = stage_scores(codes, earlier, weights)
    return weights


def _fit(
    codes: Ints,
    earlier: Floats,
    targets: Floats,
    passes: int,
    rate: float,
    damping: float,
    random: np.random.Generator,
) -> Weights:
    places = 1 + np.flatnonzero((codes[1:] != EDGE) & (codes[:-1] != EDGE))
    table = np.zeros((1 << min(MAX_TABLE_BITS, (32 * len(codes)).bit_length()), 2))
    for _ in range(passes):
        _descend(codes, earlier, targets, random.permutation(places), table, rate, damping)
    weights: Weights = np.clip(np.rint(table[:, WEIGHT] * RESOLUTION), -127, 127).astype(np.int8)
    return weights


@kernel
def _descend(
    codes: Ints,
    earlier: Floats,
    targets: Floats,
    places: Ints,
    table: Floats,
    rate: float,
    damping: float,
) -> None:
    """One pass of AdaGrad. A feature's row of `table` is the low bits of its hash."""
    sides, found = np.zeros((2, REACH), np.int64), np.zeros(FEATURES, np.int64)
    for place in places:
        count = features(codes, earlier, place, sides, found)
        for index in range(count):
            found[index] &= len(table) - 1
        logistic_step(table, found[:count], targets[place], rate, damping)
