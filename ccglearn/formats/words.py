"""Words with their counts, from word lists or from any corpus."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ccglearn.errors import InputError
from ccglearn.formats.corpus import CORPUS_FORMATS, Source
from ccglearn.formats.segmentations import is_gold
from ccglearn.grammar.tokens import is_punctuation

WORD_FORMATS = ("list", *CORPUS_FORMATS)
_COUNT = r"\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?"
_LAYOUTS = (
    re.compile(rf"\s*(?P<count>{_COUNT})(?:\s+|[,;])(?P<word>\S+)\s*"),
    re.compile(rf"\s*(?P<word>\S+?)(?:\s+|[,;])(?P<count>{_COUNT})\s*"),
    re.compile(r"\s*(?P<word>\S+)\s*(?P<count>)"),
)


def count_words(sources: Iterable[Source], speakers: str | None = None) -> Counter[str]:
    counts: Counter[str] = Counter()
    for source in sources:
        if source.format == "text" and is_gold(source.text):
            cause = "this is a gold file, not a word list; give it to --labelled or to evaluate"
            raise InputError(cause, source.path, 1)
        layout = _layout(source) if source.format in ("text", "list") else None
        if layout:
            for word, count in _listed(source, layout):
                counts[word] += count
        else:
            text = " ".join(map(" ".join, source.sentences(speakers)))
            tokens = Counter(re.split(r"[\s,;+_/—–…]+", text))
            for token, count in tokens.items():
                counts[_bare(token)] += count
    del counts[""]
    return counts


def _layout(source: Source) -> re.Pattern[str] | None:
    """The layout that most of the first lines have."""
    lines = [
        line for line in source.text[:50_000].split("\n")[:500] if line.strip() and line[:2] != "# "
    ]
    if len(lines) > 1 and all(line.strip().count("\t") > 1 for line in lines):
        raise InputError("this is a table; keep only the words and their counts", source.path, 1)
    fits = {layout: sum(bool(layout.fullmatch(it)) for it in lines) for layout in _LAYOUTS}
    counted = max(_LAYOUTS[:2], key=lambda layout: fits[layout])
    if fits[counted] > 0.6 * len(lines):
        return counted
    return _LAYOUTS[2] if fits[_LAYOUTS[2]] == len(lines) or source.format == "list" else None


def _listed(source: Source, layout: re.Pattern[str]) -> Iterator[tuple[str, int]]:
    has_begun = False
    for number, line in enumerate(source.text.split("\n"), 1):
        if match := layout.fullmatch(line):
            has_begun = True
            count = float(match["count"].replace(",", "") or 1)
            yield re.sub('^"(.+)"$', r"\1", match["word"]), max(1, round(min(count, 1e18)))
        elif has_begun and line.strip(" \t,;") and not line.startswith("#"):  # above is a header
            cause = "expected one word, with its count where the other lines have theirs"
            raise InputError(cause, source.path, number, 1, line)


def _bare(token: str) -> str:
    """Less the punctuation at its edges."""
    return token.strip("".join(filter(is_punctuation, token))) if not token.isalpha() else token
