"""Running prose as sentences of words, with `#` for punctuation, as Lagus and others have it."""

import re
from collections.abc import Iterator, Sequence

from ccglearn.text.tokens import is_punctuation

MARK = "#"
_SENTENCE_END = re.compile(r"(?:(?<=[.!?…])|(?<=[.!?…][\"'”»)]))\s+(?=\S)")
_TOKEN = re.compile(r"\d+(?:[.,:]\d+)+|[^\s!-/:-@\[-^`{-~«»¡¿\u2012-\u2027]+(?:['-][^\W_]+)*|\S")


def prose_sentences(text: str) -> Iterator[list[str]]:
    """A blank line ends a paragraph. A full stop before a small letter ends no sentence."""
    small_i = "ı" if text.count("ı") + text.count("İ") >= text.count("I") else "i"
    for sentence in _sentences(text):
        yield prose_tokens(sentence.replace("I", small_i))


def _sentences(text: str) -> Iterator[str]:
    for paragraph in re.split(r"\n\s*\n", text):
        sentence = ""
        for piece in _SENTENCE_END.split(paragraph.strip()):
            if sentence and not piece[0].islower() and not _is_title(sentence):
                yield sentence
                sentence = ""
            sentence += f" {piece}"
        if sentence.strip():
            yield sentence


def _is_title(sentence: str) -> bool:
    """Whether it ends in an initial, or in a capitalised word with no vowel, such as `Mr.`"""
    return bool(re.search(r"\s[B-DF-HJ-NP-TV-Z][b-df-hj-np-tv-xz]{0,2}\.$", sentence))


def prose_tokens(sentence: str) -> list[str]:
    """In small letters, but for `I`: only a whole text or a vocabulary tells `i` from `ı`."""
    lowered = "I".join(part.lower() for part in sentence.replace("İ", "i").split("I"))
    return marked(_TOKEN.findall(lowered))


def marked(tokens: Sequence[str]) -> list[str]:
    """With one `#` for each run of punctuation."""
    words = [MARK if is_punctuation(token) else token for token in tokens]
    return [
        it for place, it in enumerate(words) if it != MARK or words[place - 1 : place] != [MARK]
    ]


def looks_like_prose(text: str) -> bool:
    """Whether many words have punctuation stuck to them."""
    words = text[:100_000].split()
    return sum(word[-1] in ".,!?;" and word[0].isalpha() for word in words) > 0.03 * len(words)
