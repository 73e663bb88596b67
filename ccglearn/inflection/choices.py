"""One choice among options, by a log-linear model.

    P(option | cues) ∝ exp Σ weight[a trait of the option, some cues]

Among an option's traits is how often the table takes it in like contexts. A row that is learned
from is left out of those counts, so the weights say how far to trust them on a new word.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Flags, Floats, Ints, find, kernel, lean_kernel, mix
from ccglearn.inflection import cues as cue
from ccglearn.stats.counts import TOTAL
from ccglearn.stats.loglinear import NEGLIGIBLE, WEIGHT, adagrad

COUNTING, LEARNING, GUESSING = range(3)
STEP, GIVEN = range(2)
TAKEN, SECOND = range(2)
BLANK = 1
MOST_VALUES = 32
"""Of one cue, and so the most tags in a cell."""


class Inventory(NamedTuple):
    is_vowel: Flags
    vowels: Ints
    """Those that fill blanks."""
    skeletons: Ints
    traits: Ints
    """Each affix's letters from the stem outwards, with 0 after them, and its traits."""
    changed: Ints
    kinds_of_change: Ints
    """For each change of spelling, sorted by letter: that letter, and the kind of change."""
    features: Ints
    counted: Ints
    """As `cues.tables` gives them."""
    keys: Ints
    counts: Floats
    weights: Floats


class Work(NamedTuple):
    """What one thread writes to."""

    mode: int
    state: Ints
    """The next step, and how many steps the script gives."""
    cues: Ints
    """A row for each: how many values it has, and then those."""
    options: Ints
    scores: Floats
    features: Ints
    """Rows of a trait and a code for some cues."""
    text: Ints
    script: Ints
    chances: Floats
    """For each step: the option taken and the runner-up, and their log probabilities."""
    events: Ints
    """For each step: the outcome, and the contexts that it is counted in."""
    rate: float = 0.0
    damping: float = 0.0


@lean_kernel
def give(cues: Ints, name: int, value: int) -> None:
    cues[name, 0], cues[name, 1] = 1, value


@lean_kernel
def add(cues: Ints, name: int, value: int) -> None:
    if cues[name, 0] < MOST_VALUES:
        cues[name, 0] += 1
        cues[name, cues[name, 0]] = value


@lean_kernel
def context(inventory: Inventory, cues: Ints, kind: int, side: int, number: int) -> int:
    """The code for one of the contexts in which this kind of choice is counted."""
    code = mix(2 * kind + side, number)
    for name in inventory.counted[kind, number]:
        code = mix(code, cues[name, 1])
    return code


@kernel
def choose(inventory: Inventory, work: Work, kind: int, side: int, count: int, trait: int) -> int:
    """Take one of the first `count` options, and return its row. `trait` is what is counted."""
    options, scores, step = work.options, work.scores, work.state[STEP]
    work.state[STEP] += 1
    is_given, taken, second = step < work.state[GIVEN], 0, 0
    for row in range(count if is_given else 0):
        taken = row if options[row, cue.NAME] == work.script[step, TAKEN] else taken
    work.chances[step, TAKEN], work.chances[step, SECOND], work.events[step, 0] = 0, -np.inf, 0
    if count > 1 or kind == cue.EDGE:
        work.events[step, 0] = 1 + options[taken, trait]
        for number in range(cue.COUNTED):
            work.events[step, 1 + number] = context(inventory, work.cues, kind, side, number)
    if count > 1 and work.mode != COUNTING:
        _recall(inventory, work, work.events[step], count, trait)
        features = _features(inventory, work, kind, side)
        best = _score(inventory, work, features, count)
        taken = taken if is_given else best
        second = 0 if taken else 1
        for row in range(count):
            second = row if row != taken and scores[row] > scores[second] else second
        work.chances[step, TAKEN] = np.log(scores[taken])
        work.chances[step, SECOND] = np.log(scores[second])
        for row in range(count if work.mode == LEARNING else 0):
            slope = (row == taken) - scores[row]
            for feature in range(features if abs(slope) > NEGLIGIBLE else 0):
                place = _place(inventory, work, feature, row)
                adagrad(inventory.weights, place, slope, work.rate, work.damping)
    work.script[step, TAKEN] = options[taken, cue.NAME]
    work.script[step, SECOND] = options[second, cue.NAME]
    return taken


@lean_kernel
def _recall(inventory: Inventory, work: Work, event: Ints, count: int, trait: int) -> None:
    """Give each option its share of each context's counts, in coarse steps."""
    keys, counts, is_counted = inventory.keys, inventory.counts, work.mode == LEARNING
    usual, most = 0, 0.0
    for number in range(cue.COUNTED):
        total = counts[find(keys, event[1 + number], TOTAL), 0] - is_counted
        for row in range(count):
            outcome, share = 1 + work.options[row, trait], 0.0
            if total:
                uses = counts[find(keys, event[1 + number], outcome), 0]
                uses -= is_counted and outcome == event[0]
                share = 1 + 2 * (np.ceil(3 * uses / total) + (uses == total)) + (total > 2)
                if not number and uses > most:
                    usual, most = outcome, uses
            work.options[row, cue.SHARE + number] = share
    give(work.cues, cue.USUAL, usual)


@lean_kernel
def _features(inventory: Inventory, work: Work, kind: int, side: int) -> int:
    cues, table, count = work.cues, inventory.features, 0
    for number in range(table.shape[1]):
        trait, first = table[kind, number, 0], table[kind, number, 1]
        if trait >= 0:
            rest = mix(8 * number + 2 * kind + side, cues[table[kind, number, 2], 1])
            for value in range(cues[first, 0]):
                work.features[count, 0] = trait
                work.features[count, 1] = mix(rest, cues[first, 1 + value])
                count += 1
    return count


@lean_kernel
def _place(inventory: Inventory, work: Work, feature: int, row: int) -> int:
    """Traits are small numbers, so the weights of one feature's options lie close together."""
    trait = work.options[row, work.features[feature, 0]]
    return int(work.features[feature, 1] + trait) & (len(inventory.weights) - 1)


@lean_kernel
def _score(inventory: Inventory, work: Work, features: int, count: int) -> int:
    """Write each option's probability, and return the likeliest."""
    scores, best, total = work.scores, 0, 0.0
    for row in range(count):
        score = 0.0
        for feature in range(features):
            score += inventory.weights[_place(inventory, work, feature, row), WEIGHT]
        scores[row] = score
        best = row if score > scores[best] else best
    top = scores[best]
    for row in range(count):
        scores[row] = np.exp(scores[row] - top)
        total += scores[row]
    for row in range(count):
        scores[row] /= total
    return best
