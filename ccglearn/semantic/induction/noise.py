"""The noise filter: which pairs have a meaning that belongs to some other sentence.

Each word has a partner, the constant that it best predicts, and each constant has such a word. A
partner that is present is evidence that a pair is sound, and one that is absent that it is noise:

    log P(partner present or absent | cue) / P(partner present or absent)

The counts leave the pair itself out, so a rare word is no evidence either way.
"""

from collections.abc import Collection, Sequence

import numpy as np
lazy from scipy.sparse import csr_array

from ccglearn.core.numeric import Flags, Floats, Numbering, ints

SMOOTHING = 2.0
"""How many pairs it takes to trust a cue's own counts as much as its partner's base rate."""
CONTRADICTION = -4.0
"""The summed evidence below which a pair's words and constants contradict each other."""
LEAST_SHARE, LEAST_PAIRS = 0.02, 4
"""Fewer contradictions than this are the exceptions that a clean corpus has too, and are kept."""

Bags = Sequence[Collection[str]]


def find_noise(sentences: Bags, meanings: Bags) -> Flags:
    """Whether each pair, given as its words and its constants, is to be left out."""
    words, constants = _incidence(sentences), _incidence(meanings)
    is_odd = _evidence(words, constants) + _evidence(constants, words) < CONTRADICTION
    is_noise: Flags = is_odd & (is_odd.sum() >= max(LEAST_PAIRS, LEAST_SHARE * len(sentences)))
    return is_noise


def _incidence(bags: Bags) -> csr_array:
    """[pair, item] is 1 where the pair has the item."""
    numbers: Numbering[str] = Numbering()
    cells = [(row, numbers[item]) for row, bag in enumerate(bags) for item in dict.fromkeys(bag)]
    rows, columns = ints(cells).reshape(-1, 2).T
    return csr_array((np.ones(len(rows)), (rows, columns)), (len(bags), max(1, len(numbers))))


def _evidence(cues: csr_array, outcomes: csr_array) -> Floats:
    pairs = cues.shape[0]
    if not (cues.nnz and outcomes.nnz):
        return np.zeros(pairs)
    together, totals = (cues.T @ outcomes).tocoo(), cues.sum(0)
    base_rates = outcomes.sum(0) / (pairs + 1)
    given_cue = together.data / totals[together.row]
    gains = together.data * given_cue * np.log(given_cue / base_rates[together.col])
    partners, with_partner = np.zeros(len(totals), np.int64), np.zeros(len(totals))
    by_gain = np.argsort(gains, kind="stable")  # the best is written last
    partners[together.row[by_gain]] = together.col[by_gain]
    with_partner[together.row[by_gain]] = together.data[by_gain]

    pair, cue = cues.nonzero()
    is_present, base_rate = outcomes[pair, partners[cue]], base_rates[partners[cue]]
    rate = (with_partner[cue] - is_present + SMOOTHING * base_rate) / (totals[cue] - 1 + SMOOTHING)
    ratios = np.where(is_present, rate / base_rate, (1 - rate) / (1 - base_rate))
    # Cues with one partner, such as `how` and `many`, are one piece of evidence.
    _, groups, sizes = np.unique(
        pair * outcomes.shape[1] + partners[cue], return_inverse=True, return_counts=True
    )
    return np.bincount(pair, np.log(ratios) / sizes[groups], pairs).astype(np.float64)
