"""Random derivations, drawn from the forest of a sentence in which every word is a wild card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from ccglearn.chart import cky
from ccglearn.chart.forest import LEAF, ROOT, Forest, Leaf
from ccglearn.chart.table import CombinationTable
from ccglearn.core.errors import InputError
from ccglearn.core.numeric import Floats
from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import Category
from ccglearn.grammar.displacement import EXTRACTION, SCRAMBLING
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import APPLICATION, Rule, TypeChange

OTHER_RULE = 0.1
"""The weight of a step such as composition, which mostly brackets the same words in another way."""


def sample(
    table: CombinationTable, entries: Iterable[Entry], longest: int, random: np.random.Generator
) -> Iterator[Derivation]:
    """Without end. Each possible number of entries up to `longest` is as likely as another."""
    by_category: defaultdict[Category, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_category[entry.category].append(entry)
    classes = {category: _Class(members) for category, members in by_category.items()}
    urns = []
    for length in range(1, longest + 1):
        leaves = [
            Leaf(at, at + 1, it.members[0]) for at in range(length) for it in classes.values()
        ]
        if forest := cky.parse(table, leaves, length):
            urns.append(_Urn(forest, classes, random))
    if not urns:
        raise InputError(f"the grammar has no sentence of up to {longest} words")
    while True:
        yield urns[random.integers(len(urns))].draw()


def _discount(rule: Rule) -> float:
    is_needed = isinstance(rule, TypeChange) or rule in (*APPLICATION, *EXTRACTION, *SCRAMBLING)
    return 1.0 if is_needed else OTHER_RULE


class _Class:
    """The entries of one category, which weigh as much together as the heaviest does alone."""

    def __init__(self, members: list[Entry]) -> None:
        self.members = members
        weights = np.array([entry.weight for entry in members])
        self.weight = weights.max()
        self.chances = np.exp(weights - self.weight)


class _Urn:
    def __init__(
        self, forest: Forest, classes: dict[Category, _Class], random: np.random.Generator
    ) -> None:
        self._forest, self._classes, self._random = forest, classes, random
        weights = np.array([classes[leaf.entry.category].weight for leaf in forest.leaves])
        steps = np.exp(forest.table.weights) * list(map(_discount, forest.table.rules))
        self._weights = forest.inside(np.exp(weights - weights.max()), steps)

    def draw(self, node: int | None = None) -> Derivation:
        forest = self._forest
        node = len(forest.offsets) - 2 if node is None else node
        first, end = forest.offsets[node : node + 2]
        _, rule, left, right = forest.edges[first + self._choose(self._weights[first:end])].tolist()
        if rule == LEAF:
            words = self._classes[forest.leaves[left].entry.category]
            return Derivation.of_entry(words.members[self._choose(words.chances)])
        children = [self.draw(child) for child in (left, right) if child >= 0]
        return children[0] if rule == ROOT else forest.step(node, rule, *children)

    def _choose(self, weights: Floats) -> int:
        totals = weights.cumsum()
        return int(totals.searchsorted(self._random.random() * totals[-1]))
