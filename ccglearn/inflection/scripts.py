"""Inflecting as a series of choices. A *script* lists the options that are taken.

In order: how many letters the lemma drops at its end and at its start; each suffix and then each
prefix, from the stem outwards, as a skeleton followed by its vowels; and how each letter of the
stem is spelled, last first. So a stem may change to suit its affixes.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Ints, find, kernel, lean_kernel, mix
from ccglearn.inflection import cues as cue
from ccglearn.inflection.choices import (
    BLANK,
    COUNTING,
    GIVEN,
    SECOND,
    STEP,
    TAKEN,
    Inventory,
    Work,
    add,
    choose,
    context,
    give,
)
from ccglearn.inflection.table import PREFIX, SUFFIX

STOP = 0
"""The affix that ends a side."""
MOST_AFFIXES = 11
"""On one side, before `STOP`."""
LONGEST_WORD = 100
CONSONANT, SPACE = 2, ord(" ")


class Batch(NamedTuple):
    lemmas: Ints
    cells: Ints
    """Rows of letters, and of a part of speech and its tags, with 0 after them."""
    affixes: Ints
    """For each cell and side: rows of an affix that fits, the bits of its tags, and its company."""


@kernel
def follow(
    inventory: Inventory, batch: Batch, work: Work, items: Ints, scripts: Ints, events: Ints
) -> None:
    """Learn from each item, which is a lemma and a cell with its script, or list its `events`."""
    for number in range(len(items)):
        for step in range(scripts.shape[1]):
            work.script[step, TAKEN] = scripts[number, step]
        steps = walk(inventory, batch, work, items[number, 0], items[number, 1], scripts.shape[1])
        for step in range(min(steps, events.shape[1])):
            for column in range(events.shape[2]):
                events[number, step, column] = work.events[step, column]


@kernel
def write(inventory: Inventory, batch: Batch, work: Work, scripts: Ints) -> None:
    """For each lemma and cell, the likeliest script that at most once takes a runner-up."""
    greedy, chances = np.zeros(work.script.shape, np.int64), np.zeros(work.chances.shape)
    for number in range(len(scripts)):
        lemma, cell = divmod(number, len(batch.cells))
        departure, steps, best, before = -1, 0, -np.inf, 0.0
        while departure < steps:
            if departure < 0 or before + chances[departure, SECOND] > best:
                for step in range(departure + 1):
                    work.script[step, TAKEN] = greedy[step, SECOND if step == departure else TAKEN]
                length, score = walk(inventory, batch, work, lemma, cell, departure + 1), 0.0
                for step in range(length):
                    score += work.chances[step, TAKEN]
                    for column in range(2 if departure < 0 else 0):
                        greedy[step, column] = work.script[step, column]
                        chances[step, column] = work.chances[step, column]
                steps = steps or length
                for step in range(scripts.shape[1] if score > best else 0):
                    scripts[number, step] = work.script[step, TAKEN] if step < length else 0
                best = max(best, score)
            before += chances[departure, TAKEN] if departure >= 0 else 0
            departure += 1


@kernel
def walk(inventory: Inventory, batch: Batch, work: Work, word: int, place: int, given: int) -> int:
    """Make each choice, the first `given` of them as the script has them, and return how many."""
    lemma, cell, cues = batch.lemmas[word], batch.cells[place], work.cues
    work.state[STEP], work.state[GIVEN], cues[cue.TAG, 0], length = 0, given, 0, 0
    while lemma[length]:
        length += 1
    for tag in cell[1:]:
        if tag:
            add(cues, cue.TAG, tag)
    give(cues, cue.ALWAYS, 0)
    give(cues, cue.PART_OF_SPEECH, cell[0])
    give(cues, cue.CELL, _code(cell, 0, 1 + cues[cue.TAG, 0]))
    give(cues, cue.LEMMA, mix(_code(lemma, 0, length), cell[0]))
    give(cues, cue.PREVIOUS, STOP)
    give(cues, cue.PREVIOUS_TAGS, 0)
    end = length - _drop(inventory, work, lemma, length, SUFFIX)
    start, left = _drop(inventory, work, lemma, end, PREFIX), (1 << cues[cue.TAG, 0]) - 1
    for side in (SUFFIX, PREFIX):
        dropped = _code(lemma, end, length) if side == SUFFIX else _code(lemma, 0, start)
        give(cues, cue.DROPPED, dropped)
        give(cues, cue.FIRST_2, _code(lemma, 0, 2))
        _read_outwards(work.text, lemma, start, end, side)
        fitting = batch.affixes[place, side]
        first, left = _attach(inventory, work, cell, fitting, end - start, side, left)
        give(cues, cue.FIRST_SUFFIX + side, first)
        if side == SUFFIX:
            give(cues, cue.ONSET_SHAPE, _shape(inventory, work.text[end - start] if first else 0))
    _spell(inventory, work, lemma, start, end)
    return int(work.state[STEP])


@kernel
def _drop(inventory: Inventory, work: Work, lemma: Ints, end: int, side: int) -> int:
    """How many letters this edge loses. Only an edge like one that the table drops may go."""
    _read_outwards(work.text, lemma, 0, end, side)
    _describe(inventory, work.cues, work.text, end)
    count, skeleton, edges = 0, 0, context(inventory, work.cues, cue.EDGE, side, 0)
    for length in range(end):
        is_seen = inventory.counts[find(inventory.keys, edges, 1 + skeleton), 0] > 0
        if is_seen or not length or work.mode == COUNTING:
            count = _offer(work.options, count, length, length, skeleton)
        letter = work.text[end - 1 - length]
        skeleton = mix(skeleton, BLANK if inventory.is_vowel[letter] else letter)
    return int(work.options[choose(inventory, work, cue.EDGE, side, count, cue.SKELETON), cue.NAME])


@kernel
def _attach(
    inventory: Inventory, work: Work, cell: Ints, fitting: Ints, end: int, side: int, left: int
) -> tuple[int, int]:
    """Add one side's affixes to the text. Returns the first, and the tags that are left."""
    cues, options, first = work.cues, work.options, STOP
    give(cues, cue.OWN_PLACE, cues[cue.LEMMA, 1])
    for number in range(MOST_AFFIXES + 1):
        _describe(inventory, cues, work.text, end)
        cues[cue.LEFT, 0], count = 0, 0
        for bit in range(cues[cue.TAG, 0]):
            if left >> bit & 1:
                add(cues, cue.LEFT, cell[1 + bit])
        give(cues, cue.ALL_LEFT, _code(cues[cue.LEFT], 1, 1 + cues[cue.LEFT, 0]))
        for row in range(len(fitting) if number < MOST_AFFIXES else 1):
            if fitting[row, 1] & left == fitting[row, 1]:
                for trait in range(cue.BITS):
                    options[count, trait] = inventory.traits[fitting[row, 0], trait]
                options[count, cue.BITS] = fitting[row, 1]
                options[count, cue.COMPANY] = fitting[row, 2]
                count += 1
        row = choose(inventory, work, cue.AFFIX, side, count, cue.SKELETON)
        affix = options[row, cue.NAME]
        if affix == STOP:
            break
        first, left = first or affix, left - options[row, cue.BITS]
        for place, letter in enumerate(inventory.skeletons[affix]):
            if letter == BLANK:
                give(cues, cue.PLACE, mix(affix, place))
                letter = _fill(inventory, work, end, side)
            work.text[end] = letter
            end += letter > 0
        give(cues, cue.PREVIOUS, affix)
        give(cues, cue.PREVIOUS_TAGS, inventory.traits[affix, cue.TAGS])
        for name in (cue.OWN_PLACE, cue.DROPPED, cue.FIRST_2):
            give(cues, name, 0)
    return first, left


@kernel
def _fill(inventory: Inventory, work: Work, end: int, side: int) -> int:
    _describe(inventory, work.cues, work.text, end)
    for row, vowel in enumerate(inventory.vowels):
        _offer(work.options, row, vowel, row, row)
    row = choose(inventory, work, cue.VOWEL, side, len(inventory.vowels), cue.WHOLE)
    give(work.cues, cue.OWN_PLACE, 0)
    return int(inventory.vowels[row])


@kernel
def _spell(inventory: Inventory, work: Work, lemma: Ints, start: int, end: int) -> None:
    cues, vowels = work.cues, 0
    give(cues, cue.CHANGED, 0)
    for place in range(end - 1, start - 1, -1):
        letter, following, third = lemma[place], lemma[place + 1], lemma[place + 2]
        count = _offer(work.options, 0, 0, 0, 0)
        for change in range(np.searchsorted(inventory.changed, letter), len(inventory.changed)):
            if inventory.changed[change] != letter:
                break
            count = _offer(work.options, count, change, change, inventory.kinds_of_change[change])
        if count > 1:
            _describe(inventory, cues, lemma, place)
            give(cues, cue.PLACE, letter)
            give(cues, cue.OWN_PLACE, mix(cues[cue.LEMMA, 1], place))
            give(cues, cue.NEXT, following)
            give(cues, cue.NEXT_2, mix(following, third))
            give(cues, cue.NEXT_SHAPES, mix(_shape(inventory, following), _shape(inventory, third)))
            give(cues, cue.TO_END, min(end - place, 4))
            give(cues, cue.VOWELS_TO_END, min(vowels, 2))
        row = choose(inventory, work, cue.SPELLING, SUFFIX, count, cue.WHOLE)
        give(cues, cue.CHANGED, work.options[row, cue.WHOLE])
        vowels += inventory.is_vowel[letter]


@kernel
def _describe(inventory: Inventory, cues: Ints, text: Ints, end: int) -> None:
    """Give the cues for the letters before `end`."""
    letters, vowels, syllables = 0, 0, 0
    for back in range(4):
        letters = mix(letters, text[end - 1 - back] if back < end else 0)
        give(cues, cue.LAST + back, letters)
    give(cues, cue.LAST_SHAPE, _shape(inventory, text[end - 1] if end else 0))
    cues[cue.EACH_VOWEL, 0] = 0
    for place in range(end - 1, -1, -1):
        if inventory.is_vowel[text[place]]:
            is_new = True
            for known in range(cues[cue.EACH_VOWEL, 0]):
                is_new &= cues[cue.EACH_VOWEL, 1 + known] != text[place]
            if is_new:
                add(cues, cue.EACH_VOWEL, text[place])
            if syllables < 3:
                vowels = mix(vowels, text[place])
                give(cues, cue.LAST_VOWEL + syllables, vowels)
            syllables += 1
    for missing in range(syllables, 3):
        give(cues, cue.LAST_VOWEL + missing, vowels)
    give(cues, cue.SYLLABLES, min(syllables, 4))


@lean_kernel
def _offer(options: Ints, count: int, name: int, whole: int, skeleton: int) -> int:
    options[count, cue.NAME], options[count, cue.WHOLE] = name, whole
    options[count, cue.SKELETON] = skeleton
    return count + 1


@lean_kernel
def _read_outwards(text: Ints, lemma: Ints, start: int, end: int, side: int) -> None:
    for place in range(end - start):
        text[place] = lemma[start + place if side == SUFFIX else end - 1 - place]


@lean_kernel
def _shape(inventory: Inventory, letter: int) -> int:
    """A vowel, a consonant, a space, or nothing."""
    return BLANK if inventory.is_vowel[letter] else letter if letter <= SPACE else CONSONANT


@lean_kernel
def _code(text: Ints, start: int, end: int) -> int:
    code = 0
    for place in range(start, end):
        code = mix(code, text[place])
    return code
