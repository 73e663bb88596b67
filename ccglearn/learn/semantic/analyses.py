"""From the learning loop's numbers back to entries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ccglearn.grammar.categories import Category, Functor
from ccglearn.grammar.lexicon import Entry
from ccglearn.learn.features.phrases import Phrase, phrase_of
from ccglearn.learn.semantic.examples import Corpus, Example
from ccglearn.learn.semantic.hypotheses import ARITY, FRAME, LEXEME
from ccglearn.learn.semantic.inside import ROW, SPAN
from ccglearn.learn.semantic.learner import Choice
from ccglearn.logic.terms import Term
from ccglearn.logic.types import Symbol
from ccglearn.model.factored import Use, empty_use
from ccglearn.model.templates import Lexeme, Template, factor, instantiate, placeholder

Analysis = list[tuple[int, int, Use]]
"""The entries of one parse, each with its start and end. The root's head comes first."""


class Understood(NamedTuple):
    """A pair, with the meaning that the learner settled on and the parses that gave it."""

    tokens: list[str]
    meaning: Term
    category: Category
    analyses: list[Analysis]

    def uses(self) -> Counter[Use]:
        return Counter(use for analysis in self.analyses for *_, use in analysis)


class Lexicographer:
    """Writes out entries, with the categories that the corpus's types give them at present."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._written: dict[tuple[int, tuple[Symbol, ...]], tuple[Lexeme, Template]] = {}

    def seeds(self) -> dict[Use, float]:
        uses = {}
        for form, category, meaning, weight in self._corpus.seeds:
            if meaning is not None:
                symbols, frame = factor(meaning)
                uses[Use(form, self._lexeme(symbols), Template(category, frame))] = weight
        return uses

    def use(self, example: Example, row: int, span: int) -> Use:
        """The entry that pairs one of an example's hypotheses with one of its forms."""
        frame_number, lexeme = example.hypotheses.rows[row, [FRAME, LEXEME]].tolist()
        key = frame_number, example.hypotheses.lexemes[lexeme]
        if key not in self._written:
            frame, named = self._corpus.catalogue.frame(frame_number), self._lexeme(key[1])
            meaning = instantiate(frame.meaning, named.constants)
            category = self._corpus.sorts.category(frame.outline, meaning)
            self._written[key] = named, Template(category, frame.meaning)
        start, end = example.spans[span]
        return Use(self._corpus.vocabulary.join(example.tokens[start:end]), *self._written[key])

    def analysis(self, example: Example, choice: Choice) -> Analysis:
        analysis = []
        for row, span in choice.steps[:, [ROW, SPAN]].tolist():
            start, end = example.spans[span].tolist()
            analysis.append((start, end, self.use(example, row, span)))
        empty = choice.empty_tokens.tolist()
        return analysis + [(place, place + 1, empty_use(example.tokens[place])) for place in empty]

    def phrases(self, chosen: Sequence[tuple[Example, Choice]]) -> list[Phrase]:
        analyses = [self.analysis(*each) for each in chosen]
        known = {use for analysis in analyses for *_, use in analysis}
        phrases = []
        for (example, choice), analysis in zip(chosen, analyses, strict=True):
            arities = example.hypotheses.rows[choice.steps[:, ROW], ARITY].tolist()
            steps = zip(analysis, arities, strict=False)
            heads = [(*_core(start, end, use, known), arity) for (start, end, use), arity in steps]
            phrases.append(phrase_of(heads, example.tokens))
        return phrases

    def understand(self, example: Example, choices: Sequence[Choice]) -> Understood:
        """Among candidate meanings, the one chosen most often wins."""
        meaning = Counter(choice.meaning for choice in choices).most_common(1)[0][0]
        agreed = [choice for choice in choices if choice.meaning == meaning]
        analyses = [self.analysis(example, choice) for choice in agreed]
        category = analyses[0][0][2].template.category
        for _ in range(example.hypotheses.rows[agreed[0].steps[0, ROW], ARITY]):
            assert isinstance(category, Functor)
            category = category.result
        return Understood(example.tokens, example.pair.meanings[meaning], category, analyses)

    def _lexeme(self, symbols: Sequence[Symbol]) -> Lexeme:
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
            return Use(use.form, lexeme, use.template._replace(meaning=meaning))
    return use
