"""Training the ranking model, online, against the best parses that have the right meaning."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from ccglearn.chart.scores import Scores
from ccglearn.learn.semantic.analyses import Understood
from ccglearn.learn.semantic.settings import Settings
from ccglearn.model.fragments import fragments
from ccglearn.model.search import Candidate, beam_scores
from ccglearn.model.semantic import Placed, SemanticModel
from ccglearn.numeric import Flags, Floats, ints

UNFORESEEN = 0.01
"""The probability given to an entry that only its own pair supports."""


class Lesson:
    """A pair, parsed as if it had never been heard, so that it is as hard as a new sentence."""

    def __init__(self, model: SemanticModel, pair: Understood) -> None:
        """The model's lexicon must not hold the pair's counts."""
        tokens, self._meaning, _, analyses = pair
        placed = model.place(tokens)
        self._foreseen = len(placed)
        leaves = {(start, end, offer.use): leaf for leaf, (start, end, offer) in enumerate(placed)}
        for analysis in analyses:
            for start, end, use in analysis:
                if (start, end, use) not in leaves:
                    leaves[start, end, use] = len(placed)
                    placed.append(Placed(start, end, model.offer(use, UNFORESEEN, "heard")))
        self._search = model.search(tokens, placed)
        self._analyses = [[leaves[each] for each in analysis] for analysis in analyses]
        self._fragments = fragments(self._meaning)

    def teach(self, settings: Settings) -> None:
        """One step on the softmax margin loss, with the critic's scores and without."""
        search, critic = self._search, self._search.ranker.critic
        if not search.forest:
            return
        scores = search.scores()
        candidates = search.beam(scores)
        if not (right := self._judge(candidates)).any():
            candidates += self._forced(scores)
            right = self._judge(candidates)
        if right.all() or not right.any():
            return
        values = beam_scores(candidates) + settings.ranking_margin * ~right
        with self._unheard():
            remarks = search.remarks(candidates)
        criticised = _pulls(values + remarks.scores(critic.weights), right)
        pulls = (_pulls(values, right) + criticised) / 2
        if np.abs(criticised).max() > 1e-3:
            slopes = remarks.values * criticised[remarks.owners]
            critic.weights.step(remarks.firsts, remarks.seconds, slopes, settings.ranking_rate)
        if np.abs(pulls).max() > 1e-3:
            evidence, slopes = search.evidence, np.zeros(len(search.evidence.values))
            for beam in dict.fromkeys(beam for beam, _ in candidates):
                own = [number for number, it in enumerate(candidates) if it.beam is beam]
                items = ints([candidates[number].item for number in own])
                slopes += evidence.gradient(beam.tally(items, pulls[own]))
            search.ranker.weights.step(
                evidence.firsts, evidence.seconds, slopes, settings.ranking_rate
            )

    def examine(self) -> tuple[float, int, bool] | None:
        """Parse with only the entries that other pairs gave: the share, the guesses, the
        outcome."""
        search, scores = self._search, self._search.scores()
        scores.leaves[self._foreseen :] = -np.inf
        with self._unheard():
            best = next(search.readings(scores), None)
        if best is None:
            return None
        candidate, _, share = best
        return share, len(search.guesses(candidate)), search.meaning(candidate) == self._meaning

    def _forced(self, scores: Scores) -> list[Candidate]:
        """The right parses that the pair's own entries give."""
        known = max(self._analyses, key=lambda leaves: scores.leaves[leaves].sum())
        only_known = np.full(len(scores.leaves), -np.inf)
        only_known[known] = scores.leaves[known]
        found = self._search.beam(scores._replace(leaves=only_known), margin=np.inf)
        return [it for it, is_right in zip(found, self._judge(found), strict=True) if is_right]

    def _judge(self, candidates: list[Candidate]) -> Flags:
        return np.array([self._search.meaning(it) == self._meaning for it in candidates], np.bool_)

    @contextmanager
    def _unheard(self) -> Iterator[None]:
        self._search.ranker.critic.count(self._fragments, -1)
        yield
        self._search.ranker.critic.count(self._fragments)


def _pulls(values: Floats, right: Flags) -> Floats:
    return _softmax(np.where(right, values, -np.inf)) - _softmax(values)


def _softmax(values: Floats) -> Floats:
    weights: Floats = np.exp(values - values.max())
    weights /= weights.sum()
    return weights
