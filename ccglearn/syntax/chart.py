"""Inside and outside passes for a probabilistic categorial grammar.

A phrase of atom m draws a category c that gives m. The category draws its word, a number of slots
on each side, and an atom for each slot, which is a phrase in turn. The two sides are independent
given c, so each is built apart, as in Eisner and Satta's (1999) split-head parser:

    partial[h, c, side, d, e]  the word at h has filled d + 1 slots with the next e words
        = Σ partial[h, c, side, d − 1, e′] · Σ fillers[c, side, d, m] · inside[those after e′, m]
    whole[h, c, side, e] = Σ valences[c, side, d + 1] · partial[h, c, side, d, e]
    inside[span, m] = Σ over h and c: entries[h, c] · whole[h, c, LEFT, …] · whole[h, c, RIGHT, …]

A word has only a few categories, so a span has only a few atoms, and those are kept in a list.
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, kernel, lean_kernel

RIGHT, LEFT = SIDES = 0, 1
NEGLIGIBLE = 1e-4
"""A step that is less likely is not counted."""


class Tables(NamedTuple):
    """Probabilities, or expected counts."""

    roots: Floats
    """[atom]"""
    entries: Floats
    """[word, choice]: P(the category, the word | the atom), over a scale for the word."""
    valences: Floats
    """[category, side, number of slots]"""
    fillers: Floats
    """[category, side, slot, atom], with the nearest slot first."""


class Structure(NamedTuple):
    results: Ints
    """[category]: the atom that it gives."""
    choices: Ints
    """[word, choice]: the categories that a word may have."""


class Chart(NamedTuple):
    partial: Floats
    whole: Floats
    spans: Ints
    """[start, width]: where its atoms start and end in the lists below."""
    atoms: Ints
    inside: Floats
    sums: Floats
    """[atom], for one span."""
    bonuses: Floats
    """[start, width]: a factor for each phrase there."""
    shares: Floats
    beam: float = 0.0
    """A span loses an atom whose inside probability, times its share, is so far below the best."""


def new_chart(tables: Tables, longest: int) -> Chart:
    choices, (*_, depth, atoms) = tables.entries.shape[1], tables.fillers.shape
    size = longest * (longest + 1) // 2 * min(atoms, longest * choices)
    return Chart(
        np.zeros((longest, 2, depth, longest, choices)),
        np.zeros((longest, 2, longest, choices)),
        np.zeros((longest, longest + 1, 2), np.int64),
        np.zeros(size, np.int32),
        np.zeros(size),
        np.zeros(atoms),
        np.ones((longest, longest + 1)),
        np.ones(atoms),
    )


@kernel
def fill(words: Ints, structure: Structure, tables: Tables, chart: Chart, is_best: bool) -> float:
    """The sentence's scaled probability or, if `is_best`, that of its best derivation."""
    length, used, total = len(words), 0, 0.0
    for head, word in enumerate(words):
        for side in SIDES:
            for choice, category in enumerate(structure.choices[word]):
                chart.whole[head, side, 0, choice] = tables.valences[category, side, 0]
    for width in range(1, length + 1):
        for start in range(length - width + 1):
            used = _join(words, structure, tables, chart, start, width, used, is_best)
        for head in range(length - width):
            _extend(words, structure, tables, chart, head, RIGHT, width, is_best)
            _extend(words, structure, tables, chart, head + width, LEFT, width, is_best)
    for place in range(chart.spans[0, length, 0], used):
        total = _plus(total, tables.roots[chart.atoms[place]] * chart.inside[place], is_best)
    return total


@lean_kernel
def _plus(total: float, term: float, is_best: bool) -> float:
    return max(total, term) if is_best else total + term


@lean_kernel
def argument(head: int, side: int, nearer: int, extent: int) -> tuple[int, int]:
    """The start and width of the phrase that takes a side from `nearer` words to `extent`."""
    return head + 1 + nearer if side == RIGHT else head - extent, extent - nearer


@lean_kernel
def _join(
    words: Ints,
    structure: Structure,
    tables: Tables,
    chart: Chart,
    start: int,
    width: int,
    used: int,
    is_best: bool,
) -> int:
    first = used
    for head in range(start, start + width):
        for choice in range(tables.entries.shape[1]):
            weight = tables.entries[words[head], choice]
            weight *= chart.whole[head, LEFT, head - start, choice]
            weight *= chart.whole[head, RIGHT, start + width - 1 - head, choice]
            if weight > 0:
                atom = structure.results[structure.choices[words[head], choice]]
                if not chart.sums[atom]:
                    chart.atoms[used] = atom
                    used += 1
                chart.sums[atom] = _plus(chart.sums[atom], weight, is_best)
    found, used, best = used, first, 0.0
    for atom in chart.atoms[first:found]:
        best = max(best, chart.sums[atom] * chart.shares[atom])
    for atom in chart.atoms[first:found]:
        if chart.sums[atom] * chart.shares[atom] >= chart.beam * best:
            chart.atoms[used] = atom
            chart.inside[used] = chart.sums[atom] * chart.bonuses[start, width]
            used += 1
        chart.sums[atom] = 0
    chart.spans[start, width, 0], chart.spans[start, width, 1] = first, used
    return used


@lean_kernel
def _extend(
    words: Ints,
    structure: Structure,
    tables: Tables,
    chart: Chart,
    head: int,
    side: int,
    extent: int,
    is_best: bool,
) -> None:
    for choice in range(tables.entries.shape[1]):
        category, whole = structure.choices[words[head], choice], 0.0
        for slot in range(tables.fillers.shape[2]):
            fillers, partial = tables.fillers[category, side, slot], 0.0
            has_it = tables.entries[words[head], choice] > 0
            for nearer in range(slot, (extent if slot else 1) if has_it else 0):
                before = chart.partial[head, side, slot - 1, nearer, choice] if slot else 1.0
                start, width = argument(head, side, nearer, extent)
                first, last, fit = chart.spans[start, width, 0], chart.spans[start, width, 1], 0.0
                for place in range(np.uint64(first), np.uint64(last if before else first)):
                    term = fillers[np.uint32(chart.atoms[place])] * chart.inside[place]
                    fit = _plus(fit, term, is_best)
                partial = _plus(partial, before * fit, is_best)
            chart.partial[head, side, slot, extent, choice] = partial
            whole = _plus(whole, tables.valences[category, side, slot + 1] * partial, is_best)
        chart.whole[head, side, extent, choice] = whole


@kernel
def expect(
    text: Ints,
    bounds: Ints,
    weights: Floats,
    structure: Structure,
    tables: Tables,
    chart: Chart,
    outside: Chart,
    counts: Tables,
) -> Floats:
    """Each sentence's scaled probability. Its expected counts are added, times its weight."""
    totals = np.zeros(len(bounds))
    for number in range(len(bounds)):
        words = text[bounds[number, 0] : bounds[number, 1]]
        totals[number] = fill(words, structure, tables, chart, False) if len(words) else 0
        if weights[number] and totals[number] > 1e-300:
            share = weights[number] / totals[number]
            _count(words, structure, tables, chart, outside, counts, share, weights[number])
    return totals


@kernel
def _count(
    words: Ints,
    structure: Structure,
    tables: Tables,
    chart: Chart,
    outside: Chart,
    counts: Tables,
    share: float,
    weight: float,
) -> None:
    """The outside pass, which is the inside pass backwards."""
    length, choices = len(words), tables.entries.shape[1]
    first, last = chart.spans[0, length, 0], chart.spans[0, length, 1]
    for place in range(last):
        outside.inside[place] = share * tables.roots[chart.atoms[place]] if place >= first else 0
        counts.roots[chart.atoms[place]] += outside.inside[place] * chart.inside[place]
    for head in range(length):
        for side in SIDES:
            for extent in range(length - head if side == RIGHT else head + 1):
                for choice in range(choices):
                    outside.whole[head, side, extent, choice] = 0
                    for slot in range(tables.fillers.shape[2]):
                        outside.partial[head, side, slot, extent, choice] = 0
    for width in range(length, 0, -1):
        for head in range(length - width):
            for side in SIDES:
                at, least = head + side * width, NEGLIGIBLE * weight
                _retract(
                    words[at], structure, tables, chart, outside, counts, at, side, width, least
                )
        for start in range(length - width + 1):
            _part(words, structure, tables, chart, outside, counts, start, width)
    for head, word in enumerate(words):
        for side in SIDES:
            for choice, category in enumerate(structure.choices[word]):
                bare = outside.whole[head, side, 0, choice] * chart.whole[head, side, 0, choice]
                counts.valences[category, side, 0] += bare


@lean_kernel
def _part(
    words: Ints,
    structure: Structure,
    tables: Tables,
    chart: Chart,
    outside: Chart,
    counts: Tables,
    start: int,
    width: int,
) -> None:
    """`_join`, backwards."""
    first, last = chart.spans[start, width, 0], chart.spans[start, width, 1]
    for place in range(first, last):
        outside.sums[chart.atoms[place]] = outside.inside[place]
    for head in range(start, start + width):
        word, before, after = words[head], head - start, start + width - 1 - head
        for choice in range(tables.entries.shape[1]):
            atom = structure.results[structure.choices[word, choice]]
            weight = outside.sums[atom] * tables.entries[word, choice]
            left = chart.whole[head, LEFT, before, choice]
            right = chart.whole[head, RIGHT, after, choice]
            outside.whole[head, LEFT, before, choice] += weight * right
            outside.whole[head, RIGHT, after, choice] += weight * left
            counts.entries[word, choice] += weight * left * right
    for place in range(first, last):
        outside.sums[chart.atoms[place]] = 0


@lean_kernel
def _retract(
    word: int,
    structure: Structure,
    tables: Tables,
    chart: Chart,
    outside: Chart,
    counts: Tables,
    head: int,
    side: int,
    extent: int,
    least: float,
) -> None:
    """`_extend`, backwards."""
    for choice in range(tables.entries.shape[1]):
        category = structure.choices[word, choice]
        for slot in range(tables.fillers.shape[2]):
            partial = chart.partial[head, side, slot, extent, choice]
            closing = outside.whole[head, side, extent, choice]
            closing *= tables.valences[category, side, slot + 1]
            weight = closing + outside.partial[head, side, slot, extent, choice]
            if weight * partial < least:
                continue
            counts.valences[category, side, slot + 1] += closing * partial
            for nearer in range(slot, extent if slot else 1):
                before = chart.partial[head, side, slot - 1, nearer, choice] if slot else 1.0
                start, width = argument(head, side, nearer, extent)
                for place in range(chart.spans[start, width, 0], chart.spans[start, width, 1]):
                    atom = chart.atoms[place]
                    filling = weight * tables.fillers[category, side, slot, atom]
                    outside.inside[place] += filling * before
                    filling *= chart.inside[place]
                    counts.fillers[category, side, slot, atom] += filling * before
                    if slot:
                        outside.partial[head, side, slot - 1, nearer, choice] += filling
