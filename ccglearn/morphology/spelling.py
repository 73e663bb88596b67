"""How a morphology reads the characters of a word: case, hyphens and apostrophes."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ccglearn.core.numeric import Flags, Ints
from ccglearn.morphology.cuts import EDGE
from ccglearn.morphology.settings import Settings

SEPARATORS = "-‐‑ \t\xa0"
"""Each is a morph of its own, and what stands between them is read as words."""
APOSTROPHES = "'’"


def codes_of(words: Sequence[str]) -> Ints:
    """The words' code points, with an `EDGE` before and after each word."""
    text = "\0".join(["", *words, ""])
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.int32).astype(np.int64)


@dataclass(frozen=True)
class Spelling:
    folds_case: bool = True
    has_dotless_i: bool = False
    apostrophe_is_letter: bool = False
    """If not, a morph starts at each."""

    @classmethod
    def of(cls, words: Collection[str], settings: Settings) -> Spelling:
        mixed = [word for word in words if not (word[1:].islower() or word.isupper())]
        inner_capitals = sum(word[1:] != word[1:].lower() for word in mixed)
        apostrophes = sum("'" in word for word in words)
        fewest, share = settings.spelling_evidence
        enough = max(fewest, share * len(words))
        language = (settings.language or "").lower()
        is_turkic = language[:2] in ("tr", "az") or language in ("tur", "turkish")
        return cls(inner_capitals < enough, is_turkic, apostrophes >= enough)

    def fold(self, text: str) -> str:
        """The text as the lexicon spells it, character for character."""
        text = text.replace("’", "'")
        if not self.folds_case:
            return text
        text = text.replace("İ", "i")
        return (text.replace("I", "ı") if self.has_dotless_i else text).lower()

    def pieces(self, word: str) -> list[str]:
        """The parts of a word that are learned from."""
        folded = self.fold(word)
        bare = folded if self.apostrophe_is_letter else folded.replace("'", "")
        return [piece for piece in self._separator.split(bare) if piece]

    def read(self, words: Sequence[str]) -> tuple[Ints, Flags, Flags]:
        """For `codes_of(words)`: the folded codes, those that the model of cuts sees, and those
        before which a cut is certain."""
        codes = codes_of([self.fold("\0".join(words))])
        is_letter = codes != EDGE
        is_separator = np.isin(codes, codes_of([SEPARATORS])[1:-1])
        is_mark = (codes == ord("'")) & (not self.apostrophe_is_letter)
        is_certain = (is_separator | is_mark | np.roll(is_separator, 1)) & is_letter
        codes[is_separator] = EDGE
        return codes, ~is_mark, is_certain & np.roll(is_letter, 1)

    @cached_property
    def _separator(self) -> re.Pattern[str]:
        return re.compile(f"[{SEPARATORS}\0]")
