"""Classes by merging: two things are one class unless their contexts differ by more than chance."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering, ints, kernel

Sentences = Sequence[Sequence[str]]


@dataclass(frozen=True)
class ClassSettings:
    """The settings of a learner that finds word classes extend these."""

    merged_words: int = 400
    """The commonest words are merged, and the rest join their classes. More are slower."""
    merged_min_count: int = 3
    """For a word to be among those. Lower lets accidents of context found a class."""
    merge_down_to: int = 100
    """Merging goes on to this many classes, whatever it loses. Fewer are coarser, but denser."""
    merge_tolerance: float = 1.5
    """The likelihood that a merge may always lose, per degree of freedom. Higher merges more."""
    merge_growth: float = 0.5
    """Or it may lose this much times the log of the rarer class's count, if that is more."""
    rare_word_smoothing: float = 0.1
    """Added to each context's count. Higher trusts a rare word's few neighbours less."""


_DEFAULTS = ClassSettings()


def merge_classes(
    size: int, contexts: Callable[[Ints], Floats], settings: ClassSettings = _DEFAULTS
) -> Ints:
    """A class for each item. `contexts(classes)` gives counts, as [class, view, context]."""
    classes = np.arange(size)
    while classes.max(initial=0) > 0:
        counts = contexts(classes)
        surprise, totals = _surprise(counts), counts[:, 0].sum(1)
        penalty = np.log(np.minimum.outer(totals, totals) + 1) * settings.merge_growth
        allowed = np.maximum(settings.merge_tolerance, penalty)
        if len(counts) <= settings.merge_down_to:
            surprise[surprise > allowed] = np.inf
        nearest = surprise.argmin(1)
        pairs = sorted(
            (surprise[first, second], first, second)
            for first, second in enumerate(nearest.tolist())
            if first < second and nearest[second] == first and surprise[first, second] < np.inf
        )
        if not pairs:
            break
        # The surest go first, since each merge sharpens the contexts of the rest.
        for _, first, second in pairs[: 1 + len(pairs) // 2]:
            classes[classes == second] = first
        classes = np.unique(classes, return_inverse=True)[1]
    return classes


class WordClasses:
    """Words grouped by the classes around them. Ties go by first use, and never by spelling."""

    def __init__(self, sentences: Sentences, settings: ClassSettings = _DEFAULTS) -> None:
        self.counts = Counter(chain.from_iterable(sentences))
        self.words = Numbering(word for word, _ in self.counts.most_common())
        self._tokens, self._neighbours = _neighbours(sentences, self.words)
        common = sum(count >= settings.merged_min_count for count in self.counts.values())
        classes = merge_classes(max(1, min(settings.merged_words, common)), self.contexts, settings)
        classes = self._with_rare_words(classes, settings.rare_word_smoothing)
        self.of_word = dict(zip(self.words, classes.tolist(), strict=True))
        self.names: dict[int, str] = {}
        """Each class's commonest word."""
        for word, number in self.of_word.items():
            self.names.setdefault(number, word)

    def contexts(self, classes: Ints) -> Floats:
        """[class, view, class seen]. The last two seen are a word with no class, and the edge."""
        size = int(classes.max()) + 3
        full = np.concatenate(
            [classes, np.full(len(self.words) - len(classes), size - 2), [size - 1]]
        )
        views = [
            np.bincount(full[self._tokens] * size + full[seen], minlength=size * size)
            for seen in self._neighbours
        ]
        counts: Floats = np.stack([it.reshape(size, size) for it in views], 1)[:-2].astype(
            np.float64
        )
        return counts

    def _with_rare_words(self, classes: Ints, smoothing: float) -> Ints:
        counts = self.contexts(classes)[:, :2] + smoothing
        logs = np.log(counts / counts.sum(2, keepdims=True))
        rare = len(self.words) - len(classes)
        full = np.concatenate([classes, np.full(rare, len(counts)), [len(counts) + 1]])
        is_rare = self._tokens >= len(classes)
        scores = np.tile(np.log(np.bincount(classes)), (rare, 1))
        for view in range(2):
            seen = full[self._neighbours[view][is_rare]]
            np.add.at(scores, self._tokens[is_rare] - len(classes), logs[:, view, seen].T)
        return np.concatenate([classes, scores.argmax(1)])


def _neighbours(sentences: Sentences, words: Numbering[str]) -> tuple[Ints, list[Ints]]:
    """Each token, and what it sees: one and two words to each side, and the sentence's ends."""
    tokens = ints([words[word] for sentence in sentences for word in sentence])
    lengths = ints(list(map(len, sentences)))
    ends = np.repeat(lengths.cumsum(), lengths)
    starts, places = ends - np.repeat(lengths, lengths), np.arange(len(tokens))
    views = []
    for seen in (places - 1, places + 1, places - 2, places + 2, starts + 1, ends - 1):
        is_inside = (starts <= seen) & (seen < ends) & (seen != places)
        views.append(np.where(is_inside, tokens[np.clip(seen, 0, len(tokens) - 1)], len(words)))
    return tokens, views


@kernel
def _surprise(counts: Floats) -> Floats:
    """For each pair, the likelihood lost by merging them, per degree of freedom: about ½ by
    chance."""
    size = len(counts)
    surprise, totals = np.full((size, size), np.inf), np.zeros(counts.shape[:2])
    for item in range(size):
        for view in range(counts.shape[1]):
            totals[item, view] = counts[item, view].sum()  # along an axis, it is slow to compile
    met = [[np.flatnonzero(view) for view in each] for each in counts]
    for first in range(size):
        for second in range(first):
            lost, cells = 0.0, 1e-9
            for view in range(counts.shape[1]):
                ours, theirs = totals[first, view], totals[second, view]
                if ours == 0 or theirs == 0:
                    continue
                lost += _mixing(ours, theirs)
                smaller = min(ours, theirs) / (ours + theirs)
                for context in met[first][view]:
                    one, other = counts[first, view, context], counts[second, view, context]
                    lost -= _mixing(one, other) if other else 0.0
                    cells += min(1.0, (one + other) * smaller)
                for context in met[second][view]:
                    if not counts[first, view, context]:
                        cells += min(1.0, counts[second, view, context] * smaller)
                cells -= 0.5
            surprise[first, second] = surprise[second, first] = lost / cells
    return surprise


@kernel
def _mixing(one: float, other: float) -> float:
    """The entropy of telling so many things from so many others."""
    return float(-one * np.log(one / (one + other)) - other * np.log(other / (one + other)))
