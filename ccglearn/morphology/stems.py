"""Which morph of each segmented word is its stem, and so which are suffixes and prefixes."""

from collections import Counter
from collections.abc import Sequence

from ccglearn.grammar.categories import BACKWARD, FORWARD
from ccglearn.morphology.settings import Settings
from ccglearn.stats.counts import smoothed

STEM = ""

Morph = tuple[str, str]
"""A slash or `STEM`, and a form."""
Chain = list[Morph]
"""A word's morphs in the order of their joining: stem, suffixes, prefixes."""


def find_chains(words: Sequence[Sequence[str]], settings: Settings) -> list[Chain]:
    return list(map(_chain, words, _stem_places(words, settings), strict=True))


def _chain(word: Sequence[str], stem: int) -> Chain:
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
