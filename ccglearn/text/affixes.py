"""Morphs as a linguist writes them: a prefix `re-`, a stem `play` and a suffix `-ed`.

A word is one stem, with any prefixes before it and any suffixes after it.
"""

from collections.abc import Callable, Iterable, Sequence

HYPHEN = "-"
SHORTEST_NEW_STEM = 3
MOST_CUTS = 64
"""Of one word, and of one sentence."""


def is_prefix(morph: str) -> bool:
    return morph.endswith(HYPHEN) and bool(morph.strip(HYPHEN))


def is_suffix(morph: str) -> bool:
    return morph.startswith(HYPHEN) and bool(morph.strip(HYPHEN))


def is_affix(morph: str) -> bool:
    return is_prefix(morph) or is_suffix(morph)


def letters_of(morph: str) -> str:
    if is_suffix(morph):
        return morph[1:]
    return morph[:-1] if is_prefix(morph) else morph


def hyphenated(pieces: Sequence[str], stem: int) -> list[str]:
    """A word's morphs, given which of its pieces is the stem."""
    prefixes, suffixes = pieces[:stem], pieces[stem + 1 :]
    return [*(it + HYPHEN for it in prefixes), pieces[stem], *(HYPHEN + it for it in suffixes)]


def host_of(morphs: Sequence[str], place: int) -> range:
    """The places of what an affix is added to: the stem, and the affixes in between."""
    if is_suffix(morphs[place]):
        stems = (at for at in range(place, -1, -1) if not is_suffix(morphs[at]))
        return range(next(stems, 0), place)
    stems = (at for at in range(place, len(morphs)) if not is_prefix(morphs[at]))
    return range(place + 1, next(stems, len(morphs) - 1) + 1)


def word_around(morphs: Sequence[str], place: int) -> range:
    """The places of the morphs of one word."""
    start, end = place, place + 1
    while start and (is_suffix(morphs[start]) or is_prefix(morphs[start - 1])):
        start -= 1
    while end < len(morphs) and (is_suffix(morphs[end]) or is_prefix(morphs[end - 1])):
        end += 1
    return range(start, end)


def words_of(morphs: Iterable[str]) -> list[list[str]]:
    """The letters of each morph, word by word.

    >>> words_of(["we", "re-", "play", "-ed", "it"])
    [['we'], ['re', 'play', 'ed'], ['it']]
    """
    words: list[list[str]] = []
    is_open = False
    for morph in morphs:
        if not (is_open or (words and is_suffix(morph))):
            words.append([])
        words[-1].append(letters_of(morph))
        is_open = is_prefix(morph)
    return words


def cuts_of(word: str, knows: Callable[[str], bool]) -> list[list[str]]:
    """The ways to make the word of known morphs, those with fewest morphs first.

    If there is none, it has a new stem, which is what the known affixes leave of it."""
    before: dict[int, list[list[str]]] = {0: [[]]}
    after: dict[int, list[list[str]]] = {len(word): [[]]}
    for end in range(1, len(word)):
        prefixes = ((word[start:end] + HYPHEN, start) for start in before)
        if runs := [[*run, it] for it, start in prefixes if knows(it) for run in before[start]]:
            before[end] = _shortest(runs)
    for start in range(len(word) - 1, 0, -1):
        suffixes = ((HYPHEN + word[start:end], end) for end in after)
        if runs := [[it, *run] for it, end in suffixes if knows(it) for run in after[end]]:
            after[start] = _shortest(runs)
    spans = [(i, j) for i in before for j in after if i < j and not is_affix(word[i:j])]
    stems = [(i, j) for i, j in spans if knows(word[i:j])]
    if not stems:
        new = (it for it in spans if it[1] - it[0] >= SHORTEST_NEW_STEM)
        stems = [min(new, key=lambda it: it[1] - it[0], default=(0, len(word)))]
    return _shortest(
        [*left, word[i:j], *right] for i, j in stems for left in before[i] for right in after[j]
    )


def _shortest(runs: Iterable[list[str]]) -> list[list[str]]:
    return sorted(runs, key=len)[:MOST_CUTS]
