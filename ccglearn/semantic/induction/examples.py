"""Pairs made ready for the learning loop, and what is known of a corpus before any parsing."""

from collections import Counter
from dataclasses import dataclass
from math import prod
from os.path import commonprefix
from typing import NamedTuple

import numpy as np

from ccglearn.chart.cky import MAX_TOKENS
from ccglearn.core.numeric import Floats, Ints, ints
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.logic.terms import Term, constants
from ccglearn.semantic.induction.association import Associations, Cooccurrence
from ccglearn.semantic.induction.hypotheses import Catalogue, Hypotheses
from ccglearn.semantic.induction.splitting import Unlearnable
from ccglearn.semantic.induction.types import Sorts
from ccglearn.semantic.lexicon.templates import factor, is_logical
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.settings import Settings
from ccglearn.text.tokens import Units, Vocabulary

MAX_WORK = 2e8
"""Hypotheses times the cube of the sentence's length, for one pair."""
MAX_CONSTANTS_IN_MEANING = 60
SPELLED, MISSPELLED, UNSAID = 0.3, 0.01, 0.3
"""The chance that a stem spells its constant, and the price of each letter that either adds."""
IDLE_USES, LEAST_IDLE = 50, 0.003
"""Each word starts as if it had meant nothing so often, and always may."""
UNLISTED = 1e-5
"""How much less likely a seed constant is to have a form that the seed lexicon does not list."""


class Reading(NamedTuple):
    """A pair as first read: its tokens, and where forms of the seed lexicon stand."""

    pair: Pair
    tokens: list[str]
    seeds: list[tuple[int, int, str]]
    grid: Cooccurrence


@dataclass(eq=False)
class Example:
    """A pair's segments and hypotheses, with their priors, in the catalogue's numbers."""

    pair: Pair
    tokens: list[str]
    spans: Ints
    """The start and end of each form. The single tokens come first, in order."""
    forms: Ints
    chances: Floats
    """The probability of each form's tokens, were they drawn at random."""
    hypotheses: Hypotheses
    lexemes: Ints
    shapes: Ints
    lexeme_priors: Floats
    form_priors: Floats
    """[lexeme, span]"""
    root_weights: Floats
    """For each candidate, one over its chance: a meaning is given, so a small one is no
    likelier."""
    idleness: Floats
    """How freely each token may mean nothing. Without it, nouns take over what `the` means."""


class Corpus:
    """The pairs read so far: their types, frequencies and word associations."""

    def __init__(self, seeds: Lexicon, settings: Settings) -> None:
        self.seeds = seeds
        self.settings = settings
        self.vocabulary = Vocabulary(seeds.by_form, settings.units)
        self.size = self._tokens = self._constants = 0
        self.sorts = Sorts()
        self.catalogue = Catalogue(self.sorts, settings.node_price)
        self.associations = Associations(settings.association_smoothing)
        self._token_counts: Counter[str] = Counter()
        self._constant_counts: Counter[str] = Counter()
        self._seed_lexemes: dict[str, set[tuple[str, ...]]] = {}
        for entry in seeds:
            if entry.meaning is not None:
                self.sorts.declare(entry.meaning, entry.category)
                lexeme = tuple(symbol.name for symbol in factor(entry.meaning)[0])
                self._seed_lexemes.setdefault(entry.form, set()).add(lexeme)
        self._seeded = {
            lexeme[0] for lexemes in self._seed_lexemes.values() for lexeme in lexemes if lexeme
        }

    def read(self, pair: Pair) -> Reading:
        """Take note of a pair's words and constants."""
        tokens = self.vocabulary.cut(pair.sentence)
        if not tokens:
            raise Unlearnable("its sentence is empty")
        if len(tokens) > MAX_TOKENS:
            raise Unlearnable(f"its sentence has more than {MAX_TOKENS} tokens")
        if any(len(constants(each)) > MAX_CONSTANTS_IN_MEANING for each in pair.meanings):
            raise Unlearnable(f"its meaning has more than {MAX_CONSTANTS_IN_MEANING} constants")
        for meaning in pair.meanings:
            self.sorts.observe(meaning)
            if pair.category:
                self.sorts.declare(meaning, pair.category)
        names = [name for meaning in pair.meanings for name in _lexical(meaning)]
        self.size += 1
        self._tokens += len(tokens)
        self._constants += len(names)
        self._token_counts.update(tokens)
        self._constant_counts.update(names)
        seeds = [
            (start, end, form)
            for start, end, form in self.vocabulary.matches(tokens)
            if any(set(lexeme) <= set(names) for lexeme in self._seed_lexemes.get(form, ()))
        ]
        # What the seed lexicon explains is no evidence about anything else.
        explained = {place for start, end, _ in seeds for place in range(start, end)}
        said = {name for *_, form in seeds for each in self._seed_lexemes[form] for name in each}
        grid = self.associations.grid(
            [name for name in names if name not in said],
            [token for place, token in enumerate(tokens) if place not in explained],
            1 / len(pair.meanings),
        )
        return Reading(pair, tokens, seeds, grid)

    def segment(self, reading: Reading) -> Example:
        """Step 1. Cut the sentence into forms, and the meaning into units."""
        pair, tokens = reading.pair, reading.tokens
        hypotheses = self.catalogue.hypotheses(pair.meanings, pair.category)
        if len(hypotheses.rows) * len(tokens) ** 3 > MAX_WORK:
            raise Unlearnable("its sentence is too long for a meaning of this size")
        longest = self.settings.longest_form if self.settings.units is Units.WORDS else len(tokens)
        spans = [
            (start, start + width)
            for width in range(1, longest + 1)
            for start in range(len(tokens) - width + 1)
        ]
        spans += [(start, end) for start, end, _ in reading.seeds if end - start > longest]
        forms = [self.vocabulary.join(tokens[start:end]) for start, end in spans]
        numbers, lexemes = self.catalogue.numbers, hypotheses.lexemes
        frequencies = np.array([self._token_counts[token] for token in tokens])
        frequencies = frequencies / self._tokens
        return Example(
            pair,
            tokens,
            ints(spans),
            ints([numbers["form", form] for form in forms]),
            _products(frequencies[None], spans)[0],
            hypotheses,
            ints([numbers["lexeme", lexeme] for lexeme in lexemes]),
            ints([numbers["shape", tuple(shape for _, shape in lexeme)] for lexeme in lexemes]),
            np.array([self._lexeme_prior([name for name, _ in each]) for each in lexemes]),
            self._form_priors(reading, hypotheses, spans, forms, frequencies),
            np.array([1 / self._chance(meaning) for meaning in pair.meanings]),
            self._idleness(reading),
        )

    def _idleness(self, reading: Reading) -> Floats:
        """Low for a token whose uses are nearly all put down to one constant of the meaning."""
        uses = np.array([self._token_counts[token] for token in reading.tokens])
        names = [name for meaning in reading.pair.meanings for name in _lexical(meaning)]
        said = self.associations.alignments(names, reading.tokens).max(0)
        idleness: Floats = np.maximum((1 - (said / (uses + IDLE_USES)) ** 2) ** 3, LEAST_IDLE)
        return idleness

    def _chance(self, meaning: Term) -> float:
        shares = (self._constant_counts[name] / self._constants for name in _lexical(meaning))
        return prod(min(1, self.settings.predictability * share) for share in shares)

    def _lexeme_prior(self, names: list[str]) -> float:
        prior = 1.0
        for name in names:
            prior *= self._constant_counts[name] / self._constants
        is_swallowed = len(names) > 1 and not self._seeded.isdisjoint(names)
        return prior * self.settings.name_price if is_swallowed else prior

    def _form_priors(
        self,
        reading: Reading,
        hypotheses: Hypotheses,
        spans: list[tuple[int, int]],
        forms: list[str],
        frequencies: Floats,
    ) -> Floats:
        """P(form | lexeme): each token goes with one of the lexeme's constants."""
        lexemes = [tuple(name for name, _ in lexeme) for lexeme in hypotheses.lexemes]
        names = list(dict.fromkeys(name for lexeme in lexemes for name in lexeme))
        strengths = self.associations.strengths(names, reading.tokens)
        listed = [place for place, token in enumerate(reading.tokens) if self.seeds[token]]
        strengths[:, listed] *= self.settings.name_price
        is_said = {n for *_, form in reading.seeds for ls in self._seed_lexemes[form] for n in ls}
        for place, name in enumerate(names):
            if name in is_said:
                strengths[place] = UNLISTED
        mixture = np.zeros((len(lexemes), len(names) + 1))
        for row, lexeme in enumerate(lexemes):
            for name in lexeme:
                mixture[row, names.index(name)] += 1 / len(lexeme)
            mixture[row, -1] = not lexeme
        priors = _products(mixture @ np.vstack([strengths, frequencies]), spans)
        if self.settings.units is Units.WORDS:
            priors *= [self.settings.long_form_price ** (end - start - 1) for start, end in spans]
        else:
            priors *= [self.settings.long_morph_price ** (end - start) for start, end in spans]
            for row, lexeme in enumerate(lexemes):
                spelled = _spelled(lexeme, forms)
                is_stem = len(lexeme) == 1 and spelled.max() > SPELLED * UNSAID**4
                priors[row] = spelled + priors[row] * (UNLISTED if is_stem else 1)
        for span, form in enumerate(forms):
            for lexeme in self._seed_lexemes.get(form, ()):
                priors[[each == lexeme for each in lexemes], span] = 1.0
        return priors


def _spelled(lexeme: tuple[str, ...], forms: list[str]) -> Floats:
    """The chance of each form, if it spells the start of one of the constants, as a stem may."""
    chances = np.zeros(len(forms))
    for name in lexeme:
        for span, form in enumerate(forms):
            if len(form) > 1 and name.startswith(form[:2]):
                shared = len(commonprefix([name, form]))
                unsaid = len(name.rpartition(":")[0] or name) - shared
                chances[span] += (
                    SPELLED * MISSPELLED ** min(len(form) - shared, 9) ** 2 * UNSAID**unsaid
                )
    return chances


def _lexical(meaning: Term) -> list[str]:
    return [name for name in constants(meaning) if not is_logical(name)]


def _products(by_token: Floats, spans: list[tuple[int, int]]) -> Floats:
    """For each row, the product over each span's tokens."""
    sums = np.zeros((len(by_token), by_token.shape[1] + 1))
    sums[:, 1:] = np.log(by_token).cumsum(1)
    starts, ends = ints(spans).T
    products: Floats = np.exp(sums[:, ends] - sums[:, starts])
    return products
