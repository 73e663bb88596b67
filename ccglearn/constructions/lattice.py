"""Every place where a pattern of words and word classes matches a text, and the paths through them.

Constructions do not nest, so an analysis is a path, and needs no chart of spans.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, PairTable, find, ints, kernel

NONE = -1
"""The symbol between sentences, and the class of a word that has none."""
LONGEST = 8
"""The most words in a pattern."""
START, END, PATTERN = range(3)


class Trie:
    """Patterns are sequences of symbols: words, and classes, which are numbered after the words."""

    def __init__(self, patterns: Sequence[Sequence[int]]) -> None:
        children: dict[tuple[int, int], int] = {}
        ends = []
        for pattern in patterns:
            node = 0
            for symbol in pattern:
                node = children.setdefault((node, symbol), len(children) + 1)
            ends.append(node)
        self.children = PairTable()
        parents, symbols = ints(list(children)).T.copy()
        self.children.add(parents, symbols, np.arange(1.0, len(children) + 1))
        self.patterns = np.full(len(children) + 1, NONE)
        self.patterns[ends] = np.arange(len(ends))


class Lattice(NamedTuple):
    text: Ints
    """Words, with `NONE` after each sentence."""
    edges: Ints
    """In the order of their starts."""
    slots: Ints
    """For each edge, a bit for each place that a class matched."""

    @classmethod
    def of(cls, text: Ints, trie: Trie, classes: Ints) -> Lattice:
        """`classes` gives the symbol of each word's class."""
        return cls(
            text, *_match(text, classes, trie.children.keys, trie.children.values, trie.patterns)
        )

    def weights(self, patterns: Floats, in_class: Floats) -> Floats:
        """Each edge's probability, from P(pattern) and P(word | its class)."""
        return _weights(self, patterns, in_class)

    def posteriors(self, weights: Floats) -> tuple[float, Floats]:
        """The bits of the text, summed over its analyses, and the chance that each edge is used."""
        return _forward_backward(self, weights)

    def filler_counts(self, posteriors: Floats, words: int) -> Floats:
        return _filler_counts(self, posteriors, words)

    def best_path(self, weights: Floats) -> Ints:
        return _viterbi(self, weights)[::-1]


@kernel
def _match(
    text: Ints, classes: Ints, keys: Ints, nodes: Floats, patterns: Ints
) -> tuple[Ints, Ints]:
    found, count = np.empty((4 * len(text) + 4096, 4), np.int32), 0
    waiting = np.empty((64, 3), np.int64)
    for start in range(len(text)):
        if count + 2048 > len(found):
            found = np.concatenate((found, found))
        waiting[0, 0], waiting[0, 1], waiting[0, 2], depth = 0, start, 0, 1
        while depth:
            depth -= 1
            node, place, slots = waiting[depth, 0], waiting[depth, 1], waiting[depth, 2]
            if patterns[node] != NONE and count < len(found):
                found[count, 0], found[count, 1] = start, place
                found[count, 2], found[count, 3] = patterns[node], slots
                count += 1
            for is_slot in range(2 if text[place] != NONE and depth < 62 else 0):
                symbol = classes[text[place]] if is_slot else text[place]
                child = int(nodes[find(keys, node, symbol), 0]) if symbol != NONE else 0
                if child:
                    waiting[depth, 0], waiting[depth, 1] = child, place + 1
                    waiting[depth, 2] = slots | is_slot << (place - start)
                    depth += 1
    return found[:count, :3].copy(), found[:count, 3].copy()


@kernel
def _weights(lattice: Lattice, patterns: Floats, in_class: Floats) -> Floats:
    text, edges, slots = lattice
    weights = np.empty(len(edges))
    for edge in range(len(edges)):
        weights[edge] = patterns[edges[edge, PATTERN]]
        for offset in range(edges[edge, END] - edges[edge, START] if slots[edge] else 0):
            if slots[edge] >> offset & 1:
                weights[edge] *= in_class[text[edges[edge, START] + offset]]
    return weights


@kernel
def _filler_counts(lattice: Lattice, posteriors: Floats, words: int) -> Floats:
    text, edges, slots = lattice
    counts = np.zeros(words)
    for edge in range(len(edges)):
        for offset in range(edges[edge, END] - edges[edge, START] if slots[edge] else 0):
            if slots[edge] >> offset & 1:
                counts[text[edges[edge, START] + offset]] += posteriors[edge]
    return counts


@kernel
def _forward_backward(lattice: Lattice, weights: Floats) -> tuple[float, Floats]:
    """forward[end] = Σ forward[start] · weight, and likewise backward.

    Each place keeps its sum as a ratio to the place before, so that no sentence is too long.
    """
    text, edges, _ = lattice
    arriving, scales = np.zeros(len(text) + 1), np.ones(len(text) + 1)
    posteriors, bits, edge = np.empty(len(edges)), 0.0, 0
    pending = np.zeros(len(text) + 64)
    for place in range(len(text)):
        while edge < len(edges) and edges[edge, START] == place:
            pending[edges[edge, END]] += weights[edge]
            edge += 1
        if text[place] != NONE:
            scales[place + 1] = pending[place + 1]
            bits -= np.log2(scales[place + 1])
            for later in range(place + 2, place + 1 + LONGEST):
                pending[later] /= scales[place + 1]
        else:
            arriving[place] = 1
    for edge in range(len(edges) - 1, -1, -1):
        posteriors[edge] = weights[edge] * arriving[edges[edge, END]]
        for place in range(edges[edge, START] + 1, edges[edge, END] + 1):
            posteriors[edge] /= scales[place]
        arriving[edges[edge, START]] += posteriors[edge]
    return bits, posteriors


@kernel
def _viterbi(lattice: Lattice, weights: Floats) -> Ints:
    """best[end] = max best[start] + log weight. Returns the edges of the best path, last first."""
    text, edges, _ = lattice
    best, last = np.full(len(text) + 1, -np.inf), np.full(len(text) + 1, NONE)
    for edge in range(len(edges)):
        start, end = edges[edge, START], edges[edge, END]
        score = np.log(weights[edge]) + (best[start] if last[start] != NONE else 0.0)
        if score > best[end]:
            best[end], last[end] = score, edge
    path, count, place = np.empty(len(text), np.int64), 0, len(text)
    while place > 0:
        if last[place] == NONE:
            place -= 1
        else:
            path[count], count, place = last[place], count + 1, edges[last[place], START]
    return path[:count]
