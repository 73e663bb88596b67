"""What each choice in inflecting may depend on.

A feature pairs one trait of an option with one or two cues. The first cue may have several values,
such as each tag of the cell, and then there is a feature for each. The *host* is the part of the
word that is built, read towards the edge that is growing.
"""

import numpy as np

from ccglearn.core.numeric import Ints

EDGE, AFFIX, VOWEL, SPELLING = range(4)
"""Kinds of choice: what the lemma drops, the next affix, a vowel of it, a letter of the stem."""

ALWAYS, LEMMA, PART_OF_SPEECH, CELL, TAG = range(5)
LEFT, ALL_LEFT = range(5, 7)
"""Each tag that no affix has yet realised, and the set of them."""
LAST, LAST_2, LAST_3, LAST_4, LAST_SHAPE, SYLLABLES = range(7, 13)
"""The host's last letters; whether the very last is a vowel; and how many vowels it has."""
LAST_VOWEL, VOWELS_2, VOWELS_3, EACH_VOWEL = range(13, 17)
PREVIOUS, PREVIOUS_TAGS, DROPPED, FIRST_2 = range(17, 21)
"""The last affix; and, for the first one, the letters that it replaces and the lemma's first."""
PLACE, OWN_PLACE, USUAL = range(21, 24)
"""The blank or letter that is being filled; that place in this lemma; its commonest filler."""
NEXT, NEXT_2, NEXT_SHAPES, TO_END, VOWELS_TO_END = range(24, 29)
"""What follows a letter of the stem."""
FIRST_SUFFIX, FIRST_PREFIX, ONSET_SHAPE, CHANGED = range(29, 33)
"""The affixes beside the stem; whether the suffix starts with a vowel; the change just made."""
CUES = 33

NAME, WHOLE, SKELETON, TAGS, INITIAL, INITIAL_SHAPE, BITS, COMPANY, SHARE = range(9)
"""Traits. A change's skeleton is its kind, such as doubling. COMPANY says whether the cell lacks a
tag that always goes with the affix. There is a SHARE for each counted context."""
COUNTED = 3
TRAITS = SHARE + COUNTED

GENERAL = 4
"""A feature that is listed so many times learns that much faster than narrower ones."""

type Cues = int | tuple[int, int]

FEATURES: dict[int, dict[int, list[Cues]]] = {
    EDGE: {
        SKELETON: [
            *(PART_OF_SPEECH, CELL, TAG, LAST_3, LAST_4, SYLLABLES),
            *((PART_OF_SPEECH, LAST), (PART_OF_SPEECH, LAST_2)),
            *((TAG, LAST), (TAG, LAST_2), (TAG, LAST_3), (CELL, LAST), (CELL, LAST_2)),
        ],
    },
    AFFIX: {
        WHOLE: [
            *(PART_OF_SPEECH, TAG, ALL_LEFT, PREVIOUS, DROPPED),
            *((ALL_LEFT, DROPPED), (ALL_LEFT, PREVIOUS), (ALL_LEFT, LAST)),
            *(LAST, LAST_2, LAST_4, LAST_SHAPE, LAST_VOWEL, SYLLABLES, FIRST_2),
        ],
        TAGS: [PART_OF_SPEECH, PREVIOUS_TAGS, LEFT, ALL_LEFT, (LEFT, PREVIOUS_TAGS)],
        SKELETON: [LAST, LAST_2, LAST_3, LAST_SHAPE, DROPPED, OWN_PLACE],
        INITIAL: [*[LAST] * GENERAL, LAST_2, LAST_SHAPE, DROPPED],
        INITIAL_SHAPE: [LAST_SHAPE, (LEFT, LAST_SHAPE)],
        COMPANY: [ALWAYS],
    },
    VOWEL: {
        WHOLE: [
            *(LAST_VOWEL, VOWELS_2, LAST_2, LAST_4, (USUAL, LAST), (EACH_VOWEL, USUAL)),
            *[(USUAL, LAST_VOWEL)] * GENERAL,
            *((USUAL, VOWELS_2), (USUAL, VOWELS_3)),
            *((PLACE, LAST_VOWEL), (PLACE, LAST), (PLACE, DROPPED), (PLACE, CELL), (LEFT, PLACE)),
        ],
    },
    SPELLING: {
        WHOLE: [
            *(CELL, TAG, LAST, LAST_2, NEXT, NEXT_2, TO_END, OWN_PLACE),
            *((TAG, LAST), (TAG, NEXT_2), (TAG, OWN_PLACE), (CELL, TO_END)),
            *((TAG, NEXT), (CELL, NEXT), (CELL, LAST), (TAG, LAST_2), (TAG, SYLLABLES)),
            *((LAST, NEXT), (LAST_2, NEXT_2), CHANGED, (TAG, CHANGED), (NEXT_2, FIRST_SUFFIX)),
            *(FIRST_PREFIX, (FIRST_PREFIX, SYLLABLES), (FIRST_PREFIX, LAST)),
            *((TO_END, ONSET_SHAPE), (NEXT_2, ONSET_SHAPE), (VOWELS_TO_END, FIRST_SUFFIX)),
        ],
        SKELETON: [
            *(PART_OF_SPEECH, CELL, TO_END, CHANGED, (NEXT_SHAPES, LAST_SHAPE)),
            *((TO_END, ONSET_SHAPE), (TO_END, SYLLABLES), (TAG, VOWELS_TO_END)),
            *((VOWELS_TO_END, FIRST_SUFFIX), (FIRST_PREFIX, SYLLABLES)),
            *(TAG, (TAG, LAST), (CELL, LAST), (CELL, TO_END), (FIRST_PREFIX, LAST)),
        ],
    },
}

CONTEXTS = {
    EDGE: [(ALWAYS,), (LEMMA,), (CELL, LAST_3)],
    AFFIX: [(CELL, PREVIOUS), (LEMMA, PREVIOUS), (LAST,)],
    VOWEL: [(PLACE,), (OWN_PLACE, LAST), (PLACE, CELL, DROPPED)],
    SPELLING: [(PLACE,), (OWN_PLACE,), (PLACE, NEXT_2, ONSET_SHAPE)],
}
"""Those in which the table's choices are counted: in general, for this lemma, and in like cases."""


def tables() -> tuple[Ints, Ints]:
    """For each kind of choice: rows of a trait and two cues, padded with -1; and its contexts."""
    features = [
        [
            *((SHARE + number, ALWAYS, ALWAYS) for number in range(COUNTED)),
            *((trait, *_filled(it, 2)) for trait, cues in by_trait.items() for it in cues),
        ]
        for by_trait in FEATURES.values()
    ]
    most = max(map(len, features))
    return (
        np.array([it + [(-1, 0, 0)] * (most - len(it)) for it in features]),
        np.array([[_filled(it, 3) for it in each] for each in CONTEXTS.values()]),
    )


def _filled(cues: int | tuple[int, ...], count: int) -> tuple[int, ...]:
    return (*(cues if isinstance(cues, tuple) else [cues]), *[ALWAYS] * count)[:count]
