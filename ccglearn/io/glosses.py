"""Interlinear glosses of words and sentences, from their best parses."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ccglearn.core.errors import InputError
from ccglearn.derivation.glossing import Label, Morph, Word, glossed_words
from ccglearn.derivation.interlinear import latex_lines, text_lines
from ccglearn.io.answers import answer
from ccglearn.protocols import CanList, CanParse, require

_UNKNOWN = (Label("?"),)


class Gloss(NamedTuple):
    """It prints as two aligned lines."""

    words: list[Word]
    failure: str = ""
    """Why there is no parse. Each word is then left whole, over a question mark."""
    notes: tuple[str, ...] = ()
    """What had to be guessed."""

    def __repr__(self) -> str:
        return "\n".join(text_lines(self.words))


def require_meanings(model: object) -> CanParse:
    """The model, if there is anything to gloss with."""
    if all(entry.meaning is None for entry in require(model, CanList).lexicon):
        raise InputError("this model cannot gloss, as it has no meanings; train with --semantic")
    return require(model, CanParse)


def gloss(model: object, sentence: str) -> Gloss:
    """The morphs of a word or a sentence, and what each means. No limit makes this raise."""
    parser = require_meanings(model)
    _, parses, failure = answer(parser, " ".join(sentence.split()))
    if not parses:
        return Gloss([Word([Morph(word, _UNKNOWN)]) for word in sentence.split()], failure)
    words = glossed_words(parses[0].derivation, sentence, parser.vocabulary.units)
    return Gloss(words, notes=tuple(dict.fromkeys(parses[0].notes)))


def gloss_lines(glosses: Iterable[Gloss], output_format: str = "text") -> Iterator[str]:
    """Two lines for each, with an empty line between them; or a LaTeX document."""
    if output_format == "latex":
        yield from latex_lines(each.words for each in glosses)
    elif output_format == "text":
        for number, each in enumerate(glosses):
            yield from [""] * bool(number) + text_lines(each.words)
    else:
        raise InputError(f"the formats of glosses are text and latex, not '{output_format}'")
