"""The k best derivations in a forest of applications, under scores that look beyond one entry."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from ccglearn.chart.forest import LEAF, ROOT, Forest
from ccglearn.core.numeric import Flags, Floats, Ints, kernel
from ccglearn.derivation.tree import Derivation
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import Term
from ccglearn.semantic.scoring.scores import APART, HANDS_ON, LAST, NO_ROLE, SHARED, Scores

# An item is one derivation of a node. These are its columns; its roles follow them.
KEY, EDGE, FUNCTOR, ARGUMENT, HEAD, FILLED, ROLES = range(7)


class Tally(NamedTuple):
    """How often each score is used, in the shapes that `Scores` gives them."""

    leaves: Floats
    roots: Floats
    affinity: Floats


class Beam:
    """The best `width` derivations of every node. `best` lists the goal's, as item numbers."""

    def __init__(self, forest: Forest, scores: Scores, width: int, margin: float = np.inf) -> None:
        """Derivations that fall `margin` below the best of their node are not sought."""
        self.forest = forest
        self._scores = scores
        self._is_forward = forest.table.is_forward
        self.scores, self._items, found = _search(
            forest.offsets, forest.edges, self._is_forward, scores, width, margin
        )
        self.best = range(len(self.scores) - width, len(self.scores) - width + found)
        self._derivations: dict[int, Derivation] = {}

    def key(self, item: int) -> int:
        return int(self._items[item, KEY])

    def derivation(self, item: int) -> Derivation:
        if item not in self._derivations:
            edge, functor, argument = self._items[item, EDGE:HEAD].tolist()
            node, rule, leaf, _ = self.forest.edges[edge].tolist()
            if rule == ROOT:
                return self.derivation(argument)
            if rule == LEAF:
                built = Derivation.of_entry(self.forest.leaves[leaf].entry)
            else:
                in_order = (functor, argument) if self._is_forward[rule] else (argument, functor)
                built = self.forest.step(node, rule, *map(self.derivation, in_order))
            self._derivations[item] = built
        return self._derivations[item]

    def meaning(self, item: int, known: dict[int, Term]) -> Term:
        """`known` has the meanings worked out so far, by key, and gains these."""
        key, edge, functor, argument = self._items[item, :HEAD].tolist()
        if key not in known:
            if argument < 0:
                meaning = self.forest.leaves[self.forest.edges[edge, 2]].entry.meaning
                assert meaning is not None
            else:
                meaning = self.meaning(argument, known)
                if functor >= 0:
                    meaning = apply(self.meaning(functor, known), meaning)
            known[key] = meaning
        return known[key]

    def steps(self, item: int) -> Ints:
        """For each attachment, the functor's head leaf, its slot, and the argument's head leaf.

        Each comes before those inside it. The first is the root's, whose functor is -1.
        """
        return _steps(self._items, item)

    def leaves(self, item: int) -> list[int]:
        """The numbers of the leaves that a derivation uses."""
        edge, functor, argument = self._items[item, EDGE:HEAD].tolist()
        if argument < 0:
            return [int(self.forest.edges[edge, 2])]
        return sorted(self.leaves(argument) + (self.leaves(functor) if functor >= 0 else []))

    def tally(self, items: Ints, weights: Floats) -> Tally:
        """The weighted sum of the uses that these derivations make of each score."""
        scores = self._scores
        tally = Tally(*map(np.zeros_like, (scores.leaves, scores.roots, scores.affinity)))
        _tally(self.forest.edges, scores, self._items, items, weights, *tally)
        return tally


@kernel
def _search(
    offsets: Ints, edges: Ints, is_forward: Flags, scores: Scores, width: int, margin: float
) -> tuple[Floats, Ints, int]:
    """best[node] = the top `width` of best[functor] + best[argument] + attachment, over its edges.

    The ith functor and jth argument can be among them only if i · j ≤ width.
    """
    nodes = len(offsets) - 1
    values = np.empty(nodes * width)
    items = np.empty((nodes * width, ROLES + scores.roles.shape[2]), np.int64)
    sizes = np.zeros(nodes, np.int64)
    slot = np.empty(max(scores.roles.shape[2], len(scores.root_roles)), np.int64)
    new: tuple[Any, ...]
    affinity, slack = scores.affinity, scores.slack
    for node in range(nodes):
        first, size, floor = node * width, 0, -np.inf
        for edge in range(offsets[node], offsets[node + 1]):
            rule, left, right = edges[edge, 1], edges[edge, 2], edges[edge, 3]
            if rule == LEAF:
                if scores.leaves[left] > floor:
                    new = (scores.keys[left], edge, np.int64(-1), np.int64(-1))
                    size = _insert(values, items, first, size, width, scores.leaves[left], new)
                continue
            if rule == ROOT:
                roles = _slot_roles(scores, items, np.int64(-1), slot)
                for item in range(left * width, left * width + sizes[left]):
                    value = values[item] + scores.roots[edge - offsets[node]]
                    value += _attachment(affinity, slot, roles, items, item)
                    new = (_mix(items[item, KEY], left, rule), edge, np.int64(-1), item)
                    size = _insert(values, items, first, size, width, value, new)
                continue
            functors, arguments = (left, right) if is_forward[rule] else (right, left)
            for rank in range(sizes[functors] if sizes[arguments] else 0):
                functor = functors * width + rank
                hands_on = items[functor, KEY] == HANDS_ON
                needed = -values[functor] - (0.0 if hands_on else slack)
                if values[arguments * width] <= floor + needed:
                    break
                roles = _slot_roles(scores, items, functor, slot)
                reach = min(sizes[arguments], width // (rank + 1))
                for item in range(arguments * width, arguments * width + reach):
                    if values[item] <= floor + needed:
                        break
                    value, key = values[functor] + values[item], items[item, KEY]
                    if not hands_on:
                        if key == HANDS_ON:
                            continue
                        value += _attachment(affinity, slot, roles, items, item)
                        key = _mix(items[functor, KEY], key, rule)
                    if value > floor:
                        new = (key, edge, functor, item)
                        size = _insert(values, items, first, size, width, value, new)
                        floor = values[first] - margin
                        if size == width:
                            floor = max(floor, values[first + width - 1])
        sizes[node] = size
        for item in range(first, first + size):
            _describe(edges, scores, items, item)
    return values, items, sizes[-1]


@kernel
def _mix(functor: int, argument: int, rule: int) -> int:
    key = (functor ^ functor >> 29) * 0x5851F42D4C957F2D + rule
    return ((key ^ key >> 32) + argument) * 0x2545F4914F6CDD1D + 1


@kernel
def _insert(
    values: Floats,
    items: Ints,
    first: int,
    size: int,
    width: int,
    value: float,
    new: tuple[Any, ...],
) -> int:
    """Put an item in its place in a node's sorted run, one to a key. Returns the new size."""
    place = first
    while place < first + size and items[place, KEY] != new[KEY]:
        place += 1
    if place == first + size and size < width:
        size += 1
    else:
        place = min(place, first + size - 1)
        if values[place] >= value:
            return size
    while place > first and values[place - 1] < value:
        values[place] = values[place - 1]
        for column in range(HEAD):
            items[place, column] = items[place - 1, column]
        place -= 1
    values[place] = value
    for column in range(HEAD):
        items[place, column] = new[column]
    return size


@kernel
def _slot_roles(scores: Scores, items: Ints, functor: int | np.int64, slot: Ints) -> int:
    """Write the roles of a functor's next slot, or of the root, into `slot`. Returns how many."""
    if functor < 0:
        for place in range(len(scores.root_roles)):
            slot[place] = scores.root_roles[place]
        return len(scores.root_roles)
    head, number = items[functor, HEAD], items[functor, FILLED] + 1
    if number >= scores.roles.shape[1]:
        return 0
    for place in range(scores.roles.shape[2]):
        if scores.links[head, number] != APART:
            slot[place] = items[functor, ROLES + place]
        else:
            slot[place] = scores.roles[head, number, place]
        if slot[place] == NO_ROLE:
            return place
    return int(scores.roles.shape[2])


@kernel
def _attachment(affinity: Floats, slot: Ints, roles: int, items: Ints, argument: int) -> float:
    total = 0.0
    for column in range(ROLES, items.shape[1]):
        if items[argument, column] == NO_ROLE:
            break
        for place in range(roles):
            total += affinity[slot[place], items[argument, column]]
    return total


@kernel
def _describe(edges: Ints, scores: Scores, items: Ints, item: int) -> None:
    """Fill in an item's head leaf, how many of its slots are filled, and its roles."""
    functor, argument = items[item, FUNCTOR], items[item, ARGUMENT]
    if argument < 0:
        items[item, HEAD] = leaf = edges[items[item, EDGE], 2]
        items[item, FILLED] = 0
        for column in range(ROLES, items.shape[1]):
            items[item, column] = scores.roles[leaf, 0, column - ROLES]
        return
    source = argument if functor < 0 or items[functor, KEY] == HANDS_ON else functor
    for column in range(HEAD, items.shape[1]):
        items[item, column] = items[source, column]
    if source == argument:
        # An empty word still marks what it leans on, as `to` marks a recipient.
        for column in range(ROLES, items.shape[1] if functor >= 0 else 0):
            if items[item, column] == NO_ROLE:
                items[item, column] = items[functor, ROLES]
                break
        return
    items[item, FILLED] += 1
    head, number = items[item, HEAD], items[item, FILLED]
    link = scores.links[head, number] if number < scores.links.shape[1] else APART
    inherited = ROLES
    for column in range(ROLES, items.shape[1]):
        if link == LAST:
            items[item, column] = scores.roles[head, number, column - ROLES]
        elif link == SHARED and items[item, column] == NO_ROLE:
            items[item, column] = items[argument, inherited]
            inherited += 1


@kernel
def _steps(items: Ints, root: int) -> Ints:
    waiting, steps = [root], [(0, 0, 0)][:0]
    while waiting:
        functor, argument = items[waiting.pop(), FUNCTOR : ARGUMENT + 1]
        if functor >= 0:
            steps.append((items[functor, HEAD], items[functor, FILLED], items[argument, HEAD]))
            waiting.extend([functor, argument])
        elif argument >= 0:
            steps.append((-1, 0, items[argument, HEAD]))
            waiting.append(argument)
    return np.array(steps)


@kernel
def _tally(
    edges: Ints,
    scores: Scores,
    items: Ints,
    chosen: Ints,
    weights: Floats,
    leaves: Floats,
    roots: Floats,
    affinity: Floats,
) -> None:
    """Walk down from each chosen item, and add its weight to every score on the way."""
    slot = np.empty(max(scores.roles.shape[2], len(scores.root_roles)), np.int64)
    for index in range(len(chosen)):
        waiting = [chosen[index]]
        while waiting:
            item = waiting.pop()
            functor, argument = items[item, FUNCTOR], items[item, ARGUMENT]
            if argument < 0:
                leaves[items[item, HEAD]] += weights[index]
                continue
            waiting.append(argument)
            if functor >= 0:
                waiting.append(functor)
            else:
                roots[items[item, EDGE] - len(edges) + len(roots)] += weights[index]
            for place in range(_slot_roles(scores, items, functor, slot)):
                for column in range(ROLES, items.shape[1]):
                    if items[argument, column] != NO_ROLE:
                        affinity[slot[place], items[argument, column]] += weights[index]
