"""Affixes that are spelled with the same archiphonemes are the shapes of one morpheme.

    P(shape | morpheme, base) = P(its consonants | morpheme, the base's nearest letter)
                              · P(its vowels | morpheme, the base's nearest vowel)

Categories choose among morphemes, so they need not spend themselves on sounds.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Flags, Floats, Ints, kernel, lean_kernel
from ccglearn.morphology.sampling.alternations import find_archiphonemes
from ccglearn.morphology.sampling.store import (
    AFFIX,
    BASE,
    FIRST_AFFIX,
    OTHER,
    PREFIXED,
    STEP,
    SUFFIXED,
)
from ccglearn.morphology.sampling.strings import ALPHABET, LENGTH, START, SUFFIX, Strings
from ccglearn.morphology.settings import Settings
from ccglearn.stats.counts import smoothed

MAX_COMPARED = 300
"""The commonest affixes, among which minimal pairs are sought."""


class Affixes(NamedTuple):
    """Each string that may be an affix, by its number."""

    spellings: Ints
    """Its side, its letters, and zeros."""
    novelty: Floats
    """Its probability before it is used."""
    is_vowel: Flags
    """For each letter."""


class Ties(NamedTuple):
    archiphonemes: Ints
    morphemes: Ints
    """For each affix, the first with the same archiphonemes. That number is their use."""
    rows: Ints
    """Each affix's row of `chances`. Unused morphemes share row 0, in which all is certain."""
    chances: Floats
    """[0, row, nearest letter] and [1, row, nearest vowel]: the two factors."""


def list_affixes(strings: Strings, support: Floats, is_vowel: Flags, longest: int) -> Affixes:
    """Those with any `support[string, side]`, in that order."""
    found, sides = np.nonzero(support)
    starts, lengths = strings.places[found, START, None], strings.places[found, LENGTH, None]
    letters = strings.letters.take(starts + np.arange(longest), mode="clip")
    spellings = np.column_stack([sides, letters * (np.arange(longest) < lengths)])
    reserved = np.zeros((FIRST_AFFIX, longest + 1), np.int64)
    reserved[:, 0] = -1 - np.arange(FIRST_AFFIX)  # on no side, so that nothing is tied to them
    novelty = np.concatenate([np.zeros(FIRST_AFFIX), support[found, sides] / max(1, support.sum())])
    return Affixes(np.concatenate([reserved, spellings]), novelty, is_vowel)


def tie(
    strings: Strings, entries: Ints, stored: Ints, affixes: Affixes, settings: Settings
) -> Ties:
    """Fit the ties to the affixes that the stored entries have."""
    spellings, _, is_vowel = affixes
    used, contexts = _contexts(strings, entries, stored, is_vowel)
    counts = np.bincount(used, minlength=len(spellings))
    common = np.argsort(-counts, kind="stable")[:MAX_COMPARED]
    common = common[counts[common] >= settings.allomorph_min_count]
    beside = _count(common, used, contexts, len(spellings))
    archiphonemes = find_archiphonemes(spellings[common], beside, is_vowel, settings)

    sides, letters = spellings[:, :1], spellings[:, 1:]
    morphemes = _firsts(np.hstack([sides, archiphonemes[letters]]))
    live = np.flatnonzero(np.isin(morphemes, morphemes[used]))
    beside, letters = _count(live, used, contexts, len(spellings)), letters[live]
    chances = np.ones((2, len(live) + 1, ALPHABET))
    owners = _firsts(morphemes[live, None])
    for tier, is_chosen in enumerate([~is_vowel[letters], is_vowel[letters]]):
        variants = _firsts(np.column_stack([owners, letters * is_chosen]))
        rivals = np.bincount(owners, variants == np.arange(len(live)))[owners, None]
        own, total = _pooled(beside[tier], variants), _pooled(beside[tier], owners)
        chances[tier, 1:] = smoothed(own, total, 1 / rivals, settings.shape_concentration)
    rows = np.zeros(len(spellings), np.int64)
    rows[live] = 1 + np.arange(len(live))
    return Ties(archiphonemes, morphemes, rows, chances)


def _firsts(rows: Ints) -> Ints:
    """For each row, the first that equals it. Hashes sort much faster than rows do."""
    keys = np.zeros(len(rows), np.int64)
    for column in rows.T:
        keys = keys * 0x2545F4914F6CDD1D + column
    _, firsts, inverse = np.unique(keys, return_index=True, return_inverse=True)
    return firsts[inverse]


def _count(chosen: Ints, used: Ints, contexts: Ints, affixes: int) -> Floats:
    """[tier, chosen affix, sound]: how often they stand together."""
    rows = np.full(affixes, len(chosen))
    rows[chosen] = np.arange(len(chosen))
    cells, size = rows[used] * ALPHABET + contexts, (len(chosen) + 1) * ALPHABET
    counts = np.array([np.bincount(it, minlength=size) for it in cells], np.float64)
    return counts.reshape(2, -1, ALPHABET)[:, :-1]


@kernel
def _pooled(counts: Floats, groups: Ints) -> Floats:
    """For each row, the sum of the rows in its group."""
    sums = np.zeros(counts.shape)
    for row, group in enumerate(groups):
        sums[group] += counts[row]
    return sums[groups]


@lean_kernel
def nearest(letters: Ints, is_vowel: Flags, start: int, end: int, side: int) -> tuple[int, int]:
    """The letter and the vowel of a base that are nearest to an affix on this side, or 0."""
    place, step = (end - 1, -1) if side == SUFFIX else (start, 1)
    letter = min(letters[place], ALPHABET - 1)
    while start <= place < end and not is_vowel[letters[place]]:
        place += step
    return letter, min(letters[place], ALPHABET - 1) if start <= place < end else 0


@kernel
def _contexts(strings: Strings, entries: Ints, stored: Ints, is_vowel: Flags) -> tuple[Ints, Ints]:
    """The affix of each affixed entry, and its nearest letter and vowel."""
    used, contexts = np.zeros(len(stored), np.int64), np.zeros((2, len(stored)), np.int64)
    count = 0
    for string in stored:
        if entries[string, STEP] in (SUFFIXED, PREFIXED):
            base, side = entries[string, BASE], entries[string, STEP] - SUFFIXED
            start = strings.places[base, START]
            end = start + strings.places[base, LENGTH]
            used[count] = entries[entries[string, OTHER], AFFIX + side]
            letter, vowel = nearest(strings.letters, is_vowel, start, end, side)
            contexts[0, count], contexts[1, count] = letter, vowel
            count += 1
    return used[:count], contexts[:, :count]
