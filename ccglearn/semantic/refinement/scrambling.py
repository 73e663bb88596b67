"""Whether marked arguments change places, and if so the one order in which entries list them."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from ccglearn.grammar.categories import Category, Functor, spine
from ccglearn.grammar.displacement import can_scramble
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import variables
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import bind

LEAST_SHARE = 0.25
"""Of the words with several marked slots, how many must be heard in more than one order."""


def unscrambled(counts: Mapping[Entry, int]) -> dict[Entry, Entry]:
    """The entry that stands for each one with marked slots, or nothing if their order is fixed."""
    orders: defaultdict[frozenset[Category], Counter[tuple[Category, ...]]] = defaultdict(Counter)
    marked = {entry: slots for entry in counts if (slots := _marked_slots(entry))}
    for entry, slots in marked.items():
        orders[frozenset(slots)][slots] += counts[entry]
    usual = {
        entry: _reordered(entry, slots, orders[frozenset(slots)].most_common(1)[0][0])
        for entry, slots in marked.items()
    }
    variants = Counter(usual.values()).values()
    scrambled = sum(count > 1 for count in variants)
    return usual if scrambled >= max(2, LEAST_SHARE * len(variants)) else {}


def _marked_slots(entry: Entry) -> tuple[Category, ...]:
    """Its first two or three, if they could change places."""
    functors = list(spine(entry.category))
    for count in (3, 2):
        if entry.form and len(functors) >= count and can_scramble(functors[:count]):
            return tuple(it.argument for it in functors[:count])
    return ()


def _reordered(entry: Entry, slots: tuple[Category, ...], order: tuple[Category, ...]) -> Entry:
    assert entry.meaning
    last = list(spine(entry.category))[len(slots) - 1]
    category = last.result
    for slot in reversed(order):
        category = Functor(category, last.slash, slot)
    given = dict(zip(order, variables(len(order)), strict=True))
    meaning = bind(len(order), apply(entry.meaning, *map(given.__getitem__, slots)))
    return Entry(entry.form, category, meaning)
