"""The chart of parses that make sense: a pair's splits crossed with the spans of its sentence.

Only the pair's own units are in it, so every parse has the right meaning by construction.
Weights are summed over parses or, with `best`, maximised.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, draw, find, kernel, lean_kernel, mix
from ccglearn.semantic.induction.schemas import ARRANGEMENTS, FIRST_ARRANGEMENT, MAX_SLOTS
from ccglearn.semantic.induction.splitting import (
    ARGUMENTS,
    KIND,
    LAST,
    LEXEME,
    SCHEMA,
    SLOTS,
    TRACE,
)
from ccglearn.stats.counts import TOTAL

TINY = 1e-3
NOTHING = 1 << 29
"""The context in which the words that mean nothing are counted."""

# The columns of a hypothesis, and those that a step of a parse adds.
ROW, ARRANGEMENT, TEMPLATE, SPAN, PARENT, SLOT = range(6)
# The columns of a lexeme.
TYPES, TYPED_NAMES, NAMES = range(3)


class Segments(NamedTuple):
    """A pair's forms and splits, with their priors, in the catalogue's numbers.

    The single tokens are the first forms. The last is silence, which has no span.
    """

    rows: Ints
    row_priors: Floats
    offsets: Ints
    """A unit's rows run from `offsets[unit]` to `offsets[unit + 1]`."""
    roots: Ints
    root_weights: Floats
    spans: Ints
    forms: Ints
    chances: Floats
    """Of each form, were its tokens drawn at random. Dividing by it keeps the weights in range."""
    lexemes: Ints
    lexeme_priors: Floats
    form_priors: Floats
    """[lexeme, form]"""
    experts: Floats
    """[lexeme, form]: how well the alignment agrees. No count outweighs it."""
    empty_priors: Floats


class Weighted(NamedTuple):
    """The hypotheses that are worth trying, with the factors of their weights."""

    hypotheses: Ints
    offsets: Ints
    """Of each unit's hypotheses."""
    entries: Floats
    """[hypothesis, form]"""
    empties: Floats
    """[start, end]: the weight of those tokens' meaning nothing."""
    hopes: Floats
    """The product, over the tokens before each place, of the most that each could weigh."""
    reaches: Ints
    """For each place, how far back the tokens may well mean nothing."""


class Cells(NamedTuple):
    weights: Floats
    """[layer, start, end]"""
    boxes: Ints
    """For each layer, the range of the starts and that of the ends that have any weight."""


@lean_kernel
def _smoothed(
    keys: Ints, counts: Floats, context: int, outcome: int, prior: float, strength: float
) -> float:
    total = counts[find(keys, context, TOTAL), 0]
    count = counts[find(keys, context, outcome), 0] if total else 0.0
    return float((count + strength * prior) / (total + strength))


@lean_kernel
def _of_traces(rows: Ints, row: int, arrangement: int) -> float:
    """A trace shows no side. All else being equal, it is a subject's, or the last object's."""
    weight, rightward = 1.0, ARRANGEMENTS[arrangement, 0]
    for taken in range(rightward):
        is_trace = rows[row, ARGUMENTS + ARRANGEMENTS[arrangement, 1 + taken]] == TRACE
        if is_trace and (taken < rightward - 1 or rightward == rows[row, SLOTS]):
            weight *= 0.3
    return weight


@kernel
def weigh(
    pair: Segments,
    keys: Ints,
    counts: Floats,
    strengths: tuple[float, float],
    novelty: float,
    emptiness: float,
    pruning: float,
) -> Weighted:
    """An entry weighs P(template | atom) · P(lexeme | its types) · P(form | lexeme), times
    `novelty` if the lexicon lacks it. One that is far below its unit's best is left out.
    """
    rows, length, forms = pair.rows, len(pair.empty_priors), len(pair.forms)
    template_strength, form_strength = strengths
    lexical, peaks = np.empty((len(pair.lexemes), forms)), np.zeros(len(pair.lexemes))
    for lexeme in range(len(lexical)):
        types, typed_names, names = pair.lexemes[lexeme]
        weight = _smoothed(
            keys, counts, types, typed_names, pair.lexeme_priors[lexeme], template_strength
        )
        for form in range(forms):
            prior = pair.form_priors[lexeme, form]
            of_form = _smoothed(keys, counts, names, pair.forms[form], prior, form_strength)
            lexical[lexeme, form] = (
                weight * of_form * pair.experts[lexeme, form] / pair.chances[form]
            )
            peaks[lexeme] = max(peaks[lexeme], lexical[lexeme, form])
    empties = np.zeros((length + 1, length + 1))
    for end in range(length + 1):
        empties[end, end] = 1
        if end:
            form, chance = pair.forms[end - 1], pair.chances[end - 1]
            weight = _smoothed(keys, counts, NOTHING, form, chance, 5 * form_strength) / chance
            weight *= emptiness * pair.empty_priors[end - 1]
            count = counts[find(keys, NOTHING, form), 0]
            if count <= 0:
                weight *= novelty * (count == 0)
            for start in range(end):
                empties[start, end] = empties[start, end - 1] * weight

    room = 0
    for row in range(len(rows)):
        room += FIRST_ARRANGEMENT[rows[row, SLOTS] + 1] - FIRST_ARRANGEMENT[rows[row, SLOTS]]
    hypotheses, weights = np.empty((room, SPAN), np.int64), np.empty((room, 3))
    offsets, hopes = np.zeros(len(pair.offsets), np.int64), np.zeros(len(pair.offsets))
    made = 0
    for unit in range(len(offsets) - 1):
        for row in range(pair.offsets[unit], pair.offsets[unit + 1]):
            hope, slots = peaks[rows[row, LEXEME]], rows[row, SLOTS]
            for slot in range(slots):
                hope *= (
                    hopes[rows[row, ARGUMENTS + slot]]
                    if rows[row, ARGUMENTS + slot] != TRACE
                    else 1.0
                )
            if hope <= pruning * hopes[unit]:
                continue
            first, end = FIRST_ARRANGEMENT[slots], FIRST_ARRANGEMENT[slots + 1]
            for arrangement in range(first, end):
                last = ARRANGEMENTS[arrangement, slots]
                if rows[row, LAST] in (-1, last):
                    template = rows[row, SCHEMA] * len(ARRANGEMENTS) + arrangement + 1
                    prior = pair.row_priors[row, 0] / (end - first)
                    weights[made, 2] = pair.row_priors[row, 1] * _of_traces(rows, row, arrangement)
                    weight = _smoothed(
                        keys, counts, rows[row, KIND], template, prior, template_strength
                    )
                    hypotheses[made, ROW], hypotheses[made, ARRANGEMENT] = row, arrangement
                    hypotheses[made, TEMPLATE] = template
                    # A template's own weight counts less, or no new one would ever be tried.
                    weights[made, 0], weights[made, 1] = weight, hope * np.sqrt(max(weight, 0.0))
                    hopes[unit] = max(hopes[unit], weights[made, 1])
                    made += 1
        tried, made = made, offsets[unit]
        for number in range(offsets[unit], tried):
            if weights[number, 1] > pruning * hopes[unit]:
                for column in range(SPAN):
                    hypotheses[made, column] = hypotheses[number, column]
                weights[made, 0], weights[made, 2] = weights[number, 0], weights[number, 2]
                made += 1
        offsets[unit + 1] = made

    entries = np.zeros((made, forms))
    for number in range(made):
        lexeme, kind = rows[hypotheses[number, ROW], LEXEME], rows[hypotheses[number, ROW], KIND]
        context = mix(hypotheses[number, TEMPLATE], pair.lexemes[lexeme, NAMES])
        scale = (1 - novelty) / (counts[find(keys, kind, TOTAL), 0] + template_strength)
        for form in range(forms):
            if lexical[lexeme, form] > pruning * peaks[lexeme]:
                count = counts[find(keys, context, pair.forms[form]), 0]
                listed = scale * count * pair.experts[lexeme, form] / pair.chances[form]
                new = novelty * weights[number, 0] * lexical[lexeme, form]
                entries[number, form] = weights[number, 2] * (listed + new) * (count >= 0)
    ceilings, reaches = _limits(pair, entries, empties, pruning)
    return Weighted(hypotheses[:made], offsets, entries, empties, ceilings, reaches)


@kernel
def _limits(
    pair: Segments, entries: Floats, empties: Floats, pruning: float
) -> tuple[Floats, Ints]:
    size = len(empties)
    hopes, reaches = np.full(size, TINY), np.arange(size)
    for form in range(len(pair.spans)):
        start, end = pair.spans[form]
        most = empties[start, end]
        for number in range(len(entries)):
            most = max(most, entries[number, form])
        for place in range(start + 1, end + 1):
            hopes[place] = max(hopes[place], most ** (1 / (end - start)))
    hopes[0] = 1
    for end in range(1, size):
        hopes[end] *= hopes[end - 1]
        while (
            reaches[end]
            and empties[reaches[end] - 1, end] * hopes[reaches[end] - 1] > pruning**2 * hopes[end]
        ):
            reaches[end] -= 1
    return hopes, reaches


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
    boxes[:, 0] = boxes[:, 2] = size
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
    steps, counted = np.empty((4 * size, SLOT + 1), np.int64), np.empty((2, 17 * size), np.int64)
    stages, waiting = _cells(MAX_SLOTS + 1, size), np.empty((4 * size, 6), np.int64)
    is_empty = np.full(size - 1, total > 0)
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
            is_empty[token] = False
        steps[done, :SPAN], steps[done, SPAN] = weighted.hypotheses[number], form
        types, typed_names, names = pair.lexemes[pair.rows[row, LEXEME]]
        for context, outcome in (
            (mix(template, names), pair.forms[form]),
            (np.int64(pair.rows[row, KIND]), template),
            (types, typed_names),
            (names, pair.forms[form]),
        ):
            counted[0, noted], counted[1, noted], noted = context, outcome, noted + 1
        done += 1
    for token in range(size - 1):
        if is_empty[token]:
            counted[0, noted], counted[1, noted], noted = NOTHING, pair.forms[token], noted + 1
    return total, meaning, steps[:done].copy(), counted[:, :noted].copy()


@lean_kernel
def _wait(
    waiting: Ints, place: int, unit: int, layer: int, low: int, high: int, parent: int, slot: int
) -> None:
    waiting[place, 0], waiting[place, 1], waiting[place, 2] = unit, layer, low
    waiting[place, 3], waiting[place, 4], waiting[place, 5] = high, parent, slot
