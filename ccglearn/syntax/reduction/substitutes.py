"""Pairs of phrases that have been heard in the same context, which is the rest of a rule.

One of a pair is its *host*: at most two symbols, and no longer than the other. Two rules that
differ only in having the one or the other are *twins*.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, find, kernel, lean_kernel
from ccglearn.syntax.reduction.rules import Rules, encoded

LONGEST_PHRASE = 7
LONGEST_HOST = 2
MAX_PAIRS = 1 << 15
DISCOUNT = 0.9
"""Taken from each rule's count: one that was met once may be noise, and is little evidence."""
_START, _SIZE, _PHRASE, _CONTEXT, _RULE, _NEXT = range(6)


class Substitutes(NamedTuple):
    """Each array has a column for each pair. The first four have rows for host and phrase."""

    text: str
    starts: Ints
    sizes: Ints
    totals: Floats
    """How often each was heard."""
    shared: Floats
    """How often in a twin."""
    overlap: Floats
    """The lesser count of each two twins, summed."""
    entropy: Floats
    """The bits that now go on choosing between twins."""
    symbols: Floats
    """The length of the twins that hold the phrase."""
    is_adjunct: Floats
    """1 if the phrase begins or ends with the host."""

    def pair(self, column: int) -> tuple[str, str]:
        spans = zip(self.starts[:, column], self.sizes[:, column], strict=True)
        host, phrase = (self.text[start : start + size] for start, size in spans)
        return host, phrase


def substitutes(rules: Rules) -> Substitutes:
    text, symbols, bounds = encoded(list(rules))
    counts = np.array([count - DISCOUNT for count in rules.values()])
    spans, last, totals = _spans(symbols, bounds, counts)
    pairs, sums = _pairs(spans, last, symbols, bounds, counts)
    starts, sizes, phrases = (spans[pairs.T, column] for column in (_START, _SIZE, _PHRASE))
    return Substitutes(text, starts, sizes, totals[phrases], sums.T[:2], *sums.T[2:])


@kernel
def mixing[Counts: (float, Floats)](one: Counts, other: Counts) -> Counts:
    """The bits for telling so many things from so many others."""
    both = one + other + 1e-12
    return -one * np.log2(one / both + 1e-12) - other * np.log2(other / both + 1e-12)  # type: ignore[no-any-return]


@lean_kernel
def _number(keys: Ints, first: int, second: int) -> int:
    """The pair's row in a hash table, to which it is added."""
    row = find(keys, first, second)
    keys[row] = (first + 1) << 32 | second
    return row


@kernel
def _spans(symbols: Ints, bounds: Ints, counts: Floats) -> tuple[Ints, Ints, Floats]:
    """Each span of each body, linked to the next in its context; the span that heads each
    context's list; and each phrase's count. A string is numbered from its shorter part."""
    room = len(symbols) * LONGEST_PHRASE
    size = 1 << int(np.log2(room) + 2)
    no_phrase, no_prefix, no_suffix = size, size + 1, size + 2
    strings, contexts = np.zeros(size, np.int64), np.zeros(size, np.int64)
    last, totals = np.full(size, -1), np.zeros(size)
    spans, suffixes = np.empty((room, 6), np.int64), np.empty(len(symbols) + 1, np.int64)
    filled = 0
    for rule in range(len(counts)):
        low, high = bounds[rule], bounds[rule + 1]
        suffixes[high] = no_suffix
        for at in range(high - 1, low, -1):
            suffixes[at] = _number(strings, suffixes[at + 1], symbols[at])
        prefix = _number(strings, no_prefix, symbols[low])
        # A symbol stands where any of its bodies does. The sentence's, 0, is in no body.
        context = _number(contexts, prefix, no_suffix)
        if symbols[low] and last[context] < 0:
            spans[filled] = low, 1, _number(strings, no_phrase, symbols[low]), context, -1, -1
            last[context], filled = filled, filled + 1
        for start in range(low + 1, high):
            phrase = no_phrase
            for end in range(start + 1, min(high, start + LONGEST_PHRASE) + 1):
                phrase = _number(strings, phrase, symbols[end - 1])
                context = _number(contexts, prefix, suffixes[end])
                totals[phrase] += counts[rule]
                spans[filled] = start, end - start, phrase, context, rule, last[context]
                last[context], filled = filled, filled + 1
            prefix = _number(strings, prefix, symbols[start])
    return spans[:filled], last, totals


@kernel
def _pairs(
    spans: Ints, last: Ints, symbols: Ints, bounds: Ints, counts: Floats
) -> tuple[Ints, Floats]:
    """For each pair: a span of its host and one of its phrase, and its sums over twins."""
    keys, rows = np.zeros(2 * MAX_PAIRS, np.int64), np.empty(2 * MAX_PAIRS, np.int64)
    pairs, sums = np.empty((MAX_PAIRS, 2), np.int64), np.empty((MAX_PAIRS, 6))
    filled = 0
    for host in np.flatnonzero(spans[:, _SIZE] <= LONGEST_HOST):
        ours = counts[spans[host, _RULE]] if spans[host, _RULE] >= 0 else 0.0
        following = last[spans[host, _CONTEXT]]
        while following >= 0 and filled < MAX_PAIRS:
            other, following = following, spans[following, _NEXT]
            rule, extra = spans[other, _RULE], spans[other, _SIZE] - spans[host, _SIZE]
            if rule < 0 or extra < 0 or spans[other, _PHRASE] == spans[host, _PHRASE]:
                continue
            slot = find(keys, spans[host, _PHRASE], spans[other, _PHRASE])
            if keys[slot] == 0:
                rows[_number(keys, spans[host, _PHRASE], spans[other, _PHRASE])] = filled
                pairs[filled], sums[filled] = (host, other), 0
                begins = ends = True
                for at in range(spans[host, _SIZE]):
                    symbol, place = symbols[spans[host, _START] + at], spans[other, _START] + at
                    begins &= symbols[place] == symbol
                    ends &= symbols[place + extra] == symbol
                sums[filled, 5] = begins or ends
                filled += 1
            row, theirs = rows[slot], counts[rule]
            sums[row, 0] += ours
            sums[row, 1] += theirs
            sums[row, 2] += min(ours, theirs)
            sums[row, 3] += mixing(ours, theirs)
            sums[row, 4] += bounds[rule + 1] - bounds[rule]
    return pairs[:filled], sums[:filled]
