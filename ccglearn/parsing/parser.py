"""What models share by having a lexicon, and the parser that a plain lexicon gives.

Each class adds abilities to the one before, so that a model inherits only those that it has.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from ccglearn.chart import cky
from ccglearn.chart.first_order import FirstOrder
from ccglearn.chart.forest import Forest, Leaf
from ccglearn.chart.generation import generate
from ccglearn.chart.readings import Readings
from ccglearn.chart.sampling import sample
from ccglearn.chart.table import CombinationTable
from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import atoms
from ccglearn.grammar.combinations import Combinations
from ccglearn.grammar.lexicon import Entry, Lexicon, drops_an_argument
from ccglearn.grammar.rules import APPLICATION
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.terms import AND, OR, Term, constants
from ccglearn.parsing.judging import Verdict
from ccglearn.parsing.parses import Parse, Parses
from ccglearn.parsing.segmenting import Segmenter, segmentations_by_parsing
from ccglearn.text.affixes import HYPHEN
from ccglearn.text.tokens import Units, Vocabulary, is_ignorable

SPARE_ATOMS = 2
"""In generating and checking, how much larger than any entry's a category may grow."""


class Model(ABC):
    """It lists its lexicon, and draws from it."""

    vocabulary: Vocabulary
    notation: Notation
    heard: Mapping[str, int] = frozendict()
    """The training sentences, with spaces between their tokens, for controls in evaluation."""
    allomorphs: Sequence[Sequence[str]] = ()

    @property
    @abstractmethod
    def lexicon(self) -> Lexicon: ...

    @cached_property
    def strict(self) -> Grammar:
        """The grammar that judges and generates, and guesses nothing."""
        return Grammar(self.lexicon)

    def tokens(self, sentence: str) -> list[str]:
        """Of the ways to cut the sentence, the first that the grammar derives, if any does."""
        first, *others = map(self._known, self.vocabulary.cuts(sentence))
        derived = (it for it in (first, *others) if self.strict.parse_tokens(it).forest)
        return next(derived, first) if others else first

    def _known(self, typed: Sequence[str]) -> list[str]:
        """An unknown token falls back to its folded case or, if it is punctuation, to nothing."""
        vocabulary = self.vocabulary
        tokens = map(vocabulary.recognise, typed)
        known = [token for token in tokens if vocabulary.knows(token) or not is_ignorable(token)]
        cky.check_length(len(known))
        return known

    def variants(self, form: str) -> list[str]:
        """The form as the lexicon spells it, with its allomorphs."""
        if self.vocabulary.units is not Units.MORPHS:
            return [self.vocabulary.join(self.tokens(form))]
        written = map(self.vocabulary.recognise, (form, HYPHEN + form, form + HYPHEN))
        shapes = {it: group for group in self.allomorphs for it in group}
        return [shape for it in written for shape in shapes.get(it, [it])]

    def summary(self, forms: Sequence[str] = ()) -> list[str]:
        """What a reader is told ahead of the entries: of all, or of these forms."""
        return []

    def without_repairs(self) -> Model:
        """A model that parses only what the grammar derives."""
        return self.strict

    def with_rules(self, rules: str | Iterable[str] | None, normal_form: bool = True) -> Model:
        """This lexicon under other rules, or with every derivation a reading of its own."""
        lexicon = self.lexicon if rules is None else self.lexicon.with_rules(rules)
        if normal_form and lexicon.rules == self.lexicon.rules:
            return self
        return Grammar(lexicon, None, normal_form)

    def sample(self, count: int, seed: int = 0, longest: int = 10) -> list[Parse]:
        """Random sentences of up to `longest` entries."""
        grammar, random = self.strict, np.random.default_rng(seed)
        with grammar.bounded_table() as table:
            drawn = islice(
                sample(grammar.first_order or table, grammar.lexicon, longest, random), count
            )
            return [Parse(it, it.weight(), self.notation) for it in drawn]

    def sentence(self, parse: Parse) -> str:
        """A parse's words, written so that they are cut in the same way again."""
        return self.vocabulary.write(parse.forms)


class Parser(Model):
    """It parses and judges too."""

    @abstractmethod
    def parse_tokens(self, tokens: Sequence[str]) -> Parses: ...

    def parse(self, sentence: str) -> Parses:
        return self.parse_tokens(self.tokens(sentence))

    def judge(self, sentence: str) -> Verdict:
        return Verdict(self.strict.parse_tokens(self.tokens(sentence)))


class MeaningParser(Parser, Segmenter):
    """Its entries may have meanings, so it generates. Its forms may be morphs, so it segments."""

    def generate(self, meaning: str | Term, count: int = 1) -> list[Parse]:
        """The best sentences that have this meaning."""
        term = parse_term(meaning, self.notation) if isinstance(meaning, str) else meaning
        with self.strict.bounded_table() as table:
            found = generate(table, self.strict.entries_for(term), term, count)
        return [Parse(it, it.weight(), self.notation) for it in found]

    def segmentations(self, word: str, count: int = 1) -> list[list[str]]:
        return segmentations_by_parsing(word, count, self.vocabulary, self.parse_tokens)


class Grammar(MeaningParser):
    """A lexicon as a parser. A derivation scores the sum of its entries' and rules' weights."""

    def __init__(
        self, lexicon: Lexicon, rules: str | Iterable[str] | None = None, normal_form: bool = True
    ) -> None:
        """`rules` names rule sets, in place of those that the lexicon declares."""
        self._lexicon = lexicon = lexicon if rules is None else lexicon.with_rules(rules)
        self._normal_form = normal_form
        self._categories = lexicon.all_categories()
        self.rules = lexicon.all_rules()
        self.vocabulary = Vocabulary(lexicon.by_form, lexicon.units)
        self.notation = lexicon.notation
        combinations = Combinations(self.rules, self._categories, normal_form)
        self.table = CombinationTable(combinations, lexicon.start)
        self._bounded_table: CombinationTable | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """Its tables are only what it has worked out so far."""
        return Grammar, (self._lexicon, None, self._normal_form)

    @property
    def lexicon(self) -> Lexicon:
        return self._lexicon

    @cached_property
    def strict(self) -> Grammar:
        return self

    @cached_property
    def first_order(self) -> FirstOrder | None:
        """In place of a table, for searches over all of a lexicon whose slots are sets."""
        return FirstOrder.of(self._lexicon)

    def entries_for(self, meaning: Term) -> list[Entry]:
        """The entries whose constants the meaning has, and all others if some entry may drop
        them."""
        present = {*constants(meaning), AND, OR}
        usable = [it for names, entries in self._by_constants if names <= present for it in entries]
        meanings = {entry.meaning for entry in usable}
        return list(self._lexicon) if any(map(drops_an_argument, meanings)) else usable

    @cached_property
    def _by_constants(self) -> list[tuple[frozenset[str], list[Entry]]]:
        groups: dict[frozenset[str], list[Entry]] = {}
        for entry in self._lexicon:
            if entry.meaning is not None:
                groups.setdefault(frozenset(constants(entry.meaning)), []).append(entry)
        return list(groups.items())

    @contextmanager
    def bounded_table(self) -> Iterator[CombinationTable]:
        """For searches that no sentence bounds, in which categories could grow without end.

        Other threads wait until it is given back."""
        with self.table.lock:
            self._bounded_table = (self._bounded_table or self.new_bounded_table()).roomy()
            yield self._bounded_table

    def new_bounded_table(self, normal_form: bool = True) -> CombinationTable:
        largest = max((len(list(atoms(each))) for each in self._categories), default=0)
        limit = None if tuple(self.rules) == APPLICATION else largest + SPARE_ATOMS
        combinations = Combinations(self.rules, self._categories, normal_form, limit)
        return CombinationTable(combinations, self._lexicon.start)

    def parse_tokens(self, tokens: Sequence[str]) -> Parses:
        leaves = [
            Leaf(start, end, entry)
            for start, end, form in self.vocabulary.matches(tokens)
            for entry in self._lexicon[form]
        ]
        return self.parse_leaves(tokens, leaves)

    def parse_leaves(self, tokens: Sequence[str], leaves: Sequence[Leaf]) -> Parses:
        forest = self._forest(leaves, len(tokens))

        def readings() -> Iterator[Parse]:
            weights = np.array([leaf.entry.weight for leaf in leaves], np.float64)
            for score, derivation in Readings(forest, weights, self._normal_form):
                yield Parse(derivation, score, self.notation)

        return Parses(tokens, forest, self.vocabulary, readings)

    def _forest(self, leaves: Sequence[Leaf], length: int) -> Forest:
        """A table is kept until it is full. Only a sentence that fills one alone is refused."""
        with self.table.lock:
            while True:
                is_new = not self.table.states
                try:
                    return cky.parse(self.table, leaves, length)
                except InputError:
                    if not self.table.is_full:
                        raise
                    self.table = self.table.roomy()
                    if is_new:
                        raise

    def __repr__(self) -> str:
        return f"<Grammar of {len(self._lexicon)} entries>"
