"""The five steps for one pair, written down for a reader."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import log

import numpy as np

from ccglearn.derivation.text import draw_text
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.semantic.grammar import LearnedGrammar, written
from ccglearn.semantic.induction.examples import Corpus, Example
from ccglearn.semantic.induction.hypotheses import ARRANGEMENT, ROW
from ccglearn.semantic.induction.learner import Choice, Learner
from ccglearn.semantic.induction.reading_off import Reader
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.refinement.empty_words import attach_empty_words
from ccglearn.semantic.refinement.gaps import write_gaps
from ccglearn.semantic.refinement.redundancy import derive
from ccglearn.semantic.templates import Factoring

HYPOTHESES_SHOWN = 12
PARSES_SHOWN, PARSES_DRAWN = 4, 40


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
    weighted = learner.hypothesise(example, 0.0)
    weights = weighted.entries * segments.chances
    heaviest: dict[Entry, float] = {}
    for place in np.argsort(-weights, axis=None, kind="stable")[
        : np.count_nonzero(weights)
    ].tolist():
        number, form = divmod(place, weights.shape[1])
        row, arrangement = weighted.hypotheses[number, [ROW, ARRANGEMENT]].tolist()
        heaviest.setdefault(
            reader.phrase(example, row, arrangement, form).entry, log(weights.item(place))
        )
        if len(heaviest) == HYPOTHESES_SHOWN:
            break
    others = learner.draws(example, weighted, PARSES_DRAWN)
    choice = learner.learn(example)
    parses = {
        tuple(_entries(corpus, example, it)[0]): None for it in filter(None, [choice, *others])
    }
    updates, drawing = [], ""
    if choice:
        drawing = _entries(corpus, example, choice)[1]
        heads = [reader.phrase(example, *step[[0, 1, 3]].tolist()).entry for step in choice.steps]
        counts = learner.counts.count(*choice.counted[:, ::4].copy())
        updates = [(entry, round(count)) for entry, count in zip(heads, counts, strict=False)]
    hypotheses = [entry._replace(weight=weight) for entry, weight in heaviest.items()]
    shown = list(map(list, parses))[:PARSES_SHOWN]
    return Trace(
        example.pair,
        example.tokens,
        int(np.count_nonzero(weights)),
        hypotheses,
        shown,
        drawing,
        updates,
    )


def _entries(corpus: Corpus, example: Example, choice: Choice) -> tuple[list[Entry], str]:
    """A parse's entries from left to right, and its drawing."""
    analysis = Reader(corpus).analysis(example, choice)
    start = write_gaps([analysis], Factoring(corpus.signature))
    attach_empty_words([analysis])
    entries = [it.entry for it in sorted(analysis.root.walk(), key=lambda it: it.span or (0, 0))]
    derivation = derive(analysis, LearnedGrammar(Counter(entries), start, False, Lexicon()))
    return entries, draw_text(derivation, example.pair.notation) if derivation else ""
