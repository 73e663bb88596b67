"""Training the ranking model, online, against the best parses that have the right meaning."""

import numpy as np

from ccglearn.chart.beam import Beam
from ccglearn.learn.semantic.analyses import Understood
from ccglearn.learn.semantic.settings import Settings
from ccglearn.model.search import MARGIN, POOLING, WIDTH, pooled
from ccglearn.model.semantic import Placed, SemanticModel
from ccglearn.numeric import Flags, Floats, ints

UNFORESEEN = 0.01
"""The probability given to an entry that only its own pair supports."""


class Lesson:
    """A pair, parsed as if it had never been heard, so that it is as hard as a new sentence."""

    def __init__(self, model: SemanticModel, pair: Understood) -> None:
        """`model` must not hold the pair's counts."""
        tokens, self._meaning, _, analyses = pair
        self._is_right: dict[int, bool] = {}
        placed = model.place(tokens)
        self._is_guess = [bool(each.offer.note) for each in placed]
        leaves = {(start, end, offer.use): leaf for leaf, (start, end, offer) in enumerate(placed)}
        for analysis in analyses:
            for start, end, use in analysis:
                if (start, end, use) not in leaves:
                    leaves[start, end, use] = len(placed)
                    placed.append(Placed(start, end, model.ranker.offer(use, UNFORESEEN, "heard")))
        self._forest, self._features = model.chart(tokens, placed)
        self._analyses = [[leaves[each] for each in analysis] for analysis in analyses]
        self._weights = model.ranker.weights

    def teach(self, settings: Settings) -> None:
        """One AdaGrad step on the softmax margin loss."""
        if not self._forest:
            return
        scores = self._features.scores(self._weights)
        beam = Beam(self._forest, scores, WIDTH, MARGIN)
        items = ints(beam.best)
        found = [(beam, items)]
        values, right = beam.scores[items], self._judge(beam)
        if not right.any():
            known = max(self._analyses, key=lambda leaves: scores.leaves[leaves].sum())
            only_known = np.full(len(scores.leaves), -np.inf)
            only_known[known] = scores.leaves[known]
            forced = Beam(self._forest, scores._replace(leaves=only_known), WIDTH)
            forced_items = ints(forced.best)[self._judge(forced)]
            if not len(forced_items):
                return
            found.append((forced, forced_items))
            values = np.concatenate([values, forced.scores[forced_items]])
            right = np.concatenate([right, np.ones(len(forced_items), np.bool_)])
        wanted = _softmax(np.where(right, values, -np.inf))
        expected = _softmax(values + settings.ranking_margin * ~right)
        pulls = wanted - expected
        if np.abs(pulls).max() > 1e-3:
            gradient = np.zeros(len(self._features.values))
            for source, chosen in found:
                gradient += self._features.gradient(source.tally(chosen, pulls[: len(chosen)]))
                pulls = pulls[len(chosen) :]
            self._step(gradient, settings.ranking_rate)

    def examine(self) -> tuple[float, int, bool] | None:
        """Parse with only the entries that other pairs gave: the share, the guesses, the
        outcome."""
        scores = self._features.scores(self._weights)
        scores.leaves[len(self._is_guess) :] = -np.inf
        if not self._forest or not (beam := Beam(self._forest, scores, WIDTH, MARGIN)).best:
            return None
        score, item = pooled(beam, POOLING)[0]
        share = np.exp(score - np.logaddexp.reduce(beam.scores[beam.best]))
        guesses = sum(self._is_guess[leaf] for leaf in beam.leaves(item))
        return share, guesses, beam.derivation(item).meaning == self._meaning

    def _judge(self, beam: Beam) -> Flags:
        for item in beam.best:
            if beam.key(item) not in self._is_right:
                self._is_right[beam.key(item)] = beam.derivation(item).meaning == self._meaning
        return np.array([self._is_right[beam.key(item)] for item in beam.best], np.bool_)

    def _step(self, gradient: Floats, rate: float) -> None:
        used = np.flatnonzero(np.abs(gradient) > 1e-4)
        rows = self._weights.rows(self._features.firsts[used], self._features.seconds[used])
        rows, places = np.unique(rows, return_inverse=True)
        summed = np.bincount(places, gradient[used])
        weights, squares = self._weights.values.T
        squares[rows] += summed**2
        weights[rows] += rate * summed / np.sqrt(1 + squares[rows])


def _softmax(values: Floats) -> Floats:
    weights: Floats = np.exp(values - values.max())
    weights /= weights.sum()
    return weights
