"""The chart of parses that make sense: a pair's splits crossed with the spans of its sentence.

Only the pair's own units are in it, so every parse has the right meaning by construction.
Weights are summed over parses or, with `best`, maximised.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, draw, kernel, lean_kernel, mix
from ccglearn.semantic.induction.hypotheses import (
    ARRANGEMENT,
    NOTHING,
    PARENT,
    ROW,
    SLOT,
    SPAN,
    TEMPLATE,
    Segments,
    Weighted,
)
from ccglearn.semantic.induction.schemas import ARRANGEMENTS, MAX_SLOTS
from ccglearn.semantic.induction.splitting import (
    ARGUMENTS,
    KIND,
    LEXEME,
    SLOTS,
    TRACE,
)


class Cells(NamedTuple):
    weights: Floats
    """[layer, start, end]"""
    boxes: Ints
    """For each layer, the range of the starts and that of the ends that have any weight."""


@lean_kernel
def _add(total: float, weight: float, best: bool) -> float:
    return max(total, weight) if best else total + weight


@lean_kernel
def _put(cells: Cells, layer: int, start: int, end: int, weight: float, best: bool) -> None:
    if weight:
        weights, boxes = cells
        weights[layer, start, end] = _add(weights[layer, start, end], weight, best)
        boxes[layer, 0], boxes[layer, 1] = (
            min(boxes[layer, 0], start),
            max(boxes[layer, 1], start + 1),
        )
        boxes[layer, 2], boxes[layer, 3] = min(boxes[layer, 2], end), max(boxes[layer, 3], end + 1)


@lean_kernel
def _clear(cells: Cells, layer: int) -> None:
    weights, boxes = cells
    for start in range(boxes[layer, 0], boxes[layer, 1]):
        for end in range(boxes[layer, 2], boxes[layer, 3]):
            weights[layer, start, end] = 0
    boxes[layer, 0] = boxes[layer, 2] = weights.shape[1]
    boxes[layer, 1] = boxes[layer, 3] = 0


@kernel
def _cells(layers: int, size: int) -> Cells:
    boxes = np.zeros((layers, 4), np.int64)
    for layer in range(layers):
        boxes[layer, 0] = boxes[layer, 2] = size
    return Cells(np.zeros((layers, size, size)), boxes)


@lean_kernel
def _extend(
    pair: Segments,
    weighted: Weighted,
    chart: Cells,
    number: int,
    is_silent: bool,
    best: bool,
    stages: Cells,
) -> int:
    """stage[0] = the hypothesis's forms, each with the empty words before it;
    stage[s + 1] = stage[s] beside its next argument. Returns the last stage, or -1 if it is empty.

    A silent head is a unary rule on its first argument, and no two of those come in a row.
    """
    row, arrangement = weighted.hypotheses[number, ROW], weighted.hypotheses[number, ARRANGEMENT]
    rightward, silence = ARRANGEMENTS[arrangement, 0], len(pair.spans)
    first = pair.rows[row, ARGUMENTS + ARRANGEMENTS[arrangement, 1]]
    if is_silent and not (weighted.entries[number, silence] and rightward and first != TRACE):
        return -1
    _clear(stages, 0)
    if is_silent:
        for start in range(chart.boxes[2 * first + 1, 0], chart.boxes[2 * first + 1, 1]):
            _put(stages, 0, start, start, weighted.entries[number, silence], best)
    for form in range(0 if is_silent else silence):
        weight, opening = weighted.entries[number, form], pair.spans[form, 0]
        for start in range(weighted.reaches[opening], opening + 1 if weight else 0):
            _put(
                stages,
                0,
                start,
                pair.spans[form, 1],
                weight * weighted.empties[start, opening],
                best,
            )
    stage = 0
    for taken in range(pair.rows[row, SLOTS]):
        unit = pair.rows[row, ARGUMENTS + ARRANGEMENTS[arrangement, 1 + taken]]
        if unit != TRACE:
            _take(
                stages, stage, chart, 2 * unit + (is_silent and not taken), taken < rightward, best
            )
            stage += 1
            if not stages.boxes[stage, 1]:
                return -1
    return stage


@lean_kernel
def _take(stages: Cells, stage: int, chart: Cells, layer: int, is_right: bool, best: bool) -> None:
    ours, theirs = stages.boxes, chart.boxes
    _clear(stages, stage + 1)
    if is_right:
        for cut in range(
            max(ours[stage, 2], theirs[layer, 0]), min(ours[stage, 3], theirs[layer, 1])
        ):
            for start in range(ours[stage, 0], ours[stage, 1]):
                weight = stages.weights[stage, start, cut]
                for end in range(theirs[layer, 2], theirs[layer, 3] if weight else 0):
                    _put(
                        stages, stage + 1, start, end, weight * chart.weights[layer, cut, end], best
                    )
    else:
        for cut in range(
            max(ours[stage, 0], theirs[layer, 2]), min(ours[stage, 1], theirs[layer, 3])
        ):
            for end in range(ours[stage, 2], ours[stage, 3]):
                weight = stages.weights[stage, cut, end]
                for start in range(theirs[layer, 0], theirs[layer, 1] if weight else 0):
                    _put(
                        stages,
                        stage + 1,
                        start,
                        end,
                        weight * chart.weights[layer, start, cut],
                        best,
                    )


@lean_kernel
def _gather(
    into: Cells, layer: int, cells: Cells, source: int, hopes: Floats, floor: float, best: bool
) -> float:
    """Add the cells that have more than the share `floor` of their hopes. Returns the top share."""
    top = 0.0
    for start in range(cells.boxes[source, 0], cells.boxes[source, 1]):
        for end in range(cells.boxes[source, 2], cells.boxes[source, 3]):
            weight = cells.weights[source, start, end]
            share = weight * hopes[start] / hopes[end]
            if share > floor:
                _put(into, layer, start, end, weight, best)
                top = max(top, share)
    return top


@kernel
def fill(pair: Segments, weighted: Weighted, best: bool, pruning: float) -> Cells:
    """chart[2 · unit, i, j] = ⊕ over the unit's hypotheses of a form, extended by its arguments.

    chart[2 · unit + 1] leaves out what a unary rule has just made. A cell is dropped if it makes
    far poorer use of its tokens than the unit's best does.
    """
    size, units, hopes = len(weighted.empties), len(weighted.offsets) - 1, weighted.hopes
    chart, stages, whole = _cells(2 * units, size), _cells(MAX_SLOTS + 1, size), _cells(2, size)
    for unit in range(units):
        _clear(whole, 0)
        _clear(whole, 1)
        top = 0.0
        for number in range(2 * weighted.offsets[unit], 2 * weighted.offsets[unit + 1]):
            is_silent = number % 2 > 0
            last = _extend(pair, weighted, chart, number // 2, is_silent, best, stages)
            if last >= 0:
                top = max(top, _gather(whole, 0, stages, last, hopes, 0.0, best))
                if not (is_silent and last == 1):
                    _gather(whole, 1, stages, last, hopes, 0.0, best)
        for layer in range(2):
            _gather(chart, 2 * unit + layer, whole, layer, hopes, pruning * top, best)
    return chart


@lean_kernel
def _choose(weights: Floats, count: int, best: bool, random: Ints) -> int:
    chosen = 0
    for choice in range(count):
        if weights[choice] > weights[chosen]:
            chosen = choice
    return chosen if best else draw(weights, count, random)


@kernel
def pick(
    pair: Segments, weighted: Weighted, chart: Cells, best: bool, random: Ints
) -> tuple[float, int, Ints, Ints]:
    """Walk down the chart, choosing at each node. Empty words may also end the sentence.

    Returns the weight of the whole, the candidate meaning, the steps, each before those of its
    arguments, and what the parse adds to the counts, as contexts and outcomes.
    """
    size, silence = len(weighted.empties), len(pair.spans)
    weights = np.zeros(2 * len(weighted.hypotheses) + len(pair.roots) * size + silence + 1)
    total = 0.0
    for choice in range(len(pair.roots) * size):
        root, end = choice // size, choice % size
        weight = chart.weights[2 * pair.roots[root], 0, end]
        weights[choice] = weight * weighted.empties[end, -1] * pair.root_weights[root]
        total = _add(total, weights[choice], best)
    choice = _choose(weights, len(pair.roots) * size, best, random)
    meaning = choice // size
    steps, counted = np.zeros((4 * size, SLOT + 1), np.int64), np.zeros((17 * size, 2), np.int64)
    stages, waiting = _cells(MAX_SLOTS + 1, size), np.zeros((4 * size, 6), np.int64)
    is_covered = np.zeros(size - 1)
    _wait(waiting, 0, pair.roots[meaning], 0, 0, choice % size, -1, -1)
    done, pending, noted = 0, int(total > 0), 0
    while pending:
        pending -= 1
        unit, layer, low, high, steps[done, PARENT], steps[done, SLOT] = waiting[pending]
        first, count = weighted.offsets[unit], weighted.offsets[unit + 1] - weighted.offsets[unit]
        for choice in range(2 * count):
            number, is_silent = first + choice % count, choice >= count
            last = _extend(pair, weighted, chart, number, is_silent, best, stages)
            fits = last >= 0 and not (layer and is_silent and last == 1)
            weights[choice] = stages.weights[last, low, high] if fits else 0.0
        choice = _choose(weights, 2 * count, best, random)
        number, is_silent = first + choice % count, choice >= count
        stage = _extend(pair, weighted, chart, number, is_silent, best, stages)
        row, arrangement, template = weighted.hypotheses[number]
        for taken in range(pair.rows[row, SLOTS] - 1, -1, -1):
            unit = pair.rows[row, ARGUMENTS + ARRANGEMENTS[arrangement, 1 + taken]]
            if unit == TRACE:
                continue
            stage, is_right = stage - 1, taken < ARRANGEMENTS[arrangement, 0]
            layer = int(is_silent and not taken)
            ours, theirs = stages.weights[stage], chart.weights[2 * unit + layer]
            left, right = (ours, theirs) if is_right else (theirs, ours)
            for cut in range(low, high):
                weights[cut - low] = left[low, cut] * right[cut, high]
            cut = low + _choose(weights, high - low, best, random)
            start, end = (cut, high) if is_right else (low, cut)
            _wait(waiting, pending, unit, layer, start, end, done, taken)
            low, high, pending = low if is_right else cut, cut if is_right else high, pending + 1
        for form in range(silence):
            fits = not is_silent and pair.spans[form, 1] == high and pair.spans[form, 0] >= low
            weight = weighted.entries[number, form] * weighted.empties[low, pair.spans[form, 0]]
            weights[form] = weight * fits
        form = silence if is_silent else _choose(weights, silence, best, random)
        for token in range(0 if is_silent else pair.spans[form, 0], 0 if is_silent else high):
            is_covered[token] = True
        steps[done, ROW], steps[done, ARRANGEMENT] = row, arrangement
        steps[done, TEMPLATE], steps[done, SPAN] = template, form
        types, typed_names, names = pair.lexemes[pair.rows[row, LEXEME]]
        for context, outcome in (
            (mix(template, names), pair.forms[form]),
            (np.int64(pair.rows[row, KIND]), template),
            (types, typed_names),
            (names, pair.forms[form]),
        ):
            counted[noted, 0], counted[noted, 1], noted = context, outcome, noted + 1
        done += 1
    for token in range(size - 1):
        if total and not is_covered[token]:
            counted[noted, 0], counted[noted, 1], noted = NOTHING, pair.forms[token], noted + 1
    return total, meaning, steps[:done], counted[:noted]


@lean_kernel
def _wait(
    waiting: Ints, place: int, unit: int, layer: int, low: int, high: int, parent: int, slot: int
) -> None:
    waiting[place, 0], waiting[place, 1], waiting[place, 2] = unit, layer, low
    waiting[place, 3], waiting[place, 4], waiting[place, 5] = high, parent, slot
