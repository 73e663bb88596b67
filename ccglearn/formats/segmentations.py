"""Segmented words: Morpho Challenge's gold files, SIGMORPHON's, and what `segment` prints."""

import re
from difflib import SequenceMatcher
from itertools import accumulate
from os import PathLike

from ccglearn.errors import InputError
from ccglearn.formats.text import read_text
from ccglearn.grammar.tokens import cut_like, normalise

Analyses = dict[str, list[list[str]]]

MIN_LIKENESS = 0.5
"""Between a word and its canonical morphs, such as `happy @@ness`, below which it is a slip."""


def is_gold(text: str) -> bool:
    rows = [line.split("\t") for line in text[:20_000].split("\n")[:50] if line.strip()]
    fitting = sum(
        len(row) > 1 and "".join(_morphs(row[1].split(", ")[0])) == row[0].strip() for row in rows
    )
    return (
        fitting > len(rows) / 2 or sum(" @@" in row[1] for row in rows if row[1:]) > len(rows) / 4
    )


def read_segmentations(path: str | PathLike[str], encoding: str = "utf-8") -> Analyses:
    """Each word's analyses. A line with no tab is one word's morphs."""
    found: Analyses = {}
    text = normalise(read_text(path, encoding))
    has_words = "\t" in text
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.startswith("# "):
            continue
        word, *columns = line.strip().split("\t") if has_words else ("".join(_morphs(line)), line)
        word = word.strip()
        if not columns:
            raise InputError("expected a word, a tab and its morphs", path, number, 1, line)
        is_canonical = "@@" in columns[0] or len(columns) > 1
        for written in re.split(r",\s+(?=\S)", columns[0]):
            morphs = _morphs(written)
            if "".join(morphs) != word:
                matcher = SequenceMatcher(None, "".join(morphs).lower(), word.lower(), False)
                if matcher.ratio() < MIN_LIKENESS and not is_canonical:
                    raise InputError(f"these morphs do not spell '{word}'", path, number, 1, line)
                morphs = _projected(morphs, word, matcher)
            if morphs not in found.setdefault(word, []):
                found[word].append(morphs)
    if not found:
        raise InputError("the file holds no segmented words", path, 1)
    return found


def _morphs(written: str) -> list[str]:
    """Less `@@`, labels after a colon, and `~`, which is an empty morph."""
    parts = (
        re.sub(r"(?<=[^\\]):.+", "", it).replace("\\:", ":")
        for it in written.replace("@@", " ").split()
    )
    return [part for part in parts if part != "~"]


def _projected(morphs: list[str], word: str, matcher: SequenceMatcher[str]) -> list[str]:
    """The word, cut where the letters that begin its canonical morphs are found."""
    places = {a + n: b + n for a, b, size in matcher.get_matching_blocks() for n in range(size)}
    cuts = set()
    for cut in accumulate(map(len, morphs[:-1])):
        cuts.add(places.get(cut, places.get(cut - 1, -1) + 1))
    return cut_like(word, sorted(cuts - {0, len(word)}))
