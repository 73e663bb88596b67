"""The CKY algorithm, over states and a combination table."""

from collections.abc import Sequence

import numpy as np

from ccglearn.chart.forest import LEAF, ROOT, Forest, Leaf
from ccglearn.chart.table import END, NOTHING, UNKNOWN, CombinationTable
from ccglearn.core.errors import InputError
from ccglearn.core.numeric import Flags, Ints, ints, kernel

MAX_TOKENS = 250
MAX_EDGES = 1 << 24
FIRST_ROOM = 1 << 15
"""Edges. Room that is not written to costs next to nothing, and too little repeats work."""


def check_length(tokens: int) -> None:
    if tokens > MAX_TOKENS:
        raise InputError(f"the sentence has {tokens} tokens, and the limit is {MAX_TOKENS}")


def parse(table: CombinationTable, leaves: Sequence[Leaf], length: int) -> Forest:
    """Every derivation of a start category over `length` tokens, packed."""
    rows = [(leaf.start, leaf.end, table.state(leaf.entry.category)) for leaf in leaves]
    return parse_states(table, ints(rows).reshape(-1, 3), length, leaves)


def parse_states(
    table: CombinationTable, lexical: Ints, length: int, leaves: Sequence[Leaf] = ()
) -> Forest:
    """The same, from the start, end and state of each leaf."""
    check_length(length)
    room = min(FIRST_ROOM + len(lexical) + (len(lexical) + length) * length**2, MAX_EDGES)
    states, edges = np.empty(room, np.int64), np.empty((room, 4), np.int32)
    cells = np.zeros((length + 1, length + 1, 2), np.int64)
    width, node_count, edge_count = 1, 0, 0
    with table.lock:
        while True:
            width, node_count, edge_count, unknown = _fill(
                lexical,
                table.unary,
                table.first,
                table.outcomes,
                states,
                edges,
                cells,
                width,
                node_count,
                edge_count,
            )
            if width > length:
                break
            if len(unknown):
                table.work_out(unknown)
            elif room < MAX_EDGES:
                room = min(4 * room, MAX_EDGES)
                states, edges = _moved(states[:node_count], room), _moved(edges[:edge_count], room)
            else:
                raise InputError(f"the sentence's chart passes the limit of {MAX_EDGES:,} edges")
        states = states[:node_count].copy()
        first_root, end_root = cells[0, length]
        packed = _pack(states, edges[:edge_count], first_root, end_root, table.is_start)
    return Forest(table, leaves, *packed, cells, states)


def _moved(rows: Ints, room: int) -> Ints:
    roomier = np.empty((room, *rows.shape[1:]), rows.dtype)
    roomier[: len(rows)] = rows
    return roomier


@kernel
def _fill(
    lexical: Ints,
    unary: Ints,
    first: Ints,
    outcomes: Ints,
    states: Ints,
    edges: Ints,
    cells: Ints,
    narrowest: int,
    node_count: int,
    edge_count: int,
) -> tuple[int, int, int, Ints]:
    """cell[i, j] = leaves over (i, j) ∪ {outcomes(a, b) : a ∈ cell[i, k], b ∈ cell[k, j]},
    and what unary rules make of those.

    It writes each node's state, the edges (node, rule, left, right) and each cell's range of nodes,
    from the `narrowest` cells up. It stops at a width that needs more room, or pairs that the table
    has yet to work out. Returns that width, the nodes and edges below it, and those pairs.
    """
    length, room = len(cells) - 1, len(edges)
    unknown = np.empty((4096, 2), np.int64)
    node_of = np.full(len(first), -1)
    unknown_count = 0
    for width in range(narrowest, length + 1):
        nodes_below, edges_below = node_count, edge_count
        for start in range(length - width + 1):
            end = start + width
            first_edge = edge_count
            for leaf in range(len(lexical)):
                if lexical[leaf, 0] == start and lexical[leaf, 1] == end and edge_count < room:
                    _put(edges, edge_count, lexical[leaf, 2], LEAF, leaf, -1)
                    edge_count += 1
            for middle in range(start + 1, end):
                # Most pairs give nothing. An unsigned index spares each a test of its sign.
                rights = range(np.uint64(cells[middle, end, 0]), np.uint64(cells[middle, end, 1]))
                for left in range(cells[start, middle, 0], cells[start, middle, 1]):
                    state_of_left = np.uint64(states[left])
                    for right in rights:
                        row = np.int64(first[state_of_left, np.uint64(states[right])])
                        if row == NOTHING:
                            continue
                        if row == UNKNOWN and unknown_count < len(unknown):
                            unknown[unknown_count, 0] = states[left]
                            unknown[unknown_count, 1] = states[right]
                            first[states[left], states[right]] = NOTHING  # ask only once
                            unknown_count += 1
                        while outcomes[row, 0] != END and edge_count < room:
                            _put(
                                edges,
                                edge_count,
                                outcomes[row, 1],
                                outcomes[row, 0],
                                left,
                                np.int64(right),
                            )
                            edge_count += 1
                            row += 1
            cells[start, end, 0] = node_count
            edge = first_edge
            while edge < edge_count:
                state = edges[edge, 0]
                if node_of[state] < cells[start, end, 0]:
                    node_of[state] = node_count
                    states[node_count] = state
                    row = unary[state]
                    while outcomes[row, 0] != END and edge_count < room:
                        _put(edges, edge_count, outcomes[row, 1], outcomes[row, 0], node_count, -1)
                        edge_count += 1
                        row += 1
                    node_count += 1
                edges[edge, 0] = node_of[state]
                edge += 1
            cells[start, end, 1] = node_count
            if edge_count == room or unknown_count == len(unknown):
                break
        if edge_count == room or unknown_count:
            return width, nodes_below, edges_below, unknown[:unknown_count]
    return length + 1, node_count, edge_count, unknown[:0]


@kernel
def _put(edges: Ints, edge: int, node: int, rule: int, left: int, right: int | np.int64) -> None:
    edges[edge, 0] = node
    edges[edge, 1] = rule
    edges[edge, 2] = left
    edges[edge, 3] = right


@kernel
def _count(flags: Flags) -> int:
    """A kernel that calls numpy's `sum` makes each run import scipy's linear algebra."""
    count = 0
    for flag in flags:
        count += flag
    return count


@kernel
def _pack(
    states: Ints, edges: Ints, first_root: int, end_root: int, is_start: Flags
) -> tuple[Ints, Ints, Ints]:
    """Keep the nodes that some whole derivation uses, group edges by node, and add the goal."""
    degree = np.zeros(len(states), np.int64)
    is_used = np.zeros(len(states), np.bool_)
    for node in range(first_root, end_root):
        is_used[node] = is_start[states[node]]
    root_count = _count(is_used)
    for edge in range(len(edges) - 1, -1, -1):
        if is_used[edges[edge, 0]]:
            degree[edges[edge, 0]] += 1
            if edges[edge, 1] != LEAF:
                is_used[edges[edge, 2]] = True
            if edges[edge, 3] >= 0:
                is_used[edges[edge, 3]] = True

    renumbered = np.full(len(states), -1)
    kept_states = np.empty(_count(is_used), np.int64)
    offsets = np.zeros(len(kept_states) + 2, np.int64)
    goal = 0
    for node in range(len(states)):
        if is_used[node]:
            renumbered[node] = goal
            kept_states[goal] = states[node]
            offsets[goal + 1] = offsets[goal] + degree[node]
            goal += 1
    offsets[goal + 1] = offsets[goal] + root_count

    kept = np.empty((offsets[goal + 1], 4), np.int64)
    free = offsets.copy()
    for edge in range(len(edges)):
        node, rule = renumbered[edges[edge, 0]], edges[edge, 1]
        if node >= 0:
            left, right = edges[edge, 2], edges[edge, 3]
            if rule != LEAF:
                left, right = renumbered[left], renumbered[right] if right >= 0 else -1
            _put(kept, free[node], node, rule, left, right)
            free[node] += 1
    for node in range(first_root, end_root):
        if is_start[states[node]]:
            _put(kept, free[goal], goal, ROOT, renumbered[node], -1)
            free[goal] += 1
    return kept_states, offsets, kept
