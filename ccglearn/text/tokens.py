"""Cutting a sentence into the units that forms are made of."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import chain, islice, pairwise, product

from ccglearn.logic.notations.syntax import normalise as normalise
from ccglearn.text.affixes import MOST_CUTS, cuts_of, is_affix, words_of


class Units(StrEnum):
    WORDS = "words"
    SYLLABLES = "syllables"
    LETTERS = "letters"
    MORPHS = "morphs"

    @property
    def are_forms(self) -> bool:
        """Whether a token is a form by itself, and not only a part of one."""
        return self in (Units.WORDS, Units.MORPHS)


def shared_length(first: str, second: str) -> int:
    """For how many letters the two start alike."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(first), len(second)))


def is_punctuation(text: str) -> bool:
    return all(unicodedata.category(character)[0] in "PS" for character in text)


def is_ignorable(token: str) -> bool:
    """Punctuation proper. A sign such as `+` or `$` says too much to be dropped unnoticed."""
    return all(unicodedata.category(it)[0] == "P" and it not in "%&*/@" for it in token)


def cut_like(word: str, cuts: Sequence[int]) -> list[str]:
    """The word as typed, cut at places that are counted in its composed form."""
    composed = unicodedata.normalize("NFC", word)
    if composed != word:
        places = {
            len(unicodedata.normalize("NFC", word[:end])): end for end in range(len(word) + 1)
        }
        cuts = [places[cut] for cut in cuts if cut in places]
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)]) if start < end]


class Vocabulary:
    """The forms that a model knows, and the cutting of sentences to match them."""

    def __init__(self, forms: Iterable[str] = (), units: Units = Units.WORDS) -> None:
        self.units = units
        self.forms: set[str] = set()
        self._glue = " " if units.are_forms else ""
        self._beginnings: set[str] = set()
        self._words: set[str] = set()
        self._by_folded_case: dict[tuple[str, str], str] = {}
        self._small_letters_of_i = "iı"
        """What `I` may stand for, likeliest first."""
        for form in forms:
            self.add(form)

    def add(self, form: str) -> None:
        if form in self.forms:
            return
        self.forms.add(form)
        words = form.split(" ") if self._glue else list(form)
        self._beginnings.update(self.join(words[:end]) for end in range(1, len(words) + 1))
        self._words.update(words)
        if "ı" in form or "İ" in form:
            self._small_letters_of_i = "ıi"
        for word, small_i in product(words, self._small_letters_of_i):
            folded = _fold(word, small_i)
            # Where several spellings fold alike, the choice must not hang on their order.
            self._by_folded_case[folded] = max(word, self._by_folded_case.get(folded, word))

    def join(self, tokens: Sequence[str]) -> str:
        return self._glue.join(tokens)

    def write(self, forms: Sequence[str]) -> str:
        """The sentence that these forms make."""
        if self.units is Units.MORPHS:
            return " ".join(map("".join, words_of(self.join(forms).split())))
        return "-".join(forms) if self.units is Units.SYLLABLES else self.join(forms)

    def cut(self, sentence: str) -> list[str]:
        """The sentence's tokens, as typed. An affix gains its hyphen."""
        return next(self.cuts(sentence))

    def cuts(self, sentence: str) -> Iterator[list[str]]:
        """Each way to cut it. Only morphs may give more than one, and the fewest come first."""
        tokens = self.split(sentence)
        if self.units is not Units.MORPHS:
            return iter([tokens])
        ways = (cuts_of(word, lambda it: self.knows(self.recognise(it))) for word in tokens)
        return (list(chain.from_iterable(it)) for it in islice(product(*ways), MOST_CUTS))

    def split(self, sentence: str) -> list[str]:
        """Its letters, syllables or whole words."""
        sentence = normalise(sentence).strip()
        if self.units is Units.LETTERS:
            return [" " if letter.isspace() else letter for letter in sentence]
        if self.units is Units.SYLLABLES:
            return re.findall(r"[^\s-]+", sentence)
        return [token for word in sentence.split() for token in self._peel(word)]

    def recognise(self, token: str) -> str:
        """The token itself if it is known, or else a known word that differs only in case."""
        if token in self._words:
            return token
        if self.units is Units.SYLLABLES:
            return "".join(self._in_other_case(letter) or letter for letter in token)
        return self._in_other_case(token) or token

    def knows(self, token: str) -> bool:
        return token in self._words

    def matches(self, tokens: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """The start, end and form of each run of tokens that is a known form."""
        for start, form in enumerate(tokens):
            end = start + 1
            while form in self._beginnings:
                if form in self.forms:
                    yield start, end, form
                if end == len(tokens):
                    break
                form, end = form + self._glue + tokens[end], end + 1

    def _in_other_case(self, word: str) -> str | None:
        for small_i in self._small_letters_of_i:
            if known := self._by_folded_case.get(_fold(word, small_i)):
                return known
        return None

    def _is_whole(self, word: str) -> bool:
        return word in self._words and not (self.units is Units.MORPHS and is_affix(word))

    def _peel(self, word: str) -> list[str]:
        """Split the punctuation off a word's edges, but leave a known form whole."""
        if self._is_whole(word) or word.isalnum():
            return [word]
        start, end = 0, len(word)
        while end > 1 and is_punctuation(word[end - 1]):
            end -= 1
        while start < end - 1 and is_punctuation(word[start]):
            start += 1
        for left in range(max(0, start - 3), start + 1):
            for right in range(min(len(word), end + 3), end - 1, -1):
                if self._is_whole(self._in_other_case(word[left:right]) or ""):
                    return [*word[:left], word[left:right], *word[right:]]
        if start and word[start - 1] == "'" and "'" not in word[end:]:
            start -= 1  # a clitic, such as 's, and not a quoted word
        return [*word[:start], word[start:end], *word[end:]]


def _fold(word: str, small_i: str) -> tuple[str, str]:
    """Unicode has two case foldings, which differ in the small letter that they give `I`."""
    folded = word.replace("I", small_i).casefold()
    return small_i, folded.replace("i̇", "i")  # İ folds to an i with a second dot
