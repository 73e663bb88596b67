"""Distinct meanings under the ranking model: a beam finds parses, and the critic weighs them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ccglearn.chart.forest import Forest
from ccglearn.core.numeric import Floats, Ints
from ccglearn.logic.terms import Term
from ccglearn.semantic.scoring.beam import Beam
from ccglearn.semantic.scoring.fragments import NO_FRAGMENTS, fragments
from ccglearn.semantic.scoring.ranking import Offer, Ranker
from ccglearn.semantic.scoring.reranker import Remarks
from ccglearn.semantic.scoring.scores import Scores

WIDTH = 12
MARGIN = 8.0
CRITICISED = 5.0
"""The critic sees the derivations that are less than this far below the beam's best."""
MAX_WIDTH = 2048
"""How many derivations are looked through for distinct meanings."""


class Candidate(NamedTuple):
    beam: Beam
    item: int


class Reading(NamedTuple):
    """A meaning's best derivation, with the score and share of all that have that meaning."""

    candidate: Candidate
    score: float
    share: float


class Search:
    """One sentence's forest, with its features. It can be run again as the weights change."""

    def __init__(
        self, ranker: Ranker, words: Sequence[str], offers: Sequence[Offer], forest: Forest
    ) -> None:
        """`offers` are the forest's leaves, and `words` its tokens, with names made alike."""
        self.ranker = ranker
        self.forest = forest
        self._notes = [offer.note for offer in offers]
        self.evidence = ranker.features(words, offers, forest)
        self._words = words
        starts = [leaf.start for leaf in forest.leaves]
        self._marks = np.column_stack([starts, np.array([offer.marks for offer in offers])])
        self._meanings: dict[int, Term] = {}
        self._fragments: dict[int, Ints] = {}

    def scores(self) -> Scores:
        return self.evidence.scores(self.ranker.weights)

    def beam(self, scores: Scores, width: int = WIDTH, margin: float = MARGIN) -> list[Candidate]:
        if not self.forest:
            return []
        beam = Beam(self.forest, scores, width, margin)
        return [Candidate(beam, item) for item in beam.best]

    def meaning(self, candidate: Candidate) -> Term:
        return candidate.beam.meaning(candidate.item, self._meanings)

    def remarks(self, candidates: Sequence[Candidate], words_only: bool = False) -> Remarks:
        found = [NO_FRAGMENTS if words_only else self._fragments_of(it) for it in candidates]
        steps = [beam.steps(item) for beam, item in candidates]
        return self.ranker.critic.remarks(self._words, self._marks, found, steps)

    def _fragments_of(self, candidate: Candidate) -> Ints:
        if (key := candidate.beam.key(candidate.item)) not in self._fragments:
            self._fragments[key] = fragments(self.meaning(candidate))
        return self._fragments[key]

    def guesses(self, candidate: Candidate) -> tuple[str, ...]:
        notes = (self._notes[leaf] for leaf in candidate.beam.leaves(candidate.item))
        return tuple(filter(None, notes))

    def readings(self, scores: Scores) -> Iterator[Reading]:
        """Best first. Those that the critic does not see follow, in the order of a wider beam."""
        candidates = self.beam(scores)
        if not candidates:
            return
        values = beam_scores(candidates)
        close = candidates[: np.count_nonzero(values > values[0] - CRITICISED)]
        criticisms = self.remarks(close).scores(self.ranker.critic.weights)
        values += [*criticisms, *[criticisms[0]] * (len(values) - len(close))]
        total = np.logaddexp.reduce(values)
        pools: dict[Term, list[int]] = {}
        for number in np.argsort(-values[: len(close)], kind="stable").tolist():
            pools.setdefault(self.meaning(close[number]), []).append(number)
        pooled = [(float(np.logaddexp.reduce(values[it])), it[0]) for it in pools.values()]
        for score, number in sorted(pooled, key=lambda pool: -pool[0]):
            yield Reading(close[number], score, np.exp(score - total))

        seen = set(pools)
        for candidate in self._widening(scores):
            if (meaning := self.meaning(candidate)) not in seen:
                seen.add(meaning)
                score = min(score, float(candidate.beam.scores[candidate.item] + criticisms[0]))
                yield Reading(candidate, score, np.exp(score - total))

    def _widening(self, scores: Scores) -> Iterator[Candidate]:
        width = WIDTH
        while width < MAX_WIDTH:
            width = min(4 * width, MAX_WIDTH)
            yield from (candidates := self.beam(scores, width, np.inf))
            if len(candidates) < width:
                return


def beam_scores(candidates: Sequence[Candidate]) -> Floats:
    return np.array([beam.scores[item] for beam, item in candidates])
