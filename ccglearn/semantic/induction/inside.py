"""The chart of parses that make sense: a pair's hypotheses crossed with the spans of its sentence.

Only the pair's own units are in it, so every parse has the right meaning by construction.
Weights are summed over parses or, with `best`, maximised.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, kernel, lean_kernel
from ccglearn.semantic.induction.hypotheses import ARGUMENTS, ARITY, LEXEME, RIGHTWARD

# The columns of a step: a hypothesis, its form's span, and the stretch that it covers once
# the empty words beside it are added. A parse lists each step before those of its arguments.
ROW, SPAN, START, END = range(4)


class Weighted(NamedTuple):
    """A pair's hypotheses, with their weights."""

    rows: Ints
    offsets: Ints
    roots: Ints
    root_weights: Floats
    spans: Ints
    """The start and end of each form."""
    row_weights: Floats
    form_weights: Floats
    """[lexeme, span]"""
    empty_weights: Floats
    """For each token, the weight of its meaning nothing."""
    pruning: float


class Chart(NamedTuple):
    anchors: Floats
    """[lexeme, start, end]"""
    units: Floats
    """[unit, start, end]"""
    row_weights: Floats
    """With 0 for each row that was too light to be worth trying."""
    finished: Floats
    """[row, start, end], for the other rows: its weight with all its arguments."""


@lean_kernel
def _add(total: float, weight: float, best: bool) -> float:
    return max(total, weight) if best else total + weight


@lean_kernel
def _anchor_weight(weighted: Weighted, span: int, start: int, end: int) -> float:
    """The weight of the empty words that stretch a form over (start, end), or 0 if none can.

    Empty words lean on the form after them; only the sentence's last ones lean backward.
    """
    first, last = weighted.spans[span, 0], weighted.spans[span, 1]
    if first < start or last > end or last < end < len(weighted.empty_weights):
        return 0.0
    weight = 1.0
    for token in range(start, end):
        if not first <= token < last:
            weight *= weighted.empty_weights[token]
    return weight


@lean_kernel
def _extend(
    weighted: Weighted, chart: Chart, row: int, low: int, high: int, best: bool, stages: Floats
) -> None:
    """stage[0] = the row's anchors; stage[s + 1] = stage[s] beside its sth argument.

    Only spans inside (low, high) are filled in.
    """
    rows, units = weighted.rows, chart.units
    for start in range(low, high):
        for end in range(start + 1, high + 1):
            stages[0, start, end] = chart.anchors[rows[row, LEXEME], start, end]
            for stage in range(rows[row, ARITY]):
                stages[stage + 1, start, end] = 0
    for stage in range(rows[row, ARITY]):
        unit, is_right = rows[row, ARGUMENTS + stage], stage < rows[row, RIGHTWARD]
        for start in range(low, high):
            for end in range(start + 1 + stage, high + 1):
                weight = stages[stage, start, end]
                if weight and is_right:
                    for far in range(end + 1, high + 1):
                        longer = weight * units[unit, end, far]
                        stages[stage + 1, start, far] = _add(
                            stages[stage + 1, start, far], longer, best
                        )
                elif weight:
                    for far in range(low, start):
                        longer = units[unit, far, start] * weight
                        stages[stage + 1, far, end] = _add(
                            stages[stage + 1, far, end], longer, best
                        )


@kernel
def fill(weighted: Weighted, best: bool) -> Chart:
    """units[u, i, j] = ⊕ over the rows of u of weight · (its anchor, extended by its arguments)."""
    length = len(weighted.empty_weights)
    anchors = np.zeros((len(weighted.form_weights), length + 1, length + 1))
    for span in range(len(weighted.spans)):
        first, last = weighted.spans[span, 0], weighted.spans[span, 1]
        for start in range(first, -1, -1):
            if start < first and weighted.empty_weights[start] == 0:
                break
            for end in range(last, length + 1, max(1, length - last)):
                stretch = _anchor_weight(weighted, span, start, end)
                for lexeme in range(len(anchors) if stretch else 0):
                    weight = stretch * weighted.form_weights[lexeme, span]
                    anchors[lexeme, start, end] = _add(anchors[lexeme, start, end], weight, best)

    units = np.zeros((len(weighted.offsets) - 1, length + 1, length + 1))
    finished = np.empty((len(weighted.rows), length + 1, length + 1))
    chart = Chart(anchors, units, weighted.row_weights.copy(), finished)
    anchor_peaks = np.array([anchor.max() for anchor in anchors])
    for lexeme in range(len(anchors)):
        for start in range(length):
            for end in range(start + 1, length + 1):
                if anchors[lexeme, start, end] < weighted.pruning * anchor_peaks[lexeme]:
                    anchors[lexeme, start, end] = 0
    unit_peaks = np.zeros(len(units))
    stages = np.zeros((weighted.rows.shape[1] - ARGUMENTS + 1, length + 1, length + 1))
    for unit in range(len(units)):
        _prune(weighted, chart.row_weights, unit, anchor_peaks, unit_peaks)
        for row in range(weighted.offsets[unit], weighted.offsets[unit + 1]):
            if chart.row_weights[row] == 0:
                continue
            _extend(weighted, chart, row, 0, length, best, stages)
            arity = weighted.rows[row, ARITY]
            for start in range(length):
                for end in range(start + 1, length + 1):
                    weight = weighted.row_weights[row] * stages[arity, start, end]
                    finished[row, start, end] = weight
                    units[unit, start, end] = _add(units[unit, start, end], weight, best)
        unit_peaks[unit] = units[unit].max()
    return chart


@kernel
def _prune(
    weighted: Weighted, row_weights: Floats, unit: int, anchor_peaks: Floats, unit_peaks: Floats
) -> None:
    """Drop a unit's rows whose weight, were each part at its best, is far below another's.

    A template's own weight hardly counts, or a common one would keep a new one from being found.
    """
    rows, first, end = weighted.rows, weighted.offsets[unit], weighted.offsets[unit + 1]
    hopes = np.empty(end - first)
    highest = 0.0
    for row in range(first, end):
        hope = np.sqrt(np.sqrt(row_weights[row])) * anchor_peaks[rows[row, LEXEME]]
        for column in range(ARGUMENTS, ARGUMENTS + rows[row, ARITY]):
            hope *= unit_peaks[rows[row, column]]
        hopes[row - first], highest = hope, max(highest, hope)
    for row in range(first, end):
        if hopes[row - first] <= weighted.pruning * highest:
            row_weights[row] = 0


@kernel
def _choose(weights: Floats, best: bool, chance: float) -> int:
    """The heaviest choice or, if not `best`, the one that `chance` in [0, 1) falls on."""
    chosen, left = 0, chance * weights.sum()
    for choice in range(len(weights)):
        if weights[choice] > (weights[chosen] if best else 0):
            chosen = choice
            left -= weights[choice]
            if left < 0 and not best:
                break
    return chosen


@kernel
def pick(weighted: Weighted, chart: Chart, best: bool, chances: Floats) -> tuple[int, Ints, Ints]:
    """Walk down the chart, choosing at each node. Returns the meaning, the steps and the empty
    tokens.

    `chances` needs four numbers for each token.
    """
    length, rows, units = len(weighted.empty_weights), weighted.rows, chart.units
    steps = np.empty((length, 4), np.int64)
    is_empty = np.ones(length, np.bool_)
    weights = np.empty(len(rows) + len(weighted.spans) + len(weighted.roots) + length)
    for root in range(len(weighted.roots)):
        weights[root] = units[weighted.roots[root], 0, length] * weighted.root_weights[root]
    if not weights[: len(weighted.roots)].sum() > 0:
        return 0, steps[:0], np.flatnonzero(is_empty)
    meaning = _choose(weights[: len(weighted.roots)], best, chances[0])
    stages = np.zeros((rows.shape[1] - ARGUMENTS + 1, length + 1, length + 1))
    waiting = [(weighted.roots[meaning], 0, length)]
    taken, drawn = 0, 1
    while waiting:
        unit, start, end = waiting.pop()
        first, count = weighted.offsets[unit], weighted.offsets[unit + 1] - weighted.offsets[unit]
        for row in range(first, first + count):
            weights[row - first] = chart.finished[row, start, end] if chart.row_weights[row] else 0
        row = first + _choose(weights[:count], best, chances[drawn])
        _extend(weighted, chart, row, start, end, best, stages)
        for stage in range(rows[row, ARITY] - 1, -1, -1):
            argument = np.int64(rows[row, ARGUMENTS + stage])
            is_right = stage < rows[row, RIGHTWARD]
            for cut in range(start + 1, end):
                if is_right:
                    weights[cut] = stages[stage, start, cut] * units[argument, cut, end]
                else:
                    weights[cut] = units[argument, start, cut] * stages[stage, cut, end]
            drawn += 1
            cut = start + 1 + _choose(weights[start + 1 : end], best, chances[drawn])
            waiting.append((argument, cut, end) if is_right else (argument, start, cut))
            start, end = (start, cut) if is_right else (cut, end)
        for span in range(len(weighted.spans)):
            weights[span] = _anchor_weight(weighted, span, start, end)
            weights[span] *= weighted.form_weights[rows[row, LEXEME], span]
        steps[taken, SPAN] = _choose(weights[: len(weighted.spans)], best, chances[drawn + 1])
        steps[taken, ROW], steps[taken, START], steps[taken, END] = row, start, end
        first, last = weighted.spans[steps[taken, SPAN]]
        is_empty[first:last] = False
        taken, drawn = taken + 1, drawn + 2
    return meaning, steps[:taken], np.flatnonzero(is_empty)
