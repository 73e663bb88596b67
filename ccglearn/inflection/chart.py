"""The chart of one row: every way to cut its form and share out its tags, and draws from it."""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, draw, find, kernel, lean_kernel, mix
from ccglearn.inflection.table import PREFIX, SUFFIX
from ccglearn.stats.counts import TOTAL

LONGEST_AFFIX = 8
MOST_FUSED = 3
"""Tags in one affix."""
MOST_TAGS = 8
"""The chart has a cell for each subset of a row's tags. Past so many, the commonest are silent."""
TAGLESS = 0.3
"""As how much each use of an affix with no tag counts."""
DROPPING = 0.1
"""The prior of dropping one more letter of the lemma."""
HOSTS = 10.0
"""How many uses it takes to learn how often some tags follow a vowel."""
NEGLIGIBLE = 1e-9
SILENT = 1
OF_TAG, OF_TAGS, OF_LETTER, OF_LAST_LETTER, OF_EDGE = range(-1, -6, -1)
"""Kinds of context in the counts. That of an affix's tags is its skeleton's number."""


class Halves(NamedTuple):
    """Half 2r + side is what lies on that side of row r's shared letter, read outwards."""

    lemma_at: Ints
    form_at: Ints
    """Where each half starts in the arrays below. It has one more place than it has letters."""
    lemmas: Ints
    forms: Ints
    edges: Ints
    """For each place in a lemma, a number for the skeleton of the letters from there on."""
    skeletons: Ints
    """For each place in a form and each length, the number of that affix's skeleton, or 0."""
    after_vowel: Ints
    """For each place in a form, 1 or 0."""
    parts_of_speech: Ints
    tags: Ints
    """Each row's, with -1 after them."""


class Priors(NamedTuple):
    spelling: Floats
    vowels: Floats
    """Each skeleton's prior, and the penalty for its blanks."""
    association: Floats
    """How well each skeleton goes with each tag."""
    tag_rows: Floats
    fusion: float
    emptiness: float
    silence: float
    change: float
    change_concentration: float
    concentration: float = 1.0
    sharpness: float = 1.0


class Sample(NamedTuple):
    """Each row's last draw, and what all its draws count."""

    spelled: Ints
    """For each place in a lemma: how many letters its letter becomes, or -1 if it is dropped."""
    lengths: Ints
    masks: Ints
    """For each place in a form where an affix starts: its length, and the bits of its tags."""
    events: Ints
    """For each row and draw: how many there are, and then pairs of a context and an outcome."""


class Side(NamedTuple):
    steps: Floats
    """[k, i, n]: the lemma's letter k becomes the form's n letters from i on."""
    stems: Floats
    """[k, i]: k letters of the lemma spell i of the form."""
    ends: Floats
    """The same, with the rest of the lemma dropped."""
    affixes: Floats
    """[i, n, t]: the n letters from i on realise the set of tags t."""
    inside: Floats
    """[i, S]: all the letters from i on realise the tags S."""
    totals: Floats
    """[S]: the whole half does."""


@kernel
def resample(
    rows: Ints,
    halves: Halves,
    priors: Priors,
    keys: Ints,
    counts: Floats,
    sample: Sample,
    random: Ints,
) -> None:
    for row in rows:
        size = 0
        while size < MOST_TAGS and halves.tags[row, size] >= 0:
            size += 1
        tags, every = halves.tags[row, :size], (1 << size) - 1
        sets, rivals = _tag_sets(tags, priors.tag_rows, len(halves.tags), keys, counts)
        # Tags that no affix realises are paid for where the suffixes end.
        silent, splits = np.zeros((2, every + 1)), np.zeros(every + 1)
        silent[SUFFIX, 0] = silent[PREFIX, 0] = 1
        for bit, tag in enumerate(tags):
            count = counts[find(keys, mix(OF_TAG, tag), SILENT), 0]
            chance = count + priors.silence * priors.concentration
            chance = (chance / (priors.tag_rows[tag] + priors.concentration)) ** priors.sharpness
            for mask in range(1 << bit):
                silent[SUFFIX, mask | 1 << bit] = silent[SUFFIX, mask] * chance
        after = _side(2 * row, halves, tags, sets, rivals, silent[SUFFIX], priors, keys, counts)
        before = _side(
            2 * row + 1, halves, tags, sets, rivals, silent[PREFIX], priors, keys, counts
        )
        for mask in range(every + 1):
            splits[mask] = before.totals[mask] * after.totals[every - mask]
        for events in sample.events[row]:
            events[0, 0] = 0
            prefixed = draw(splits, every + 1, random)
            _draw(2 * row + 1, halves, before, prefixed, sets, sample, events, random)
            left = _draw(2 * row, halves, after, every - prefixed, sets, sample, events, random)
            for bit, tag in enumerate(tags):
                if left >> bit & 1:
                    _note(events, mix(OF_TAG, tag), SILENT)


@kernel
def _tag_sets(
    tags: Ints, tag_rows: Floats, rows: int, keys: Ints, counts: Floats
) -> tuple[Ints, Floats]:
    """Those that an affix may realise, as bits, code and size. And the rivals of each, which are
    its commonest tag's rows, shared out between hosts that end in a consonant and in a vowel."""
    sets, rivals = np.zeros((1 << len(tags), 3), np.int64), np.zeros(1 << len(tags))
    sets[0, 1], count = 1, 1
    for bit, tag in enumerate(tags):
        for smaller in range(count):
            if sets[smaller, 2] < MOST_FUSED:
                sets[count, 0] = sets[smaller, 0] | 1 << bit
                sets[count, 1], sets[count, 2] = mix(sets[smaller, 1], tag), sets[smaller, 2] + 1
                rivals[count] = max(rivals[smaller], tag_rows[tag])
                count += 1
    rivals[0] = rows
    by_host = np.zeros((2, count))
    for index in range(count):
        for host in range(2):
            event = mix(OF_TAGS, sets[index, 1]), 1 + host
            by_host[host, index] = rivals[index] * _chance(keys, counts, event, 0.5, HOSTS)
    return sets[:count], by_host


@kernel
def _side(
    half: int,
    halves: Halves,
    tags: Ints,
    sets: Ints,
    rivals: Floats,
    unrealised: Floats,
    priors: Priors,
    keys: Ints,
    counts: Floats,
) -> Side:
    """inside[i, S] = Σ affixes[i, n, T] · inside[i + n, S − T], from the edge of the word in."""
    steps, stems, ends = _stem(half, halves, priors, keys, counts)
    places, every = stems.shape[1], len(unrealised) - 1
    affixes = np.zeros((places, LONGEST_AFFIX + 1, len(sets)))
    inside, totals, reach = np.zeros((places, every + 1)), np.zeros(every + 1), np.zeros(places)
    first, most, roots = places, 0.0, np.zeros((MOST_FUSED + 1, MOST_TAGS))
    for place in range(places - 1, -1, -1):
        for kept in range(len(ends)):
            reach[place] += ends[kept, place]
        most = max(most, reach[place])
        first = place if reach[place] > NEGLIGIBLE * most else first
    for mask in range(every + 1):
        inside[-1, mask] = unrealised[mask]
    for place in range(places - 1, first - 1, -1):
        for length in range(1, LONGEST_AFFIX + 1):
            number = halves.skeletons[halves.form_at[half] + place, length]
            if not number:
                break
            host = halves.after_vowel[halves.form_at[half] + place]
            weights = affixes[place, length]
            _weigh(number, host, tags, sets, rivals[host], priors, keys, counts, roots, weights)
            for index in range(len(sets)):
                weight, mask = affixes[place, length, index], sets[index, 0]
                rest = every - mask
                while rest >= 0:
                    inside[place, rest | mask] += weight * inside[place + length, rest]
                    rest = (rest - 1) & (every - mask) if rest else -1
        for mask in range(every + 1):
            totals[mask] += reach[place] * inside[place, mask]
    return Side(steps, stems, ends, affixes, inside, totals)


@lean_kernel
def _weigh(
    skeleton: int,
    host: int,
    tags: Ints,
    sets: Ints,
    rivals: Floats,
    priors: Priors,
    keys: Ints,
    counts: Floats,
    roots: Floats,
    weights: Floats,
) -> None:
    """(count + α · prior) / (rivals + α), for each set of tags. The prior has the geometric mean
    of the skeleton's associations with those tags."""
    for bit, tag in enumerate(tags):
        suits = priors.association[skeleton, tag]
        roots[1, bit], roots[2, bit], roots[3, bit] = suits, np.sqrt(suits), np.cbrt(suits)
    is_used, spelling = counts[find(keys, skeleton, TOTAL), 0] > 0, priors.spelling[skeleton]
    for index in range(len(sets)):
        mask, size = sets[index, 0], sets[index, 2]
        count, prior = (
            counts[find(keys, skeleton, sets[index, 1] + host), 0] if is_used else 0,
            spelling,
        )
        for bit in range(len(tags)):
            if mask >> bit & 1:
                prior *= priors.fusion * roots[size, bit]
        if not mask:
            count, prior = count * TAGLESS, prior * priors.emptiness * spelling
        weight = (count + priors.concentration * prior) / (rivals[index] + priors.concentration)
        weight *= priors.vowels[skeleton]
        weights[index] = weight if priors.sharpness == 1 else weight**priors.sharpness


@kernel
def _stem(
    half: int, halves: Halves, priors: Priors, keys: Ints, counts: Floats
) -> tuple[Floats, Floats, Floats]:
    """stems[k + 1, i + n] = Σ stems[k, i] · steps[k, i, n]"""
    lemma = halves.lemmas[halves.lemma_at[half] : halves.lemma_at[half + 1] - 1]
    form = halves.forms[halves.form_at[half] : halves.form_at[half + 1] - 1]
    size = len(lemma) + 1, len(form) + 1
    stems, ends, steps = np.zeros(size), np.zeros(size), np.zeros((size[0], size[1], 3))
    stems[0, 0] = 1
    for kept in range(len(lemma) + 1):
        prior = DROPPING ** (len(lemma) - kept)
        dropping = _chance(keys, counts, _dropping(half, halves, kept), prior, 1.0)
        for place in range(len(form) + 1):
            if place or half % 2 == PREFIX:  # a stem has a letter at least
                ends[kept, place] = stems[kept, place] * dropping**priors.sharpness
            if kept == len(lemma) or not stems[kept, place]:
                continue
            for length in range(min(3, len(form) + 1 - place)):
                last = place + length - 1
                if length == 2 and kept == len(lemma) - 1 and form[place] != form[last]:
                    continue  # what follows the lemma's edge is an affix, unless it doubles it
                has_it = length > 0 and (lemma[kept] == form[place] or lemma[kept] == form[last])
                prior = priors.change ** (1 + length - 2 * has_it)
                event = _spelling(half, halves, kept, place, length)
                step = _chance(keys, counts, event, prior, priors.change_concentration)
                steps[kept, place, length] = step**priors.sharpness
                stems[kept + 1, last + 1] += stems[kept, place] * steps[kept, place, length]
    return steps, stems, ends


@kernel
def _draw(
    half: int,
    halves: Halves,
    side: Side,
    left: int,
    sets: Ints,
    sample: Sample,
    events: Ints,
    random: Ints,
) -> int:
    """Draw a half that is to realise the tags `left`, and return those that stay silent."""
    letters, places = side.ends.shape
    chances = np.zeros(max(side.ends.size, side.affixes[0].size))
    for index in range(letters * places):
        kept, place = divmod(index, places)
        chances[index] = side.ends[kept, place] * side.inside[place, left]
    kept, edge = divmod(draw(chances, letters * places, random), places)
    _note(events, *_dropping(half, halves, kept))
    place = edge
    for letter in range(letters - 1, -1, -1):
        length = -1
        if letter < kept:
            for each in range(min(3, place + 1)):
                start = place - each
                chances[each] = side.stems[letter, start] * side.steps[letter, start, each]
            length = draw(chances, min(3, place + 1), random)
            place -= length
            _note(events, *_spelling(half, halves, letter, place, length))
        sample.spelled[halves.lemma_at[half] + letter] = length
    place = edge
    while place < places - 1:
        longest = min(LONGEST_AFFIX, places - 1 - place)
        for length in range(1, longest + 1):
            for index in range(len(sets)):
                mask = sets[index, 0]
                rest = side.inside[place + length, left - mask] if mask & left == mask else 0
                chances[(length - 1) * len(sets) + index] = (
                    side.affixes[place, length, index] * rest
                )
        shorter, index = divmod(draw(chances, longest * len(sets), random), len(sets))
        at = halves.form_at[half] + place
        sample.lengths[at], sample.masks[at] = shorter + 1, sets[index, 0]
        host = halves.after_vowel[at]
        _note(events, halves.skeletons[at, shorter + 1], sets[index, 1] + host)
        _note(events, mix(OF_TAGS, sets[index, 1]), 1 + host)
        place, left = place + shorter + 1, left - sets[index, 0]
    return left


@lean_kernel
def _spelling(half: int, halves: Halves, letter: int, place: int, length: int) -> tuple[int, int]:
    """The event that a letter of the lemma becomes so many letters of the form."""
    at, outcome = halves.lemma_at[half] + letter, 1
    for each in range(length):
        outcome = mix(outcome, halves.forms[halves.form_at[half] + place + each])
    return mix(OF_LETTER if halves.lemmas[at + 1] else OF_LAST_LETTER, halves.lemmas[at]), outcome


@lean_kernel
def _dropping(half: int, halves: Halves, kept: int) -> tuple[int, int]:
    context = mix(OF_EDGE - half % 2, halves.parts_of_speech[half // 2])
    return context, 1 + halves.edges[halves.lemma_at[half] + kept]


@lean_kernel
def _chance(
    keys: Ints, counts: Floats, event: tuple[int, int], prior: float, concentration: float
) -> float:
    context, outcome = event
    count, total = counts[find(keys, context, outcome), 0], counts[find(keys, context, TOTAL), 0]
    return float((count + concentration * prior) / (total + concentration))


@lean_kernel
def _note(events: Ints, context: int, outcome: int) -> None:
    events[0, 0] += 1
    events[events[0, 0], 0], events[events[0, 0], 1] = context, outcome
