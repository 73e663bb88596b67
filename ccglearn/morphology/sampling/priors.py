"""What the sampler holds fixed during a sweep, refitted to the lexicon before each."""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, kernel
from ccglearn.morphology.sampling.store import (
    BAND,
    CATEGORY,
    CHILDREN,
    ROOT,
    STEP,
    UNLISTED,
)
from ccglearn.morphology.sampling.strings import ALPHABET, LENGTH, START, Strings
from ccglearn.morphology.settings import Settings
from ccglearn.stats.counts import smoothed, smoothed_rows
from ccglearn.stats.ngrams import interpolated

BANDS = 12
"""Of log frequency. The commonest words share the last."""


class Priors(NamedTuple):
    spelling: Floats
    """P(letter | the two before), in roots."""
    root_count: float
    root_category: Floats
    """P(category | a root's last two letters)"""
    categories: Floats
    productivity: Floats
    """[band, category]: the chance of one child more."""
    log_productivity: Floats
    standing: Floats
    """[band, category]: the log chance of being in the list or not, and of no further child."""
    latent: Floats
    """For each category, the weight of bringing in an unlisted stem."""
    affix_lengths: Floats
    """The prior factor for an affix of each length, up to the longest."""
    allows_compounds: bool
    assumed_compounds: float
    # These are as in `Settings`, which a kernel cannot read.
    shortest_base: int
    affix_concentration: float
    affix_discount: float
    category_concentration: float


def fit_priors(
    strings: Strings, entries: Ints, stored: Ints, free: Ints, settings: Settings, sweep: int
) -> Priors:
    """`free` are the words that look like stems before any is cut."""
    rows = entries[stored]
    roots = stored[rows[:, STEP] == ROOT]
    categories = settings.sampled_categories
    trigrams, endings = _count_roots(strings, roots, entries[roots, CATEGORY], categories)
    lowest = [settings.letter_concentration]
    spelling = interpolated(trigrams, lowest)
    if not sweep:
        # Every word starts as a root. Learning from them all, spelling would imitate the affixes.
        trigrams, _ = _count_roots(strings, free, entries[free, CATEGORY], categories)
    for counts in trigrams.sum(0), trigrams:
        spelling = smoothed_rows(counts, spelling, settings.spelling_smoothing)

    cells = rows[:, BAND] * categories + rows[:, CATEGORY]
    children = rows[:, CHILDREN] - (rows[:, BAND] == UNLISTED)  # such a stem's first is no choice
    sizes, offspring = (
        np.bincount(cells, weights, BANDS * categories).reshape(BANDS, -1).astype(np.float64)
        for weights in (None, children)
    )
    usual = (offspring.sum(1, keepdims=True) + 1) / (sizes.sum(1, keepdims=True) + 1)
    if sweep:
        mean = smoothed(offspring, sizes, usual, settings.productivity_concentration)
        unlisted = (sizes[UNLISTED] + 1) / (sizes.sum(0) + 2)
    else:
        mean, unlisted = np.ones(sizes.shape), np.full(categories, settings.first_unlisted_share)
    productivity = mean / (mean + 1)
    is_unlisted = np.arange(BANDS)[:, None] == UNLISTED
    standing = (1 - productivity) * np.where(is_unlisted, unlisted, 1 - unlisted)

    progress = sweep / settings.sweeps
    excess = np.maximum(np.arange(settings.longest_affix + 1) - settings.usual_affix, 0)
    affix_lengths = float(settings.long_affix_prior) ** excess
    first, last = settings.one_letter_prior
    affix_lengths[1] = first * (last / first) ** min(1, 2 * progress)
    return Priors(
        spelling=spelling,
        root_count=float(len(roots)),
        root_category=interpolated(endings, lowest + [settings.ending_concentration] * 2),
        categories=smoothed_rows(sizes.sum(0), 1 / categories, categories),
        productivity=productivity,
        log_productivity=np.log(productivity),
        standing=np.log(standing),
        latent=settings.latent_bonus * standing[UNLISTED],
        affix_lengths=affix_lengths,
        allows_compounds=progress >= settings.compounds_from,
        assumed_compounds=float(settings.compound_prior * len(strings.words)),
        shortest_base=settings.shortest_base,
        affix_concentration=float(settings.affix_concentration),
        affix_discount=float(settings.affix_discount),
        category_concentration=float(settings.category_concentration),
    )


@kernel
def _count_roots(
    strings: Strings, roots: Ints, of_root: Ints, categories: int
) -> tuple[Floats, Floats]:
    trigrams = np.zeros((ALPHABET, ALPHABET, ALPHABET))
    endings = np.zeros((ALPHABET, ALPHABET, categories))
    for index, root in enumerate(roots):
        older = newer = 0
        start = strings.places[root, START]
        for place in range(start, start + strings.places[root, LENGTH]):
            letter = min(strings.letters[place], ALPHABET - 1)
            trigrams[older, newer, letter] += 1
            older, newer = newer, letter
        trigrams[older, newer, 0] += 1
        endings[older, newer, of_root[index]] += 1
    return trigrams, endings
