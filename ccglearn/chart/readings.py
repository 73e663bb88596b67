"""Distinct meanings, best first, for scores that are sums over entries and rules.

This is the lazy k-best of Huang and Chiang (2005), but each node keeps one derivation for each
meaning. So a million bracketings of one conjunction hide no other reading.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from itertools import count

from ccglearn.chart.forest import LEAF, ROOT, Forest
from ccglearn.core.numeric import Floats
from ccglearn.derivation.tree import Derivation
from ccglearn.logic.terms import Term, within_depth

Reading = tuple[float, Derivation]
Candidate = tuple[float, int, tuple[int, ...]]
"""Minus its score, its edge, and the rank of each child's reading."""


@dataclass
class _Node:
    waiting: list[Candidate]
    found: list[Reading] = field(default_factory=list)
    meanings: set[Term | None] = field(default_factory=set)
    last: Candidate | None = None


class Readings:
    def __init__(self, forest: Forest, weights: Floats, is_distinct: bool = True) -> None:
        """Derivations that have no meaning are always distinct."""
        self._forest = forest
        self._is_distinct = is_distinct
        self._edges = forest.edges
        self._offsets = forest.offsets.tolist()
        self._best = forest.best_scores(weights)
        self._nodes: dict[int, _Node] = {}

    def __iter__(self) -> Iterator[Reading]:
        for rank in count():
            if (reading := self._reading(len(self._offsets) - 2, rank)) is None:
                return
            yield reading

    def _reading(self, number: int, rank: int) -> Reading | None:
        node = self._nodes.get(number) or self._open(number)
        while len(node.found) <= rank:
            if node.last:
                self._offer_successors(node, node.last)
            if not node.waiting:
                node.last = None
                return None
            node.last = cost, edge, ranks = heappop(node.waiting)
            derivation = self._derivation(edge, ranks)
            if self._is_new(node, derivation.meaning):
                node.found.append((0.0 - cost, derivation))
        return node.found[rank]

    def _is_new(self, node: _Node, meaning: Term | None) -> bool:
        if not node.found or meaning is None or not self._is_distinct:
            return True
        if not node.meanings:  # hashing a term is dear, so the first waits until there is a second
            node.meanings.add(node.found[0][1].meaning)
        known = len(node.meanings)
        try:
            node.meanings.add(meaning)
        except RecursionError:
            within_depth(meaning)  # which names the limit
            raise
        return len(node.meanings) > known

    def _open(self, number: int) -> _Node:
        edges = range(self._offsets[number], self._offsets[number + 1])
        node = self._nodes[number] = _Node([(-self._best[edge], edge, (0, 0)) for edge in edges])
        heapify(node.waiting)
        return node

    def _offer_successors(self, node: _Node, candidate: Candidate) -> None:
        cost, edge, (left_rank, right_rank) = candidate
        _, rule, left, right = self._edges[edge].tolist()
        # Only a candidate with the best right child advances its left, so none comes twice.
        steps = [(right, right_rank, (left_rank, right_rank + 1))] if right >= 0 else []
        if rule != LEAF and right_rank == 0:
            steps.append((left, left_rank, (left_rank + 1, 0)))
        for child, rank, ranks in steps:
            if later := self._reading(child, rank + 1):
                loss = self._nodes[child].found[rank][0] - later[0]
                heappush(node.waiting, (cost + loss, edge, ranks))

    def _derivation(self, edge: int, ranks: tuple[int, ...]) -> Derivation:
        number, rule, left, right = self._edges[edge].tolist()
        if rule == LEAF:
            return Derivation.of_entry(self._forest.leaves[left].entry)
        children = []
        for child, rank in ((left, ranks[0]), (right, ranks[1]))[: 1 + (right >= 0)]:
            reading = self._reading(child, rank)
            assert reading
            children.append(reading[1])
        return children[0] if rule == ROOT else self._forest.step(number, rule, *children)
