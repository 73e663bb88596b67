"""The learning loop of Çöltekin's "Learning a Highly Lexicalized Grammar" (2009).

For each pair: 1. segment, 2. hypothesise, 3. parse, 4. pick, 5. update. Step 1 does not depend
on the weights, so `Corpus.segment` does it once for all passes.

The loop is a Gibbs sampler. The posterior is the weight of all the parses, less a penalty for each
entry in the lexicon, and annealing leads it to one small lexicon.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import inf, log
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Ints, ints
from ccglearn.semantic.induction import inside
from ccglearn.semantic.induction.examples import Corpus, Example
from ccglearn.semantic.induction.hypotheses import Weighted, weigh
from ccglearn.semantic.induction.inside import Cells
from ccglearn.semantic.settings import Settings
from ccglearn.stats.counts import Counts

Counted = tuple[int, int]
"""A context and an outcome."""

PATIENCE = 1, 1.5, 2.5
"""The powers of the pruning under which a pair is tried, until it has a parse."""
BAN = 1e6


class Choice(NamedTuple):
    """A parse that makes sense."""

    weight: float
    """The log weight of the chart that it came from."""
    meaning: int
    """Which of the pair's candidate meanings it has."""
    steps: Ints
    counted: Ints
    """Contexts and outcomes: four for each step, its entry first, and one for each empty word."""

    @classmethod
    def of(cls, weight: float, meaning: int, steps: Ints, counted: Ints) -> Choice:
        """From what `inside.pick` found. Copies let go of the room that it did not need."""
        return cls(log(weight), meaning, steps.copy(), counted.T.copy())

    def entries(self) -> list[Counted]:
        (contexts, outcomes), end = self.counted.tolist(), 4 * len(self.steps)
        places = *range(0, end, 4), *range(end, len(contexts))
        return [(contexts[it], outcomes[it]) for it in places]

    def templates(self) -> list[Counted]:
        return list(zip(*self.counted[:, 1 : 4 * len(self.steps) : 4].tolist(), strict=True))


class Learner:
    """One run over a corpus."""

    def __init__(
        self, corpus: Corpus, random: np.random.Generator, settings: Settings | None = None
    ) -> None:
        """`settings` are those of the corpus, fitted to its size."""
        self.counts = Counts()
        self.chosen: dict[Example, Choice] = {}
        self._corpus, self._settings = corpus, settings or corpus.settings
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
        prunings = (self._settings.pruning**power for power in PATIENCE)
        choice = next(filter(None, (self._choice(example, it) for it in prunings)), None)
        if not choice and self._corpus.loosen(example):
            return self.learn(example)
        if choice:
            self.update(example, choice)
        return choice

    def _choice(self, example: Example, pruning: float) -> Choice | None:
        hypotheses = self.hypothesise(example, pruning)
        return self.pick(example, hypotheses, self.parse(example, hypotheses, pruning))

    def hypothesise(self, example: Example, pruning: float) -> Weighted:
        """Step 2. Weigh every ⟨form, category, meaning⟩ that the pair's segments allow."""
        table = self.counts.table
        emptiness = self._settings.emptiness * (self._empties + 3) / (self._tokens + 10)
        return weigh(
            example.segments,
            table.keys,
            table.values,
            self._concentrations,
            self._novelty,
            emptiness,
            pruning,
        )

    def parse(self, example: Example, hypotheses: Weighted, pruning: float = 0.0) -> Cells:
        """Step 3. Parse the sentence with the hypotheses."""
        return inside.fill(example.segments, hypotheses, self._takes_best, pruning**2)

    def pick(self, example: Example, hypotheses: Weighted, chart: Cells) -> Choice | None:
        """Step 4. Pick a parse that makes sense, if there is one: by weight, or the best."""
        picked = inside.pick(example.segments, hypotheses, chart, self._takes_best, self._random)
        return Choice.of(*picked) if picked[0] else None

    def draws(self, example: Example, hypotheses: Weighted, count: int) -> list[Choice]:
        """Parses to show, drawn by flattened weights so that rivals appear. It changes nothing."""
        hypotheses = hypotheses._replace(entries=hypotheses.entries**0.25)
        chart, random = (
            inside.fill(example.segments, hypotheses, False, self._settings.pruning**2),
            ints([count]),
        )
        drawn = (
            inside.pick(example.segments, hypotheses, chart, False, random) for _ in range(count)
        )
        return [Choice.of(*it) for it in drawn if it[0]]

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

    def users(self) -> dict[Counted, dict[Example, None]]:
        """The pairs that use each entry."""
        users: dict[Counted, dict[Example, None]] = defaultdict(dict)
        for example, choice in self.chosen.items():
            for entry in choice.entries():
                users[entry][example] = None
        return users

    def posterior(self) -> float:
        weight = sum(choice.weight for choice in self.chosen.values())
        return weight - self._settings.entry_penalty * len(self.users())

    def drop_templates(self) -> None:
        """Parse all the users of a template again without it, and keep that if it is likelier.

        One pair at a time could never move a constant off many words, since each holds the rest.
        """
        self.anneal(1, takes_best=True)
        users: defaultdict[Counted, dict[Example, None]] = defaultdict(dict)
        entries: defaultdict[Counted, set[Counted]] = defaultdict(set)
        for example, choice in self.chosen.items():
            for template, entry in zip(choice.templates(), choice.entries(), strict=False):
                users[template][example] = None
                entries[template].add(entry)
        effort = min(self._settings.revisions * len(self.chosen), self._settings.effort // 6)
        for template in sorted(users, key=lambda it: len(users[it])):
            examples = [it for it in users[template] if template in self.chosen[it].templates()]
            if len(entries[template]) > 1 and (effort := effort - len(examples)) >= 0:
                self._try_without(template, examples)

    def _try_without(self, template: Counted, examples: list[Example]) -> None:
        before = {it: self.chosen[it] for it in examples}
        old = self._settled(examples)
        for example in examples:
            self.forget(example)
        with self._banning(template):
            new = self._settled(examples) and self._settled(examples)
        if not (
            old
            and new
            and new[0] - self._cost(new[1] - old[1]) > old[0] - self._cost(old[1] - new[1])
        ):
            self._restore(before)

    def _settled(self, examples: list[Example]) -> tuple[float, set[Counted]] | None:
        """Parse them in turn. Returns their weight, and the entries that only they use."""
        uses: Counter[Counted] = Counter()
        weight = 0.0
        for example in examples:
            self.forget(example)
            if not (choice := self._choice(example, self._settings.pruning)):
                return None
            self.update(example, choice)
            uses.update(choice.entries())
            weight += choice.weight
        totals = self.counts.count(*ints(list(uses)).reshape(-1, 2).T.copy())
        return weight, {it for it, total in zip(uses, totals, strict=True) if total <= uses[it]}

    def _cost(self, entries: set[Counted]) -> float:
        return self._settings.entry_penalty * len(entries)

    def _restore(self, choices: Mapping[Example, Choice]) -> None:
        for example, choice in choices.items():
            self.forget(example)
            self.update(example, choice)

    @contextmanager
    def _banning(self, counted: Counted) -> Iterator[None]:
        """What has a negative count is not hypothesised."""
        place = ints(counted[:1]), ints(counted[1:])
        self.counts.table.add(*place, -BAN)
        yield
        self.counts.table.add(*place, BAN)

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

    def _do_without(self, entry: Counted, examples: list[Example]) -> bool:
        before, loss, pruning = {}, 0.0, self._settings.pruning
        for example in examples:
            before[example] = self.chosen[example]
            self.forget(example)
            old = self._choice(example, pruning)
            with self._banning(entry):
                new = self._choice(example, pruning)
            loss += old.weight - new.weight if old and new and entry not in new.entries() else inf
            if (
                not new
                or loss > self._settings.drop_penalty
                or (self.counts.count(*ints(new.entries()).T.copy()) <= 0).any()
            ):
                self._restore(before)
                return False
            self.update(example, new)
        return True
