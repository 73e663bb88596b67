"""Dropping the rules that other rules derive."""

import numpy as np

from ccglearn.core.numeric import Ints, ints, kernel
from ccglearn.syntax.reduction.rules import Rules, encoded

CHART_SIZE = 4096
"""A rule whose chart would have more items is taken to be underivable."""
_SYMBOL, _END, _RULE, _ITEM = range(4)
_NODE, _EDGE, _BEFORE = range(3)


def without_derivable(rules: Rules) -> Rules:
    """The same language. A dropped rule's count goes to each rule of its derivation."""
    ordered = sorted(rules, key=len, reverse=True)
    _, symbols, bounds = encoded(ordered)
    counts = ints([rules[rule] for rule in ordered])
    _hand_on_counts(symbols, bounds, counts)
    return {rule: count for rule, count in zip(ordered, counts.tolist(), strict=True) if count}


@kernel
def _hand_on_counts(symbols: Ints, bounds: Ints, counts: Ints) -> None:
    children, ending, same_body = _trie(symbols, bounds)
    edges, items = np.empty((CHART_SIZE, 4), np.int64), np.empty((CHART_SIZE, 3), np.int64)
    heads = symbols[bounds[:-1]]
    for rule in range(len(counts)):
        count, counts[rule] = counts[rule], 0
        text = symbols[bounds[rule] : bounds[rule + 1]]
        top = _parse(text, children, ending, same_body, heads, counts, edges, items)
        if top < 0:
            counts[rule] = count
            continue
        waiting = [top]
        while waiting:
            edge = waiting.pop()
            item = edges[edge, _ITEM]
            if item >= 0:
                counts[edges[edge, _RULE]] += count
            while item >= 0:
                waiting.append(items[item, _EDGE])
                item = items[item, _BEFORE]


@kernel
def _trie(symbols: Ints, bounds: Ints) -> tuple[Ints, Ints, Ints]:
    """Of the bodies: each node's children, a rule that ends there, and each rule's next such."""
    children = np.zeros((len(symbols) + 1, symbols.max() + 1), np.int64)
    ending, same_body = np.full(len(children), -1), np.full(len(bounds), -1)
    nodes = 1
    for rule in range(len(bounds) - 1):
        node = 0
        for symbol in symbols[bounds[rule] + 1 : bounds[rule + 1]]:
            if children[node, symbol] == 0:
                children[node, symbol] = nodes
                nodes += 1
            node = children[node, symbol]
        same_body[rule], ending[node] = ending[node], rule
    return children, ending, same_body


@kernel
def _parse(
    text: Ints,
    children: Ints,
    ending: Ints,
    same_body: Ints,
    heads: Ints,
    counts: Ints,
    edges: Ints,
    items: Ints,
) -> int:
    """The edge by which rules with a count derive `text[1:]` from `text[0]`, or -1.

    Bottom-up, from the right. An edge is a symbol over a span, and an item is a run of edges that
    begins some rule's body: an item and an edge that follows it make an item, and an item that is a
    whole body makes an edge."""
    first_edge = np.zeros(len(text) + 1, np.int64)
    edge_count = item_count = 0
    for start in range(len(text) - 1, 0, -1):
        first_edge[start] = opened = edge_count
        edges[edge_count] = text[start], start + 1, -1, -1
        edge_count, item = edge_count + 1, item_count
        while opened < edge_count or item < item_count:
            if item < item_count:
                node, before, end = items[item, _NODE], item, edges[items[item, _EDGE], _END]
                low, high = (first_edge[end], first_edge[end - 1]) if end < len(text) else (0, 0)
                rule, item = ending[node], item + 1
            else:
                node, before, end, low, high, rule = 0, -1, 0, opened, opened + 1, -1
                opened += 1
            if max(edge_count + children.shape[1] + start, item_count + high - low) >= CHART_SIZE:
                return -1
            for edge in range(low, high):
                if children[node, edges[edge, _SYMBOL]]:
                    items[item_count] = children[node, edges[edge, _SYMBOL]], edge, before
                    item_count += 1
            while rule >= 0:
                is_new = counts[rule] > 0
                for edge in range(first_edge[start], edge_count):
                    is_new &= edges[edge, _SYMBOL] != heads[rule] or edges[edge, _END] != end
                if is_new:
                    edges[edge_count] = heads[rule], end, rule, before
                    edge_count += 1
                rule = same_body[rule]
    for edge in range(first_edge[1], edge_count):
        if edges[edge, _SYMBOL] == text[0] and edges[edge, _END] == len(text):
            return edge
    return -1
