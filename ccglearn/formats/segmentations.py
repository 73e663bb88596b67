"""Segmented words: Morpho Challenge's gold files, SIGMORPHON's, and what `segment` prints."""

import re
from difflib import SequenceMatcher
from itertools import accumulate
from os import PathLike

from ccglearn.errors import InputError
from ccglearn.formats.text import read_text
from ccglearn.grammar.tokens import cut_like, normalise

Analyses = dict[str, list[list[str]]]


def is_gold(text: str) -> bool:
    rows = [line.split("\t") for line in text[:20_000].split("\n")[:50] if line.strip()]
    fitting = sum(
        len(row) > 1 and "".join(_morphs(row[1].split(", ")[0])) == row[0].strip() for row in rows
    )
    return (
        fitting > len(rows) / 2 or sum(" @@" in row[1] for row in rows if row[1:]) > len(rows) / 4
    )


def read_segmentations(path: str | PathLike[str], encoding: str = "utf-8") -> Analyses:
    """Each word's analyses."""
    found: Analyses = {}
    text = normalise(read_text(path, encoding))
    is_canonical = "@@" in text
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.startswith("# "):
            continue
        try:
            word, analyses = _row(line.strip(), is_canonical)
        except InputError as error:
            raise error.within(path, number, source=line) from None
        for morphs in analyses:
            # A space is a morph of its own, as `segment` has it.
            morphs = [part for morph in morphs for part in re.split("( )", morph) if part]
            if morphs not in found.setdefault(word, []):
                found[word].append(morphs)
    if not found:
        raise InputError("the file holds no segmented words", path, 1)
    return found


def _row(line: str, is_canonical: bool) -> tuple[str, list[list[str]]]:
    first, *columns = map(str.strip, line.split("\t"))
    if not columns:
        if match := re.fullmatch(r"\d+ (.* \+ .*|\S+)", line):  # Morfessor's own
            return match[1].replace(" + ", ""), [match[1].split(" + ")]
        word, *morphs = _morphs(line) or [""]
        is_named = len(morphs) > 1 and "".join(morphs) == word
        return (word, [morphs]) if is_named else ("".join([word, *morphs]), [[word, *morphs]])
    if is_canonical:
        return first, [_projected(_morphs(columns[0]), first)]
    word = first.replace(" ", "")
    written = [each for column in columns for each in re.split(r",\s*(?=\S)", column)]
    analyses = list(map(_morphs, [first] * (word != first) + written))
    if any("".join(morphs) != word for morphs in analyses):
        raise InputError(f"expected morphs that spell '{word}', with spaces between them")
    return word, analyses


def _morphs(written: str) -> list[str]:
    """Less `@@`, labels after a colon, and `~`, which is an empty morph."""
    parts = (
        re.sub(r"(?<=[^\\]):.+", "", it).replace("\\:", ":")
        for it in written.replace("@@", " ").split()
    )
    return [part for part in parts if part != "~"]


def _projected(morphs: list[str], word: str) -> list[str]:
    """The word, cut where the letters that begin its canonical morphs are found."""
    matcher = SequenceMatcher(None, "".join(morphs).lower(), word.lower(), False)
    places = {a + n: b + n for a, b, size in matcher.get_matching_blocks() for n in range(size)}
    cuts = set()
    for cut in accumulate(map(len, morphs[:-1])):
        cuts.add(places.get(cut, places.get(cut - 1, -1) + 1))
    return cut_like(word, sorted(cuts - {0, len(word)}))
