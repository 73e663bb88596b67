"""The packed forest: every derivation of a sentence, with shared parts stored once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ccglearn.chart.table import CombinationTable
from ccglearn.core.numeric import Floats, Ints, kernel
from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import Category
from ccglearn.grammar.lexicon import Entry

LEAF = -1
ROOT = -2


class Leaf(NamedTuple):
    """An entry, offered for the tokens from `start` up to `end`."""

    start: int
    end: int
    entry: Entry


@dataclass(frozen=True)
class Forest:
    """Nodes come children first, and the last is the goal, whose edges are the roots.

    An edge is (node, rule, left node, right node), (node, unary rule, node, -1),
    (node, `LEAF`, leaf, -1) or (goal, `ROOT`, node, -1).
    A node's edges run from `offsets[node]` to `offsets[node + 1]`.
    """

    table: CombinationTable
    leaves: Sequence[Leaf]
    states: Ints
    offsets: Ints
    edges: Ints
    cells: Ints
    """For each span, the range of nodes that the chart made there, used or not."""
    chart_states: Ints

    def __bool__(self) -> bool:
        return len(self.edges) > 0

    def category(self, node: int) -> Category:
        return self.table.category(self.states[node])

    def step(self, node: int, rule: int, *children: Derivation) -> Derivation:
        return Derivation.by_rule(self.table.rules[rule], self.category(node), *children)

    def root_categories(self) -> list[Category]:
        return [self.category(node) for node in self.edges[self.offsets[-2] :, 2]]

    def count(self) -> int:
        """The exact number of derivations."""
        count = self._total(_inside, np.float64)
        if count >= 2**53:  # past this a float rounds, so run the same code on Python's integers
            count = self._total(_inside.py_func, object)  # type: ignore[attr-defined]
        return int(count)

    def inside(self, leaves: Floats, rules: Floats) -> Floats:
        """For each edge, the sum over its derivations of the product of their weights."""
        totals = np.zeros(len(self.edges))
        _inside(self.edges, leaves, rules, totals, np.zeros(len(self.offsets) - 1))
        return totals

    def best_scores(self, leaves: Floats) -> list[float]:
        """For each edge, the highest sum of leaf and rule weights among its derivations."""
        scores: list[float] = _viterbi(
            self.edges, leaves, self.table.weights, len(self.offsets) - 1
        ).tolist()
        return scores

    def _total(self, inside: Callable[..., Any], kind: type) -> Any:
        ones: NDArray[Any] = np.ones(len(self.leaves) + len(self.table.rules), kind)
        totals: tuple[Any, ...] = (
            np.zeros(len(self.edges), kind),
            np.zeros(len(self.offsets) - 1, kind),
        )
        return inside(self.edges, ones, ones, *totals)

    def categories_over(self, start: int, end: int) -> list[Category]:
        """Whether or not a whole derivation uses them."""
        states = self.chart_states[slice(*self.cells[start, end])]
        return list(dict.fromkeys(map(self.table.category, states)))

    def largest_pieces(self) -> list[tuple[int, int]]:
        """The fewest spans that cover the sentence, each a constituent or else a lone token."""
        covers: list[list[tuple[int, int]]] = [[]]
        for end in range(1, len(self.cells)):
            starts = [*np.flatnonzero(self.cells[:, end, 1] > self.cells[:, end, 0]), end - 1]
            covers.append(min(([*covers[start], (int(start), end)] for start in starts), key=len))
        return covers[-1]


@kernel
def _inside(
    edges: Ints,
    leaves: NDArray[Any],
    rules: NDArray[Any],
    of_edge: NDArray[Any],
    of_node: NDArray[Any],
) -> Any:
    """inside[node] = Σ over its edges of weight[rule] · inside[left] · inside[right]."""
    for edge in range(len(edges)):
        node, rule, left, right = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
        of_edge[edge] = leaves[left] if rule == LEAF else of_node[left]
        if rule >= 0:
            of_edge[edge] *= rules[rule]
        if right >= 0:
            of_edge[edge] *= of_node[right]
        of_node[node] += of_edge[edge]
    return of_node[-1]


@kernel
def _viterbi(edges: Ints, leaves: Floats, rules: Floats, nodes: int) -> Floats:
    """best[node] = max over its edges of weight[rule] + best[left] + best[right]."""
    of_edge, of_node = np.empty(len(edges)), np.full(nodes, -np.inf)
    for edge in range(len(edges)):
        node, rule, left, right = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
        of_edge[edge] = leaves[left] if rule == LEAF else of_node[left]
        if rule >= 0:
            of_edge[edge] += rules[rule]
        if right >= 0:
            of_edge[edge] += of_node[right]
        of_node[node] = max(of_node[node], of_edge[edge])
    return of_edge
