"""Expected counts, the probabilities that they give, and stepwise EM (Liang and Klein 2009).

Each count n gives up d·n / (n + d), and what is given up goes to likely things that were not heard:
to a category, the words of categories that share words with it and that end alike; to a slot, the
atoms of slots that share atoms with it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
lazy from scipy import sparse

from ccglearn.core.numeric import Floats, Ints, ints, kernel
from ccglearn.core.progress import Progress, track
from ccglearn.syntax.chart import Structure, Tables, expect, new_chart
from ccglearn.syntax.corpus import Corpus
from ccglearn.syntax.settings import Settings

REFRESH = 10
"""Steps between two computations of what is likely though unheard."""
SMALLEST_BATCH = 50
SURE = 1e4
"""The count that pins a given category's slots."""
UNHEARD_ROOT, UNHEARD_VALENCE, ANY_WORD = 0.1, 0.02, 0.01
HESITANCY = 2.0
"""A batch that has a word so often counts as half of what is known of it, at most."""


def normalised(counts: Floats, axis: int = -1) -> Floats:
    return np.asarray(counts / counts.sum(axis, keepdims=True))


@dataclass
class Given:
    """What a seed lexicon or a sketch has settled."""

    names: Mapping[int, str] = field(default_factory=dict)
    """Of atoms, which are never split."""
    slots: Mapping[int, tuple[tuple[int, ...], ...]] = field(default_factory=dict)
    """Of categories: the atom for each slot on each side."""
    entries: frozenset[tuple[int, int]] = frozenset()
    """Pairs of a word and a category."""
    is_closed: bool = False
    """Whether they are the whole lexicon."""

    def pairs(self) -> Ints:
        """A row of the words, and one of their categories."""
        return ints(sorted(self.entries)).reshape(-1, 2).T


class Estimate:
    def __init__(
        self, corpus: Corpus, structure: Structure, counts: Tables, given: Given, settings: Settings
    ) -> None:
        self.corpus, self.structure, self.counts = corpus, structure, counts
        self.given, self._settings = given, settings
        self.refresh(moves=False)

    def fit(
        self,
        steps: int,
        passes: float,
        rate: float,
        random: np.random.Generator,
        progress: Progress,
        held: float = 0,
    ) -> None:
        """For the share `held` of the steps, the words keep their categories."""
        corpus, rows = self.corpus, len(self.corpus.pool)
        size = min(rows, max(SMALLEST_BATCH, round(passes * rows / steps)))
        steps = min(steps, max(REFRESH, round(4 * passes * rows / size)))
        order = np.concatenate([random.permutation(rows) for _ in range(steps * size // rows + 1)])
        stage = f"fitting {len(self.counts.roots)} atoms"
        for step in track(range(steps), stage, progress):
            batch, moves = order[step * size : (step + 1) * size], step >= held * steps
            tables = self.tables(self._settings.training_discount)
            _, heard = self.expect(tables, corpus.pool[batch], corpus.weights[batch])
            falling = rate * min(1, 2 * (1 - step / steps))
            self._step(heard, max(falling, min(0.5, size / rows)), size / rows, moves)
            if (step + 1) % REFRESH == 0:
                self.refresh(moves and not self.given.is_closed)

    def expect(self, tables: Tables, bounds: Ints, weights: Floats) -> tuple[Floats, Tables]:
        longest, counts = int(np.diff(bounds).max()), Tables(*map(np.zeros_like, tables))
        # A closed lexicon may have just one derivation, which no beam must lose.
        beam = 0.0 if self.given.is_closed else float(self._settings.beam)
        chart = new_chart(tables, longest)._replace(shares=self._shares, beam=beam)
        outside, text = new_chart(tables, longest), self.corpus.text
        return expect(text, bounds, weights, self.structure, tables, chart, outside, counts), counts

    def _step(self, heard: Tables, rate: float, share: float, moves: bool) -> None:
        for old, new in zip(self.counts, heard, strict=True):
            if old is not self.counts.entries:
                old *= 1 - rate
                new *= rate / share
                old += new
        if moves:
            # A word keeps its count in the corpus, and changes only when it is heard.
            times, counts = heard.entries.sum(1), self.corpus.counts
            rows = np.flatnonzero(times)
            times, counts, entries = times[rows], counts[rows], self.counts.entries
            rates = np.minimum(
                times / (times + HESITANCY), rate * np.minimum(1, times / counts / share)
            )
            wanted = heard.entries[rows] * (counts / times)[:, None]
            entries[rows] += rates[:, None] * (wanted - entries[rows])
        self._pin()

    def _close(self) -> None:
        """A word that is given some categories has no others."""
        is_given = np.zeros((len(self.corpus.words), len(self.structure.results)), np.bool_)
        is_given[tuple(self.given.pairs())] = True
        own = np.take_along_axis(is_given, self.structure.choices, 1)
        self._is_open = own | ~own.any(1, keepdims=True)
        self._pin()

    def _pin(self) -> None:
        _, entries, valences, fillers = self.counts
        for category, sides in self.given.slots.items():
            valences[category], fillers[category] = 0, 0
            for side, atoms in enumerate(sides):
                valences[category, side, len(atoms)] = SURE
                fillers[category, side, range(len(atoms)), atoms] = SURE
        entries *= self._is_open

    def tables(self, discount: float) -> Tables:
        """An entry is divided by its word's share of the text, to keep the chart in range."""
        (roots, entries, valences, fillers), (results, choices) = self.counts, self.structure
        spared = discount * entries / (entries + discount)
        pooled = np.bincount(choices.ravel(), spared.ravel(), len(results)) + 1
        smoothed = entries - spared + pooled[choices] * self._likely_entries
        atoms = results[choices]
        totals = np.bincount(atoms.ravel(), smoothed.ravel(), len(roots)) + 1e-300
        self._shares = totals
        slots, likely = fillers.reshape(-1, len(roots)), self._likely_fillers
        return Tables(
            normalised(roots + UNHEARD_ROOT),
            smoothed / totals[atoms] / normalised(self.corpus.counts)[:, None],
            normalised(valences + UNHEARD_VALENCE),
            _smoothed(slots, likely, discount).reshape(fillers.shape),
        )

    def refresh(self, moves: bool) -> None:
        """Work out what is likely though unheard. If it `moves`, words choose categories again."""
        self._close()
        likely = self._likely_words()
        if moves:
            entries, discount = self.counts.entries, self._settings.discount
            spared = (discount * entries / (entries + discount)).ravel()
            pooled = np.bincount(self.structure.choices.ravel(), spared, likely.shape[1]) + 1
            self.choose(self.by_category(entries), likely * pooled.astype(np.float32))
            self._close()
        choices = self.structure.choices
        own = np.take_along_axis(likely, choices, 1).astype(np.float64) * self._is_open
        totals = np.bincount(choices.ravel(), own.ravel(), likely.shape[1]) + 1e-300
        self._likely_entries = own / totals[choices]
        slots = self.counts.fillers.reshape(-1, len(self.counts.roots))
        types = slots / (slots + 1) + np.float32(1e-6)
        self._likely_fillers = normalised(
            normalised(types) @ normalised(types.T @ normalised(types))
        )

    def by_category(self, entries: Floats) -> sparse.csr_array:
        choices = self.structure.choices
        starts = np.arange(len(choices) + 1) * choices.shape[1]
        shape = len(choices), len(self.structure.results)
        return sparse.csr_array(
            (entries.ravel().astype(np.float32), choices.ravel(), starts), shape
        )

    def choose(self, counts: sparse.csr_array, unheard: Floats) -> None:
        choices, entries = best_choices(
            counts.toarray(), unheard, self.corpus, self.given, self._settings
        )
        self.structure = self.structure._replace(choices=choices)
        self.counts = self.counts._replace(entries=entries)

    def _likely_words(self) -> Floats:
        """P(word | category), were it to have a word that it has not had."""
        entries, ending = self.counts.entries, self.corpus.ending
        types = self.by_category(entries / (entries + 1))
        per_category, per_word = types.sum(0) + np.float32(1e-6), types.sum(1) + np.float32(1e-9)
        shared = (types.T @ (types / per_word[:, None])).toarray()
        likely = types @ (shared / per_category / per_category[:, None]) + np.float32(1e-9)
        words = np.arange(len(ending))
        by_ending = sparse.csr_array((np.ones(len(ending), np.float32), (ending, words)))
        endings = (by_ending @ types).toarray()
        endings += 2 * normalised(endings.sum(1, keepdims=True), 0)
        likely *= (endings / (by_ending @ likely + np.float32(1e-9)))[ending]
        likely *= (1 - ANY_WORD) / likely.sum(0)
        likely += ANY_WORD * normalised(per_word)[:, None]
        return np.asarray(likely)


def best_choices(
    counts: Floats, unheard: Floats | float, corpus: Corpus, given: Given, settings: Settings
) -> tuple[Ints, Floats]:
    """Each word's likeliest categories, with its count shared out among them."""
    scores = counts + unheard
    scores[tuple(given.pairs())] = np.inf
    most = min(max(np.isinf(scores).sum(1).max(), settings.choices), scores.shape[1])
    choices = np.ascontiguousarray(np.argpartition(-scores, most - 1)[:, :most])
    kept = np.take_along_axis(counts, choices, 1).astype(np.float64) + 1e-9
    return choices, normalised(kept) * corpus.counts[:, None]


@kernel
def _smoothed(counts: Floats, likely: Floats, discount: float) -> Floats:
    chances, single = np.empty_like(counts), np.float32(discount)
    for row in range(len(counts)):
        total, pooled = np.float32(1), np.float32(1)
        for column in range(counts.shape[1]):
            count = counts[row, column]
            chances[row, column] = count * count / (count + single)
        for column in range(counts.shape[1]):
            total += counts[row, column]
            pooled += counts[row, column] - chances[row, column]
        for column in range(counts.shape[1]):
            chances[row, column] = (chances[row, column] + pooled * likely[row, column]) / total
    return chances
