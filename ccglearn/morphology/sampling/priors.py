"""What the sampler holds fixed during a sweep, refitted to the lexicon before each."""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, kernel
from ccglearn.morphology.sampling.store import (
    BAND,
    CATEGORIES,
    CATEGORY,
    CHILDREN,
    ROOT,
    STEP,
    UNLISTED,
)
from ccglearn.morphology.sampling.strings import LENGTH, LONGEST_AFFIX, START, Strings
from ccglearn.morphology.settings import Settings

BANDS = 12
ALPHABET = 64
"""Letters that spelling tells apart. 0 is a word's edge, and the rarest share the last."""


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
    affix_prices: Floats
    """By length."""
    compound_price: float


def fit_priors(
    strings: Strings, entries: Ints, stored: Ints, settings: Settings, sweep: int, is_naive: bool
) -> Priors:
    rows = entries[stored]
    roots = stored[rows[:, STEP] == ROOT]
    trigrams, endings = _count_roots(strings, roots, entries[roots, CATEGORY])
    spelling = _backed_off(trigrams, settings.spelling_smoothing, is_naive)

    cells = rows[:, BAND] * CATEGORIES + rows[:, CATEGORY]
    children = rows[:, CHILDREN] - (rows[:, BAND] == UNLISTED)  # such a stem's first is no choice
    sizes, offspring = (
        np.bincount(cells, weights, BANDS * CATEGORIES).reshape(BANDS, CATEGORIES)
        for weights in (None, children)
    )
    usual = (offspring.sum(1, keepdims=True) + 1) / (sizes.sum(1, keepdims=True) + 1)
    mean = (offspring + 5 * usual) / (sizes + 5) if sweep else np.ones(sizes.shape)
    unlisted = (sizes[UNLISTED] + 1) / (sizes.sum(0) + 2) if sweep else np.full(CATEGORIES, 0.1)
    productivity = mean / (mean + 1)
    is_unlisted = np.arange(BANDS)[:, None] == UNLISTED
    standing = (1 - productivity) * np.where(is_unlisted, unlisted, 1 - unlisted)

    progress = sweep / settings.sweeps
    prices = settings.long_affix_price ** np.maximum(np.arange(LONGEST_AFFIX + 1) - 3, 0)
    first, last = settings.one_letter_price
    prices[1] = first * (last / first) ** min(1, 2 * progress)
    return Priors(
        spelling,
        float(len(roots)),
        _backed_off(endings, 20, False),
        _smoothed(sizes.sum(0), 1 / CATEGORIES, CATEGORIES),
        productivity,
        np.log(productivity),
        np.log(standing),
        settings.latent_bonus * standing[UNLISTED],
        prices,
        float(progress >= settings.compounds_from),
    )


def _smoothed(counts: Floats, base: Floats | float, strength: float) -> Floats:
    shares: Floats = (counts + strength * base) / (counts.sum(-1, keepdims=True) + strength)
    return shares


def _backed_off(counts: Floats, strength: float, ignores_context: bool) -> Floats:
    """P(outcome | two letters), smoothed towards one letter and then none."""
    plain = _smoothed(counts.sum((0, 1)), 1 / counts.shape[2], 4)
    if ignores_context:
        return np.broadcast_to(plain, counts.shape).copy()
    return _smoothed(counts, _smoothed(counts.sum(0), plain, strength), strength)


@kernel
def _count_roots(strings: Strings, roots: Ints, categories: Ints) -> tuple[Floats, Floats]:
    trigrams = np.zeros((ALPHABET, ALPHABET, ALPHABET))
    endings = np.zeros((ALPHABET, ALPHABET, CATEGORIES))
    for index, root in enumerate(roots):
        older = newer = 0
        start = strings.places[root, START]
        for place in range(start, start + strings.places[root, LENGTH]):
            letter = min(strings.letters[place], ALPHABET - 1)
            trigrams[older, newer, letter] += 1
            older, newer = newer, letter
        trigrams[older, newer, 0] += 1
        endings[older, newer, categories[index]] += 1
    return trigrams, endings
