"""Random derivations, drawn from the forest of a sentence in which every word is a wild card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ccglearn.chart import cky
from ccglearn.chart.first_order import FirstOrder
from ccglearn.chart.forest import LEAF, ROOT, Forest, Leaf
from ccglearn.chart.table import CombinationTable
from ccglearn.core.errors import InputError
from ccglearn.core.numeric import Floats, Ints
from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import Category
from ccglearn.grammar.displacement import EXTRACTION, SCRAMBLING
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import APPLICATION, BinaryRule, Rule, TypeChange

OTHER_RULE = 0.1
"""The weight of a step such as composition, which mostly brackets the same words in another way."""


def sample(
    grammar: CombinationTable | FirstOrder,
    entries: Iterable[Entry],
    longest: int,
    random: np.random.Generator,
) -> Iterator[Derivation]:
    """Without end. Each possible number of entries up to `longest` is as likely as another."""
    by_category: defaultdict[Category, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_category[entry.category].append(entry)
    classes = {category: _Class(members) for category, members in by_category.items()}
    urns: Sequence[_Urn | _FirstOrderUrn]
    if isinstance(grammar, FirstOrder):
        inside = grammar.inside({category: it.weight for category, it in classes.items()}, longest)
        lengths = np.flatnonzero(inside[:, grammar.roots].any(1)).tolist()
        urns = [_FirstOrderUrn(grammar, inside, it, classes, random) for it in lengths]
    else:
        forests = (_wild_cards(grammar, classes, length) for length in range(1, longest + 1))
        urns = [_Urn(forest, classes, random) for forest in forests if forest]
    if not urns:
        raise InputError(f"the grammar has no sentence of up to {longest} words")
    while True:
        yield urns[random.integers(len(urns))].draw()


def _wild_cards(table: CombinationTable, classes: dict[Category, _Class], length: int) -> Forest:
    leaves = [Leaf(at, at + 1, it.members[0]) for at in range(length) for it in classes.values()]
    return cky.parse(table, leaves, length)


def _choose(weights: Floats, random: np.random.Generator) -> int:
    totals = weights.cumsum()
    return int(totals.searchsorted(random.random() * totals[-1]))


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

    def draw(self, random: np.random.Generator) -> Derivation:
        return Derivation.of_entry(self.members[_choose(self.chances, random)])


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
        edge = first + _choose(self._weights[first:end], self._random)
        _, rule, left, right = forest.edges[edge].tolist()
        if rule == LEAF:
            return self._classes[forest.leaves[left].entry.category].draw(self._random)
        children = [self.draw(child) for child in (left, right) if child >= 0]
        return children[0] if rule == ROOT else forest.step(node, rule, *children)


@dataclass(frozen=True)
class _FirstOrderUrn:
    grammar: FirstOrder
    inside: Floats
    length: int
    classes: dict[Category, _Class]
    random: np.random.Generator

    def draw(self) -> Derivation:
        return self._draw(self.grammar.roots, self.length)

    def _draw(self, candidates: Ints, length: int) -> Derivation:
        """A phrase of so many entries, of one of these categories."""
        grammar, inside = self.grammar, self.inside
        number = candidates[_choose(inside[length, candidates], self.random)]
        category = grammar.categories.in_order[number]
        if length == 1:
            return self.classes[category].draw(self.random)
        functors = np.flatnonzero(grammar.gives[number].toarray())
        fillers = grammar.takes[functors] @ inside[length - 1 : 0 : -1].T
        splits = inside[1:length, functors].T * fillers
        place, shorter = divmod(_choose(splits.ravel(), self.random), length - 1)
        functor = self._draw(functors[place : place + 1], shorter + 1)
        argument = self._draw(
            grammar.takes[functors[place : place + 1]].indices, length - 1 - shorter
        )
        rule = next(
            it for it in APPLICATION if isinstance(it, BinaryRule) and it.slot(functor.category)
        )
        return Derivation.by_rule(rule, category, *rule.primary_first(functor, argument))
