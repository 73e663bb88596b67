"""A model learned from raw words: a lexicon of morphs, and a model of where words are cut."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nsmallest

import numpy as np

from ccglearn.chart import cky
from ccglearn.chart.forest import Leaf
from ccglearn.core.numeric import Floats
from ccglearn.grammar.categories import BACKWARD, Atom, name_of, parse_category
from ccglearn.grammar.lexicon import Entry, Lexicon, empty_word
from ccglearn.logic.notations.notation import Notation
from ccglearn.morphology.cuts import Cutter
from ccglearn.morphology.settings import Settings
from ccglearn.morphology.spelling import Spelling, codes_of
from ccglearn.parsing.judging import Verdict
from ccglearn.parsing.parser import Parser
from ccglearn.parsing.parses import Parses
from ccglearn.parsing.segmenting import Segmenter
from ccglearn.text.tokens import Units, Vocabulary, cut_like

Row = tuple[str, str, float]
"""An entry's form, category and weight."""

GUESS = -20.0
"""The weight of an entry that the lexicon lacks."""


class Morphology(Parser, Segmenter):
    notation = Notation()
    settings = Settings()
    vocabulary = Vocabulary(units=Units.LETTERS)

    def __init__(
        self,
        cutter: Cutter,
        spelling: Spelling,
        rows: Sequence[Row] = (),
        allomorphs: Sequence[Sequence[str]] = (),
    ) -> None:
        self.cutter = cutter
        self.spelling = spelling
        self.rows = rows
        self.allomorphs = allomorphs

    @cached_property
    def lexicon(self) -> Lexicon:
        """A stem weighs log P(stem), and an affix log P(affix | its base's category)."""
        entries = [Entry(form, parse_category(it), None, weight) for form, it, weight in self.rows]
        names = sorted({name_of(it.category) for it in entries}, key=lambda it: (len(it), it))
        return Lexicon(entries, list(map(Atom, names)), units=Units.LETTERS)

    def variants(self, form: str) -> list[str]:
        form = self.spelling.fold(form)
        return list(next((group for group in self.allomorphs if form in group), [form]))

    def forms(self, slash: str = "") -> set[str]:
        """The affixes that have this slash or, with none, the stems."""
        slashes = {it: getattr(parse_category(it), "slash", "") for _, it, _ in self.rows}
        return {form for form, category, _ in self.rows if slashes[category] == slash}

    def stem(self, word: str) -> str:
        """The first morph that is listed as a stem, or else the longest."""
        morphs = self.segment(self.spelling.fold(word)) or [word]
        return next((each for each in morphs if each in self._stems), max(morphs, key=len))

    @cached_property
    def _stems(self) -> set[str]:
        return self.forms()

    def segment_all(self, words: Sequence[str], separator: str = " ") -> list[str]:
        text = "\0".join(words)
        if text.count("\0") >= len(words) or not unicodedata.is_normalized("NFC", text):
            return super().segment_all(words, separator)
        codes = np.insert(codes_of(words), np.flatnonzero(self._scores(words) > 0), ord("\n"))
        cut = codes[1:-1].astype(np.int32).tobytes().decode("utf-32-le", "surrogatepass")
        return cut.replace("\n", separator).split("\0")

    def segmentations(self, word: str, count: int = 1) -> list[list[str]]:
        composed = unicodedata.normalize("NFC", word)
        scores = self._scores([composed])[1:-1]
        cuts = set(np.flatnonzero(scores > 0).tolist())
        return [cut_like(word, sorted(cuts ^ flips)) for flips in _least_flips(scores, count)]

    def tokens(self, sentence: str) -> list[str]:
        morphs = self.segment(unicodedata.normalize("NFC", sentence.strip()))
        cky.check_length(len(morphs))
        return morphs

    def judge(self, sentence: str) -> Verdict:
        """As the printed lexicon does: any derivation will do, wherever it cuts the word."""
        composed = unicodedata.normalize("NFC", sentence)
        return self.strict.judge("-".join(self.spelling.pieces(composed)))

    def parse_tokens(self, tokens: Sequence[str]) -> Parses:
        leaves = [
            Leaf(place, place + 1, entry._replace(form=token))
            for place, token in enumerate(tokens)
            for entry in self._entries(self.spelling.fold(token), place)
        ]
        return self.strict.parse_leaves(tokens, leaves)

    def _entries(self, form: str, place: int) -> Iterator[Entry]:
        """The listed entries, and guesses by which every word has a derivation."""
        entries = self.lexicon[form] or self.lexicon[form.lstrip("'")]
        yield from entries
        if place:
            yield empty_word(form, BACKWARD, GUESS)._replace(meaning=None)
        elif not any(isinstance(entry.category, Atom) for entry in entries):
            yield from (Entry(form, each, None, GUESS) for each in self.lexicon.start)

    def _scores(self, words: Sequence[str]) -> Floats:
        codes, is_seen, is_certain = self.spelling.read(words)
        scores = np.full(len(codes), -np.inf)
        scores[is_seen] = self.cutter.scores(codes[is_seen])
        scores[np.roll(~is_seen, 1)] = -np.inf
        scores[is_certain] = np.inf
        return scores

    def __repr__(self) -> str:
        return f"<Morphology of {len(self.rows)} entries>"


def _least_flips(scores: Floats, count: int) -> list[set[int]]:
    """The `count` cheapest sets of places at which to go against the score."""
    best: list[tuple[float, list[int]]] = [(0.0, [])]
    for place in np.argsort(np.abs(scores), kind="stable")[: count - 1].tolist():
        if np.isfinite(scores[place]):
            flipped = [(cost + abs(scores[place]), [*flips, place]) for cost, flips in best]
            best = nsmallest(count, best + flipped)
    return [set(flips) for _, flips in best]
