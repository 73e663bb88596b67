"""The features of the one log-linear model. Each is a pair of codes with a value.

A derivation scores the sum over its leaves, its attachments and its root, so the score factors over
the chart's edges. Each function here lists the features of one such part.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, find, lean_kernel, mix

SLOTS, ROLES, CONSTANTS = 4, 6, 3
"""How many of each are told apart: of an entry, of a thing, and of a lexeme."""

# The columns of a leaf. A name counts as its type in `LEXEME` and in its `CONSTANT`s.
START, END, STATE, FORM, STEM, ENDING, KIND, PRIOR, CATEGORY = range(9)
TEMPLATE, SHAPE, LEXEME, EXACT, CLASS, BAG, CONSTANT = range(9, 16)
# The columns of a template. `THING` has that of its result, and then that of each slot.
IS_EMPTY, ARITY, THING = range(3)
OWN_ROLES = THING + 1 + SLOTS
# The columns of an item, which is one derivation of a node. `THINGS` has the roles of each.
KEY, EDGE, FUNCTOR, ARGUMENT, NAMES, HEAD, FILLED, NEXT, FIRST, LAST, PLUS, MINUS, HAS_GAP, GAP = (
    range(14)
)
THINGS = GAP + ROLES
ITEM = THINGS + (1 + SLOTS) * ROLES
# For each category, and its result or one of its slots: bits for its features.
HAS, LACKS, PASSES = range(3)

ANY = 1
"""The role under which the totals of the preferences are counted."""
MILLI = 1000
PRIOR_WEIGHT, CLASH_WEIGHT = 0.6, -1.0
"""What these weigh before any training."""
BAG_VALUE, ROLE_VALUE, HEAD_VALUE = 0.15, 0.5, 0.3
"""Features that come in crowds have small values, so that each learns slowly."""
_UNTRAINED, _LIKELY, CLASH, _PREFERRED, _SCRAMBLED = range(2, 7)


class Tables(NamedTuple):
    """A model, as the kernels read it."""

    templates: Ints
    categories: Ints
    keys: Ints
    weights: Floats
    preference_keys: Ints
    preferences: Floats
    """How often each two roles belonged to one thing in training."""


class Sentence(NamedTuple):
    leaves: Ints
    words: Ints
    """Their codes, with one more at each end."""


@lean_kernel
def note(found: Floats, count: int, first: int, second: int, value: float) -> int:
    found[count, 0], found[count, 1], found[count, 2] = first, second, value
    return count + 1


@lean_kernel
def total(tables: Tables, found: Floats, count: int) -> float:
    score = 0.0
    for row in range(count):
        first, second = int(found[row, 0]), int(found[row, 1])
        weight = 1.0 if first == _UNTRAINED else tables.weights[find(tables.keys, first, second), 0]
        score += weight * found[row, 2]
    return score


@lean_kernel
def of_leaf(sentence: Sentence, leaf: int, found: Floats, count: int) -> int:
    """The entry and its parts, alone and beside the words around it."""
    leaves, words = sentence
    form, shape, lexeme = leaves[leaf, FORM], leaves[leaf, SHAPE], leaves[leaf, LEXEME]
    exact, start, end = leaves[leaf, EXACT], leaves[leaf, START], leaves[leaf, END]
    sense, prior = mix(form, exact), PRIOR_WEIGHT * leaves[leaf, PRIOR] / MILLI
    count = note(found, count, _UNTRAINED, 0, prior)
    count = note(found, count, _LIKELY, 0, prior)
    count = note(found, count, _LIKELY, leaves[leaf, KIND], 0.3 * prior)
    for first, second in (
        (sense, shape),
        (lexeme, shape),
        (form, shape),
        (leaves[leaf, STEM], exact),
        (leaves[leaf, ENDING], shape),
    ):
        count = note(found, count, first, second, 1.0)
    count = note(found, count, leaves[leaf, KIND], 0, 1.0)
    for part in (lexeme, shape, sense):
        count = note(found, count, part, 0, 1.0)
        if end:
            count = note(found, count, part, mix(words[start], 1), 1.0)
            count = note(found, count, part, mix(words[end + 1], 2), 1.0)
    for column in range(CONSTANT, CONSTANT + CONSTANTS):
        for place in range(len(words) - 2 if leaves[leaf, column] else 0):
            if not start <= place < end:
                count = note(found, count, leaves[leaf, column], words[place + 1], BAG_VALUE)
    return count


@lean_kernel
def next_slot(items: Ints, item: int, skipped: int) -> int:
    slot = items[item, NEXT]
    if not slot:
        slot = 1
        while slot < SLOTS and (items[item, FILLED] >> slot & 1 or skipped):
            skipped -= ~items[item, FILLED] >> slot & 1
            slot += 1
    return int(slot)


@lean_kernel
def roles_of(tables: Tables, sentence: Sentence, items: Ints, item: int, slot: int) -> int:
    """The first column of the roles of what fills one of an item's slots, or of its result."""
    template = sentence.leaves[items[item, HEAD], TEMPLATE]
    return int(THINGS + ROLES * tables.templates[template, THING + slot])


@lean_kernel
def described(tables: Tables, sentence: Sentence, items: Ints, item: int, passes_gap: bool) -> int:
    """The same for what an argument tells of: its gap, or else its last open slot, or itself."""
    if items[item, HAS_GAP] and not passes_gap:
        return GAP
    last = tables.templates[sentence.leaves[items[item, HEAD], TEMPLATE], ARITY]
    return roles_of(tables, sentence, items, item, 0 if items[item, FILLED] >> last & 1 else last)


@lean_kernel
def hands_on(tables: Tables, sentence: Sentence, items: Ints, item: int) -> bool:
    """Whether the item is an empty word that has yet to take anything."""
    is_empty = tables.templates[sentence.leaves[items[item, HEAD], TEMPLATE], IS_EMPTY]
    return bool(is_empty) and not items[item, FILLED]


@lean_kernel
def of_attachment(
    tables: Tables,
    sentence: Sentence,
    items: Ints,
    functor: int,
    argument: int,
    passes_gap: bool,
    found: Floats,
    count: int,
) -> int:
    """A head with the head of its argument, the leaves that now touch, and the roles that meet."""
    leaves, slot = sentence.leaves, next_slot(items, functor, 0)
    head, other, opening = items[functor, HEAD], items[argument, HEAD], items[argument, FIRST]
    for ours, theirs in (
        (LEXEME, LEXEME),
        (SHAPE, SHAPE),
        (FORM, SHAPE),
        (SHAPE, FORM),
        (CLASS, CLASS),
        (SHAPE, CLASS),
        (FORM, CLASS),
        (LEXEME, CLASS),
    ):
        count = note(
            found,
            count,
            mix(leaves[head, ours], 32 * slot + theirs),
            leaves[other, theirs],
            HEAD_VALUE,
        )
    place = mix(leaves[head, SHAPE], slot)
    count = note(found, count, place, leaves[opening, CLASS], 1.0)
    closing = items[argument, LAST]
    count = note(found, count, place, mix(leaves[closing, CLASS], 5), HEAD_VALUE)
    count = note(
        found, count, place, min(leaves[closing, END] - leaves[opening, START], 5), ROLE_VALUE
    )
    count = note(found, count, place, mix(sentence.words[leaves[opening, START]], 1), HEAD_VALUE)
    count = note(
        found,
        count,
        place,
        mix(sentence.words[leaves[items[argument, LAST], END] + 1], 2),
        HEAD_VALUE,
    )
    if items[functor, FIRST] >= 0:
        is_forward = leaves[items[functor, FIRST], START] < leaves[opening, START]
        left = items[functor if is_forward else argument, LAST]
        right = items[argument if is_forward else functor, FIRST]
        for column in (SHAPE, CLASS):
            count = note(
                found, count, mix(leaves[left, column], -column), leaves[right, column], HEAD_VALUE
            )
    category = leaves[head, CATEGORY]
    if (
        tables.categories[category, slot, HAS] & items[argument, MINUS]
        | tables.categories[category, slot, LACKS] & items[argument, PLUS]
    ):
        count = note(found, note(found, count, _UNTRAINED, 0, CLASH_WEIGHT), CLASH, 0, 1.0)
    ours = roles_of(tables, sentence, items, functor, slot)
    theirs = described(tables, sentence, items, argument, passes_gap)
    for one in range(ours, ours + ROLES):
        for another in range(theirs, theirs + ROLES):
            if items[functor, one] and items[argument, another]:
                count = _of_roles(
                    tables, items[functor, one], items[argument, another], found, count
                )
    return count


@lean_kernel
def _of_roles(tables: Tables, one: int, other: int, found: Floats, count: int) -> int:
    """The pair, and its selectional preference: how much oftener it was met than by chance."""
    keys, counts, lower, higher = (
        tables.preference_keys,
        tables.preferences,
        min(one, other),
        max(one, other),
    )
    expected = counts[find(keys, ANY, lower), 0] * counts[find(keys, ANY, higher), 0]
    expected /= 1 + 2 * counts[find(keys, ANY, ANY), 0]
    # Without a floor, what training never shows would outweigh the plainest words.
    preference = max(-2.0, np.log((counts[find(keys, lower, higher), 0] + 0.3) / (expected + 0.3)))
    count = note(found, count, _PREFERRED, preference > 0, ROLE_VALUE * preference)
    return note(found, count, lower, higher, ROLE_VALUE)


@lean_kernel
def of_trace(sentence: Sentence, items: Ints, item: int, found: Floats, count: int) -> int:
    """The entry, with the slot that is left empty."""
    leaves, head, slot = sentence.leaves, items[item, HEAD], next_slot(items, item, 0)
    for column in (SHAPE, LEXEME, FORM):
        count = note(
            found, count, mix(leaves[head, column], leaves[head, SHAPE]), 8 + slot, ROLE_VALUE
        )
    return count


@lean_kernel
def of_scrambling(weight: float, found: Floats, count: int) -> int:
    return note(found, note(found, count, _UNTRAINED, 0, weight), _SCRAMBLED, 0, 1.0)


@lean_kernel
def of_root(
    tables: Tables, sentence: Sentence, items: Ints, item: int, found: Floats, count: int
) -> int:
    """The top of the meaning, with how the sentence opens and ends."""
    leaves, words, head = sentence.leaves, sentence.words, items[item, HEAD]
    roles = described(tables, sentence, items, item, False)
    for opening in (
        mix(0, 3),
        mix(words[1], 3),
        mix(mix(words[1], words[2]), 3),
        mix(words[-2], 4),
    ):
        count = note(found, count, leaves[head, LEXEME], opening, ROLE_VALUE)
        count = note(found, count, leaves[head, SHAPE], opening, ROLE_VALUE)
        for column in range(roles, roles + ROLES):
            if items[item, column]:
                count = note(found, count, items[item, column], opening, ROLE_VALUE)
    return count
