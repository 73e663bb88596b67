"""In a large corpus, the pairs that still have something to teach."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np

from ccglearn.logic.terms import constants
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.settings import Settings

FAMILIAR_NEIGHBOURS = 3
FAMILIAR_CONSTANT = 10


def informative(
    pairs: Sequence[Pair], sentences: Sequence[Sequence[str]], settings: Settings
) -> Sequence[Pair]:
    """A random `enough` of the pairs, and each other that has something unfamiliar, in order."""
    if len(pairs) <= settings.enough:
        return pairs
    seen: Counter[Hashable] = Counter()
    kept: list[int] = []
    for index in np.random.default_rng(settings.seed).permutation(len(pairs)).tolist():
        neighbours = list(pairwise(["", *sentences[index], ""]))
        names = [name for meaning in pairs[index].meanings for name in constants(meaning)]
        if (
            len(kept) < settings.enough
            or any(seen[each] < FAMILIAR_NEIGHBOURS for each in neighbours)
            or any(seen[name] < FAMILIAR_CONSTANT for name in names)
        ):
            kept.append(index)
            seen.update([*neighbours, *names])
    return [pairs[index] for index in sorted(kept)]
