"""Runs of the learning loop, pooled into the share of analyses that cut at each place."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import product

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering, ints
from ccglearn.core.progress import Progress, track
from ccglearn.morphology.sampling import store
from ccglearn.morphology.sampling.finals import find_finals
from ccglearn.morphology.sampling.priors import BANDS, fit_priors
from ccglearn.morphology.sampling.store import FIRST_AFFIX
from ccglearn.morphology.sampling.strings import LENGTH, affix_support, free_stems, number_strings
from ccglearn.morphology.sampling.sweep import Chart, sweep
from ccglearn.morphology.sampling.ties import list_affixes, tie
from ccglearn.morphology.settings import Settings
from ccglearn.morphology.sounds import Sounds
from ccglearn.text.sounds import find_vowels


def cut_shares(
    words: Mapping[str, float], settings: Settings, random: np.random.Generator, progress: Progress
) -> tuple[Floats, Sounds]:
    """For each letter of the words, end to end, how often a morph starts there; and the
    alternations that the samples most often had."""
    sampler = _Sampler(words, settings, random)
    chains = int(np.clip(settings.effort // len(words), *settings.chains))
    cuts, first_kept = np.zeros(len(sampler.strings.letters)), settings.sweeps // 2
    rounds = list(product(range(chains), range(settings.sweeps)))
    alternations: Counter[tuple[str, ...]] = Counter()
    for _, number in track(rounds, "learning the lexicon", progress):
        sampler.sweep(number)
        if number >= first_kept:
            store.count_cuts(sampler.strings, sampler.entries, cuts)
            alternations[sampler.archiphonemes()] += 1
    ((usual, _),) = alternations.most_common(1)
    sounds = Sounds(sampler.vowels, {letter: letters for letters in usual for letter in letters})
    return cuts / alternations.total(), sounds


class _Sampler:
    def __init__(
        self, words: Mapping[str, float], settings: Settings, random: np.random.Generator
    ) -> None:
        text = "".join(words).translate(str.maketrans(find_finals(words, settings)))
        lengths = ints(list(map(len, words)))
        alphabet = Numbering(["", *(letter for letter, _ in Counter(text).most_common())])
        self.strings = number_strings(ints([alphabet[letter] for letter in text]), lengths)
        self._settings, self._random = settings, random
        counts = np.array(list(words.values()), np.float64)
        self._bands = np.minimum(1 + np.log(counts / counts.min()), BANDS - 1).astype(np.int32)
        support = affix_support(self.strings, settings.longest_affix, settings.shortest_base)
        self._is_affix, self._alphabet = support > 0, alphabet.in_order
        self.vowels = find_vowels(words)
        is_vowel = np.array([letter in self.vowels for letter in self._alphabet])
        self._affixes = list_affixes(self.strings, support, is_vowel, settings.longest_affix)
        self._free = free_stems(self.strings, support, settings.shortest_base)
        self._chart = Chart.empty(int(lengths.max()), settings.sampled_categories, random)

    def sweep(self, number: int) -> None:
        """Sweep 0 starts a new run, in which every word is a root."""
        if number == 0:
            self.entries = self._all_roots()
        strings, entries, settings = self.strings, self.entries, self._settings
        stored = np.flatnonzero(entries[:, store.STEP])
        priors = fit_priors(strings, entries, stored, self._free, settings, number)
        self._ties = ties = tie(strings, entries, stored, self._affixes, settings)
        counts = store.recount(entries, stored, ties.morphemes, settings.sampled_categories)
        lengths = strings.places[stored, LENGTH] + self._random.random(len(stored))
        order = stored[np.argsort(lengths)]
        sweep(order, strings, counts, self._affixes, ties, priors, self._chart)

    def archiphonemes(self) -> tuple[str, ...]:
        """The letters of each, in the last sweep."""
        groups: defaultdict[int, str] = defaultdict(str)
        for letter, first in zip(self._alphabet, self._ties.archiphonemes.tolist(), strict=True):
            groups[first] += letter
        return tuple(letters for letters in groups.values() if len(letters) > 1)

    def _all_roots(self) -> Ints:
        words, affixes = self.strings.words, len(self._affixes.novelty)
        categories = self._settings.sampled_categories
        entries = np.zeros((len(self.strings.places), store.COLUMNS), np.int32)
        entries[words, store.STEP] = store.ROOT
        entries[words, store.BAND] = self._bands
        entries[words, store.CATEGORY] = self._random.integers(categories, size=len(words))
        entries[:, store.AFFIX :][self._is_affix] = np.arange(FIRST_AFFIX, affixes)
        return entries
