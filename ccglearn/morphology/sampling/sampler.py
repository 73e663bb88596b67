"""Runs of the learning loop, pooled into the share of analyses that cut at each place."""

from collections import Counter
from collections.abc import Mapping
from itertools import product

import numpy as np

from ccglearn.core.numeric import Floats, Numbering, ints
from ccglearn.core.progress import Progress, track
from ccglearn.morphology.sampling import store
from ccglearn.morphology.sampling.priors import BANDS, fit_priors
from ccglearn.morphology.sampling.store import FIRST_AFFIX, Store
from ccglearn.morphology.sampling.strings import LENGTH, affix_support, number_strings
from ccglearn.morphology.sampling.sweep import Chart, sweep
from ccglearn.morphology.settings import Settings


def cut_shares(
    words: Mapping[str, float], settings: Settings, random: np.random.Generator, progress: Progress
) -> Floats:
    """For each letter of the words, end to end, how often a morph starts there."""
    sampler = _Sampler(words, settings, random)
    chains = int(np.clip(settings.effort // len(words), *settings.chains))
    gain = sampler.trial(is_naive=True) / (sampler.trial(is_naive=False) + 1e-9)
    naive_chains = round(np.interp(gain, settings.naive_gain, (0, chains)))
    cuts, first_kept = np.zeros(len(sampler.strings.letters)), settings.sweeps // 2
    rounds = list(product(range(chains), range(settings.sweeps)))
    for chain, number in track(rounds, "learning the lexicon", progress):
        sampler.sweep(number, chain < naive_chains)
        if number >= first_kept:
            store.count_cuts(sampler.strings, sampler.store.entries, cuts)
    return cuts / (chains * (settings.sweeps - first_kept))


class _Sampler:
    def __init__(
        self, words: Mapping[str, float], settings: Settings, random: np.random.Generator
    ) -> None:
        text, lengths = "".join(words), ints(list(map(len, words)))
        alphabet = Numbering(["", *(letter for letter, _ in Counter(text).most_common())])
        self.strings = number_strings(ints([alphabet[letter] for letter in text]), lengths)
        self._settings, self._random = settings, random
        counts = np.array(list(words.values()), np.float64)
        self._bands = np.minimum(1 + np.log(counts / counts.min()), BANDS - 1).astype(np.int32)
        support = affix_support(self.strings, settings.longest_affix, settings.shortest_base)
        self._is_affix = support > 0
        shares = support[self._is_affix] / max(1, support.sum())
        self._novelty = np.concatenate([np.zeros(FIRST_AFFIX), shares])
        self._chart = Chart.empty(int(lengths.max()), settings.sampled_categories, random)

    def trial(self, is_naive: bool) -> float:
        """The share of the words that a short run cuts."""
        for number in range(self._settings.naive_sweeps):
            self.sweep(number, is_naive)
        return float(np.mean(self.store.entries[self.strings.words, store.STEP] != store.ROOT))

    def sweep(self, number: int, is_naive: bool) -> None:
        """Sweep 0 starts a new run, in which every word is a root."""
        if number == 0:
            self.store = self._all_roots()
        strings, entries = self.strings, self.store.entries
        stored = np.flatnonzero(entries[:, store.STEP])
        is_naive = is_naive and number < self._settings.naive_sweeps
        priors = fit_priors(strings, entries, stored, self._settings, number, is_naive)
        lengths = strings.places[stored, LENGTH] + self._random.random(len(stored))
        sweep(stored[np.argsort(lengths)], strings, self.store, self._novelty, priors, self._chart)

    def _all_roots(self) -> Store:
        words, uses = self.strings.words, len(self._novelty)
        categories = self._settings.sampled_categories
        entries = np.zeros((len(self.strings.places), store.COLUMNS), np.int32)
        entries[words, store.STEP] = store.ROOT
        entries[words, store.BAND] = self._bands
        entries[words, store.CATEGORY] = self._random.integers(categories, size=len(words))
        entries[:, store.AFFIX :][self._is_affix] = np.arange(FIRST_AFFIX, uses)
        taken, given = np.zeros((2, uses, categories))
        return Store(entries, taken, given, np.zeros(uses), np.zeros(categories))
