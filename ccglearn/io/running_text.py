"""Segmenting running text, so that deleting the separator gives the text back."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, chain

from ccglearn.chart.cky import MAX_TOKENS
from ccglearn.core.errors import InputError
from ccglearn.protocols import CanSegment, require
from ccglearn.text.tokens import Units, cut_like

SEPARATOR = "@@ "
"""As subword-nmt has it."""
MAX_REMEMBERED = 1 << 20
"""Word types. Past this they are forgotten, so that endless text needs no more memory."""
_PLANES_WITH_MARKS = range(0x20000), range(0xE0000, 0xE1000)


def segment_text(model: object, text: str, separator: str = SEPARATOR) -> str:
    """The text with `separator` between the morphs of each word, and no other change."""
    return "".join(segment_stream(model, [text], separator))


def segment_stream(
    model: object, pieces: Iterable[str], separator: str = SEPARATOR, name: str = "<text>"
) -> Iterator[str]:
    """The same for text that comes in pieces, which may end anywhere. `name` is for errors."""
    if not separator or "\n" in separator:
        raise InputError("in running text, the separator cannot be empty or hold a line break")
    segmenter = require(model, CanSegment)
    pattern = _word_pattern(segmenter.vocabulary.units)
    known: dict[str, str] = {}
    line = 1
    for text in _passages(pieces, separator):
        if len(known) > MAX_REMEMBERED:
            known.clear()
        parts = pattern.split(text)
        words = parts[1::2]
        known |= _cut(segmenter, [it for it in dict.fromkeys(words) if it not in known], separator)
        parts[1::2] = map(known.__getitem__, words)
        segmented = "".join(parts)
        if segmented.replace(separator, "") != text:
            lines = zip(segmented.split("\n"), text.split("\n"), strict=True)
            line += [cut.replace(separator, "") == whole for cut, whole in lines].index(False)
            cause = f"the separator '{separator}' could not be told from the text of this line"
            raise InputError(f"{cause}; choose a separator that the text lacks", name, line)
        line += text.count("\n")
        yield segmented


def _passages(pieces: Iterable[str], separator: str) -> Iterator[str]:
    """The text again, parted only where neither a word nor the separator could run on."""
    spaces = [it for it in "\n\r\t " if it not in separator[:-1]]
    waiting: list[str] = []
    for piece in pieces:
        if end := 1 + max(map(piece.rfind, spaces)):
            yield "".join([*waiting, piece[:end]])
            waiting.clear()
        waiting.append(piece[end:])
    yield "".join(waiting)


@cache
def _word_pattern(units: Units) -> re.Pattern[str]:
    """Letters with their marks and joiners, and any apostrophes between them."""
    characters = map(chr, chain(*_PLANES_WITH_MARKS))
    marks = "".join(it for it in characters if unicodedata.category(it)[0] == "M")
    letter, inner = r"[^\W\d_]", "['’-]" if units is Units.SYLLABLES else "['’]"
    # Most words end before an ASCII character, which spares them the long list of marks.
    mark = rf"(?![\0-\x7f])[{marks}\u200c\u200d]"
    return re.compile(rf"({letter}++(?:(?:{mark}|{inner}{letter}){letter}*+)*+)")


def _cut(model: CanSegment, words: list[str], separator: str) -> dict[str, str]:
    """Each word as typed. The model says only where the cuts fall."""
    found = {word: word for word in words if len(word) > MAX_TOKENS}
    words = [word for word in words if word not in found]
    composed = [unicodedata.normalize("NFC", word) for word in words]
    analyses = model.segment_all(composed, " ") if words else []
    for word, spelled, analysis in zip(words, composed, analyses, strict=True):
        cuts = list(accumulate(map(len, analysis.split(" ")[:-1])))
        if "-" in word:  # between syllables, whose morphs come back without it
            letters = [place for place, character in enumerate(spelled) if character != "-"]
            cuts = [letters[cut] for cut in cuts]
        found[word] = separator.join(cut_like(word, cuts))
    return found
