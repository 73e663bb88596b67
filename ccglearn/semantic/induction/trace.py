"""The five steps for one pair, written down for a reader."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import log

import numpy as np

from ccglearn.derivation.text import draw_text
from ccglearn.grammar.categories import FORWARD
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.semantic.grammar import LearnedGrammar, written
from ccglearn.semantic.induction.examples import Corpus, Example
from ccglearn.semantic.induction.hypotheses import ARRANGEMENT, ROW
from ccglearn.semantic.induction.learner import Choice, Learner
from ccglearn.semantic.induction.reading_off import Reader
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.refinement.empty_words import attach_empty_words
from ccglearn.semantic.refinement.gaps import write_gaps
from ccglearn.semantic.refinement.phrases import Analysis
from ccglearn.semantic.refinement.redundancy import derive
from ccglearn.semantic.templates import Factoring

HYPOTHESES_SHOWN = 12
PARSES_SHOWN, PARSES_DRAWN = 4, 16


@dataclass(frozen=True)
class Trace:
    """What the learner did with one pair. It prints as a report."""

    pair: Pair
    tokens: list[str]
    proposed: int
    hypotheses: list[Entry]
    """The heaviest, with their log weights."""
    parses: list[list[Entry]]
    """The best, and then others that the chart may give."""
    drawing: str
    updates: list[tuple[Entry, int]]
    """Each entry of the parse that was picked, with its new count."""

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        notation = self.pair.notation.for_files
        yield f"{self.pair.sentence} : {self.pair.written_meanings()}"
        yield f"1. segment: {' | '.join(self.tokens)}"
        yield f"2. hypothesise: {self.proposed:,} hypotheses, of which the heaviest are"
        yield from (f"   {it.weight:7.2f}  {written(it, notation)}" for it in self.hypotheses)
        yield "3. parse: among the parses that make sense are"
        for number, entries in enumerate(self.parses, 1):
            yield f"   {number:7}  " + f"\n{'':12}".join(written(it, notation) for it in entries)
        yield "4. pick:" if self.parses else "4. pick: no parse makes sense"
        yield from (f"   {line}" for line in self.drawing.splitlines())
        yield "5. update: the counts rise"
        yield from (f"   {n - 1:4} → {n:<4}  {written(it, notation)}" for it, n in self.updates)


def learn_traced(learner: Learner, corpus: Corpus, example: Example) -> Trace:
    """`Learner.learn`, with a record of it."""
    reader, segments = Reader(corpus), example.segments
    learner.forget(example)
    weighted = learner.hypothesise(example, corpus.settings.pruning**3)
    weights = weighted.entries * segments.chances
    proposed, heaviest = int(np.count_nonzero(weights)), dict[str, Entry]()
    for place in np.argsort(-weights, axis=None, kind="stable")[:proposed].tolist():
        number, form = divmod(place, weights.shape[1])
        row, arrangement = weighted.hypotheses[number, [ROW, ARRANGEMENT]].tolist()
        entry = reader.phrase(example, row, arrangement, form).entry
        if entry.form or getattr(entry.category, "slash", "") == FORWARD:
            weighed = entry._replace(weight=log(weights.item(place)))
            heaviest.setdefault(written(entry, example.pair.notation), weighed)
        if len(heaviest) == HYPOTHESES_SHOWN:
            break
    others = learner.draws(example, weighted, PARSES_DRAWN)
    choice = learner.learn(example)
    parses: dict[tuple[Entry, ...], None] = {}
    updates, drawing = [], ""
    for each in filter(None, [choice, *others]):
        if len(parses) < PARSES_SHOWN:
            analysis, grammar = _written(corpus, example, each)
            phrases = sorted(analysis.root.walk(), key=lambda it: it.span or (0, 0))
            parses[tuple(it.entry for it in phrases)] = None
            if each is choice and (derivation := derive(analysis, grammar)):
                drawing = draw_text(derivation, example.pair.notation)
    if choice:
        heads = [reader.phrase(example, *step[[0, 1, 3]].tolist()).entry for step in choice.steps]
        counts = learner.counts.count(*choice.counted[:, ::4].copy())
        updates = [(entry, round(count)) for entry, count in zip(heads, counts, strict=False)]
    hypotheses, shown = list(heaviest.values()), list(map(list, parses))
    return Trace(example.pair, example.tokens, proposed, hypotheses, shown, drawing, updates)


def _written(corpus: Corpus, example: Example, choice: Choice) -> tuple[Analysis, LearnedGrammar]:
    """A parse with its gaps and its empty words, and the grammar of it alone."""
    analysis = Reader(corpus).analysis(example, choice)
    start = write_gaps([analysis], Factoring(corpus.signature))
    attach_empty_words([analysis])
    counts = Counter(it.entry for it in analysis.root.walk())
    return analysis, LearnedGrammar(counts, start, False, Lexicon())
