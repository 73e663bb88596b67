"""The final mark that a sentence lacks, where nearly all those of training had one."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import log

from ccglearn.text.tokens import is_ignorable

USUAL = 0.9
"""The share of the training sentences that must end in a mark."""


class FinalMarks:
    """Naive Bayes over a sentence's words, and over how it opens and ends."""

    def __init__(self, sentences: Mapping[str, int]) -> None:
        """`sentences` has the count of each, with spaces between its tokens."""
        self._sentences: Counter[str] = Counter()
        self._cues: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for sentence, count in sentences.items():
            *words, last = sentence.split(" ")
            if words and last and is_ignorable(last):
                self._sentences[last] += count
                for cue in _cues(words):
                    self._cues[cue][last] += count
        self._are_usual = self._sentences.total() > USUAL * sum(sentences.values())

    def missing(self, tokens: Sequence[str]) -> str | None:
        if not (self._are_usual and tokens) or tokens[-1] in self._sentences:
            return None
        known = [self._cues[cue] for cue in _cues(tokens) if cue in self._cues]

        def score(mark: str) -> float:
            prior = self._sentences[mark] / self._sentences.total()
            shares = ((seen[mark] + prior) / (seen.total() + 1) for seen in known)
            return log(prior) + sum(log(share / prior) for share in shares)

        return max(sorted(self._sentences), key=score)


def _cues(words: Sequence[str]) -> list[str]:
    return [f"^{words[0]}", f"^{' '.join(words[:2])} ", f"{words[-1]}$", *dict.fromkeys(words)]
