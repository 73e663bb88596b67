"""N-gram models of words or letters. Each order is smoothed towards the one below."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import log

from ccglearn.core.numeric import Floats
from ccglearn.stats.counts import smoothed, smoothed_rows

Gram = tuple[str | None, ...]
"""`None` stands before and after a text."""


class NGrams:
    """Witten-Bell smoothing: a context's concentration is the number of types that follow it.

    >>> spelling = NGrams({"kedi": 2, "deniz": 1}, letters=True)
    >>> spelling.score("keniz") > spelling.score("zinek")
    True
    """

    def __init__(
        self, sentences: Mapping[str, int], order: int = 3, *, letters: bool = False
    ) -> None:
        """`sentences` are texts with their counts. Words have one space between them."""
        self._order = order
        self._counts: Counter[Gram] = Counter()
        self._totals: Counter[Gram] = Counter()
        self._types: Counter[Gram] = Counter()
        for sentence, count in sentences.items():
            tokens = sentence if letters else sentence.split(" ")
            for length in range(1, order + 1):
                for gram in _grams(tokens, length):
                    self._types[gram[:-1]] += gram not in self._counts
                    self._totals[gram[:-1]] += count
                    self._counts[gram] += count

    def accepts(self, tokens: Sequence[str], order: int) -> bool:
        """Whether training had each of these n-grams. `order` is at most the model's."""
        return all(gram in self._counts for gram in _grams(tokens, order))

    def score(self, tokens: Sequence[str]) -> float:
        """The log probability of the tokens and their end. Unknown tokens count as one type."""
        total = 0.0
        for gram in _grams(tokens, self._order):
            chance = 1 / (self._types[()] + 1)
            for start in reversed(range(self._order)):
                count, context = self._counts[gram[start:]], gram[start:-1]
                if types := self._types[context]:
                    chance = smoothed(count, self._totals[context], chance, types)
            total += log(chance)
        return total


def interpolated(counts: Floats, concentrations: Sequence[float]) -> Floats:
    """P(outcome | context) as a dense table, for kernels, from counts[older, …, newer, outcome].

    There is a concentration for each order, lowest first. With fewer, the oldest axes are dropped.
    """
    *lower, concentration = concentrations
    counts = counts.sum(tuple(range(counts.ndim - len(concentrations))))
    base = interpolated(counts, lower) if lower else 1 / counts.shape[-1]
    return smoothed_rows(counts, base, concentration)


def _grams(tokens: Sequence[str], order: int) -> Iterator[Gram]:
    padded = [*[None] * (order - 1), *tokens, None]
    return zip(*(padded[start:] for start in range(order)), strict=False)
