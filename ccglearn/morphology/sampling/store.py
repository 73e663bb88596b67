"""The sampler's lexicon: every word is stored as one step from another stored word or stem.

`evlerde` is `evler` + `de`. A step is a *use* of its base: a morpheme, or a place in a compound.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, kernel, lean_kernel
from ccglearn.morphology.sampling.strings import LENGTH, Strings

ABSENT, ROOT, SUFFIXED, PREFIXED, COMPOUND = range(5)
HEAD, MODIFIER, FIRST_AFFIX = range(3)
"""Uses. As a string's number for an affix, 0 means that it can be none."""

# The columns of a string's entry. The entries made from one base form a doubly linked list.
STEP, BASE, OTHER, USE, CATEGORY, CHILDREN, MODIFIED, BAND, FIRST, NEXT, PREVIOUS, AFFIX = range(12)
COLUMNS = AFFIX + 2
UNLISTED = 0
"""The frequency band of a stem that is not a word of the list."""


class Store(NamedTuple):
    entries: Ints
    taken: Floats
    """[use, category]: how many bases of the category are put to the use."""
    given: Floats
    """[use, category]: how many of its results have the category."""
    uses: Floats
    bases: Floats
    """`taken`, summed over uses."""


@kernel
def recount(entries: Ints, stored: Ints, morphemes: Ints, categories: int) -> Store:
    """The store of these entries, with each affix counted as a use of its morpheme."""
    counts = np.zeros((2, len(morphemes), categories))
    store = Store(entries, counts[0], counts[1], np.zeros(len(morphemes)), np.zeros(categories))
    for string in stored:
        entries[string, CHILDREN] = entries[string, MODIFIED] = entries[string, FIRST] = 0
    for string in stored:
        step = entries[string, STEP]
        if step in (SUFFIXED, PREFIXED):
            affix = entries[entries[string, OTHER], AFFIX + step - SUFFIXED]
            entries[string, USE] = morphemes[affix]
        count_step(store, string, 1)
    return store


@lean_kernel
def _count_base(store: Store, use: int, category: int, amount: int) -> None:
    store.taken[use, category] += amount
    store.bases[category] += amount


@lean_kernel
def count_step(store: Store, string: int, amount: int) -> None:
    """Add an entry's step to the counts or, with an amount of -1, take it back."""
    entries = store.entries
    if entries[string, STEP] == ROOT:
        return
    base, use = entries[string, BASE], entries[string, USE]
    _count_base(store, use, entries[base, CATEGORY], amount)
    store.given[use, entries[string, CATEGORY]] += amount
    store.uses[use] += amount
    entries[base, CHILDREN] += amount
    if entries[string, STEP] == COMPOUND:
        modifier = entries[string, OTHER]
        _count_base(store, MODIFIER, entries[modifier, CATEGORY], amount)
        entries[modifier, CHILDREN] += amount
        entries[modifier, MODIFIED] += amount
    if amount > 0:
        entries[string, NEXT], entries[string, PREVIOUS] = entries[base, FIRST], 0
        entries[entries[base, FIRST], PREVIOUS] = string
        entries[base, FIRST] = string
        return
    before, after = entries[string, PREVIOUS], entries[string, NEXT]
    entries[after, PREVIOUS] = before
    entries[before if before else base, NEXT if before else FIRST] = after


@lean_kernel
def count_children(store: Store, string: int, amount: int) -> None:
    """Add or take back what an entry's category contributes through the entries made from it."""
    entries = store.entries
    category, child = entries[string, CATEGORY], entries[string, FIRST]
    while child:
        _count_base(store, entries[child, USE], category, amount)
        child = entries[child, NEXT]
    _count_base(store, MODIFIER, category, amount * entries[string, MODIFIED])


@lean_kernel
def take_back(store: Store, string: int, waiting: Ints) -> None:
    """Remove an entry's step, and the unlisted stems that only it needed."""
    entries = store.entries
    waiting[0], count = string, 1
    while count:
        count -= 1
        each = waiting[count]
        step = entries[each, STEP]
        is_needed = entries[each, BAND] != UNLISTED or entries[each, CHILDREN] > 0
        if step == ABSENT or (is_needed and each != string):
            continue
        count_step(store, each, -1)
        entries[each, STEP] = ABSENT
        waiting[count], waiting[count + 1] = entries[each, BASE], entries[each, OTHER]
        count += int(step != ROOT) + int(step == COMPOUND)


@kernel
def count_cuts(strings: Strings, entries: Ints, cuts: Floats) -> None:
    """Add 1 before each letter of the word list that starts a morph, other than the first."""
    first = 0
    for word in strings.words:
        waiting = [(int(word), first)]
        while waiting:
            string, start = waiting.pop()
            step, base, other = entries[string, STEP], entries[string, BASE], entries[string, OTHER]
            if step != ROOT:
                cut = start + strings.places[base if step == SUFFIXED else other, LENGTH]
                cuts[cut] += 1
                waiting.append((int(base), start if step == SUFFIXED else cut))
                if step == COMPOUND:
                    waiting.append((int(other), start))
        first += strings.places[word, LENGTH]
