"""Growing an inventory: join neighbours that save bits, re-analyse the text, drop what saves
none."""

import numpy as np

from ccglearn.constructions.inventory import Construction, Inventory, SlotCategory
from ccglearn.constructions.lattice import END, LONGEST, NONE, PATTERN, START, Lattice, Trie
from ccglearn.constructions.model import SMOOTHING, numbered
from ccglearn.constructions.settings import Settings
from ccglearn.core.numeric import Floats, Ints
from ccglearn.core.progress import Progress, track
from ccglearn.stats.classes import Sentences, WordClasses
from ccglearn.text.tokens import is_punctuation

Pattern = tuple[int, ...]


class Growth:
    def __init__(self, sentences: Sentences, classes: WordClasses, settings: Settings) -> None:
        self._settings = settings
        self._frequencies, self._words = classes.counts, classes.words.in_order
        self._text = numbered(sentences, classes.words)
        size = len(self._words)
        self._is_mark = np.array(list(map(is_punctuation, self._words)))
        numbers = np.array(list(classes.of_word.values()))
        # Punctuation fills no slot, and a class of one word would be that word.
        has_class = ~self._is_mark & (np.bincount(numbers, ~self._is_mark)[numbers] > 1)
        self._classes = np.where(has_class, size + numbers, NONE)
        self._patterns: list[Pattern] = [(word,) for word in range(size)]
        self._counts: Floats = np.bincount(self._text[self._text != NONE]).astype(np.float64)
        self._as_filler = self._counts.copy()
        self._saved = np.zeros(size)

    def run(self, progress: Progress) -> Inventory:
        path = self._reanalyse()
        for _ in track(range(self._settings.rounds), "joining", progress):
            self._join(path)
            path = self._reanalyse()
        self._reanalyse()
        return self._inventory()

    def _reanalyse(self) -> Ints:
        """EM over every analysis, and then pruning. Returns the edges of the best analysis."""
        size, settings = len(self._words), self._settings
        lattice = Lattice.of(self._text, Trie(self._patterns), self._classes)
        patterns, is_word = lattice.edges[:, PATTERN], np.arange(len(self._patterns)) < size
        is_kept = np.ones(len(is_word), np.bool_)
        for number in range(settings.passes):
            weights = self._weights(lattice)
            _, posteriors = lattice.posteriors(weights)
            if not number:  # two rivals that share their count would each seem needless
                posteriors *= settings.soft_share
                posteriors[lattice.best_path(weights)] += 1 - settings.soft_share
            counts = np.bincount(patterns, posteriors, len(is_word))
            self._as_filler = lattice.filler_counts(posteriors, size)
            # Without it the text would lose these analyses, but the others would gain its share.
            lost = np.bincount(patterns, -np.log2(np.maximum(1 - posteriors, 1e-6)), len(is_word))
            self._saved = lost - counts / np.log(2) - settings.penalty
            if number:
                is_kept &= is_word | (
                    self._saved > (0 if number == settings.passes - 1 else -settings.penalty / 2)
                )
            self._counts = np.maximum(counts - settings.discount * ~is_word, 0) * is_kept
        path = lattice.edges[lattice.best_path(self._weights(lattice) + 1e-300)]
        is_kept &= is_word | (self._counts > 0)
        path[:, PATTERN] = (is_kept.cumsum() - 1)[path[:, PATTERN]]
        self._patterns = [it for it, kept in zip(self._patterns, is_kept, strict=True) if kept]
        self._counts, self._saved = self._counts[is_kept], self._saved[is_kept]
        return path

    def _weights(self, lattice: Lattice) -> Floats:
        counts, fillers = self._counts.copy(), self._filler_counts()
        counts[: len(self._words)] += SMOOTHING
        in_class = fillers / np.bincount(self._classes + 1, fillers)[self._classes + 1]
        return lattice.weights(counts / counts.sum(), in_class)

    def _filler_counts(self) -> Floats:
        return self._as_filler + SMOOTHING

    def _join(self, path: Ints) -> None:
        """Try each two neighbours as one, as they are and with either of them as its class."""
        size, known = len(self._patterns), set(self._patterns)
        units, is_word = path[:, PATTERN].astype(np.int64), path[:, PATTERN] < len(self._words)
        classes = np.where(is_word, self._classes[np.where(is_word, units, 0)], NONE)
        slots = np.where(classes == NONE, NONE, size + classes)
        counts = np.bincount(np.concatenate([units, slots[slots != NONE]]))
        is_joint = path[:-1, END] == path[1:, START]
        added = []
        for lefts, rights in ((units, units), (units, slots), (slots, units)):
            is_pair = is_joint & (lefts[:-1] != NONE) & (rights[1:] != NONE)
            codes = lefts[:-1][is_pair] * len(counts) + rights[1:][is_pair]
            codes, kinds, together = np.unique(codes, return_inverse=True, return_counts=True)
            left, right = np.divmod(codes, len(counts))
            expected = counts[left] * counts[right] / len(units)
            gain = together * np.log2(together / expected) - (together - expected) / np.log(2)
            is_good = (together >= self._settings.min_count) & (together > expected)
            if lefts is not rights:
                fillers = (units[1:] if rights is slots else units[:-1])[is_pair]
                each, times = np.unique(kinds * size + fillers, return_counts=True)
                is_good &= together > self._settings.min_lift * expected
                most = self._settings.max_monopoly * together[each // size]
                is_good[(each // size)[times > most]] = False
            for index in np.flatnonzero(is_good & (gain > self._settings.penalty)).tolist():
                parts = (
                    self._patterns[it] if it < size else (it - size,)
                    for it in (left.item(index), right.item(index))
                )
                pattern = sum(parts, ())
                if pattern not in known and self._is_allowed(pattern):
                    known.add(pattern)
                    self._patterns.append(pattern)
                    added.append(together[index] / 2)
        self._counts = np.concatenate([self._counts, added])

    def _is_allowed(self, pattern: Pattern) -> bool:
        words = [symbol for symbol in pattern if symbol < len(self._words)]
        fits = len(pattern) <= LONGEST and len(pattern) - len(words) <= self._settings.most_slots
        return fits and not all(self._is_mark[word] for word in words)

    def _inventory(self) -> Inventory:
        size, fillers = len(self._words), self._filler_counts().round(2)
        symbols = sorted(
            {symbol for pattern in self._patterns for symbol in pattern if symbol >= size}
        )
        elements: dict[int, str | int] = dict(enumerate(self._words))
        elements |= {symbol: number for number, symbol in enumerate(symbols)}
        members = (np.flatnonzero(self._classes == symbol).tolist() for symbol in symbols)
        categories = [
            SlotCategory({self._words[it]: fillers.item(it) for it in each}, True)
            for each in members
        ]
        constructions = [
            Construction(
                tuple(map(elements.__getitem__, pattern)),
                round(count, 2),
                saved * (len(pattern) > 1),
            )
            for pattern, count, saved in zip(
                self._patterns, self._counts.tolist(), self._saved.tolist(), strict=True
            )
        ]
        return Inventory(self._frequencies, constructions, categories)
