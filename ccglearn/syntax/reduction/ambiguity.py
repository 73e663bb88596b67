"""Words of several classes, such as `sheep`: their contexts are a blend of other classes'."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, islice, product

import numpy as np

from ccglearn.core.numeric import ints
from ccglearn.stats.classes import WordClasses
from ccglearn.syntax.reduction.settings import ReductionSettings

SHARES = np.linspace(0.1, 0.9, 17)[:, None, None]
READINGS_TRIED = 64


def find_blends(classes: WordClasses, settings: ReductionSettings) -> dict[int, tuple[int, int]]:
    """The classes that are two others in one."""
    counts = classes.contexts(ints(list(classes.of_word.values())))[:, :4]
    padded = counts + settings.blend_smoothing
    shares = padded / padded.sum(2, keepdims=True)
    logs = np.log(shares)
    blends: dict[int, tuple[int, int]] = {}
    for number, own in enumerate(shares):
        misfits = (own * (logs[number] - logs)).sum((1, 2))
        by_chance = np.count_nonzero(counts[number]) / counts[number, 0].sum()
        contained = np.argsort((shares * (logs - logs[number])).sum((1, 2)), kind="stable")
        nearest = contained[: settings.blend_candidates].tolist()
        options = []
        for first, second in combinations([it for it in nearest if it != number], 2):
            blended = np.log(SHARES * shares[first] + (1 - SHARES) * shares[second])
            misfit = (own * (logs[number] - blended)).sum((1, 2)).min() - by_chance
            options.append(
                (misfit / (min(misfits[first], misfits[second]) + 1e-9), (first, second))
            )
        if options and min(options)[0] < settings.blend_misfit:
            blends[number] = min(options)[1]
    return {number: parts for number, parts in blends.items() if not blends.keys() & set(parts)}


def resolve(
    strings: Counter[tuple[int, ...]], blends: Mapping[int, Sequence[int]]
) -> Counter[tuple[int, ...]]:
    """Read each string as its commonest unambiguous reading. One that has none is left out."""
    plain = Counter({it: n for it, n in strings.items() if blends.keys().isdisjoint(it)})
    resolved: Counter[tuple[int, ...]] = Counter()
    for string, count in strings.items():
        readings = product(*(blends.get(symbol, [symbol]) for symbol in string))
        best = max(islice(readings, READINGS_TRIED), key=lambda reading: plain[reading])
        if plain[best]:
            resolved[best] += count
    return resolved
