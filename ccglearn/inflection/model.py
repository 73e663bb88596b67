"""A model learned from a table: its lexicon, and what guesses entries for words that it lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from ccglearn.chart.forest import Leaf
from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import arity
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.inflection.choices import MOST_VALUES
from ccglearn.inflection.classes import Classes, Paradigm
from ccglearn.inflection.grammar import Automaton, Ending, Stem, morpheme_weights
from ccglearn.inflection.guesser import Guesser, Weights, blanked
from ccglearn.inflection.lemmas import Lemmatiser
from ccglearn.inflection.morphemes import Morpheme, morphemes
from ccglearn.inflection.paradigms import by_part_of_speech, stems_of
from ccglearn.inflection.scripts import LONGEST_WORD
from ccglearn.inflection.settings import Settings
from ccglearn.inflection.table import Analysis, Cell, Lexeme, Row, edges, read_request, read_word
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.terms import Term
from ccglearn.parsing.parser import MeaningParser
from ccglearn.parsing.parses import Parse, Parses, RepairedParses
from ccglearn.text.tokens import Vocabulary, normalise


class Contents(NamedTuple):
    """All that is saved. Nothing changes it."""

    analyses: Sequence[tuple[Row, Analysis]]
    vowels: frozenset[str]
    weights: Weights
    classes: Mapping[str, Sequence[Paradigm]]
    stems: Sequence[Stem]
    settings: Settings


class InflectionModel(MeaningParser):
    notation = Notation()
    distrusted = ()

    def __init__(self, contents: Contents) -> None:
        self.contents, self.settings = contents, contents.settings
        self.rows = [row for row, _ in contents.analyses]
        self.heard = Counter(" ".join(it.form) for it in self.rows)
        self._features = {Row("", "", it).cell: it for it in {row.features: 0 for row in self.rows}}
        self._cells = by_part_of_speech(self._features)
        self._tags = {tag for cell in self._features for tag in cell.tags}
        self._classes = {it: Classes(each, self.settings) for it, each in contents.classes.items()}
        self._stems: defaultdict[Lexeme, list[Stem]] = defaultdict(list)
        for stem in contents.stems:
            self._stems[stem.lexeme].append(stem)

    @cached_property
    def lexicon(self) -> Lexicon:
        return self._automaton.lexicon()

    @cached_property
    def vocabulary(self) -> Vocabulary:  # type: ignore[override]
        return self.strict.vocabulary

    def inflect(self, lemma: str, features: str | Sequence[str]) -> list[str]:
        """The forms of a lemma, known or new, in a cell such as `N;LOC;PL`. Most cells have one."""
        written = features if isinstance(features, str) else ";".join(features)
        asked = read_request(f"{lemma}\t{written}")
        return [stem.form.join(edges(it.affixes)) for stem, it in self._forms(asked)]

    def paradigm(self, lemma: str) -> list[Row]:
        """Every cell that the table has for the lemma's parts of speech. A new one's is guessed."""
        lemma = read_word(lemma)
        kinds = [it for it in self._cells if Lexeme(lemma, it) in self._stems]
        rows = (
            Row(
                lemma,
                stem.form.join(edges(ending.affixes)),
                self._features[Cell(kind, ending.tags)],
            )
            for kind in kinds or [self._lemmatiser.part_of_speech(lemma)]
            for stem in self._stems_of(Lexeme(lemma, kind))
            for ending in stem.state.endings
        )
        return sorted(rows, key=lambda it: (it.features, it.form))

    def generate(self, meaning: str | Term, count: int = 1) -> list[Parse]:
        """The meaning is `lemma TAB features`, or a term with its features in any order."""
        found = (self._automaton.derivation(*it) for it in self._forms(read_request(meaning)))
        return [Parse(it, it.weight(), self.notation) for it in found][:count]

    def _forms(self, asked: Row) -> list[tuple[Stem, Ending]]:
        lexeme, cell = asked.lexeme, asked.cell
        if lexeme.part_of_speech not in self._cells:
            known = ", ".join(self._cells)
            raise InputError(
                f"the table's parts of speech are {known}, not '{cell.part_of_speech}'"
            )
        for tag in sorted(set(cell.tags) - self._tags):
            raise InputError(f"the table has no feature '{tag}'")
        if len(cell.tags) > MOST_VALUES:
            raise InputError(f"a form has at most {MOST_VALUES} features")
        if cell in self._features:
            stems = self._stems_of(lexeme)
        else:
            stems = stems_of(lexeme, zip([cell], self._guess(lexeme, [cell]), strict=True), {})
        found = [(stem, it) for stem in stems for it in stem.state.in_cell(cell)]
        return sorted(found, key=lambda it: (-self._automaton.weight(it[1]), it[0].form, it[1]))

    def _stems_of(self, lexeme: Lexeme) -> Sequence[Stem]:
        if lexeme in self._stems:
            return self._stems[lexeme]
        lemma, kind = lexeme
        paradigm = self._classes[kind].conform(lemma, self._guess(lexeme, self._cells[kind]), {})
        return stems_of(lexeme, zip(self._cells[kind], paradigm, strict=True), {})

    def _guess(self, lexeme: Lexeme, cells: Sequence[Cell]) -> Paradigm:
        if not 0 < len(lexeme.lemma) <= LONGEST_WORD:
            raise InputError(f"a lemma has from 1 to {LONGEST_WORD} letters")
        return self._guesser.guess([lexeme.lemma], cells)[0]

    def parse_tokens(self, tokens: Sequence[str]) -> Parses:
        return RepairedParses(
            tokens,
            self.vocabulary,
            partial(self.strict.parse_tokens, tokens),
            partial(self._readings, tokens),
        )

    def _readings(self, tokens: Sequence[str]) -> Iterator[Parse]:
        """The lexicon's and then the guessed ones, with one for each lemma and cell."""
        seen = set()
        for readings in (self.strict.parse_tokens, self._guessed):
            for parse in readings(tokens):
                row = read_request(parse.term or "")
                if (row.lexeme, row.cell) not in seen:
                    seen.add((row.lexeme, row.cell))
                    yield parse

    def _guessed(self, tokens: Sequence[str]) -> Iterator[Parse]:
        lexicon, entry = self.lexicon, self._automaton.entry
        leaves = [
            Leaf(start, start + len(stem.form), entry(stem)._replace(weight=score))
            for start, stem, score in self._lemmatiser.guesses("".join(tokens))
        ]
        for start, end, form in self.vocabulary.matches(tokens):
            leaves += [Leaf(start, end, it) for it in lexicon[form] if arity(it.category)]
        for parse in self.strict.parse_leaves(tokens, leaves):
            lexeme = read_request(parse.term or "").lexeme
            guessed = "an ending of " if lexeme in self._stems else "the lemma "
            yield replace(parse, notes=(f"{guessed}'{lexeme.lemma}' was guessed",))

    def variants(self, form: str) -> list[str]:
        """An affix's allomorphs, or a lemma's stems."""
        form = normalise(form)
        stems = [it.form for it in self.contents.stems if it.lexeme.lemma == form]
        affixes = [each for it in self._morphemes_with([form]) for each in it.forms]
        return list(dict.fromkeys([form, *stems, *affixes]))

    def summary(self, forms: Sequence[str] = ()) -> list[str]:
        return [line for morpheme in self._morphemes_with(forms) for line in morpheme.lines]

    def _morphemes_with(self, forms: Sequence[str]) -> list[Morpheme]:
        wanted = {normalise(it).strip(" -") for it in forms}
        return [it for it in self._morphemes if not forms or wanted & {*map(str.strip, it.forms)}]

    @cached_property
    def _morphemes(self) -> list[Morpheme]:
        return morphemes(self.contents.analyses, self.contents.vowels)

    @cached_property
    def _automaton(self) -> Automaton:
        analyses, vowels = self.contents[:2]
        uses = Counter((row.cell, it.affixes) for row, it in analyses)
        return Automaton(
            self.contents.stems, morpheme_weights(uses, lambda it: blanked(it, vowels))
        )

    @cached_property
    def _guesser(self) -> Guesser:
        return Guesser(*self.contents[:3])

    @cached_property
    def _lemmatiser(self) -> Lemmatiser:
        return Lemmatiser(self.contents.stems, self.contents.vowels)

    def __reduce__(self) -> tuple[Any, ...]:
        return InflectionModel, (self.contents,)

    def __repr__(self) -> str:
        return f"<InflectionModel of {len(self._stems)} lemmas>"
