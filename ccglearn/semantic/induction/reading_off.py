"""From the learning loop's numbers back to entries and derivations."""

from ccglearn.grammar.categories import BACKWARD, FORWARD, NP, Category, Functor, parse_category
from ccglearn.grammar.lexicon import Entry
from ccglearn.semantic.induction.examples import Corpus, Example
from ccglearn.semantic.induction.learner import Choice
from ccglearn.semantic.induction.schemas import ARRANGEMENTS
from ccglearn.semantic.induction.splitting import LEXEME, SCHEMA, SLOTS
from ccglearn.semantic.refinement.phrases import Analysis, Phrase
from ccglearn.semantic.templates import Lexeme, instantiate


class Reader:
    r"""A slot that supplies variables is written `S\NP` for now, whatever its filler lacks."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._entries: dict[tuple[int, int, Lexeme], Entry] = {}
        self._written: dict[tuple[tuple[int, int, Lexeme], str], Entry] = {}
        """With their forms. Uses share one object, which is small and quick to compare."""

    def analysis(self, example: Example, choice: Choice) -> Analysis:
        phrases: list[Phrase] = []
        for row, arrangement, _, form, parent, slot in choice.steps.tolist():
            phrases.append(self.phrase(example, row, arrangement, form))
            if parent >= 0:
                phrases[parent].arguments[slot] = phrases[-1]
        pair, places = example.pair, self._corpus.places(example.pair)
        for phrase in phrases:
            if phrase.span:
                phrase.span = places[phrase.span[0]], places[phrase.span[1] - 1] + 1
        return Analysis(self._corpus.cut(pair), pair.meanings[choice.meaning], phrases[0])

    def phrase(self, example: Example, row: int, arrangement: int, form: int) -> Phrase:
        """One hypothesis, with no arguments yet."""
        columns, spans = example.segments.rows[row].tolist(), example.segments.spans
        key = columns[SCHEMA], arrangement, example.lexeme(columns[LEXEME])
        if key not in self._entries:
            self._entries[key] = self._entry(*key)
        start, end = spans[form].tolist() if form < len(spans) else (0, 0)
        written = self._corpus.vocabulary.join(example.tokens[start:end])
        if (key, written) not in self._written:
            self._written[key, written] = self._entries[key]._replace(form=written)
        return Phrase(
            self._written[key, written], (start, end) if end else None, [None] * columns[SLOTS]
        )

    def _entry(self, number: int, arrangement: int, lexeme: Lexeme) -> Entry:
        schema = self._corpus.catalogue.schemas.in_order[number]
        rightward, *order = ARRANGEMENTS[arrangement, : 1 + len(schema.slots)].tolist()
        category: Category = parse_category(schema.result)
        for taken in reversed(range(len(order))):
            atom, gaps = schema.slots[order[taken]]
            wanted: Category = parse_category(atom)
            for slash in (BACKWARD, FORWARD)[:gaps]:
                wanted = Functor(wanted, slash, NP)
            category = Functor(category, FORWARD if taken < rightward else BACKWARD, wanted)
        return Entry("", category, instantiate(schema.arranged(order), lexeme))
