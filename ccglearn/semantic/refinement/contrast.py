"""The principle of contrast (Clark, 1987): no two forms are used just alike.

So where `go`, `gone` and `going` have one meaning and one category, a gap in the uses of one of
them is likely to be real. And if `run` and `runs` differ as `swim` and `swims` do, two uses of a
slot are enough to show which ending it asks for.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import permutations

from ccglearn.logic.terms import constants
from ccglearn.semantic.refinement.blocks import Block
from ccglearn.semantic.refinement.percolation import Port
from ccglearn.text.tokens import shared_length

CONTRAST = 2.0
"""By how much more a gap in the uses of such a form is trusted."""
FEWEST = 2
"""Pairs of forms that differ alike, and uses of the slots."""


def synonyms(counts: Counter[tuple[Port, Port]]) -> list[list[Port]]:
    """The heads that share a category and a meaning. `counts` is by head and slot."""
    alike: defaultdict[Hashable, list[Port]] = defaultdict(list)
    for head in dict.fromkeys(head for head, _ in counts):
        if head.entry.meaning and constants(head.entry.meaning):
            alike[head.group, head.entry.meaning].append(head)
    return [heads for heads in alike.values() if len(heads) > 1]


def contrasts(counts: Counter[tuple[Port, Port]]) -> Iterator[Block[Port]]:
    filled: defaultdict[Port, Counter[Hashable]] = defaultdict(Counter)
    for (head, slot), count in counts.items():
        filled[head][slot.group] += count
    by_endings: defaultdict[Hashable, list[tuple[Port, Port]]] = defaultdict(list)
    for heads in synonyms(counts):
        for one, other in permutations(heads, 2):
            if (stem := shared_length(one.entry.form, other.entry.form)) > 1:
                endings = one.entry.form[stem:], other.entry.form[stem:]
                by_endings[one.group, endings].append((one, other))
    for pairs in by_endings.values():
        ours = sum((filled[one] for one, _ in pairs), Counter[Hashable]())
        theirs = sum((filled[other] for _, other in pairs), Counter[Hashable]())
        avoided = {group for group, count in theirs.items() if count >= FEWEST} - ours.keys()
        if avoided and len(pairs) >= FEWEST:
            slots = dict.fromkeys(slot for _, slot in counts if slot.group in avoided)
            yield Block(0.0, [one for one, _ in pairs], list(slots))
