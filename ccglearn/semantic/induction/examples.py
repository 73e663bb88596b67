"""Step 1: cut each sentence into forms, and each meaning into units."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import compress
from math import ceil, prod
from operator import or_
from sys import intern
from typing import NamedTuple

import numpy as np

from ccglearn.chart.cky import MAX_TOKENS
from ccglearn.core.numeric import Floats, Ints, ints
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import Term, constants
from ccglearn.semantic.induction import spelled
from ccglearn.semantic.induction.alignment import Alignment, Grid
from ccglearn.semantic.induction.hypotheses import Segments
from ccglearn.semantic.induction.morphs import Morph, cut_into_morphs
from ccglearn.semantic.induction.nodes import Nodes, Unlearnable
from ccglearn.semantic.induction.patterns import Patterns, Splits
from ccglearn.semantic.induction.schemas import Catalogue
from ccglearn.semantic.induction.scope import in_scope_order
from ccglearn.semantic.induction.types import Types
from ccglearn.semantic.induction.voices import FREE_CONJUNCTS, Voices, find_tags, in_spoken_order
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.refinement.phrases import Span
from ccglearn.semantic.settings import Settings
from ccglearn.semantic.templates import Lexeme
from ccglearn.text.affixes import is_affix
from ccglearn.text.tokens import Vocabulary, is_ignorable

MAX_CONSTANTS = 100
MAX_CELLS = 1 << 24
"""Of one pair's chart."""
UNLIKELY = 1e-4
MARKS = 0.05
"""How far punctuation may say a constant, beside a word."""
DEFAULTS = 3
"""A constant is left unsaid as if by the share of the pairs that have it, to this power."""
MOVABLE = 0.3
"""A constant may fill a gap if silence or the first word has this share in saying it."""


class Reading(NamedTuple):
    """A pair as first read."""

    pair: Pair
    tokens: list[str]
    constants: list[list[str]]
    """Those of each candidate meaning that words could say."""
    listed: dict[Span, set[str]]
    """The constants that a span surely says, since the seed lexicon lists it, it spells them, or
    it is an affix that was cut out for them."""
    names: list[str]
    words: list[str]
    """The other constants and the other words, which `grid` aligns."""
    grid: Grid


class _Forms(NamedTuple):
    """A sentence's forms, and what they say of its meaning's constants."""

    spans: Ints
    chances: Floats
    """Of each form, were its tokens drawn at random. The last is 1, for silence."""
    names: list[str]
    shares: Floats
    """[constant, form]: the chance that the form says it here. The last column is for silence."""
    of_form: Floats
    """Likewise, P(form | constant)."""
    idleness: Floats
    """How freely each token may mean nothing."""


@dataclass(eq=False)
class Example:
    pair: Pair
    tokens: list[str]
    segments: Segments
    splits: Splits
    names: list[str]
    """The constants that `splits` numbers."""
    reading: Reading | None
    """Until it is segmented loosely."""

    def lexeme(self, number: int) -> Lexeme:
        return self.splits.lexeme(number, self.names)


class Corpus:
    """The pairs read so far: their types, frequencies and alignments."""

    def __init__(self, seeds: Lexicon, signature: Signature, settings: Settings) -> None:
        self.signature, self.settings = signature, settings
        self.vocabulary = Vocabulary(seeds.by_form, settings.units)
        self.types = Types(signature)
        self.catalogue = Catalogue(settings)
        self.alignment = Alignment()
        self._patterns = Patterns(self.catalogue)
        self._tokens: Counter[str] = Counter()
        self._constants: Counter[str] = Counter()
        self._pairs_with: Counter[str] = Counter()
        self._pairs = self._token_total = self._constant_total = 0
        self._morphs: dict[Pair, list[Morph]] = {}
        self._cuts: dict[str, list[str]] = {}
        self._seeds: dict[str, list[set[str]]] = {}
        for form, category, meaning, _ in seeds:
            if meaning is not None:
                self.types.declare(meaning, category)
                self._seeds.setdefault(form, []).append(set(self._lexical(meaning)))

    def learn_morphs(self, pairs: Sequence[Pair]) -> None:
        """Cut these pairs' words as all their meanings suggest, and not by the seed lexicon."""
        sentences = [self.vocabulary.split(pair.sentence) for pair in pairs]
        stems = {word for form in self._seeds for word in form.split(" ")}
        morphs = cut_into_morphs(sentences, list(map(self._said, pairs)), stems)
        self._morphs = dict(zip(pairs, morphs, strict=True))

    def cut(self, pair: Pair) -> list[str]:
        if morphs := self._morphs_of(pair):
            return [it.form for it in morphs]
        if pair.sentence not in self._cuts:
            self._cuts[pair.sentence] = list(map(intern, self.vocabulary.cut(pair.sentence)))
        return self._cuts[pair.sentence].copy()

    def _morphs_of(self, pair: Pair) -> list[Morph]:
        """A pair is slow to hash, and most corpora have no morphs to look up."""
        return self._morphs.get(pair, []) if self._morphs else []

    def places(self, pair: Pair) -> Sequence[int]:
        """Where each token stands in the sentence, in the order in which the chart has them."""
        if (morphs := self._morphs_of(pair)) and self.settings.uses("hopping"):
            return in_scope_order(morphs, pair.meanings[0])
        return range(len(self.cut(pair)))

    def read(self, pair: Pair) -> Reading:
        """Take note of a pair's words and constants."""
        tokens = self.cut(pair)
        if not 0 < len(tokens) <= MAX_TOKENS:
            cause = f"has more than {MAX_TOKENS} tokens" if tokens else "is empty"
            raise Unlearnable(f"its sentence {cause}")
        if any(len(constants(each)) > MAX_CONSTANTS for each in pair.meanings):
            raise Unlearnable(f"its meaning has more than {MAX_CONSTANTS} constants")
        places = self.places(pair)
        tokens = [tokens[place] for place in places]
        for meaning in pair.meanings:
            self.types.observe(meaning)
            if pair.category:
                self.types.declare(meaning, pair.category)
        lexical = list(map(self._lexical, pair.meanings))
        names = [name for each in lexical for name in each]
        self._tokens.update(tokens)
        self._constants.update(names)
        self._pairs_with.update(set(names))
        self._pairs += len(pair.meanings)
        self._token_total += len(tokens)
        self._constant_total += len(names)

        listed = self._listed(tokens, set(names))
        for place, (form, name) in enumerate(self._morphs_of(pair)):
            if name and is_affix(form):
                listed.setdefault((at := places.index(place), at + 1), set()).add(name)
        explained = {place for span in listed for place in range(*span)}
        said = {name for each in listed.values() for name in each}
        names = [name for name in dict.fromkeys(names) if name not in said]
        words = list(dict.fromkeys(it for at, it in enumerate(tokens) if at not in explained))
        likeness = np.zeros((len(names), 1 + len(words) + len(said)))
        if self.settings.uses("spelling"):
            stems = list(map(self.signature.stem, names))
            likeness[:, 1 : 1 + len(words)] = spelled.likeness(stems, words)
        # What goes with a listed name, such as a wrapper for its type, is left to a silent head.
        words += dict.fromkeys(f" {name}" for each in listed.values() for name in sorted(each))
        grid = self.alignment.grid(names, words, likeness, 1 / len(pair.meanings))
        return Reading(pair, tokens, lexical, listed, names, words, grid)

    def _listed(self, tokens: list[str], names: set[str]) -> dict[Span, set[str]]:
        listed: dict[Span, set[str]] = {}
        for start, end, form in self.vocabulary.matches(tokens):
            for lexeme in self._seeds.get(form, ()):
                if lexeme and lexeme <= names:
                    listed.setdefault((start, end), set()).update(lexeme)
        if self.settings.units.are_forms:
            unlisted = sorted(names.difference(*listed.values()))
            for number, span in spelled.runs(list(map(self.signature.stem, unlisted)), tokens):
                listed.setdefault(span, set()).add(unlisted[number])
        return listed

    def segment(self, reading: Reading, is_strict: bool = True) -> Example:
        """If `is_strict`, an entry has only constants that the alignment lets one form say."""
        forms = self._aligned(reading)
        splits, names, could_say = self._split(reading, forms, is_strict)
        if not len(splits.rows) and is_strict:
            return self.segment(reading, is_strict=False)
        if not len(splits.rows):
            raise Unlearnable("its meaning cannot be split")
        if len(splits.offsets) * len(reading.tokens) ** 2 > MAX_CELLS:
            raise Unlearnable("its sentence is too long for a meaning of this size")
        numbers = self.catalogue.numbers
        lexemes = [splits.lexeme(it, names) for it in range(len(splits.lexemes))]
        written = [self.vocabulary.join(reading.tokens[at:end]) for at, end in forms.spans.tolist()]
        form_numbers = [numbers["form", form] for form in [*written, ""]]
        lexeme_numbers = [
            (numbers["types", types], numbers[it, types], numbers["names", it or types])
            for it, (_, types) in zip(lexemes, splits.lexemes, strict=True)
        ]
        segments = Segments(
            splits.rows,
            splits.row_priors,
            splits.offsets,
            splits.roots,
            np.array([1 / self._chance(it) for it in reading.constants]),
            forms.spans,
            ints(form_numbers),
            forms.chances,
            ints(lexeme_numbers),
            *self._priors(splits, names, forms, could_say),
            forms.idleness * self.settings.units.are_forms,
        )
        return Example(
            reading.pair, reading.tokens, segments, splits, names, reading if is_strict else None
        )

    def _split(
        self, reading: Reading, forms: _Forms, is_strict: bool
    ) -> tuple[Splits, list[str], Floats]:
        """With the constants that they number, and how well each form says each constant."""
        pair, settings, names, shares = reading.pair, self.settings, forms.names, forms.shares
        nodes = Nodes(self.signature, self.types)
        meanings = list(map(nodes.of, pair.meanings))
        tags = find_tags(meanings, reading.names if settings.uses("tags") else (), shares[:, :-1])
        could_say = shares.copy()
        could_say[:, :-1] += shares[:, -1:] * settings.riding
        for name in tags:
            could_say[names.index(name)] = 1
        is_speaker = could_say > settings.least_share * could_say.max(1, keepdims=True) * is_strict
        speakers = map(int.from_bytes, np.packbits(is_speaker, 1).tolist())
        most = max(map(len, reading.constants))
        is_movable = (max(row[0], row[-1]) > MOVABLE for row in shares.tolist())
        voices = Voices(
            dict(zip(names, speakers, strict=True)),
            settings.most_constants + (0 if is_strict else ceil(most / len(reading.tokens))),
            set(compress(names, is_movable)) if settings.uses("displacement") else (),
            tags,
        )
        if nodes.widest_junction > FREE_CONJUNCTS:
            rows = zip(names, shares[:, :-1], strict=True)
            places = {name: (row.max(), forms.spans[row.argmax(), 0]) for name, row in rows}
            meanings = [in_spoken_order(nodes, it, places) for it in meanings]
        return *self._patterns.split(nodes, meanings, pair.category, voices), could_say

    def _priors(
        self, splits: Splits, numbered: list[str], forms: _Forms, could_say: Floats
    ) -> tuple[Floats, Floats, Floats]:
        """Of each lexeme; of each form, given a lexeme; and how well the alignment agrees."""
        names, settings = forms.names, self.settings
        has = np.zeros((len(splits.lexemes), len(names) + 1))
        has[:, [names.index(it) for it in numbered]] = splits.uses
        has[:, -1] = is_idle = ~splits.uses.any(1)
        rates = np.array([*(self._constants[it] / self._constant_total for it in names), 1])
        of_form = np.concatenate([forms.of_form, forms.chances[None]])
        if settings.units.are_forms:  # a form with no constant is a single token
            of_form[-1, len(forms.idleness) : -1] = 0
        form_priors = (has / has.sum(1, keepdims=True)) @ of_form
        form_priors[:, -1] *= settings.silence
        experts = np.exp(has[:, :-1] @ np.log(could_say + UNLIKELY))
        experts[is_idle, : len(forms.idleness)] = forms.idleness
        experts[splits.silent, :-1] = 0
        experts[:, -1] *= settings.uses("unary-rules")
        return np.exp(has @ np.log(rates)), form_priors, experts

    def loosen(self, example: Example) -> bool:
        """Segment a pair that has no parse again, with larger entries. False if it cannot be."""
        reading, example.reading = example.reading, None
        with suppress(Unlearnable):
            if reading:
                loose = self.segment(reading, is_strict=False)
                example.segments, example.splits = loose.segments, loose.splits
                example.names = loose.names
                return True
        return False

    def _aligned(self, reading: Reading) -> _Forms:
        tokens, aligned, length = reading.tokens, len(reading.names), len(reading.tokens)
        widths = range(1, 2 if self.settings.units.are_forms else length + 1)
        spans = [(at, at + width) for width in widths for at in range(length - width + 1)]
        spans += [span for span in reading.listed if span not in spans]
        frequencies = np.array([[self._tokens[it] / self._token_total for it in tokens]])
        bounds = ints(spans)
        chances = _products(frequencies, bounds)[0]
        with_silence = np.concatenate([chances, [1.0]])
        names = [*reading.names, *sorted({it for each in reading.listed.values() for it in each})]
        powers = np.full((len(names), len(spans) + 1), UNLIKELY**2)
        columns = {word: column for column, word in enumerate(reading.words, 1)}
        free = [at for at, token in enumerate(tokens) if token in columns]
        found = self.alignment.powers(reading.grid)
        powers[:aligned, [*free, -1]] = found[:, [*(columns[tokens[at]] for at in free), 0]]
        powers[:aligned, -1] += found[:, 1 + len({tokens[at] for at in free}) :].sum(1)
        uses = with_silence * self._token_total
        uses[-1] /= len(tokens)
        counts = np.array([self._constants[name] for name in names])[:, None]
        of_form = np.minimum(1, powers * uses / counts)
        for span, said in reading.listed.items():
            rows = [names.index(name) for name in said]
            powers[rows, spans.index(span)] = of_form[rows, spans.index(span)] = 1
        if not self.settings.units.are_forms:
            of_form[:, :-1] = self._of_morphs(reading, names, spans, of_form, chances)
            powers[:aligned] = 1
            return _Forms(bounds, with_silence, names, powers, of_form, np.ones(length))
        for at in compress(range(length), map(is_ignorable, tokens)):
            powers[:, at] *= MARKS
        # What most meanings have may be a default, which no word needs to say.
        rates = np.array([self._pairs_with[name] / self._pairs for name in names])
        powers[:, -1] = np.maximum(powers[:, -1], rates**DEFAULTS)
        shares = powers / powers.sum(1, keepdims=True)
        idleness = 1 - np.minimum(powers, shares)[:, : len(tokens)].max(0, initial=0)
        for span in reading.listed:
            idleness[slice(*span)] = 0
        idleness = np.maximum(idleness, self.settings.least_idleness)
        return _Forms(bounds, with_silence, names, shares, of_form, idleness)

    def _of_morphs(
        self,
        reading: Reading,
        names: list[str],
        spans: list[Span],
        of_form: Floats,
        chances: Floats,
    ) -> Floats:
        """A morph is letters that go with its constant or, if it is a stem, that spell it."""
        length, penalty = len(reading.tokens), self.settings.letter_penalty
        priors = _products(penalty * (of_form[:, :length] + chances[:length]) / 2, ints(spans))
        forms = [self.vocabulary.join(reading.tokens[start:end]) for start, end in spans]
        for row, stem in enumerate(map(self.signature.stem, names)):
            own = spelled.as_morphs(stem, forms)
            priors[row] = own + priors[row] * (UNLIKELY if own.max() > spelled.SPELLED else 1)
        for span, said in reading.listed.items():
            priors[[names.index(name) for name in said], spans.index(span)] = 1
        return priors

    def _chance(self, names: list[str]) -> float:
        """A meaning is given, so that a small candidate must be no likelier than a large one."""
        shares = (self._constants[name] / self._constant_total for name in names)
        return prod(min(1, 2 * share) for share in shares)

    def _said(self, pair: Pair) -> Counter[str]:
        """How often its meaning has each constant, at most."""
        return reduce(or_, (Counter(self._lexical(it)) for it in pair.meanings))

    def _lexical(self, meaning: Term) -> list[str]:
        return [name for name in constants(meaning) if not self.signature.is_logical(name)]


def _products(by_token: Floats, spans: Ints) -> Floats:
    """For each row, the product over each span's tokens."""
    sums = np.zeros((len(by_token), by_token.shape[1] + 1))
    sums[:, 1:] = np.log(by_token).cumsum(1)
    at_bounds = sums.take(spans, 1)
    products: Floats = np.exp(at_bounds[..., 1] - at_bounds[..., 0])
    return products
