"""Step 1: cut each sentence into forms, and each meaning into units."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from math import ceil, prod
from typing import NamedTuple

import numpy as np

from ccglearn.chart.cky import MAX_TOKENS
from ccglearn.core.numeric import Floats, ints
from ccglearn.grammar.categories import NP
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import Term, constants
from ccglearn.semantic.induction.alignment import Alignment, Grid
from ccglearn.semantic.induction.inside import Segments
from ccglearn.semantic.induction.nodes import CONSTANT, JUNCTION, Node, Nodes, Unlearnable
from ccglearn.semantic.induction.schemas import Catalogue
from ccglearn.semantic.induction.splitting import FREE_CONJUNCTS, SCHEMA, Splitter, Voices
from ccglearn.semantic.induction.types import Types
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.refinement.phrases import Span
from ccglearn.semantic.settings import Settings
from ccglearn.semantic.templates import Lexeme
from ccglearn.text.tokens import Units, Vocabulary, is_ignorable, shared_length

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
    listed: dict[Span, set[str]]
    """The constants that a span surely says, since the seed lexicon lists it or it spells them."""
    names: list[str]
    words: list[str]
    """The other constants and the other words, which `grid` aligns."""
    grid: Grid


@dataclass(eq=False)
class Example:
    pair: Pair
    tokens: list[str]
    segments: Segments
    lexemes: list[Lexeme]
    reading: Reading | None
    """Until it is segmented loosely."""


class Corpus:
    """The pairs read so far: their types, frequencies and alignments."""

    def __init__(self, seeds: Lexicon, signature: Signature, settings: Settings) -> None:
        self.signature, self.settings = signature, settings
        self.vocabulary = Vocabulary(seeds.by_form, settings.units)
        self.types = Types(signature)
        self.catalogue = Catalogue(settings)
        self.alignment = Alignment()
        self._tokens: Counter[str] = Counter()
        self._constants: Counter[str] = Counter()
        self._pairs_with: Counter[str] = Counter()
        self._pairs = self._token_total = self._constant_total = 0
        self._seeds: dict[str, list[set[str]]] = {}
        for form, category, meaning, _ in seeds:
            if meaning is not None:
                self.types.declare(meaning, category)
                self._seeds.setdefault(form, []).append(set(self._lexical(meaning)))

    def read(self, pair: Pair) -> Reading:
        """Take note of a pair's words and constants."""
        tokens = self.vocabulary.cut(pair.sentence)
        if not 0 < len(tokens) <= MAX_TOKENS:
            cause = f"has more than {MAX_TOKENS} tokens" if tokens else "is empty"
            raise Unlearnable(f"its sentence {cause}")
        if any(len(constants(each)) > MAX_CONSTANTS for each in pair.meanings):
            raise Unlearnable(f"its meaning has more than {MAX_CONSTANTS} constants")
        for meaning in pair.meanings:
            self.types.observe(meaning)
            if pair.category:
                self.types.declare(meaning, pair.category)
        names = [name for meaning in pair.meanings for name in self._lexical(meaning)]
        self._tokens.update(tokens)
        self._constants.update(names)
        self._pairs_with.update(set(names))
        self._pairs += len(pair.meanings)
        self._token_total += len(tokens)
        self._constant_total += len(names)

        listed = self._listed(tokens, set(names))
        explained = {place for span in listed for place in range(*span)}
        said = {name for each in listed.values() for name in each}
        names = [name for name in dict.fromkeys(names) if name not in said]
        words = list(dict.fromkeys(it for at, it in enumerate(tokens) if at not in explained))
        # What goes with a listed name, such as a wrapper for its type, is left to a silent head.
        words += dict.fromkeys(f" {name}" for each in listed.values() for name in sorted(each))
        spelled = np.zeros((len(names), 1 + len(words)))
        if self.settings.uses("spelling"):
            stems, letters = (
                map(_letters, map(self.signature.stem, names)),
                (it if it[0] == " " else _letters(it) for it in words),
            )
            spelled[:, 1:] = _likeness(list(stems), list(letters))
        grid = self.alignment.grid(names, words, spelled, 1 / len(pair.meanings))
        return Reading(pair, tokens, listed, names, words, grid)

    def _listed(self, tokens: list[str], names: set[str]) -> dict[Span, set[str]]:
        listed: dict[Span, set[str]] = {}
        for start, end, form in self.vocabulary.matches(tokens):
            for lexeme in self._seeds.get(form, ()):
                if lexeme and lexeme <= names:
                    listed.setdefault((start, end), set()).update(lexeme)
        if self.settings.units is Units.WORDS:
            unlisted = sorted(names.difference(*listed.values()))
            for plainly in (_letters, _unspaced):
                parts = list(map(plainly, tokens))
                for name in unlisted:
                    for span in _spelling_out(plainly(self.signature.stem(name)), parts):
                        listed.setdefault(span, set()).add(name)
        return listed

    def segment(self, reading: Reading, is_strict: bool = True) -> Example:
        """If `is_strict`, an entry has only constants that the alignment lets one form say."""
        pair, tokens, listed = reading[:3]
        settings, numbers, length = self.settings, self.catalogue.numbers, len(tokens)
        are_words = settings.units is Units.WORDS
        widths = range(1, 2 if are_words else length + 1)
        spans = [(at, at + width) for width in widths for at in range(length - width + 1)]
        spans += [span for span in listed if span not in spans]
        chances = _products(
            np.array([[self._tokens[it] / self._token_total for it in tokens]]), spans
        )[0]
        names = [*reading.names, *sorted({it for each in listed.values() for it in each})]
        shares, of_form, idleness = self._aligned(reading, names, spans, chances)

        nodes = Nodes(self.signature, self.types)
        meanings = list(map(nodes.of, pair.meanings))
        tags = _tags(meanings, shares, reading) if settings.uses("tags") else set()
        could_say = shares + shares[:, -1:] * settings.riding
        could_say[:, -1] = shares[:, -1]
        could_say[[name in tags for name in names]] = 1
        is_speaker = could_say > settings.least_share * could_say.max(1, keepdims=True) * is_strict
        speakers = [int.from_bytes(it) for it in map(bytes, np.packbits(is_speaker, 1))]
        most = max(len(self._lexical(it)) for it in pair.meanings)
        is_movable = (shares[:, -1] > MOVABLE) | (shares[:, 0] > MOVABLE)
        voices = Voices(
            dict(zip(names, speakers, strict=True)),
            settings.most_constants + (0 if is_strict else ceil(most / length)),
            set(compress(names, is_movable & settings.uses("displacement"))),
            tags,
        )
        splitter = Splitter(nodes, self.catalogue, voices)
        places = dict(zip(names, [spans[it][0] for it in shares[:, :-1].argmax(1)], strict=True))
        sureness = dict(zip(names, shares[:, :-1].max(1), strict=True))
        roots = [
            splitter.root(_in_spoken_order(nodes, it, places, sureness), pair.category)
            for it in meanings
        ]
        if not splitter.rows:
            if is_strict:
                return self.segment(reading, is_strict=False)
            raise Unlearnable("its meaning cannot be split")
        if len(splitter.offsets) * length**2 > MAX_CELLS:
            raise Unlearnable("its sentence is too long for a meaning of this size")

        lexemes = splitter.lexemes.in_order
        has = np.zeros((len(lexemes), len(names) + 1))
        for row, (lexeme, _) in enumerate(lexemes):
            for name in lexeme:
                has[row, names.index(name)] += 1
        has[:, -1] = ~has.any(1)
        rates = np.array([*(self._constants[it] / self._constant_total for it in names), 1])
        of_nothing = [*(chances * (np.diff(spans).ravel() == 1 if are_words else 1)), 1]
        form_priors = (has / has.sum(1, keepdims=True)) @ np.vstack([of_form, of_nothing])
        experts = np.exp(has[:, :-1] @ np.log(could_say + UNLIKELY))
        experts[has[:, -1] > 0, :length] = idleness
        experts[list(splitter.silent), :-1] = 0
        experts[:, -1] *= settings.uses("unary-rules")
        form_priors[:, -1] *= settings.silence
        rows = np.array(splitter.rows, np.int32)
        forms = [self.vocabulary.join(tokens[start:end]) for start, end in [*spans, (0, 0)]]
        segments = Segments(
            rows,
            np.array([self.catalogue.priors[it[SCHEMA]] for it in splitter.rows]),
            ints(splitter.offsets),
            ints(roots),
            np.array([1 / self._chance(meaning) for meaning in pair.meanings]),
            ints(spans),
            ints([numbers["form", form] for form in forms]),
            np.append(chances, 1.0),
            ints(
                [
                    (numbers["types", types], numbers[it, types], numbers["names", it or types])
                    for it, types in lexemes
                ]
            ),
            np.exp(has @ np.log(rates)),
            form_priors,
            experts,
            idleness * are_words,
        )
        return Example(
            pair,
            tokens,
            segments,
            [lexeme for lexeme, _ in lexemes],
            reading if is_strict else None,
        )

    def loosen(self, example: Example) -> bool:
        """Segment a pair that has no parse again, with larger entries. False if it cannot be."""
        reading, example.reading = example.reading, None
        with suppress(Unlearnable):
            if reading:
                loose = self.segment(reading, is_strict=False)
                example.segments, example.lexemes = loose.segments, loose.lexemes
                return True
        return False

    def _aligned(
        self, reading: Reading, names: list[str], spans: list[Span], chances: Floats
    ) -> tuple[Floats, Floats, Floats]:
        """[constant, span] twice: the chance that the span says it here, and P(form | constant).

        Their last column is for silence. Third, how freely each token may mean nothing.
        """
        tokens, aligned = reading.tokens, len(reading.names)
        powers = np.full((len(names), len(spans) + 1), UNLIKELY**2)
        columns = {word: column for column, word in enumerate(reading.words, 1)}
        free = [at for at, token in enumerate(tokens) if token in columns]
        found = self.alignment.powers(reading.grid)
        powers[:aligned, [*free, -1]] = found[:, [*(columns[tokens[at]] for at in free), 0]]
        powers[:aligned, -1] += found[:, 1 + len({tokens[at] for at in free}) :].sum(1)
        uses = np.append(chances * self._token_total, self._token_total / len(tokens))
        counts = np.array([self._constants[name] for name in names])[:, None]
        of_form = np.minimum(1, powers * uses / counts)
        for span, said in reading.listed.items():
            rows = [names.index(name) for name in said]
            powers[rows, spans.index(span)] = of_form[rows, spans.index(span)] = 1
        if self.settings.units is not Units.WORDS:
            of_form[:, :-1] = self._of_morphs(reading, names, spans, of_form, chances)
            powers[:aligned] = 1
            return powers, of_form, np.ones(len(tokens))
        powers[:, [at for at, it in enumerate(tokens) if is_ignorable(it)]] *= MARKS
        # What most meanings have may be a default, which no word needs to say.
        rates = np.array([self._pairs_with[name] / self._pairs for name in names])
        powers[:, -1] = np.maximum(powers[:, -1], rates**DEFAULTS)
        shares = powers / powers.sum(1, keepdims=True)
        idleness = 1 - np.minimum(powers, shares)[:, : len(tokens)].max(0, initial=0)
        for span in reading.listed:
            idleness[slice(*span)] = 0
        return shares, of_form, np.maximum(idleness, self.settings.least_idleness)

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
        priors = _products(penalty * (of_form[:, :length] + chances[:length]) / 2, spans)
        forms = [self.vocabulary.join(reading.tokens[start:end]) for start, end in spans]
        for row, stem in enumerate(map(self.signature.stem, names)):
            spelled = np.zeros(len(spans))
            for column, form in enumerate(forms):
                if len(form) > 1 and stem.startswith(form[:2]):
                    shared = shared_length(stem, form)
                    spelled[column] = (
                        0.3 ** (1 + len(stem) - shared) * 0.01 ** min(len(form) - shared, 9) ** 2
                    )
            priors[row] = spelled + priors[row] * (UNLIKELY if spelled.max() > 0.3**5 else 1)
        for span, said in reading.listed.items():
            priors[[names.index(name) for name in said], spans.index(span)] = 1
        return priors

    def _chance(self, meaning: Term) -> float:
        """A meaning is given, so that a small candidate must be no likelier than a large one."""
        shares = (self._constants[name] / self._constant_total for name in self._lexical(meaning))
        return prod(min(1, 2 * share) for share in shares)

    def _lexical(self, meaning: Term) -> list[str]:
        return [name for name in constants(meaning) if not self.signature.is_logical(name)]


def _tags(meanings: list[Node], shares: Floats, reading: Reading) -> set[str]:
    """The constants that here only wrap values, and have no word other than those values' own."""
    rows = {name: row for row, name in enumerate(reading.names)}
    uses: defaultdict[str, list[Node]] = defaultdict(list)
    for node in (it for meaning in meanings for it in meaning.walk() if it.name in rows):
        uses[node.name].append(node)
    tags = set()
    for name, found in uses.items():
        values = [it.children[0] for it in found if len(it.children) == 1 and it.atom == NP.name]
        if len(values) == len(found) and all(it.name in rows and not it.children for it in values):
            own = shares[[rows[it.name] for it in values], :-1]
            elsewhere = np.delete(shares[rows[name], :-1], own.argmax(1))
            if own.max(1).min() > elsewhere.max(initial=0) and elsewhere.max(initial=0) < 0.5:
                tags.add(name)
    return tags


def _in_spoken_order(
    nodes: Nodes, node: Node, places: dict[str, int], sureness: dict[str, float]
) -> Node:
    """With the parts of each wide junction in the order of their words."""

    def place(part: Node) -> int:
        names = [it.name for it in part.walk() if it.kind == CONSTANT and it.name in places]
        return places[max(names, key=sureness.__getitem__)] if names else 0

    below = [_in_spoken_order(nodes, it, places, sureness) for it in node.children]
    if node.kind == JUNCTION and len(below) > FREE_CONJUNCTS:
        below.sort(key=place)
    return nodes.make(node.kind, node.name, tuple(below))


def _spelling_out(stem: str, tokens: list[str]) -> Iterator[Span]:
    """The runs of several tokens that spell the stem."""
    for start, run in enumerate(tokens):
        end = start + 1
        while run and end < len(tokens) and run != stem and stem.startswith(run):
            end, run = end + 1, run + tokens[end]
        if run == stem and end > start + 1:
            yield start, end


def _unspaced(text: str) -> str:
    return text.casefold().replace(" ", "")


@lru_cache(maxsize=1 << 14)
def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def _likeness(stems: list[str], words: list[str]) -> Floats:
    """[stem, word]: 1 where the word is the stem, and less where they only start alike."""
    found = np.zeros((len(stems), len(words)))
    for row, stem in enumerate(stems):
        for column, word in enumerate(words):
            if stem and stem[:3] == word[:3]:
                found[row, column] = (shared_length(stem, word) / max(len(stem), len(word))) ** 2
    return found


def _products(by_token: Floats, spans: list[Span]) -> Floats:
    """For each row, the product over each span's tokens."""
    sums = np.zeros((len(by_token), by_token.shape[1] + 1))
    sums[:, 1:] = np.log(by_token).cumsum(1)
    starts, ends = ints(spans).T
    products: Floats = np.exp(sums[:, ends] - sums[:, starts])
    return products
