"""Training the ranking model, online, against the best parses that have the right meaning."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice, repeat
from math import ceil

import numpy as np

from ccglearn.core.numeric import Flags, Floats, ints
from ccglearn.core.progress import Progress, track
from ccglearn.semantic.induction.analyses import Understood
from ccglearn.semantic.model import Placed, SemanticModel
from ccglearn.semantic.scoring.confidence import Calibration
from ccglearn.semantic.scoring.fragments import fragments
from ccglearn.semantic.scoring.scores import Scores
from ccglearn.semantic.scoring.search import Candidate, beam_scores
from ccglearn.semantic.settings import Settings

TRIAL = 300
"""Lessons."""
SUFFICIENT = 0.93
UNFORESEEN = 0.01
"""The probability given to an entry that only its own pair supports."""


def teach_ranking(
    model: SemanticModel,
    understood: Sequence[Understood],
    settings: Settings,
    random: np.random.Generator,
    progress: Progress,
) -> None:
    """Learn from as many pairs as memory allows in several passes, and from any others once."""
    for pair in understood:
        model.ranker.count(pair.meaning)
    order = random.permutation(len(understood))[: settings.lessons].tolist()
    fresh = (_left_out(model, understood[it]) for it in track(order, "parsing afresh", progress))
    trial = list(islice(fresh, TRIAL))
    once, passes = max(0, len(order) - settings.revised_lessons), settings.ranking_passes
    # Where the words settle nearly everything, plausibility must not get the credit for it.
    steps = once + (len(order) - once) * (passes + 1)  # or a few less
    early = int(settings.words_first * steps) if _words_suffice(trial, settings) else 0
    words_only = chain(repeat(True, early), repeat(False))
    model.ranker.forget()
    waiting = chain(trial, fresh)
    for lesson in islice(waiting, once):
        lesson.teach(settings, next(words_only))
    lessons = list(waiting)
    # The last lessons are first an examination, which says how far to trust a parse.
    first_held = len(lessons) - len(lessons) // 4
    for number in track(range(passes + 1), "learning to rank", progress):
        if number == passes - 1:
            trials = filter(None, (lesson.examine() for lesson in lessons[first_held:]))
            model.ranker.calibration = Calibration.fit(list(trials))
        for index in random.permutation(first_held if number < passes - 1 else len(lessons)):
            lessons[index].teach(settings, next(words_only))


def _left_out(model: SemanticModel, pair: Understood) -> "Lesson":
    uses = Counter(pair.uses())
    model.count(uses, -1)
    lesson = Lesson(model, pair)
    model.count(uses)
    return lesson


def _words_suffice(trial: Sequence["Lesson"], settings: Settings) -> bool:
    """Whether, taught from words alone, the model soon gets most new lessons right."""
    outcomes = [lesson.teach(settings, words_only=True) for lesson in trial]
    return sum(outcomes[len(trial) // 2 :]) > SUFFICIENT * ceil(len(trial) / 2)


class Lesson:
    """A pair, parsed as if it had never been heard, so that it is as hard as a new sentence."""

    def __init__(self, model: SemanticModel, pair: Understood) -> None:
        """The model's ranker must have counted the pair, and its lexicon must not."""
        tokens, self._meaning, _, analyses = pair
        placed = model.place(tokens)
        self._foreseen = len(placed)
        leaves = {(start, end, offer.use): leaf for leaf, (start, end, offer) in enumerate(placed)}
        for analysis in analyses:
            for start, end, use in analysis:
                if (start, end, use) not in leaves:
                    leaves[start, end, use] = len(placed)
                    placed.append(Placed(start, end, model.offer(use, UNFORESEEN, "heard")))
        model.ranker.company.add(self._meaning, -1)
        self._search = model.search(tokens, placed)
        model.ranker.company.add(self._meaning)
        self._analyses = [[leaves[each] for each in analysis] for analysis in analyses]
        self._fragments = fragments(self._meaning)

    def teach(self, settings: Settings, words_only: bool = False) -> bool:
        """One step on the softmax margin loss, with the critic's scores and without.

        With `words_only`, nothing is learned of which meanings are plausible. Returns whether the
        best parse was right before the step.
        """
        search, ranker = self._search, self._search.ranker
        scores = search.scores()
        candidates = search.beam(scores)
        if not (right := self._judge(candidates)).any():
            candidates += self._forced(scores)
            right = self._judge(candidates)
        if right.all() or not right.any():
            return bool(right.any())
        with self._unheard():
            remarks = search.remarks(candidates, words_only)
        values, margins = beam_scores(candidates), settings.ranking_margin * ~right
        criticised = values + remarks.scores(ranker.critic.weights)
        pulls = _pulls(criticised + margins, right)
        slopes = remarks.values * pulls[remarks.owners]
        ranker.critic.weights.step(remarks.firsts, remarks.seconds, slopes, settings.ranking_rate)
        pulls = (pulls + _pulls(values + margins, right)) / 2
        evidence, slopes = search.evidence, np.zeros(len(search.evidence.values))
        for beam in dict.fromkeys(beam for beam, _ in candidates):
            own = [number for number, each in enumerate(candidates) if each.beam is beam]
            tally = beam.tally(ints([candidates[number].item for number in own]), pulls[own])
            tally.affinity[:] *= not words_only
            slopes += evidence.gradient(tally)
        ranker.weights.step(evidence.firsts, evidence.seconds, slopes, settings.ranking_rate)
        return bool(right[criticised.argmax()])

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
