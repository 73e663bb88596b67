"""Cutting words into morphs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import accumulate, islice

from ccglearn.chart import cky
from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.parsing.parses import Parses
from ccglearn.text.affixes import letters_of
from ccglearn.text.tokens import Units, Vocabulary, cut_like

READINGS_A_SEGMENTATION = 8
LETTERS_SHOWN = 40
CANNOT_SEGMENT = "this model cannot segment, as its units are words; train with --morphology"
CANNOT_SEGMENT += " or --units"


class Segmenter(ABC):
    @abstractmethod
    def segmentations(self, word: str, count: int = 1) -> list[list[str]]:
        """The best ways to cut the word, of which there is always one."""

    def segment(self, word: str) -> list[str]:
        """The morphs, which join up to the word."""
        return self.segmentations(word)[0]

    def segment_all(self, words: Sequence[str], separator: str = " ") -> list[str]:
        """Each word with `separator` between its morphs. For many words, this is the fast way."""
        return [separator.join(self.segment(word)) for word in words]


def segmentations_by_parsing(
    word: str, count: int, vocabulary: Vocabulary, parse: Callable[[Sequence[str]], Parses]
) -> list[list[str]]:
    """The leaves of the best derivations. A word that has none, or is past a limit, stays whole."""
    if vocabulary.units is Units.WORDS:
        raise InputError(CANNOT_SEGMENT)
    if vocabulary.units is Units.MORPHS:
        return _into_morphs(word, count, vocabulary)
    tokens = vocabulary.cut(word)
    if vocabulary.units is Units.SYLLABLES:
        word = "".join(tokens)
    found: dict[tuple[int, ...], list[str]] = {}
    try:
        cky.check_length(len(tokens))
        parses = parse(list(map(vocabulary.recognise, tokens)))
        for reading in islice(parses, READINGS_A_SEGMENTATION * (count - 1) + 1):
            cuts = tuple(accumulate(map(len, reading.forms[:-1])))
            found.setdefault(cuts, cut_like(word, cuts))
    except InputError as error:
        shown = word[:LETTERS_SHOWN] + "…" * (len(word) > LETTERS_SHOWN)
        log.warning(f"'{shown}' {'may have more cuts' if found else 'stays whole'}: {error.cause}")
    return list(found.values())[:count] or [cut_like(word, ())]


def _into_morphs(word: str, count: int, vocabulary: Vocabulary) -> list[list[str]]:
    """A word is seldom a sentence, so it is cut by the lexicon's forms alone."""
    if len(word.split()) != 1:
        return [cut_like(word, ())]
    lengths = (map(len, map(letters_of, it[:-1])) for it in islice(vocabulary.cuts(word), count))
    return [cut_like(word, list(accumulate(it))) for it in lengths]
