"""The learning loop for raw words: take back an entry's step, fill its chart, draw a new step.

A stored base weighs (its children + 1) · its productivity, so frequent and productive words attract
their derivatives. An affix is a shape of a morpheme, and weighs

    P(morpheme | base's category) · P(shape | morpheme, base) · P(result's category | morpheme)
"""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, draw, lean_kernel
from ccglearn.morphology.sampling.priors import Priors
from ccglearn.morphology.sampling.store import (
    ABSENT,
    AFFIX,
    BAND,
    BASE,
    CATEGORY,
    CHILDREN,
    COMPOUND,
    FIRST,
    HEAD,
    MODIFIED,
    MODIFIER,
    NEXT,
    OTHER,
    PREFIXED,
    ROOT,
    STEP,
    SUFFIXED,
    UNLISTED,
    USE,
    Store,
    count_children,
    count_step,
    take_back,
)  # fmt: skip
from ccglearn.morphology.sampling.strings import (
    ALPHABET,
    LENGTH,
    PREFIX,
    START,
    SUFFIX,
    Strings,
    part,
)
from ccglearn.morphology.sampling.ties import Affixes, Ties, nearest


class Chart(NamedTuple):
    """Room for one word. Arrays are indexed [start, end] and then by category."""

    inside: Floats
    roots: Floats
    uses: Ints
    """[side, start, end]: the span's number as an affix, or 0."""
    takes: Floats
    gives: Floats
    as_member: Floats
    """[`HEAD` or `MODIFIER`, start, end]"""
    compound: Floats
    """Rows `HEAD` and `MODIFIER` are P(that use | category), and the last P(result's category)."""
    shares: Floats
    """For each category, one over its smoothed number of uses."""
    own: Floats
    """The word's weight in each category, given its children."""
    choices: Floats
    stack: Ints
    made: Ints
    random: Ints

    @classmethod
    def empty(cls, longest: int, categories: int, random: np.random.Generator) -> Chart:
        spans = longest + 1, longest + 1
        return cls(
            np.zeros((*spans, categories)),
            np.zeros(spans),
            np.zeros((2, *spans), np.int64),
            np.zeros((2, *spans, categories)),
            np.zeros((2, *spans, categories)),
            np.zeros((2, *spans)),
            np.zeros((3, categories)),
            np.zeros(categories),
            np.zeros(categories),
            np.zeros(3 * longest + categories),
            np.zeros((2 * longest, 3), np.int64),
            np.zeros(4 * longest, np.int64),
            random.integers(1, 1 << 62, 1),
        )


@lean_kernel
def sweep(
    order: Ints,
    strings: Strings,
    store: Store,
    affixes: Affixes,
    ties: Ties,
    priors: Priors,
    chart: Chart,
) -> None:
    for word in order:
        if store.entries[word, STEP] == ABSENT:
            continue
        take_back(store, word, chart.made)
        count_children(store, word, -1)
        per_use = _weigh_categories(store, priors, chart)
        _weigh_children(word, store, priors, chart, per_use)
        _hypothesise(word, strings, store, affixes, ties, priors, chart, per_use)
        _parse(word, strings, store.entries, priors, chart)
        made = _pick(word, strings, store.entries, priors, chart)
        count_children(store, word, 1)
        for index in range(made):
            count_step(store, chart.made[index], 1)


@lean_kernel
def _weigh_categories(store: Store, priors: Priors, chart: Chart) -> float:
    """Fill in what all spans share. Returns what one use anywhere is worth in each category."""
    categories = len(chart.own)
    assumed, concentration = priors.assumed_compounds, priors.category_concentration
    total = priors.affix_concentration + 2 * assumed
    for category in range(categories):
        total += store.bases[category]
    compounds = store.uses[HEAD] + assumed
    base = concentration * compounds / total + assumed / categories
    for category in range(categories):
        share = 1 / (store.bases[category] + concentration + 2 * assumed / categories)
        chart.shares[category] = share
        for use in (HEAD, MODIFIER):
            chart.compound[use, category] = (store.taken[use, category] + base) * share
        given = (store.given[HEAD, category] + 1) / (store.uses[HEAD] + categories)
        chart.compound[2, category] = priors.allows_compounds * given / compounds
    return concentration / total


@lean_kernel
def _weigh_children(word: int, store: Store, priors: Priors, chart: Chart, per_use: float) -> None:
    categories = len(chart.own)
    entries, own, product = store.entries, chart.own, chart.choices
    band, child = entries[word, BAND], entries[word, FIRST]
    children = entries[word, CHILDREN] - (band == UNLISTED)
    for category in range(categories):
        own[category] = priors.standing[band, category]
        own[category] += children * priors.log_productivity[band, category]
        product[category] = 1.0
        if entries[word, MODIFIED]:
            own[category] += entries[word, MODIFIED] * np.log(chart.compound[MODIFIER, category])
    seen = 0
    while child:
        use, child, seen = entries[child, USE], entries[child, NEXT], seen + 1
        for category in range(categories):
            count = store.taken[use, category] + per_use * store.uses[use]
            product[category] *= count * chart.shares[category]
        if seen % 20 == 0 or not child:  # logarithms are slow, and a longer product would underflow
            for category in range(categories):
                own[category] += np.log(product[category])
                product[category] = 1.0
    highest = own[0]
    for category in range(categories):
        highest = max(highest, own[category])
    for category in range(categories):
        own[category] = np.exp(own[category] - highest)


@lean_kernel
def _hypothesise(
    word: int,
    strings: Strings,
    store: Store,
    affixes: Affixes,
    ties: Ties,
    priors: Priors,
    chart: Chart,
    per_use: float,
) -> None:
    """Weigh each span as a root, as a suffix and as a prefix."""
    categories = len(chart.own)
    discount = priors.affix_discount
    first, length = strings.places[word, START], strings.places[word, LENGTH]
    for start in range(length):
        older = newer = 0
        spelled = priors.root_count
        for end in range(start + 1, length + 1):
            letter = min(strings.letters[first + end - 1], ALPHABET - 1)
            spelled *= priors.spelling[older, newer, letter]
            older, newer = newer, letter
            is_root = end - start > 1 or length == 1
            chart.roots[start, end] = spelled * priors.spelling[older, newer, 0] * is_root
            for side in (SUFFIX, PREFIX):
                has_room = start > 1 if side == SUFFIX else end < length - 1
                affix = 0
                if has_room and end - start < len(priors.affix_lengths):
                    affix = store.entries[part(strings, word, start, end), AFFIX + side]
                use = chart.uses[side, start, end] = ties.morphemes[affix]
                if not use:
                    continue
                uses, prior = store.uses[use], priors.affix_lengths[end - start]
                if uses:
                    base, row = per_use * (uses - discount), ties.rows[affix]
                    low, high = (0, start) if side == SUFFIX else (end, length)
                    next_letter, vowel = nearest(
                        strings.letters, affixes.is_vowel, first + low, first + high, side
                    )
                    prior *= ties.chances[0, row, next_letter] * ties.chances[1, row, vowel]
                else:
                    base = per_use * priors.affix_concentration * affixes.novelty[affix]
                scale = 1 / (uses + 1)
                for category in range(categories):
                    count = max(store.taken[use, category] - discount, 0.0) + base
                    chart.takes[side, start, end, category] = count * chart.shares[category] * prior
                    given = store.given[use, category] + priors.categories[category]
                    chart.gives[side, start, end, category] = given * scale


@lean_kernel
def _affixed(chart: Chart, side: int, start: int, cut: int, end: int) -> float:
    """Σ over categories of inside[base] · P(affix | category)."""
    categories = len(chart.own)
    low, high = (cut, end) if side == SUFFIX else (start, cut)
    left, right = (start, cut) if side == SUFFIX else (cut, end)
    total = 0.0
    for category in range(categories):
        total += chart.inside[left, right, category] * chart.takes[side, low, high, category]
    return total


@lean_kernel
def _compounded(chart: Chart, priors: Priors, start: int, cut: int, end: int) -> float:
    if min(cut - start, end - cut) < priors.shortest_base:
        return 0.0
    return float(chart.as_member[MODIFIER, start, cut] * chart.as_member[HEAD, cut, end])


@lean_kernel
def _ending(strings: Strings, first: int, start: int, end: int) -> tuple[int, int]:
    older = strings.letters[first + end - 2] if end - start > 1 else 0
    return min(older, ALPHABET - 1), min(strings.letters[first + end - 1], ALPHABET - 1)


@lean_kernel
def _parse(word: int, strings: Strings, entries: Ints, priors: Priors, chart: Chart) -> None:
    """inside[span] = its weight as a stored base, or else root + Σ over cuts of each step."""
    categories = len(chart.own)
    first, length = strings.places[word, START], strings.places[word, LENGTH]
    inside = chart.inside
    for width in range(1, length + 1):
        for start in range(length - width + 1):
            end = start + width
            string = part(strings, word, start, end)
            if entries[string, STEP] != ABSENT or width == 1 < length:
                for category in range(categories):
                    inside[start, end, category] = 0
                category = entries[string, CATEGORY]
                weight = priors.productivity[entries[string, BAND], category] * (width > 1)
                inside[start, end, category] = (entries[string, CHILDREN] + 1) * weight
            else:
                older, newer = _ending(strings, first, start, end)
                root, compounds = chart.roots[start, end], 0.0
                for category in range(categories):
                    inside[start, end, category] = (
                        root * priors.root_category[older, newer, category]
                    )
                for cut in range(start + 1, end):
                    compounds += _compounded(chart, priors, start, cut, end)
                    for side, low, high in ((SUFFIX, cut, end), (PREFIX, start, cut)):
                        if chart.uses[side, low, high] and high - low < width - 1:
                            weight = _affixed(chart, side, start, cut, end)
                            for category in range(categories):
                                gives = chart.gives[side, low, high, category]
                                inside[start, end, category] += weight * gives
                for category in range(categories):
                    weight = inside[start, end, category] + compounds * chart.compound[2, category]
                    own = chart.own[category] if width == length else priors.latent[category]
                    inside[start, end, category] = weight * own
            for use in (HEAD, MODIFIER):
                weight = 0.0
                for category in range(categories):
                    weight += inside[start, end, category] * chart.compound[use, category]
                chart.as_member[use, start, end] = weight


@lean_kernel
def _push(chart: Chart, count: int, start: int, end: int, weights: Floats) -> int:
    """Draw the category of a base, and put its span on the stack."""
    categories = len(chart.own)
    for category in range(categories):
        chart.choices[category] = chart.inside[start, end, category] * weights[category]
    chart.stack[count, 0], chart.stack[count, 1] = start, end
    chart.stack[count, 2] = draw(chart.choices, categories, chart.random)
    return count + 1


@lean_kernel
def _pick(word: int, strings: Strings, entries: Ints, priors: Priors, chart: Chart) -> int:
    """Draw steps downwards until stored entries are met. Returns how many entries it made."""
    categories = len(chart.own)
    first, length = strings.places[word, START], strings.places[word, LENGTH]
    stack, choices = chart.stack, chart.choices
    stack[0, 0], stack[0, 1] = 0, length
    stack[0, 2] = draw(chart.inside[0, length], categories, chart.random)
    count, made = 1, 0
    while count:
        count -= 1
        start, end, category = stack[count, 0], stack[count, 1], stack[count, 2]
        string = part(strings, word, start, end)
        if entries[string, STEP] != ABSENT:
            continue
        older, newer = _ending(strings, first, start, end)
        choices[0] = chart.roots[start, end] * priors.root_category[older, newer, category]
        for cut in range(start + 1, end):
            place = 3 * (cut - start) - 2
            for side, low, high in ((SUFFIX, cut, end), (PREFIX, start, cut)):
                choices[place + side] = 0
                if chart.uses[side, low, high]:
                    weight = _affixed(chart, side, start, cut, end)
                    choices[place + side] = weight * chart.gives[side, low, high, category]
            choices[place + 2] = (
                _compounded(chart, priors, start, cut, end) * chart.compound[2, category]
            )
        choice = draw(choices, 3 * (end - start) - 2, chart.random)
        step, cut = SUFFIXED + (choice + 2) % 3 if choice else ROOT, start + (choice + 2) // 3
        entries[string, STEP], entries[string, CATEGORY] = step, category
        chart.made[made], made = string, made + 1
        if step == ROOT:
            continue
        left, right = part(strings, word, start, cut), part(strings, word, cut, end)
        entries[string, BASE] = left if step == SUFFIXED else right
        entries[string, OTHER] = right if step == SUFFIXED else left
        if step == SUFFIXED:
            entries[string, USE] = chart.uses[SUFFIX, cut, end]
            count = _push(chart, count, start, cut, chart.takes[SUFFIX, cut, end])
        elif step == PREFIXED:
            entries[string, USE] = chart.uses[PREFIX, start, cut]
            count = _push(chart, count, cut, end, chart.takes[PREFIX, start, cut])
        elif step == COMPOUND:
            entries[string, USE] = HEAD
            count = _push(chart, count, start, cut, chart.compound[MODIFIER])
            count = _push(chart, count, cut, end, chart.compound[HEAD])
    return made
