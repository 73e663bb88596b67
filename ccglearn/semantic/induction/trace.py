"""The five steps for one pair, written down for a reader."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, islice
from math import log

import numpy as np

from ccglearn.chart import cky
from ccglearn.chart.readings import Readings
from ccglearn.chart.table import CombinationTable
from ccglearn.core.numeric import ints
from ccglearn.derivation.text import draw_text
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import APPLICATION
from ccglearn.semantic.induction import inside
from ccglearn.semantic.induction.analyses import Lexicographer, Sketch, heads_of
from ccglearn.semantic.induction.examples import Corpus, Example
from ccglearn.semantic.induction.hypotheses import LEXEME
from ccglearn.semantic.induction.inside import ROW, SPAN, Weighted
from ccglearn.semantic.induction.learner import Choice, Learner, choice_of
from ccglearn.semantic.model import leaf_of

HYPOTHESES_SHOWN = 12
PARSES_SHOWN = 4
MEANINGS_TRIED = 256


@dataclass(frozen=True)
class Trace:
    """What the learner did with one pair. Weights are logarithms. It prints as a report."""

    example: Example
    before: Weighted
    after: Weighted
    choice: Choice | None
    writer: Lexicographer

    def hypotheses(self) -> Iterator[Entry]:
        """Every entry that was proposed, heaviest first."""
        weighted = self.before
        weights = weighted.row_weights[:, None] * weighted.form_weights[weighted.rows[:, LEXEME]]
        weights *= self.example.chances
        seen = set()
        for place in np.argsort(-weights, axis=None, kind="stable")[: np.count_nonzero(weights)]:
            row, span = divmod(int(place), weights.shape[1])
            use = self.writer.use(
                self.example.tokens, *heads_of(self.example, ints([row]), ints([span]))
            )
            if use not in seen:
                seen.add(use)
                yield use.entry(self._weight(weighted, row, span))

    def parses(self) -> Iterator[list[Entry]]:
        """The weighted entries of each parse that makes sense, best first."""
        return (self._entries(self.before, choice) for choice in _best_first(self.before))

    def changes(self) -> list[tuple[Entry, float]]:
        """Each entry of the parse that was picked, with its old weight, and then its new one."""
        if not self.choice:
            return []
        old, new = (self._entries(weights, self.choice) for weights in (self.before, self.after))
        return [(entry, updated.weight) for entry, updated in zip(old, new, strict=True)]

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        pair, notation = self.example.pair, self.example.pair.notation
        yield f"{pair.sentence} : {pair.written_meanings()}"
        yield f"1. segment: {' | '.join(self.example.tokens)}"
        proposed = len(self.before.rows) * len(self.before.spans)
        yield f"2. hypothesise: {proposed:,} hypotheses, of which the heaviest are"
        for entry in islice(self.hypotheses(), HYPOTHESES_SHOWN):
            yield f"   {entry.weight:7.2f}  {entry.show(notation)}"
        yield "3. parse: the best parses that make sense are"
        for entries in islice(self.parses(), PARSES_SHOWN):
            shown = f"\n{'':12}".join(entry.show(notation) for entry in entries)
            yield f"   {sum(entry.weight for entry in entries):7.2f}  {shown}"
        yield "4. pick:" if self.choice else "4. pick: no parse makes sense"
        yield from (f"   {line}" for line in self._drawing().splitlines())
        yield "5. update:"
        for entry, weight in self.changes():
            yield f"   {entry.weight:7.2f} → {weight:6.2f}  {entry.show(notation)}"

    def _entries(self, weighted: Weighted, choice: Choice) -> list[Entry]:
        weights = [self._weight(weighted, *step) for step in choice.steps[:, [ROW, SPAN]].tolist()]
        empty = choice.empty_tokens
        weights += np.log(weighted.empty_weights[empty] * self.example.chances[empty]).tolist()
        analysis, length = (
            self.writer.analysis(Sketch.of(self.example, choice)),
            len(self.example.tokens),
        )
        leaves = [
            leaf_of(start, end, use.entry(weight), length)
            for (start, end, use), weight in zip(analysis, weights, strict=True)
        ]
        return [leaf.entry for leaf in sorted(leaves, key=lambda leaf: leaf.start)]

    def _weight(self, weighted: Weighted, row: int, span: int) -> float:
        of_form = weighted.form_weights[weighted.rows[row, LEXEME], span]
        return log(weighted.row_weights[row]) + log(of_form * self.example.chances[span])

    def _drawing(self) -> str:
        if not self.choice:
            return ""
        pair, length = self.example.pair, len(self.example.tokens)
        analysis = self.writer.analysis(Sketch.of(self.example, self.choice))
        leaves = [leaf_of(start, end, use.entry(), length) for start, end, use in analysis]
        forest = cky.parse(CombinationTable(APPLICATION, None), leaves, length)
        for _, derivation in islice(Readings(forest, np.zeros(len(leaves))), MEANINGS_TRIED):
            if derivation.meaning == pair.meanings[self.choice.meaning]:
                return draw_text(derivation, pair.notation)
        return "the entries below, whose types are not yet settled"


def learn_traced(
    learner: Learner, corpus: Corpus, example: Example, maturity: float
) -> tuple[Choice | None, Trace]:
    """`Learner.learn`, with a record of it."""
    learner.forget(example)
    before = learner.hypothesise(example, maturity)
    choice = learner.learn(example, maturity)
    after = learner.hypothesise(example, maturity)
    return choice, Trace(example, before, after, choice, Lexicographer(corpus))


def _best_first(weighted: Weighted) -> Iterator[Choice]:
    """Any other parse lacks some part of the best one, so ban each part in turn and parse again."""
    waiting: list[tuple[float, int, Choice, Weighted]] = []
    ties, seen = count(), set()

    def search(allowed: Weighted) -> None:
        chart = inside.fill(allowed, True)
        if choice := choice_of(allowed, chart, None):
            weight = chart.units[allowed.roots[choice.meaning], 0, -1]
            heappush(waiting, (-weight, next(ties), choice, allowed))

    search(weighted._replace(pruning=0.0))
    while waiting:
        *_, choice, allowed = heappop(waiting)
        if choice.steps.tobytes() not in seen:
            seen.add(choice.steps.tobytes())
            yield choice
        for row, span in choice.steps[:, [ROW, SPAN]].tolist():
            row_weights, form_weights = allowed.row_weights.copy(), allowed.form_weights.copy()
            row_weights[row] = form_weights[allowed.rows[row, LEXEME], span] = 0
            search(allowed._replace(row_weights=row_weights))
            search(allowed._replace(form_weights=form_weights))
