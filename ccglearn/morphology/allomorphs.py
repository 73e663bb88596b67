"""Affixes that are one morpheme, as `lar` and `ler` are.

They differ only in letters that alternate in many affixes, and the sounds beside them foretell
which is used.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations

import numpy as np

from ccglearn.core.numeric import Numbering
from ccglearn.morphology.settings import Settings

MAX_LETTERS = 60
MAX_COMPARED = 300
"""Limits on work that grows with the square of the letters, and of the affixes."""


def find_vowels(words: Iterable[str]) -> set[str]:
    """Sukhotin's method: a vowel stands beside consonants more than beside other vowels."""
    text = " ".join(words)
    letters = Numbering([" ", *(letter for letter, _ in Counter(text).most_common(MAX_LETTERS))])
    codes = np.array([letters.get(letter, 0) for letter in text])
    size = len(letters)
    beside = np.bincount(codes[1:] * size + codes[:-1], minlength=size * size).reshape(size, size)
    beside = beside + beside.T
    beside[0] = beside[:, 0] = 0
    np.fill_diagonal(beside, 0)
    totals, vowels = beside.sum(1).astype(float), set()
    while totals.max() > 0:
        vowel = int(totals.argmax())
        vowels.add(letters.in_order[vowel])
        totals -= 2 * beside[vowel]
        totals[vowel] = -np.inf
    return vowels


def surroundings(outward: str, vowels: set[str]) -> tuple[str, str]:
    """The nearest letter and the nearest vowel, given a base's letters from the affix outward."""
    return outward[0], next((letter for letter in outward if letter in vowels), "")


def group_allomorphs(
    contexts: Mapping[str, Counter[tuple[str, str]]], settings: Settings
) -> list[list[str]]:
    """Each affix of one side in its group, the commonest first."""
    totals = {affix: each.total() for affix, each in contexts.items()}
    ranked = sorted(totals, key=lambda affix: (-totals[affix], affix))
    common = [
        affix for affix in ranked[:MAX_COMPARED] if totals[affix] >= settings.allomorph_min_count
    ]

    def are_complementary(first: str, second: str) -> bool:
        ours, theirs = contexts[first], contexts[second]
        shares = (min(ours[it] / totals[first], theirs[it] / totals[second]) for it in ours)
        return sum(shares) < settings.allomorph_overlap

    changes = {
        pair: {"".join(sorted(it)) for it in zip(*pair, strict=True) if it[0] != it[1]}
        for pair in combinations(common, 2)
        if len(pair[0]) == len(pair[1])
    }
    changes = {pair: it for pair, it in changes.items() if len(it) < 3 and are_complementary(*pair)}
    support = Counter(min(it) for pair, it in changes.items() if len(it) == 1 < len(pair[0]))
    evidence = {pair: min(support[change] for change in it) for pair, it in changes.items()}
    for_one, for_two = settings.alternation_pairs
    groups = {affix: [affix] for affix in ranked}
    for first, second in sorted(changes, key=lambda it: (len(changes[it]), -evidence[it])):
        ours, theirs = groups[first], groups[second]
        pairs = [(a, b) if (a, b) in evidence else (b, a) for a in ours for b in theirs]
        needed = for_one if len(changes[first, second]) == 1 else for_two
        if evidence[first, second] >= needed and all(it in evidence for it in pairs):
            ours += theirs
            groups.update(dict.fromkeys(theirs, ours))
    distinct = {id(group): group for group in groups.values()}.values()
    return [sorted(group, key=lambda affix: -totals[affix]) for group in distinct]
