"""From the learning loop's numbers back to entries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from math import log
from typing import NamedTuple

from ccglearn.core.numeric import Ints
from ccglearn.grammar.categories import Category, Functor
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.terms import Term
from ccglearn.logic.types import Symbol
from ccglearn.semantic.induction.examples import Corpus, Example
from ccglearn.semantic.induction.hypotheses import ARITY, FRAME, LEXEME
from ccglearn.semantic.induction.inside import ROW, SPAN
from ccglearn.semantic.induction.learner import Choice
from ccglearn.semantic.lexicon.factored import Use, empty_use
from ccglearn.semantic.lexicon.templates import Lexeme, Template, factor, instantiate, placeholder
from ccglearn.semantic.refinement.phrases import Phrase, phrase_of

Analysis = list[tuple[int, int, Use]]
"""The entries of one parse, each with its start and end. The root's head comes first."""


class Head(NamedTuple):
    """An entry of a parse, still in the catalogue's numbers."""

    start: int
    end: int
    frame: int
    symbols: tuple[Symbol, ...]
    arity: int


class Sketch(NamedTuple):
    """A parse that was picked, without the chart that it came from."""

    tokens: list[str]
    meaning: Term
    heads: list[Head]
    empty_tokens: list[int]
    odds: float
    """The log of how much likelier the meaning makes the words."""

    @classmethod
    def of(cls, example: Example, choice: Choice) -> "Sketch":
        heads = heads_of(example, choice.steps[:, ROW], choice.steps[:, SPAN])
        meaning = example.pair.meanings[choice.meaning]
        odds = choice.weight + log(example.root_weights[choice.meaning])
        return cls(example.tokens, meaning, heads, choice.empty_tokens.tolist(), odds)


def heads_of(example: Example, rows: Ints, spans: Ints) -> list[Head]:
    """Each of these hypotheses, with the form beside it."""
    lexemes, columns = example.hypotheses.lexemes, example.hypotheses.rows[rows].tolist()
    return [
        Head(start, end, row[FRAME], lexemes[row[LEXEME]], row[ARITY])
        for row, (start, end) in zip(columns, example.spans[spans].tolist(), strict=True)
    ]


class Understood(NamedTuple):
    """A pair, with the meaning that the learner settled on and the parses that gave it."""

    tokens: list[str]
    meaning: Term
    category: Category
    analyses: list[Analysis]

    def uses(self) -> list[Use]:
        return [use for analysis in self.analyses for _, _, use in analysis]


class Lexicographer:
    """Writes out entries, with the categories that the corpus's types give them at present."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._written: dict[tuple[int, tuple[Symbol, ...]], tuple[Lexeme, Template]] = {}
        self._lexeme = cache(self._name)
        self._templates: dict[tuple[int, str], Template] = {}

    def seeds(self) -> dict[Use, float]:
        uses = {}
        for form, category, meaning, weight in self._corpus.seeds:
            if meaning is not None:
                symbols, frame = factor(meaning)
                uses[Use(form, self._lexeme(symbols), Template(category, frame))] = weight
        return uses

    def use(self, tokens: Sequence[str], head: Head) -> Use:
        start, end, number, symbols, _ = head
        if (written := self._written.get((number, symbols))) is None:
            frame, named = self._corpus.catalogue.frame(number), self._lexeme(symbols)
            # Types do not hang on names, so one lexeme of a signature stands for all.
            if (key := (number, named.signature)) not in self._templates:
                meaning = instantiate(frame.meaning, named.constants)
                category = self._corpus.sorts.category(frame.outline, meaning)
                self._templates[key] = Template(category, frame.meaning)
            written = self._written[number, symbols] = named, self._templates[key]
        return Use(self._corpus.vocabulary.join(tokens[start:end]), *written)

    def analysis(self, sketch: Sketch) -> Analysis:
        tokens, empty = sketch.tokens, sketch.empty_tokens
        analysis = [(head.start, head.end, self.use(tokens, head)) for head in sketch.heads]
        return analysis + [(place, place + 1, empty_use(tokens[place])) for place in empty]

    def phrases(self, sketches: Sequence[Sketch]) -> list[Phrase]:
        analyses = list(map(self.analysis, sketches))
        known = {use for analysis in analyses for *_, use in analysis}
        phrases = []
        for sketch, analysis in zip(sketches, analyses, strict=True):
            steps = zip(analysis, sketch.heads, strict=False)
            heads = [(*_core(*placed, known), head.arity) for placed, head in steps]
            phrases.append(phrase_of(heads, sketch.tokens))
        return phrases

    def understand(self, sketches: Sequence[Sketch]) -> Understood:
        """Among candidate meanings, the one chosen most often wins."""
        meanings = [sketch.meaning for sketch in sketches]
        meaning = max(meanings, key=meanings.count)
        agreed = [sketch for sketch in sketches if sketch.meaning is meaning]
        analyses = list(map(self.analysis, agreed))
        category = analyses[0][0][2].template.category
        for _ in range(agreed[0].heads[0].arity):
            assert isinstance(category, Functor)
            category = category.result
        return Understood(agreed[0].tokens, meaning, category, analyses)

    def _name(self, symbols: tuple[Symbol, ...]) -> Lexeme:
        return Lexeme(tuple(name for name, _ in symbols), self._corpus.sorts.signature(symbols))


def _core(start: int, end: int, use: Use, known: set[Use]) -> tuple[int, int, Entry]:
    """The entry, less any empty words that its form has swallowed, as in `hungry is`."""
    words = use.form.split(" ")
    for place, word in enumerate(words if len(words) == end - start > 1 else ()):
        others = map(empty_use, words[:place] + words[place + 1 :])
        if use._replace(form=word) in known and known.issuperset(others):
            return start + place, start + place + 1, use._replace(form=word).entry()
    return start, end, use.entry()


def refactor(pairs: Iterable[Understood]) -> None:
    """Where a form mostly means one constant, move an entry's other constants to its template.

    If `texas` is usually ⟨texas⟩, then `λx. loc(x, texas)` becomes a template for all names.
    """
    analyses = [analysis for pair in pairs for analysis in pair.analyses]
    lexemes: defaultdict[str, Counter[Lexeme]] = defaultdict(Counter)
    uses = Counter(use for analysis in analyses for *_, use in analysis)
    for use, count in uses.items():
        lexemes[use.form][use.lexeme] += count
    refactored = {use: _refactored(use, lexemes[use.form]) for use in uses}
    for analysis in analyses:
        analysis[:] = [(start, end, refactored[use]) for start, end, use in analysis]


def _refactored(use: Use, lexemes: Counter[Lexeme]) -> Use:
    names = list(use.lexeme.constants)
    for lexeme, count in lexemes.most_common():
        is_part = len(lexeme.constants) == 1 < len(names) and lexeme.constants[0] in names
        if is_part and count >= lexemes[use.lexeme]:
            names[names.index(lexeme.constants[0])] = placeholder(0)
            meaning = instantiate(use.template.meaning, names)
            return Use(use.form, lexeme, Template(use.template.category, meaning))
    return use
