"""The control for suites: what the training sentences' n-grams say, with no structure."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import log

ORDER = 3
_EDGE = " "


class NGrams:
    def __init__(self, sentences: Mapping[str, int]) -> None:
        self._counts: Counter[tuple[str, ...]] = Counter()
        self._contexts: Counter[tuple[str, ...]] = Counter()
        self._followers: Counter[tuple[str, ...]] = Counter()
        for sentence, count in sentences.items():
            for order in range(1, ORDER + 1):
                for gram in _grams(sentence.split(" "), order):
                    self._followers[gram[:-1]] += gram not in self._counts
                    self._contexts[gram[:-1]] += count
                    self._counts[gram] += count

    def accepts(self, tokens: Sequence[str], order: int) -> bool:
        """Whether each of the sentence's n-grams has been heard."""
        return all(gram in self._counts for gram in _grams(tokens, order))

    def score(self, tokens: Sequence[str]) -> float:
        """The log probability, with Witten-Bell smoothing."""
        total = 0.0
        for gram in _grams(tokens, ORDER):
            chance = 1 / (self._followers[()] + 1)
            for start in reversed(range(ORDER)):
                if kinds := self._followers[gram[start:-1]]:
                    seen = self._contexts[gram[start:-1]]
                    chance = (self._counts[gram[start:]] + kinds * chance) / (seen + kinds)
            total += log(chance)
        return total


def _grams(tokens: Sequence[str], order: int) -> Iterator[tuple[str, ...]]:
    padded = [*[_EDGE] * (order - 1), *tokens, _EDGE]
    return zip(*(padded[start:] for start in range(order)), strict=False)
