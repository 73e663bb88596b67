"""The parses of one sentence, and the questions that can be asked of them."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from ccglearn.chart.beam import Beam
from ccglearn.chart.forest import Forest
from ccglearn.chart.scores import Scores
from ccglearn.derivation.text import draw_text
from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.tokens import Vocabulary
from ccglearn.logic.notation import Notation
from ccglearn.logic.terms import Term

MAX_WIDTH = 2048
"""How many derivations are looked through for distinct meanings."""


class Search(NamedTuple):
    """How to look for the best derivations."""

    width: int = 1
    margin: float = np.inf
    pooling: float = 0.0
    """Derivations less than this far below the best add up their scores, if they mean the same."""


@dataclass(frozen=True)
class Parse:
    """One reading of a sentence. It prints as its derivation."""

    derivation: Derivation
    score: float
    notation: Notation
    notes: tuple[str, ...] = ()
    """What had to be guessed."""

    @property
    def term(self) -> Term | None:
        return self.derivation.meaning

    @property
    def meaning(self) -> str:
        """The term, in the notation that the model was given. Empty if there is none."""
        return "" if self.term is None else self.notation.show(self.term)

    def __repr__(self) -> str:
        return draw_text(self.derivation, self.notation)


@dataclass(eq=False, repr=False)
class Parses:
    """Iterates over a sentence's readings, best first, one for each distinct meaning."""

    tokens: Sequence[str]
    forest: Forest
    scores: Scores
    search: Search
    vocabulary: Vocabulary
    notation: Notation
    notes: Sequence[str] = ()
    """For each leaf, how it was guessed, if it was."""

    def __bool__(self) -> bool:
        return self.best is not None

    @cached_property
    def best(self) -> Parse | None:
        return next(iter(self), None)

    def top(self, count: int) -> list[Parse]:
        return list(islice(self, count))

    @property
    def count(self) -> int:
        """The number of derivations."""
        return self.forest.count()

    def __iter__(self) -> Iterator[Parse]:
        seen: set[Hashable] = set()
        width, margin, pooling = self.search
        while self.forest:
            beam = Beam(self.forest, self.scores, width, margin)
            for score, item in _ranked(beam, pooling):
                derivation = beam.derivation(item)
                reading = beam.key(item) if derivation.meaning is None else derivation.meaning
                if reading not in seen:
                    seen.add(reading)
                    yield Parse(derivation, score, self.notation, self._notes(beam, item))
            if width >= MAX_WIDTH or (len(beam.best) < width and margin == np.inf):
                return
            width, margin, pooling = min(4 * width, MAX_WIDTH), np.inf, 0.0

    @property
    def failure(self) -> str:
        """Why there is no parse, or nothing if there is one."""
        if self:
            return ""
        if not self.tokens:
            return "the sentence is empty"
        covered = {place for start, end, _ in self.forest.leaves for place in range(start, end)}
        unknown = [f"'{token}'" for place, token in enumerate(self.tokens) if place not in covered]
        if unknown:
            return f"unknown word{'s' * (len(unknown) > 1)} {', '.join(dict.fromkeys(unknown))}"
        spans = self.forest.largest_pieces()
        pieces = " ".join(f"[{self.vocabulary.join(self.tokens[i:j])}]" for i, j in spans)
        if len(spans) > 1:
            return f"the largest pieces are {pieces}"
        start = " or ".join(map(str, self.forest.table.start or ()))
        return f"{pieces} is a phrase, but not of the category {start}"

    def written(self, output_format: str, count: int = 1) -> tuple[str, list[str]]:
        """The best readings as `ccglearn parse` prints them, and the notes that go with them."""
        if output_format == "count":
            return str(self.count), []
        parses = self.top(count)
        notes = list(dict.fromkeys(note for parse in parses for note in parse.notes))
        if not parses and self.tokens:
            notes.append(f"no parse: {self.failure}")
        if output_format == "meaning":
            return "\t".join(parse.meaning for parse in parses), notes
        scores = [f"score {parse.score:.2f}\n" * (count > 1) for parse in parses]
        return "\n".join(f"{a}{b}\n" for a, b in zip(scores, parses, strict=True)), notes

    def __repr__(self) -> str:
        return repr(self.best) if self else f"no parse: {self.failure}"

    def _notes(self, beam: Beam, item: int) -> tuple[str, ...]:
        if not any(self.notes):
            return ()
        return tuple(self.notes[leaf] for leaf in beam.leaves(item) if self.notes[leaf])


def _ranked(beam: Beam, pooling: float) -> list[tuple[float, int]]:
    """The score and item of each of the beam's derivations, best first."""
    ranked = [(float(beam.scores[item]), item) for item in beam.best]
    close = [each for each in ranked if each[0] > ranked[0][0] - pooling]
    pools: dict[Term | None, tuple[float, int]] = {}
    for score, item in close:
        meaning = beam.derivation(item).meaning
        total, first = pools.get(meaning, (-np.inf, item))
        pools[meaning] = float(np.logaddexp(total, score)), first
    return sorted(pools.values(), key=lambda pool: -pool[0]) + ranked[len(close) :]
