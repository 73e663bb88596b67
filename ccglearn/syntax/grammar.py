"""The learned grammar: its probabilities, the part of it that is listed, and that as a lexicon."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import log
from typing import NamedTuple, Self

import numpy as np

from ccglearn.core.numeric import Flags, Floats, Ints
from ccglearn.grammar.categories import BACKWARD, FORWARD, Atom, Category, Functor, S, one_of
from ccglearn.grammar.features import is_variable
from ccglearn.grammar.lexicon import Entry
from ccglearn.syntax.chart import LEFT, RIGHT, SIDES, Structure, Tables
from ccglearn.syntax.corpus import RARE
from ccglearn.syntax.estimation import Estimate, normalised
from ccglearn.syntax.settings import Settings

UNKNOWN = 0.1
"""Unknown words are given so much of the probability that rare words have."""
TYPICAL = 0.3
"""An atom may be named after a word that it has at least this often, beside its commonest."""


class Listed(NamedTuple):
    """What of each of the `Tables` the lexicon has."""

    roots: Flags
    entries: Flags
    valences: Flags
    fillers: Flags

    @classmethod
    def of(cls, estimate: Estimate, coverage: float) -> Self:
        given, (results, choices) = estimate.given, estimate.structure
        roots, entries, valences, fillers = (_covering(it, coverage) for it in estimate.counts)
        if given.is_closed:
            roots = np.array([name == S.name for name in given.names.values()])
            entries[:] = False
        for word, category in given.entries:
            entries[word] |= choices[word] == category
        is_used = np.isin(np.arange(len(results)), choices[entries])
        has_words = np.isin(np.arange(len(roots)), results[is_used])
        fillers &= has_words
        valences[..., 1:] &= np.logical_and.accumulate(fillers.any(3), 2)
        valences &= is_used[:, None, None]
        fillers &= np.logical_or.accumulate(valences[..., :0:-1], 2)[..., ::-1, None]
        return cls(roots & has_words, entries, valences, fillers)

    def size(self, choices: Ints) -> int:
        """Its entries, and its other choices. Words with the same categories list them once, as a
        class, and a slot with one atom has no choice."""
        classes = {
            frozenset(it[is_listed]) for it, is_listed in zip(choices, self.entries, strict=True)
        }
        others = self.roots, self.valences, self.fillers
        return sum(map(len, classes)) + sum(int(it.sum() - it.any(-1).sum()) for it in others)


def _covering(counts: Floats, coverage: float) -> Flags:
    """In each row, the greatest counts that cover this share of it."""
    ordered = -np.sort(-counts)
    needed = (ordered.cumsum(-1) < coverage * counts.sum(-1, keepdims=True)).sum(-1, keepdims=True)
    least = np.take_along_axis(ordered, np.minimum(needed, counts.shape[-1] - 1), -1)
    return np.asarray(
        (counts >= np.maximum(least, np.minimum(0.5, ordered[..., :1]))) & (counts > 0)
    )


class LearnedGrammar(NamedTuple):
    words: Sequence[str]
    endings: Sequence[str]
    """The tables have a row for each word, and then for the unknown words with each ending."""
    names: Sequence[str]
    uses: Ints
    """Of the atoms. Uses are counted in the training text."""
    structure: Structure
    tables: Tables
    """Here an entry is not scaled."""
    listed: Listed

    @classmethod
    def of(cls, estimate: Estimate, settings: Settings) -> Self:
        corpus, (results, choices) = estimate.corpus, estimate.structure
        tables, listed = estimate.tables(settings.discount), Listed.of(estimate, settings.coverage)
        entries = tables.entries * normalised(corpus.counts)[:, None]
        unknown = np.zeros((len(corpus.endings), len(results)))
        likeness = UNKNOWN * np.minimum(1, RARE / corpus.counts) ** 2 / RARE
        np.add.at(unknown, (corpus.ending[:, None], choices), entries * likeness[:, None])
        unknown += unknown.mean(0) / len(corpus.words)  # an ending may have lost all its words
        guesses = np.argsort(-unknown, stable=True)[:, : choices.shape[1]]
        return cls(
            corpus.words.in_order,
            corpus.endings.in_order,
            _names(estimate),
            np.bincount(
                results[choices].ravel(), estimate.counts.entries.ravel(), len(tables.roots)
            )
            .round()
            .astype(np.int64),
            Structure(results, np.vstack([choices, guesses])),
            tables._replace(entries=np.vstack([entries, np.take_along_axis(unknown, guesses, 1)])),
            listed._replace(entries=np.vstack([listed.entries, np.zeros_like(guesses, np.bool_)])),
        )

    def start(self) -> Atom:
        return self._one_of(self.tables.roots, self.listed.roots)

    def entries(self) -> Iterator[Entry]:
        """A word's commonest come first. A weight is log P(word, category | the atom it gives)."""
        frames = [list(self._frames(it)) for it in range(len(self.structure.results))]
        for number, word in enumerate(self.words):
            is_listed = self.listed.entries[number]
            categories, chances = self.structure.choices[number], self.tables.entries[number]
            found = [
                (self.uses[self.structure.results[each]] * chance * share, category, chance * share)
                for each, chance in zip(categories[is_listed], chances[is_listed], strict=True)
                for category, share in frames[each]
            ]
            for _, category, chance in sorted(found, key=lambda it: -it[0]):
                yield Entry(word, category, None, round(log(chance), 2) + 0.0)

    def category(self, number: int, rights: Sequence[Atom], lefts: Sequence[Atom]) -> Category:
        """With these slots, the nearest first."""
        category: Category = Atom(self.names[self.structure.results[number]])
        for slash, slots in ((BACKWARD, lefts), (FORWARD, rights)):
            for slot in reversed(slots):
                category = Functor(category, slash, slot)
        return category

    def _frames(self, number: int) -> Iterator[tuple[Category, float]]:
        is_listed, chances = self.listed.valences[number], self.tables.valences[number]
        fillers, are_listed = self.tables.fillers[number], self.listed.fillers[number]
        rights, lefts = (
            [
                self._one_of(*it)
                for it in zip(fillers[side], are_listed[side], strict=True)
                if it[1].any()
            ]
            for side in SIDES
        )
        for right, left in product(*map(np.flatnonzero, is_listed)):
            share = chances[RIGHT, right] * chances[LEFT, left]
            yield self.category(number, rights[:right], lefts[:left]), share

    def _one_of(self, chances: Floats, is_listed: Flags) -> Atom:
        atoms: Ints = np.flatnonzero(is_listed)
        return one_of([self.names[it] for it in atoms[np.argsort(-chances[atoms], stable=True)]])


def _names(estimate: Estimate) -> list[str]:
    """The commonest atoms choose first. One whose typical words are all taken adds a number."""
    (results, _), words = estimate.structure, estimate.corpus.words.in_order
    counts = np.zeros((len(estimate.counts.roots), len(words)), np.float32)
    np.add.at(counts, results, estimate.by_category(estimate.counts.entries).toarray().T)
    names, repeats = dict(estimate.given.names), Counter[str]()
    taken = {S.name, *names.values()}
    for atom in np.argsort(-counts.sum(1), stable=True).tolist():
        if atom not in names:
            typical = np.flatnonzero(counts[atom] >= TYPICAL * counts[atom].max())
            ranked = typical[np.argsort(-counts[atom, typical], stable=True)]
            plain = ["".join(filter(str.isalnum, words[it].upper())) or "MARK" for it in ranked]
            name = next((it for it in plain if it not in taken and not is_variable(it)), plain[0])
            while name in taken or is_variable(name):
                repeats[plain[0]] += 1
                name = f"{plain[0] * (1 + is_variable(plain[0]))}{repeats[plain[0]] + 1}"
            names[atom] = name
            taken.add(name)
    return [names[atom] for atom in range(len(counts))]
