"""Step 2: the weight of every ⟨form, category, meaning⟩ that a pair's splits allow."""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, find, kernel, lean_kernel, mix
from ccglearn.semantic.induction.schemas import ARRANGEMENTS, FIRST_ARRANGEMENT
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
"""The least that a token is hoped to weigh."""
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
    lexical, peaks = np.zeros((len(pair.lexemes), forms)), np.zeros(len(pair.lexemes))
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
    hypotheses, weights = np.zeros((room, SPAN), np.int64), np.zeros((room, 3))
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
    hopes, reaches = np.zeros(size), np.zeros(size, np.int64)
    for form in range(len(pair.spans)):
        start, end = pair.spans[form]
        most = empties[start, end]
        for number in range(len(entries)):
            most = max(most, entries[number, form])
        for place in range(start + 1, end + 1):
            hopes[place] = max(hopes[place], most ** (1 / (end - start)))
    hopes[0] = 1
    for end in range(1, size):
        hopes[end], reaches[end] = max(hopes[end], TINY) * hopes[end - 1], end
        while (
            reaches[end]
            and empties[reaches[end] - 1, end] * hopes[reaches[end] - 1] > pruning**2 * hopes[end]
        ):
            reaches[end] -= 1
    return hopes, reaches
