"""A model learned from meanings: a factored lexicon, a guesser and a ranking model."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from math import log
from typing import NamedTuple

from ccglearn.chart import cky
from ccglearn.chart.forest import Leaf
from ccglearn.chart.table import CombinationTable
from ccglearn.grammar.categories import BACKWARD, FORWARD, Category, Functor
from ccglearn.grammar.lexicon import Entry, Lexicon, empty_word
from ccglearn.grammar.rules import APPLICATION
from ccglearn.logic.notations.notation import Notation
from ccglearn.morphology.model import Morphology
from ccglearn.parsing.parser import Grammar, MeaningParser
from ccglearn.parsing.parses import Parse, Parses
from ccglearn.semantic.lexicon.factored import (
    LEAST_CHANCE,
    NOTHING,
    FactoredLexicon,
    Use,
    empty_use,
)
from ccglearn.semantic.lexicon.features import Features
from ccglearn.semantic.lexicon.guessing import Guesser
from ccglearn.semantic.lexicon.stems import StemGuesser
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.record import Upbringing
from ccglearn.semantic.scoring.punctuation import FinalMarks
from ccglearn.semantic.scoring.ranking import Offer, Ranker
from ccglearn.semantic.scoring.search import Search
from ccglearn.text.tokens import Units, Vocabulary

EMPTY_HEARINGS = 0.02
"""Any word may mean nothing, as if it had been heard to this often."""
LIKELY = log(0.5)
REFRESH = 200
"""How many changes to the counts a common form's offers may lag behind."""
SELDOM_EMPTY = 0.4
LISTED = 0.01
"""The least probability at which `lexicon` lists an entry that was never heard."""


class Placed(NamedTuple):
    start: int
    end: int
    offer: Offer


class SemanticModel(MeaningParser):
    def __init__(
        self,
        factored: FactoredLexicon,
        ranker: Ranker,
        start: Sequence[Category],
        notation: Notation,
        units: Units,
        morphology: Morphology | None = None,
    ) -> None:
        self.morphology = morphology
        self.factored = factored
        self.ranker = ranker
        self.start = tuple(start)
        self.notation = notation
        self._guesser = Guesser(
            factored if units is Units.WORDS else FactoredLexicon(1), morphology
        )
        self._stems = None if units is Units.WORDS else StemGuesser(factored)
        self.vocabulary = Vocabulary([*factored.forms(), *self._guesser.shortened_forms], units)
        self.table = CombinationTable(APPLICATION, start)
        self.features: Features | None = None
        self.upbringing = Upbringing()
        self.distrusted: list[Pair] = []
        """Pairs of the last training whose words did not fit their meanings. They are not saved."""
        self._changes = 0
        self._common: set[str] = set()
        self._offers: dict[str, list[Offer]] = {}

    @cached_property
    def lexicon(self) -> Lexicon:
        """The entries for known forms, each weighted by log P(category, meaning | form)."""
        entries = (entry for form in self.factored.forms() for entry in self._entries(form))
        return Lexicon(entries, self.start, self.notation, self.vocabulary.units)

    @cached_property
    def strict(self) -> Grammar:
        """Features are hard, and an empty word has only the categories that it was heard with."""
        if self.features is None:
            return Grammar(self.lexicon)
        return Grammar(self.features.lexicon(self.notation, self.vocabulary.units))

    @cached_property
    def _final_marks(self) -> FinalMarks:
        return FinalMarks(self.heard if self.vocabulary.units is Units.WORDS else {})

    def parse_tokens(self, tokens: Sequence[str]) -> Parses:
        mark = self._final_marks.missing(tokens)
        tokens, supplied = (
            ([*tokens, mark], (f"a final '{mark}' was supplied",)) if mark else (tokens, ())
        )
        placed = self.place(tokens)
        if not placed:
            return Grammar(Lexicon()).parse_tokens(tokens)
        search = self.search(tokens, placed)
        if not search.forest:  # empty words would make the sentence one piece, and explain nothing
            likely = [it for it in placed if it.offer.use.lexeme != NOTHING or not it.offer.note]
            covered = {place for start, end, _ in likely for place in range(start, end)}
            search = self.search(tokens, likely + [it for it in placed if it.start not in covered])

        def readings() -> Iterator[Parse]:
            for candidate, score, share in search.readings(search.scores()):
                guesses = search.guesses(candidate)
                chance = self.ranker.calibration.chance(share, len(guesses))
                derivation = candidate.beam.derivation(candidate.item)
                yield Parse(derivation, score, self.notation, guesses + supplied, chance)

        return Parses(tokens, search.forest, self.vocabulary, readings)

    def count(self, uses: dict[Use, int], sign: int = 1) -> None:
        """Add to the lexicon's counts or, with a sign of -1, take from them."""
        self.factored.add(uses, sign)
        for use in uses:
            self.vocabulary.add(use.form)
        # What a common form is offered hardly hangs on one pair, and is dear to work out.
        self._changes += 1
        common = self._common if self._changes % REFRESH else set()
        self._offers = {form: self._offers[form] for form in common & self._offers.keys()}
        self._common.update(it.form for it in uses if self.factored.is_common(it.form))

    def place(self, tokens: Sequence[str]) -> list[Placed]:
        """The entries on offer for each token, and for each run of tokens that is a known form."""
        spans = [(place, place + 1, token) for place, token in enumerate(tokens)]
        spans += [match for match in self.vocabulary.matches(tokens) if match[1] > match[0] + 1]
        placed = []
        for start, end, form in spans:
            if form not in self._offers:
                self._offers[form] = self._offer(form, end == start + 1 and not self._stems)
            placed += [Placed(start, end, offer) for offer in self._offers[form]]
        return placed + list(self._new_stems(tokens, placed))

    def _new_stems(self, tokens: Sequence[str], placed: list[Placed]) -> Iterator[Placed]:
        """Guesses for each stretch that known affixes could make the whole word of."""
        if not self._stems:
            return
        starts, ends = {0}, {len(tokens)}
        functors = [it for it in placed if isinstance(it.offer.entry.category, Functor)]
        for start, end, offer in sorted(functors, key=lambda each: each.start):
            if start in starts and offer.entry.weight > LIKELY and _leans(offer, FORWARD):
                starts.add(end)
        for start, end, offer in sorted(functors, key=lambda each: -each.end):
            if end in ends and _leans(offer, BACKWARD):
                ends.add(start)
        known = {(start, end, offer.use) for start, end, offer in placed}
        for start, end in product(sorted(starts), sorted(ends)):
            form = self.vocabulary.join(tokens[start:end])
            for use, chance, source, reason in self._stems.guesses(form):
                if (start, end, use) not in known:
                    offer = self.offer(use, chance, source, f"'{form}' was {reason}")
                    yield Placed(start, end, offer)

    def search(self, tokens: Sequence[str], placed: list[Placed]) -> Search:
        leaves = [leaf_of(start, end, offer.entry, len(tokens)) for start, end, offer in placed]
        forest = cky.parse(self.table, leaves, len(tokens))
        words = ["<name>" if token in self.factored.seeds else token for token in tokens]
        return Search(self.ranker, words, [each.offer for each in placed], forest)

    def offer(self, use: Use, chance: float, source: str, note: str = "") -> Offer:
        """`source` says, in a word, where the entry came from."""
        return self.ranker.offer(use, chance, source, note, self.factored.word_class(use))

    def _offer(self, form: str, is_token: bool) -> list[Offer]:
        hearings = self.factored.hearings(form)
        source = "seed" if form in self.factored.seeds else "heard"
        offers = {
            use: self.offer(use, chance, source, _doubt(use, chance))
            for use, chance in self.factored.suggest(hearings).items()
        }
        if is_token and hearings and empty_use(form) not in offers:
            chance = EMPTY_HEARINGS / (sum(sorted(hearings.values())) + 1)
            note = _doubt(empty_use(form), chance)
            kind = f"{source} skipped {min(3, int(log(1 + sum(hearings.values()))))}"
            offers[empty_use(form)] = self.offer(empty_use(form), chance, kind, note)
        for use, chance, source, reason in self._guesser.guesses(form, is_token):
            if use not in offers and (chance > LEAST_CHANCE or not hearings):
                note = f"'{form}' {'was' if hearings else 'is unknown, and was'} {reason}"
                offers[use] = self.offer(use, chance, source, note)
        return list(offers.values())

    def _entries(self, form: str) -> Iterator[Entry]:
        hearings = self.factored.hearings(form)
        for use, chance in self.factored.suggest(hearings, 2 * len(hearings) + 8).items():
            if use in hearings or chance >= LISTED:
                weight = round(log(chance), 2)
                yield use.entry(weight)
                if use.lexeme == NOTHING:
                    yield empty_word(form, BACKWARD, weight)

    def __repr__(self) -> str:
        return f"<SemanticModel of {len(self.factored.forms())} forms>"


def _leans(offer: Offer, slash: str) -> bool:
    return getattr(offer.entry.category, "slash", None) == slash


def _doubt(use: Use, chance: float) -> str:
    if use.lexeme == NOTHING:
        return f"'{use.form}' was skipped" if chance < SELDOM_EMPTY else ""
    return f"'{use.form}' was given an unlikely entry" if chance < LISTED else ""


def leaf_of(start: int, end: int, entry: Entry, length: int) -> Leaf:
    """An empty word leans on what follows it, unless it ends the sentence."""
    if end == length and entry.category == _EMPTY_CATEGORY:
        entry = empty_word(entry.form, BACKWARD, entry.weight)
    return Leaf(start, end, entry)


_EMPTY_CATEGORY = empty_use("").template.category
