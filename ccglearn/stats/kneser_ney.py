"""Interpolated modified Kneser–Ney smoothing (Chen and Goodman 1998): the baseline for text.

    P(w | h) = (c(hw) − D(c(hw))) / c(h·) + γ(h) · P(w | h less its oldest word)

γ(h) is the share that the discounts D took from h. Below the highest order, c counts the distinct
words that came before an n-gram. The lowest order is smoothed towards a uniform choice.
"""

from collections.abc import Mapping, Sequence
from math import log2

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering

_START, _END, _UNKNOWN = range(3)
_RESERVED = ("start ", "end ", "unknown ")
"""No word holds a space."""
_USUAL_DISCOUNT = 0.75
"""For a text too small to estimate one."""
_MARGIN = 0.05
"""Keeps a discount above 0 and below its count, so that nothing is impossible."""


class KneserNey:
    """An n-gram is held as one number, with a digit for each word.

    >>> model = KneserNey({"the cat sat": 2, "a dog sat": 1})
    >>> model.log_probability("a cat sat".split()) > model.log_probability("sat cat a".split())
    True
    """

    def __init__(self, sentences: Mapping[str, int], order: int = 3) -> None:
        """`sentences` are texts with their counts. Words have one space between them."""
        self._order = order
        self._numbers = Numbering(_RESERVED)
        words: list[int] = []
        lengths = []
        for sentence in sentences:
            numbers = self._padded([self._numbers[word] for word in sentence.split()])
            words += numbers
            lengths.append(len(numbers))
        self._base = base = len(self._numbers)
        if base**order >= 2**63:
            raise ValueError(f"{base:,} words are too many for order {order}")
        text = np.array(words, np.int64)
        ends = np.flatnonzero(text != _START)
        grams = np.zeros(len(ends), np.int64)
        for back in range(order):
            grams += text[ends - back] * base**back
        counts = np.repeat(np.fromiter(sentences.values(), np.float64), lengths)[ends]

        self._levels: list[tuple[dict[int, float], dict[int, float]]] = []
        for length in range(order, 0, -1):
            grams, places = np.unique(grams, return_inverse=True)
            counts = np.bincount(places, counts)
            self._levels.insert(0, _discounted(grams, counts, base))
            grams = grams % base ** (length - 1)
            # Nothing comes before the start, so an n-gram that opens with it keeps its own count.
            opens = length > 2 and grams // base ** (length - 2) == _START
            counts = np.where(opens, counts, np.ones_like(counts))

    def log_probability(self, tokens: Sequence[str]) -> float:
        """In base 2, of the tokens and their end. Unknown tokens count as one word."""
        numbers = self._padded([self._numbers.get(token, _UNKNOWN) for token in tokens])
        base, total = self._base, 0.0
        for end in range(self._order - 1, len(numbers)):
            chance, gram = 1 / (base - 1), 0  # the start is never predicted
            for back, (kept, left_over) in enumerate(self._levels):
                gram += numbers[end - back] * base**back
                chance = kept.get(gram, 0.0) + left_over.get(gram // base, 1.0) * chance
            total += log2(chance)
        return total

    def _padded(self, numbers: list[int]) -> list[int]:
        return [_START] * (self._order - 1) + numbers + [_END]


def _discounted(
    grams: Ints, counts: Floats, base: int
) -> tuple[dict[int, float], dict[int, float]]:
    """The share that each n-gram keeps, and γ for each context."""
    contexts, places = np.unique(grams // base, return_inverse=True)
    totals = np.bincount(places, counts)
    taken = _discounts(counts)[np.minimum(counts, 3).astype(np.int64) - 1]
    kept, left_over = (counts - taken) / totals[places], np.bincount(places, taken) / totals
    return (
        dict(zip(grams.tolist(), kept.tolist(), strict=True)),
        dict(zip(contexts.tolist(), left_over.tolist(), strict=True)),
    )


def _discounts(counts: Floats) -> Floats:
    """D(k) = k − (k + 1) · Y · n(k + 1) / n(k) for counts of 1, 2, and 3 or more, where n(k) is how
    many n-grams have the count k, and Y = n(1) / (n(1) + 2 n(2))."""
    types = np.array([np.count_nonzero(counts == count) for count in (1, 2, 3, 4)])
    if not types.all():
        return np.full(3, _USUAL_DISCOUNT)
    sizes, scale = np.arange(1, 4), types[0] / (types[0] + 2 * types[1])
    discounts: Floats = sizes - (sizes + 1) * scale * types[1:] / types[:-1]
    return discounts.clip(_MARGIN, sizes - _MARGIN)
