"""Letters that are written otherwise at the end of a word: `çocuğu` but `çocuk`.

The sampler reads the two as one letter, and so finds `çocuk` in `çocuğu`, and `dık` in `dığı`.
"""

from collections import Counter, defaultdict
from collections.abc import Collection

from ccglearn.morphology.settings import Settings


def find_finals(words: Collection[str], settings: Settings) -> dict[str, str]:
    """For each such letter, the one that ends a word in its place.

    A bound stem is no word, but several letters follow it. Its twin is a word that differs only in
    the last letter, and that none of those follow. If nearly all the bound stems in one letter have
    twins in one other, the two alternate. A stem is no evidence if more may stand in that place,
    as its last letter may then start a suffix.
    """
    following = defaultdict(set)
    for word in words:
        for place in range(settings.shortest_base, len(word)):
            following[word[:place]].add(word[place])
    stems: Counter[str] = Counter()
    twins: Counter[tuple[str, str]] = Counter()
    for stem, letters in following.items():
        if len(letters) == 1 or stem in words:
            continue
        rest, last = stem[:-1], stem[-1]
        if rest in following and rest not in words and len(following[rest]) <= 2:
            stems[last] += 1
            for final in following[rest] - {last}:
                if rest + final in words and letters.isdisjoint(following.get(rest + final, ())):
                    twins[last, final] += 1
    return {
        last: final
        for (last, final), count in reversed(twins.most_common())
        if count >= max(settings.allomorph_min_count, settings.twin_share * stems[last])
    }
