"""The best few derivations of each node of a forest, under scores that look beyond one entry."""

import numpy as np

from ccglearn.chart.forest import LEAF, ROOT
from ccglearn.core.numeric import Flags, Floats, Ints, kernel, lean_kernel, mix
from ccglearn.semantic.scoring import features as f
from ccglearn.semantic.scoring.features import (
    ARGUMENT,
    EDGE,
    FILLED,
    FIRST,
    FUNCTOR,
    GAP,
    HAS_GAP,
    HEAD,
    KEY,
    LAST,
    MINUS,
    NAMES,
    NEXT,
    PLUS,
    ROLES,
    THINGS,
    Sentence,
    Tables,
)

# The columns of a rule. `DETAIL` is a type change's leaf, counted from the last, or how many slots
# an argument passes when it scrambles.
ACTION, PASSES_GAP, DETAIL, WEIGHT = range(4)
FORWARD, BACKWARD, CHANGE, TRACE, SCRAMBLE = range(5)

Step = tuple[int, int, int]
"""A rule, with the items of its functor, if any, and of its argument."""
Made = tuple[int, int, int, int]
"""The first columns of an item."""

HOPE = 1.5
"""What an attachment may be hoped to add. A pair that needs more to enter the beam is not tried."""
STEP_FEATURES = 32 + 2 * ROLES**2
"""Room for the features of one step."""
UNUSED = 1e-4


@kernel
def tag(tables: Tables, sentence: Sentence) -> tuple[Floats, Floats]:
    """Each leaf's score, and how far the best row of leaves with it is below the best of all."""
    leaves, length = sentence.leaves, len(sentence.words) - 2
    scores, found = np.empty(len(leaves)), np.empty((32 + f.CONSTANTS * length, 3))
    before, after = np.full(length + 1, -np.inf), np.full(length + 1, -np.inf)
    before[0] = after[length] = 0
    for leaf in range(len(leaves)):  # they come in the order of their starts
        scores[leaf] = f.total(tables, found, f.of_leaf(sentence, leaf, found, 0))
        if leaves[leaf, f.END]:
            end = leaves[leaf, f.END]
            before[end] = max(before[end], before[leaves[leaf, f.START]] + scores[leaf])
    shortfalls = np.zeros(len(leaves))
    for leaf in range(len(leaves) - 1, -1, -1):
        start, end = leaves[leaf, f.START], leaves[leaf, f.END]
        if end:
            after[start] = max(after[start], scores[leaf] + after[end])
            shortfalls[leaf] = before[length] - before[start] - scores[leaf] - after[end]
    return scores, shortfalls


@kernel
def prune(scores: Floats, rules: Ints, offsets: Ints, edges: Ints, slack: float) -> Flags:
    """Whether each edge is in a derivation whose leaves score within `slack` of the best one's."""
    nodes = len(offsets) - 1
    inside, outside, values = np.full(nodes, -np.inf), np.full(nodes, -np.inf), np.empty(len(edges))
    of_rule, is_near = np.empty(len(rules)), np.zeros(len(edges), np.bool_)
    for rule in range(len(rules)):
        is_change = rules[rule, ACTION] == CHANGE
        of_rule[rule] = scores[-rules[rule, DETAIL]] if is_change else rules[rule, WEIGHT] / f.MILLI
    for node in range(nodes):
        best = -np.inf
        for edge in range(offsets[node], offsets[node + 1]):
            rule, left, right = edges[edge, 1], edges[edge, 2], edges[edge, 3]
            value = scores[left] if rule == LEAF else inside[left]
            value += inside[right] if right >= 0 else 0.0
            value += of_rule[rule] if rule >= 0 else 0.0
            values[edge], best = value, max(best, value)
        inside[node] = best
    outside[-1], least = 0, inside[-1] - slack
    for node in range(nodes - 1, -1, -1):
        if inside[node] + outside[node] < least:  # most nodes, whose edges need not be read again
            continue
        for edge in range(offsets[node], offsets[node + 1]):
            value = values[edge] + outside[node]
            is_near[edge] = value >= least
            for child in (edges[edge, 2], edges[edge, 3]):
                if is_near[edge] and edges[edge, 1] != LEAF and child >= 0:
                    outside[child] = max(outside[child], value - inside[child])
    return is_near


@kernel
def search(
    tables: Tables,
    sentence: Sentence,
    scores: Floats,
    rules: Ints,
    offsets: Ints,
    edges: Ints,
    is_tried: Flags,
    width: int,
    margin: float,
) -> tuple[Floats, Ints, int]:
    """best[node] = the top `width` of best[functor] + best[argument] + attachment, over its edges.

    Returns the items with their scores, and the first of the goal's. Each leaf is the item of its
    own number. The ith functor and jth argument are tried only if i · j ≤ width.
    """
    nodes, leaves = len(offsets) - 1, len(scores)
    values = np.empty(leaves + nodes * width)
    items = np.empty((len(values), f.ITEM), np.int32)
    firsts, found = np.full(nodes + 1, leaves), np.empty((STEP_FEATURES, 3))
    for leaf in range(leaves):
        values[leaf] = scores[leaf]
        _start(tables, sentence, items, leaf)
    for node in range(nodes):
        first, size, floor = firsts[node], 0, -np.inf
        for edge in range(offsets[node], offsets[node + 1]):
            if not is_tried[edge]:
                continue
            rule, left, right = edges[edge, 1], edges[edge, 2], edges[edge, 3]
            low, high = (left, left + 1) if rule == LEAF else (firsts[left], firsts[left + 1])
            start, end = -1, 0
            if rule >= 0 and rules[rule, ACTION] == CHANGE:
                start, end = leaves - rules[rule, DETAIL], leaves - rules[rule, DETAIL] + 1
            elif right >= 0:
                start, end = firsts[right], firsts[right + 1]
                if rules[rule, ACTION] == FORWARD:
                    start, end, low, high = low, high, start, end
            for functor in range(start, end):
                for argument in range(low, min(high, low + width // (functor - start + 1))):
                    value = values[argument] + (values[functor] if functor >= 0 else 0.0)
                    if value + HOPE <= floor:
                        break
                    is_stranded = rule >= 0 and rules[rule, ACTION] == TRACE
                    if (
                        rule != LEAF
                        and not is_stranded
                        and f.hands_on(tables, sentence, items, argument)
                    ):
                        continue  # an empty word fills no slot
                    step = rule, functor, argument
                    count = _of_step(tables, sentence, rules, items, step, found, 0)
                    value += f.total(tables, found, count)
                    if value > floor:
                        made = _key(tables, sentence, items, step), edge, functor, argument
                        size = _insert(values, items, first, size, width, value, made)
                        worst = values[first + size - 1] if size == width else -np.inf
                        floor = max(values[first] - margin, worst)
        while size and values[first + size - 1] < values[first] - margin:
            size -= 1
        firsts[node + 1] = first + size
        for item in range(first, first + size):
            _finish(tables, sentence, rules, items, item, edges[items[item, EDGE], 1])
    return values[: firsts[nodes]], items, firsts[nodes - 1]


@kernel
def uses(items: Ints, leaves: int, first: int, pulls: Floats) -> Floats:
    """How often each item is a part of the goal's items, each of those weighted by its pull."""
    found = np.zeros(first + len(pulls))
    for item in range(len(found) - 1, leaves - 1, -1):
        found[item] += pulls[item - first] if item >= first else 0.0
        for column in (FUNCTOR, ARGUMENT):
            if items[item, column] >= 0:
                found[items[item, column]] += found[item]
    return found


@kernel
def gradient(
    tables: Tables,
    sentence: Sentence,
    rules: Ints,
    edges: Ints,
    items: Ints,
    uses: Floats,
) -> Floats:
    """The features of the items, each weighted by its uses."""
    steps, count = 0, 0
    for item in range(len(uses)):
        steps += abs(uses[item]) > UNUSED
    found = np.empty((steps * (STEP_FEATURES + f.CONSTANTS * len(sentence.words)), 3))
    for item in range(len(uses)):
        if abs(uses[item]) > UNUSED:
            before = count
            if item < len(sentence.leaves):
                count = f.of_leaf(sentence, item, found, count)
            else:
                rule = edges[items[item, EDGE], 1]
                step = rule, int(items[item, FUNCTOR] + 0), int(items[item, ARGUMENT] + 0)
                count = _of_step(tables, sentence, rules, items, step, found, count)
            for row in range(before, count):
                found[row, 2] *= uses[item]
    return found[:count]


@lean_kernel
def _of_step(
    tables: Tables,
    sentence: Sentence,
    rules: Ints,
    items: Ints,
    step: Step,
    found: Floats,
    count: int,
) -> int:
    rule, functor, argument = step
    if functor >= 0:
        return f.of_attachment(
            tables, sentence, items, functor, argument, rules[rule, PASSES_GAP] > 0, found, count
        )
    if rule == ROOT:
        return f.of_root(tables, sentence, items, argument, found, count)
    if rule >= 0 and rules[rule, ACTION] == TRACE:
        return f.of_trace(sentence, items, argument, found, count)
    if rule >= 0 and rules[rule, ACTION] == SCRAMBLE:
        return f.of_scrambling(rules[rule, WEIGHT] / f.MILLI, found, count)
    return count


@lean_kernel
def _key(tables: Tables, sentence: Sentence, items: Ints, step: Step) -> int:
    """Derivations that differ only in their empty words have one key, and one meaning."""
    rule, functor, argument = step
    if rule < 0 or (functor >= 0 and f.hands_on(tables, sentence, items, functor)):
        return int(items[argument, KEY])
    return mix(mix(items[functor, KEY] if functor >= 0 else 0, rule), items[argument, KEY])


@lean_kernel
def _insert(
    values: Floats, items: Ints, first: int, size: int, width: int, value: float, made: Made
) -> int:
    """Put an item in its place in a node's sorted run, one to a key. Returns the new size."""
    place, (key, edge, functor, argument) = first, made
    while place < first + size and items[place, KEY] != key:
        place += 1
    if place == first + size and size < width:
        size += 1
    else:
        place = min(place, first + size - 1)
        if values[place] >= value:
            return size
    while place > first and values[place - 1] < value:
        values[place] = values[place - 1]
        for column in range(NAMES):
            items[place, column] = items[place - 1, column]
        place -= 1
    values[place], items[place, KEY], items[place, EDGE] = value, key, edge
    items[place, FUNCTOR], items[place, ARGUMENT] = functor, argument
    return size


@lean_kernel
def _start(tables: Tables, sentence: Sentence, items: Ints, leaf: int) -> None:
    leaves, template = sentence.leaves, sentence.leaves[leaf, f.TEMPLATE]
    for column in range(f.ITEM):
        items[leaf, column] = 0
    items[leaf, KEY], items[leaf, NAMES] = (
        mix(leaves[leaf, f.SHAPE], leaves[leaf, f.EXACT]),
        leaves[leaf, f.BAG],
    )
    items[leaf, HEAD] = leaf
    items[leaf, FIRST] = items[leaf, LAST] = leaf if leaves[leaf, f.END] else -1
    items[leaf, PLUS] = tables.categories[leaves[leaf, f.CATEGORY], 0, f.HAS]
    items[leaf, MINUS] = tables.categories[leaves[leaf, f.CATEGORY], 0, f.LACKS]
    for column in range(f.ITEM - THINGS):
        role = tables.templates[template, f.OWN_ROLES + column]
        if role < 0:  # a place of one of the lexeme's constants
            role = mix(leaves[leaf, f.CONSTANT + (~role >> 4)], ~role & 15)
        items[leaf, THINGS + column] = role


@lean_kernel
def _finish(
    tables: Tables, sentence: Sentence, rules: Ints, items: Ints, item: int, rule: int
) -> None:
    """Work out from its parts all that the item's parents need to know of it."""
    functor, argument = items[item, FUNCTOR], items[item, ARGUMENT]
    is_head = functor >= 0 and not f.hands_on(tables, sentence, items, functor)
    for column in range(NAMES, f.ITEM):
        items[item, column] = items[functor if is_head else argument, column]
    if rule < 0:
        return
    if rules[rule, ACTION] == SCRAMBLE:
        items[item, NEXT] = f.next_slot(items, item, rules[rule, DETAIL])
        return
    slot = f.next_slot(items, item if functor < 0 else functor, 0)
    if is_head or functor < 0:
        items[item, FILLED], items[item, NEXT] = items[item, FILLED] | 1 << slot, 0
    ours = f.roles_of(tables, sentence, items, item, slot)
    if functor < 0:
        items[item, HAS_GAP] = 1
        _gain(items, item, GAP, item, ours)
        return
    passed = tables.categories[sentence.leaves[items[functor, HEAD], f.CATEGORY], slot, f.PASSES]
    for column in (PLUS, MINUS):
        items[item, column] = items[functor, column] | items[argument, column] & passed
    items[item, FIRST], items[item, LAST] = items[argument, FIRST], items[argument, LAST]
    if rules[rule, ACTION] != CHANGE:
        side = FIRST if rules[rule, ACTION] == FORWARD else LAST
        items[item, side] = items[functor, side]
    if is_head:
        passes_gap = rules[rule, PASSES_GAP] > 0
        items[item, NAMES] = (items[functor, NAMES] + items[argument, NAMES]) & (1 << 30) - 1
        _gain(
            items, item, ours, argument, f.described(tables, sentence, items, argument, passes_gap)
        )
        if passes_gap:
            items[item, HAS_GAP] = 1
            _gain(items, item, GAP, argument, GAP)


@lean_kernel
def _gain(items: Ints, item: int, ours: int, other: int, theirs: int) -> None:
    """Add another item's roles to one of this item's things, once each, while it has room."""
    for source in range(theirs, theirs + ROLES):
        for column in range(ours, ours + ROLES):
            if not items[item, column] or items[item, column] == items[other, source]:
                items[item, column] = items[other, source]
                break
