r"""From segmented words to a categorial lexicon: stems `C`, suffixes `C'\C` and prefixes `C'/C`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log

import numpy as np

from ccglearn.grammar.categories import BACKWARD, FORWARD
from ccglearn.morphology.allomorphs import find_vowels, group_allomorphs, surroundings
from ccglearn.morphology.model import Row
from ccglearn.morphology.settings import Settings
from ccglearn.stats.clustering import cluster
from ccglearn.stats.counts import smoothed

STEM = ""

Morph = tuple[str, str]
"""A slash or `STEM`, and a form."""


def write_entries(
    words: Sequence[Sequence[str]], settings: Settings, random: np.random.Generator
) -> tuple[list[Row], list[list[str]]]:
    """The entries, affixes first and allomorphs side by side, and the groups of allomorphs."""
    stems = _stem_places(words, settings)
    chains = [_chain(word, stem) for word, stem in zip(words, stems, strict=True)]
    groups = list(_allomorphs(words, stems, settings))
    morpheme = {(slash, form): (slash, forms[0]) for slash, forms in groups for form in forms}
    # A category is a class of morphemes that the same morphemes are added to.
    following = Counter(
        pair
        for chain in chains
        for pair in pairwise([*(morpheme.get(it, it) for it in chain), None])
    )
    classes = cluster(
        following,
        settings.categories,
        settings.category_rounds,
        settings.category_smoothing,
        random,
    )

    counts: defaultdict[Morph, Counter[int]] = defaultdict(Counter)
    totals = Counter({-1: len(chains)})
    for chain in chains:
        base = -1
        for morph in chain:
            counts[morph][base] += 1
            base = classes[morpheme.get(morph, morph)]
            totals[base] += 1
    roots = sorted((it for it in counts if it[0] == STEM), key=lambda it: (-counts[it].total(), it))
    groups.sort(key=lambda group: -sum(counts[group[0], form].total() for form in group[1]))
    rows = []
    for slash, form in [*((slash, form) for slash, forms in groups for form in forms), *roots]:
        result = classes[morpheme.get((slash, form), (slash, form))]
        for rank, (base, count) in enumerate(counts[slash, form].most_common()):
            if not rank or count >= settings.min_entry_share * counts[slash, form].total():
                category = f"C{result}{slash}C{base}" if slash else f"C{result}"
                rows.append((form, category, round(log(count / totals[base]), 2)))
    return rows, [forms for _, forms in groups if len(forms) > 1]


def _chain(word: Sequence[str], stem: int) -> list[Morph]:
    """A word's morphs in the order of their joining: stem, suffixes, prefixes."""
    prefixes = [(FORWARD, form) for form in reversed(word[:stem])]
    return [(STEM, word[stem]), *((BACKWARD, form) for form in word[stem + 1 :]), *prefixes]


def _stem_places(words: Sequence[Sequence[str]], settings: Settings) -> list[int]:
    """At first a word's stem is its rarest morph, and then the one that suits the others' roles."""
    counts = Counter(form for word in words for form in word)
    bonus = settings.stem_length_bonus
    stems = [word.index(min(word, key=lambda it: counts[it] / bonus ** len(it))) for word in words]
    for _ in range(settings.stem_rounds):
        roles = Counter(
            it for word, stem in zip(words, stems, strict=True) for it in _chain(word, stem)
        )
        sides = Counter(slash for slash, _ in roles.elements())
        chances = {
            form: [
                smoothed(roles[slash, form], count, sides[slash] / sides.total(), 1)
                for slash in (FORWARD, STEM, BACKWARD)
            ]
            for form, count in counts.items()
        }
        stems = [_likeliest_stem([chances[form] for form in word]) for word in words]
    return stems


def _likeliest_stem(chances: list[list[float]]) -> int:
    best, highest, as_prefixes = 0, -1.0, 1.0
    for place, (prefix, stem, suffix) in enumerate(chances):
        as_prefixes /= suffix + 1e-9
        if as_prefixes * stem > highest:
            best, highest = place, as_prefixes * stem
        as_prefixes *= prefix
    return best


def _allomorphs(
    words: Sequence[Sequence[str]], stems: list[int], settings: Settings
) -> Iterator[tuple[str, list[str]]]:
    vowels = find_vowels(map("".join, words))
    contexts: dict[str, defaultdict[str, Counter[tuple[str, str]]]] = {
        slash: defaultdict(Counter) for slash in (BACKWARD, FORWARD)
    }
    for word, stem in zip(words, stems, strict=True):
        for place, form in enumerate(word):
            if place > stem:
                contexts[BACKWARD][form][surroundings("".join(word[:place])[::-1], vowels)] += 1
            elif place < stem:
                contexts[FORWARD][form][surroundings("".join(word[place + 1 :]), vowels)] += 1
    for slash, affixes in contexts.items():
        yield from ((slash, forms) for forms in group_allomorphs(affixes, settings))
