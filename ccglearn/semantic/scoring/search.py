"""From a sentence to its best derivations: candidate leaves, the chart, and the beam."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from ccglearn.chart import cky
from ccglearn.chart.forest import Forest
from ccglearn.chart.table import CombinationTable
from ccglearn.core.numeric import Flags, Floats, Ints, ints
from ccglearn.grammar.categories import FORWARD
from ccglearn.grammar.combinations import Combinations
from ccglearn.grammar.displacement import Scrambling, Trace
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.grammar.rules import Rule, TypeChange
from ccglearn.semantic.scoring import beam
from ccglearn.semantic.scoring import features as f
from ccglearn.semantic.scoring.leaves import Block, Candidate, Leaves
from ccglearn.semantic.templates import loose

WIDTH = 8
MARGIN = 8.0
"""A derivation so far below its node's best is dropped."""
SLACK = 0.7
"""An edge is not tried if its leaves alone put it below the best by this share of the margin."""
SHORTFALLS = 6.5, np.inf
"""A leaf so far below its rivals is tried only if the others give no parse."""

Placed = list[tuple[int, int, Block]]
"""Candidates, with the tokens that they cover, in the order of their starts."""


class Chart:
    """A table of rules, with what the beam needs to know of each rule and each category."""

    def __init__(
        self, lexicon: Lexicon, leaves: Leaves, is_strict: bool, extra: Iterable[Rule] = ()
    ) -> None:
        categories = [it if is_strict else loose(it) for it in leaves.categories.in_order]
        rules = [*lexicon.all_rules(), *extra]
        combinations = Combinations(rules, [*categories, *lexicon.all_categories()])
        self.table = CombinationTable(combinations, lexicon.start)
        self.categories = categories
        self._numbered = self.table, np.full(len(categories), -1)
        changes = [(it.source, it.target, it.function) for it in lexicon.type_changes]
        rows = []
        for rule in rules:
            if isinstance(rule, TypeChange):
                last = len(changes) - changes.index((rule.source, rule.target, rule.function))
                rows.append((beam.CHANGE, rule.passes_gap, last, 0))
            elif isinstance(rule, Scrambling):
                rows.append((beam.SCRAMBLE, False, rule.degree, round(f.MILLI * rule.weight)))
            elif isinstance(rule, Trace):
                rows.append((beam.TRACE, False, 0, 0))
            else:
                action = beam.FORWARD if rule.slash == FORWARD else beam.BACKWARD
                rows.append((action, getattr(rule, "in_secondary", False), 0, 0))
        self.rules = ints(rows)

    def forest(self, rows: Ints, length: int) -> Forest:
        lexical, categories = rows[:, :3].copy(), rows[:, f.CATEGORY]
        table, states = self._numbered
        if (roomy := table.roomy()) is not table:
            table, states = self._numbered = roomy, np.full(len(states), -1)
        for category in categories[states[categories] < 0].tolist():
            states[category] = table.state(self.categories[category])
        lexical[:, f.STATE] = states[categories]
        return cky.parse_states(table, lexical, length)


class Beam(NamedTuple):
    """The derivations found for one sentence. Items from `first` on are whole ones, best first."""

    chart: Chart
    sentence: f.Sentence
    candidates: Sequence[Candidate]
    kept: Ints
    """The candidate of each leaf."""
    edges: Ints
    values: Floats
    items: Ints
    first: int

    def best(self) -> range:
        return range(self.first, len(self.values))

    def parts(self, item: int) -> tuple[Rule | None, Candidate | None, list[int]]:
        """A step's rule, any entry that it uses itself, and its children from left to right."""
        while item >= len(self.kept):
            edge, functor, argument = self.items[item, f.EDGE : f.NAMES].tolist()
            if (number := self.edges.item(edge, 1)) >= 0:
                rule, action = (
                    self.chart.table.rules[number],
                    self.chart.rules.item(number, beam.ACTION),
                )
                if action <= beam.BACKWARD:
                    return rule, None, list(rule.primary_first(functor, argument))
                return (
                    rule,
                    self.candidates[self.kept[functor]] if functor >= 0 else None,
                    [argument],
                )
            item = argument
        return None, self.candidates[self.kept[item]], []

    def leaves(self, item: int) -> list[int]:
        """Those with forms, from left to right."""
        found, waiting = [], [item]
        while waiting:
            if (item := waiting.pop()) < len(self.kept):
                found += [item] * bool(self.sentence.leaves[item, f.END])
            else:
                waiting += [it for it in self.items[item, f.FUNCTOR : f.NAMES].tolist() if it >= 0]
        return sorted(found)

    def uses(self, pulls: Floats) -> Floats:
        """Of each item, and so first of each leaf."""
        return beam.uses(self.items, len(self.kept), self.first, pulls)

    def gradient(self, tables: f.Tables, pulls: Floats) -> Floats:
        rules, uses = self.chart.rules, self.uses(pulls)
        return beam.gradient(tables, self.sentence, rules, self.edges, self.items, uses)


class Search:
    """One sentence's candidates, scored. It can be searched in several ways."""

    def __init__(self, chart: Chart, tables: f.Tables, words: Ints, placed: Placed) -> None:
        """The type changes come last in `placed`, and cover no tokens."""
        self._chart, self._tables = chart, tables
        self.candidates = list(chain.from_iterable(block.candidates for *_, block in placed))
        rows = np.concatenate([block.rows for *_, block in placed])
        rows[:, :2] = np.repeat([it[:2] for it in placed], [len(it[2].rows) for it in placed], 0)
        self._silent = len(placed[-1][2].rows)
        self.sentence = f.Sentence(rows, words)
        self.scores, self.shortfalls = beam.tag(tables, self.sentence)

    def forbid(self, leaves: Ints) -> None:
        self.shortfalls[leaves] = np.nan

    def likely(self, width: int = WIDTH, margin: float = MARGIN) -> Beam | None:
        """If pruning leaves no derivation, it is loosened and at last given up."""
        stages = [(it, margin) for it in SHORTFALLS if margin < np.inf] + [(np.inf, np.inf)]
        beams = (self.among(self.shortfalls <= it, width, slack) for it, slack in stages)
        return next(filter(None, beams), None)

    def among(self, is_kept: Flags, width: int = WIDTH, margin: float = MARGIN) -> Beam | None:
        is_kept[len(is_kept) - self._silent :] = True
        kept = np.flatnonzero(is_kept)
        sentence = f.Sentence(self.sentence.leaves[kept], self.sentence.words)
        forest = self._chart.forest(
            sentence.leaves[: len(kept) - self._silent], len(sentence.words) - 2
        )
        if not forest:
            return None
        graph = self.scores[kept], self._chart.rules, forest.offsets, forest.edges
        is_tried = beam.prune(*graph, margin * SLACK)
        found = beam.search(self._tables, sentence, *graph, is_tried, width, margin)
        made = Beam(self._chart, sentence, self.candidates, kept, forest.edges, *found)
        return made if made.best() else None
