"""The packed forest: every derivation of a sentence, with shared parts stored once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ccglearn.chart.table import CombinationTable
from ccglearn.grammar.categories import Category
from ccglearn.grammar.lexicon import Entry
from ccglearn.numeric import Ints, kernel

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

    An edge is (node, rule, left node, right node), (node, `LEAF`, leaf, -1) or
    (goal, `ROOT`, node, -1). A node's edges run from `offsets[node]` to `offsets[node + 1]`.
    """

    table: CombinationTable
    leaves: Sequence[Leaf]
    states: Ints
    offsets: Ints
    edges: Ints
    cells: Ints
    """For each span, the range of nodes that the chart made there, used or not."""

    def __bool__(self) -> bool:
        return len(self.edges) > 0

    def category(self, node: int) -> Category:
        return self.table.categories.in_order[int(self.states[node])]

    def root_categories(self) -> list[Category]:
        return [self.category(node) for node in self.edges[self.offsets[-2] :, 2]]

    def count(self) -> int:
        """The exact number of derivations."""
        nodes = len(self.offsets) - 1
        count = _count(self.edges, np.zeros(nodes))
        if count >= 2**53:  # past this a float rounds, so run the same code on Python's integers
            count = _count.py_func(self.edges, np.zeros(nodes, object))  # type: ignore[attr-defined]
        return int(count)

    def largest_pieces(self) -> list[tuple[int, int]]:
        """The fewest spans that cover the sentence, each a constituent or else a lone token."""
        covers: list[list[tuple[int, int]]] = [[]]
        for end in range(1, len(self.cells)):
            starts = [*np.flatnonzero(self.cells[:, end, 1] > self.cells[:, end, 0]), end - 1]
            covers.append(min(([*covers[start], (int(start), end)] for start in starts), key=len))
        return covers[-1]


@kernel
def _count(edges: Ints, counts: NDArray[Any]) -> Any:
    """count[node] = Σ over its edges of count[left] · count[right]."""
    for edge in range(len(edges)):
        node, rule, left, right = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
        if rule == LEAF:
            counts[node] += 1
        elif right < 0:
            counts[node] += counts[left]
        else:
            counts[node] += counts[left] * counts[right]
    return counts[-1]
