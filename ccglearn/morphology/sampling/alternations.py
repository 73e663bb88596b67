"""Letters that alternate in affixes, as `a` and `e` do in `lar` and `ler`.

This is the phonologist's test. Two affixes that differ in one letter are a minimal pair. If, over
all such pairs, each letter stands beside sounds that the other avoids, they are in complementary
distribution, and are one *archiphoneme*. Otherwise they contrast.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

import numpy as np

from ccglearn.core.numeric import Flags, Floats, Ints
from ccglearn.morphology.sampling.strings import ALPHABET, SUFFIX
from ccglearn.morphology.settings import Settings

AVOIDED = 0.1
"""A letter avoids a sound if it stands there under this share as often as its rival does."""


def find_archiphonemes(affixes: Ints, beside: Floats, is_vowel: Flags, settings: Settings) -> Ints:
    """For each letter, the first letter of its archiphoneme.

    A row of `affixes` is a side and then letters. `beside[0, affix]` counts the letters that stand
    next to it, which select consonants, and `beside[1, affix]` the nearest vowels, which select
    vowels.
    """
    size, totals = min(len(is_vowel), ALPHABET), beside[0].sum(1)
    uses, (pairs, paired, weights) = np.zeros(size), np.zeros((3, size, size))
    sounds = np.zeros((size, size, ALPHABET))
    for tier, fillers in _frames(affixes, is_vowel):
        for letter, affix in fillers:
            uses[letter] += totals[affix]
        for (one, ours), (other, theirs) in permutations(fillers, 2):
            weight = np.sqrt(min(totals[ours], totals[theirs]))
            pairs[one, other] += 1
            paired[one, other] += totals[ours]
            weights[one, other] += weight
            sounds[one, other] += weight * beside[tier, ours] / totals[ours]
    exclusive = (sounds * (sounds.swapaxes(0, 1) < AVOIDED * sounds)).sum(2)
    contrasts = np.minimum(exclusive, exclusive.T) < settings.exclusive_share * weights
    is_regular = (
        paired >= (np.take(settings.paired_share, is_vowel[:size].astype(int)) * uses)[:, None]
    )
    alternating = np.argwhere((pairs > 1) & is_regular & is_regular.T)
    firsts = np.arange(size)
    for one, other in sorted(alternating.tolist(), key=lambda it: -weights[*it]):
        ours, theirs = firsts == firsts[one], firsts == firsts[other]
        if not contrasts[ours][:, theirs].any():
            firsts[ours | theirs] = min(firsts[one], firsts[other])
    return np.concatenate([firsts, np.arange(size, len(is_vowel))])


def _frames(affixes: Ints, is_vowel: Flags) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """Sets of affixes that differ only in a letter that the base can select: the one next to it,
    or the nearest vowel. Each is given as its tier, and that letter of each affix."""
    frames = defaultdict(list)
    for affix, (side, *padded) in enumerate(affixes.tolist()):
        outward = tuple(filter(None, padded if side == SUFFIX else reversed(padded)))
        for place, letter in enumerate(outward):
            tier = int(is_vowel[letter])
            if (tier or not place) and letter < ALPHABET:
                frames[tier, side, outward[:place], outward[place + 1 :]].append((letter, affix))
            if tier:
                break
    return ((tier, fillers) for (tier, *_), fillers in frames.items())
