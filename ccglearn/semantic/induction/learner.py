"""The learning loop of Çöltekin's "Learning a Highly Lexicalized Grammar" (2009).

For each pair: 1. segment, 2. hypothesise, 3. parse, 4. pick, 5. update. Step 1 does not depend
on the weights, so `Corpus.segment` does it once for all passes.

The loop is a Gibbs sampler. The posterior is the weight of all the parses, less a penalty for each
entry in the lexicon, and annealing leads it to one small lexicon.
"""

from collections import defaultdict
from math import inf, log
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, ints
from ccglearn.semantic.induction import inside
from ccglearn.semantic.induction.examples import Corpus, Example
from ccglearn.semantic.induction.inside import Weighted
from ccglearn.stats.counts import Counts


class Choice(NamedTuple):
    """A parse that makes sense."""

    weight: float
    """The log weight of the chart that it came from."""
    meaning: int
    """Which of the pair's candidate meanings it has."""
    steps: Ints
    counted: Ints
    """Contexts and outcomes: four for each step, its entry first, and one for each empty word."""

    def entries(self) -> list[tuple[int, int]]:
        listed = list(zip(*self.counted.tolist(), strict=True))
        return listed[: 4 * len(self.steps) : 4] + listed[4 * len(self.steps) :]


class Learner:
    """One run over a corpus."""

    def __init__(self, corpus: Corpus, random: np.random.Generator) -> None:
        self.counts = Counts()
        self.chosen: dict[Example, Choice] = {}
        self._corpus, self._settings = corpus, corpus.settings
        self._random = ints([random.integers(1 << 62)])
        self._tokens = self._empties = 0
        self.anneal(0)

    def anneal(self, step: float, takes_best: bool = False) -> None:
        """From 0 to 1, priors give way to counts, and entries come to cost their penalty."""
        settings = self._settings
        ranges = settings.template_concentration, settings.form_concentration
        template, form = (first * (last / first) ** step for first, last in ranges)
        self._concentrations = float(template), float(form)
        self._novelty = float(
            settings.novelty[0] * (settings.novelty[1] / settings.novelty[0]) ** step
        )
        self._takes_best = takes_best

    def learn(self, example: Example) -> Choice | None:
        """Steps 2 to 5, after taking back what the pair taught before."""
        self.forget(example)
        choice = self._choice(example, self._settings.pruning) or self._choice(example, 0.0)
        if not choice and self._corpus.loosen(example):
            return self.learn(example)
        if choice:
            self.update(example, choice)
        return choice

    def _choice(self, example: Example, pruning: float) -> Choice | None:
        hypotheses = self.hypothesise(example, pruning)
        return self.pick(example, hypotheses, self.parse(example, hypotheses))

    def hypothesise(self, example: Example, pruning: float) -> Weighted:
        """Step 2. Weigh every ⟨form, category, meaning⟩ that the pair's segments allow."""
        table = self.counts.table
        emptiness = self._settings.emptiness * (self._empties + 3) / (self._tokens + 10)
        return inside.weigh(
            example.segments,
            table.keys,
            table.values,
            self._concentrations,
            self._novelty,
            emptiness,
            pruning,
        )

    def parse(self, example: Example, hypotheses: Weighted) -> Floats:
        """Step 3. Parse the sentence with the hypotheses."""
        return inside.fill(example.segments, hypotheses, self._takes_best)

    def pick(self, example: Example, hypotheses: Weighted, chart: Floats) -> Choice | None:
        """Step 4. Pick a parse that makes sense, if there is one: by weight, or the best."""
        picked = inside.pick(example.segments, hypotheses, chart, self._takes_best, self._random)
        return Choice(log(picked[0]), *picked[1:]) if picked[0] else None

    def draws(self, example: Example, hypotheses: Weighted, count: int) -> list[Choice]:
        """Parses to show, drawn by flattened weights so that rivals appear. It changes nothing."""
        hypotheses = hypotheses._replace(entries=hypotheses.entries**0.25)
        chart, random = inside.fill(example.segments, hypotheses, False), ints([count])
        drawn = (
            inside.pick(example.segments, hypotheses, chart, False, random) for _ in range(count)
        )
        return [Choice(log(it[0]), *it[1:]) for it in drawn if it[0]]

    def update(self, example: Example, choice: Choice) -> None:
        """Step 5. Raise the weights of the entries that the parse used."""
        self._count(example, choice, 1)
        self.chosen[example] = choice

    def forget(self, example: Example) -> None:
        if choice := self.chosen.pop(example, None):
            self._count(example, choice, -1)

    def _count(self, example: Example, choice: Choice, times: int) -> None:
        self.counts.add(choice.counted[0], choice.counted[1], float(times))
        self._tokens += times * len(example.tokens)
        self._empties += times * (choice.counted.shape[1] - 4 * len(choice.steps))

    def users(self) -> dict[tuple[int, int], dict[Example, None]]:
        """The pairs that use each entry."""
        users: dict[tuple[int, int], dict[Example, None]] = defaultdict(dict)
        for example, choice in self.chosen.items():
            for entry in choice.entries():
                users[entry][example] = None
        return users

    def posterior(self) -> float:
        weight = sum(choice.weight for choice in self.chosen.values())
        return weight - self._settings.entry_penalty * len(self.users())

    def drop_entries(self) -> None:
        """Drop each entry, rarest first, that its pairs can do without at less than its penalty."""
        self.anneal(1, takes_best=True)
        users = self.users()
        for entry in sorted(users, key=lambda entry: len(users[entry])):
            examples = [it for it in users[entry] if entry in self.chosen[it].entries()]
            if self._do_without(entry, examples):
                for example in examples:
                    for other in self.chosen[example].entries():
                        users[other][example] = None

    def _do_without(self, entry: tuple[int, int], examples: list[Example]) -> bool:
        before, loss, pruning = {}, 0.0, self._settings.pruning
        ban = ints(entry[:1]), ints(entry[1:])
        table = self.counts.table
        for example in examples:
            before[example] = self.chosen[example]
            self.forget(example)
            old = self._choice(example, pruning)
            table.add(*ban, -1e6)
            new = self._choice(example, pruning)
            table.add(*ban, 1e6)
            loss += old.weight - new.weight if old and new and entry not in new.entries() else inf
            if (
                not new
                or loss > self._settings.drop_penalty
                or (self.counts.count(*ints(new.entries()).T.copy()) <= 0).any()
            ):
                for each, choice in before.items():
                    self.forget(each)
                    self.update(each, choice)
                return False
            self.update(example, new)
        return True
