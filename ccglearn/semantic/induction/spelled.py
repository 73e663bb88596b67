"""How far the words of a sentence, or its letters, spell the constants of its meaning."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from ccglearn.core.numeric import Floats
from ccglearn.semantic.refinement.phrases import Span
from ccglearn.text.tokens import shared_length

MISSING_LETTER, EXTRA_LETTER = 0.3, 0.01
"""What a morph's prior falls by, if it falls short of a stem or runs past it."""
SPELLED = MISSING_LETTER**5
"""A word spells a stem if some morph of it has this prior."""


def runs(stems: Sequence[str], tokens: Sequence[str]) -> Iterator[tuple[int, Span]]:
    """Each stem's number with each run of several tokens that spells it: `new york`, `c + +`."""
    for plainly in (_letters, _unspaced):
        parts = list(map(plainly, tokens))
        for number, stem in enumerate(map(plainly, stems)):
            for start, run in enumerate(parts):
                end = start + 1
                while run and end < len(parts) and run != stem and stem.startswith(run):
                    end, run = end + 1, run + parts[end]
                if run == stem and end > start + 1:
                    yield number, (start, end)


def likeness(stems: Sequence[str], words: Sequence[str]) -> Floats:
    """[stem, word]: 1 where the word is the stem, and less where they only start alike."""
    found, plain = np.zeros((len(stems), len(words))), list(map(_letters, words))
    for row, stem in enumerate(map(_letters, stems)):
        for column, word in enumerate(plain):
            if stem and stem[:3] == word[:3]:
                found[row, column] = (shared_length(stem, word) / max(len(stem), len(word))) ** 2
    return found


def as_morphs(stem: str, forms: Sequence[str]) -> Floats:
    """The prior of each form as a way to spell the stem."""
    priors = np.zeros(len(forms))
    for column, form in enumerate(forms):
        if len(form) > 1 and stem.startswith(form[:2]):
            shared = shared_length(stem, form)
            missing, extra = len(stem) - shared, min(len(form) - shared, 9)
            priors[column] = MISSING_LETTER ** (1 + missing) * EXTRA_LETTER ** (extra**2)
    return priors


def _unspaced(text: str) -> str:
    return text.casefold().replace(" ", "")


@lru_cache(maxsize=1 << 14)
def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
