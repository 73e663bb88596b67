"""Training the weights, against the best derivations that have the right meaning."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

import numpy as np

from ccglearn.core.numeric import Flags, Ints, PairTable
from ccglearn.core.progress import Progress, track
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import without_repeats
from ccglearn.semantic.candidates.guessing import RARE
from ccglearn.semantic.candidates.lending import EMPTY, EMPTY_AT_END
from ccglearn.semantic.grammar import LearnedGrammar
from ccglearn.semantic.refinement.phrases import Analysis, Span
from ccglearn.semantic.scoring import confidence
from ccglearn.semantic.scoring.features import CLASH
from ccglearn.semantic.scoring.leaves import Block, Candidate, Weighted
from ccglearn.semantic.scoring.meanings import Meanings
from ccglearn.semantic.scoring.oracle import Oracle, pulls
from ccglearn.semantic.scoring.readings import Reading, readings
from ccglearn.semantic.scoring.scorer import Parameters, Scorer
from ccglearn.semantic.scoring.search import Beam, Placed
from ccglearn.semantic.settings import Settings
from ccglearn.stats.loglinear import Weights

USUAL_LENGTH = 9
"""A longer sentence takes more of the effort."""
MOST_HELD_OUT = 400
SHORTEST_SALAD = 6
"""So many words, shuffled, are hardly ever a sentence. No meaning for them is right."""
SETTLED = 0.005
"""A pair that pulls less than this teaches nothing."""
UNFORESEEN = 0.01
"""The chance of an entry that only its own pair supports."""


def effort_of_length(tokens: int) -> float:
    return max(1, tokens / USUAL_LENGTH) ** 2


def train_weights(
    grammar: LearnedGrammar,
    signature: Signature,
    settings: Settings,
    analyses: Sequence[Analysis],
    progress: Progress,
) -> Parameters:
    """The last quarter is held out at first, and shows how far a parse can be trusted."""
    weights, random = Weights(), np.random.default_rng(settings.seed)
    scorer = Scorer(
        grammar, signature, settings, Parameters(weights, PairTable(), confidence.PRIOR)
    )
    order = random.permutation(len(analyses))[: settings.weight_effort].tolist()
    meanings = Meanings(scorer.leaves)
    examples = [
        Example(scorer, weights, meanings, analyses[it])
        for it in track(order, "parsing afresh", progress)
    ]
    for example in examples:
        example.count(1)
    sizes = (effort_of_length(len(analyses[it].tokens)) for it in order)
    passes = settings.fitted_to(round(sum(sizes))).weight_passes
    held = examples[: min(MOST_HELD_OUT, len(examples) // 4)]
    for _ in track(range(max(1, passes - 1)), "learning the weights", progress):
        for index in random.permutation(len(examples) - len(held)).tolist():
            examples[len(held) + index].teach()
    scorer.merges = sum(example.gain_from_merging() for example in held) > 0
    trials = [it for example in held for it in example.examine(random)]
    for example in [*held, *held] if passes > 2 else ():
        example.teach()
    for index in random.permutation(len(examples) if passes > 1 else len(held)).tolist():
        examples[index].teach()
    weights.settle()
    tables = (
        PairTable.of(firsts, seconds, values[:, 0])
        for firsts, seconds, values in (weights.items(), scorer.preferences.items())
    )
    return Parameters(next(tables), next(tables), confidence.fit(trials), scorer.merges)


class Example:
    """A pair, parsed without the entries that only it supplied, as a new sentence would be."""

    def __init__(
        self, scorer: Scorer, weights: Weights, meanings: Meanings, analysis: Analysis
    ) -> None:
        self._scorer, self._weights = scorer, weights
        self._tokens, self._meaning = analysis.tokens, analysis.meaning
        phrases = [it for it in analysis.root.walk() if it.span]
        self._own = Counter(it.entry for it in phrases)
        self._words, self._placed = self._without_own(analysis.tokens)
        self._is_gold, self._is_foreseen = self._mark({it.span: it.entry for it in phrases})
        self._oracle = Oracle(meanings, analysis)
        gold = np.concatenate([found.rows for *_, found in self._placed])[self._is_gold]
        self._counted = np.hstack([scorer.dependencies(self._meaning), scorer.neighbours(gold)])

    def _without_own(self, tokens: Sequence[str]) -> tuple[Ints, Placed]:
        """The codes and the candidates of these tokens, had the pair not been heard."""
        scorer, lexicon = self._scorer, self._scorer.factored
        rare = {
            word
            for it, count in self._own.items()
            if lexicon.counts[it.form][lexicon.uses[it]] <= count * (1 + RARE)
            for word in (it.form, *it.form.split(" "))
        }

        def block(form: str, is_token: bool, may_end: bool) -> Block:
            is_changed = form in rare or form not in lexicon.counts
            return (scorer.leaves.block if is_changed else scorer.block)(form, is_token, may_end)

        for entry, count in self._own.items():
            lexicon.add(entry, -count)
        found = scorer.words(tokens), scorer.place(tokens, block)
        for entry, count in self._own.items():
            lexicon.add(entry, count)
        return found

    def _mark(self, wanted: Mapping[Span | None, Entry]) -> tuple[Flags, Flags]:
        """Whether each candidate is the pair's own, and whether other pairs gave reason to try it.

        Those of its own entries that are missing are added."""
        is_gold, is_foreseen = [], []
        for number, (start, end, block) in enumerate(self._placed):
            is_foreseen += [True] * len(block.candidates)
            if not (entry := wanted.get((start, end))):
                is_gold += [False] * len(block.candidates)
                continue
            use = self._scorer.factored.uses[entry]
            alike = (EMPTY, EMPTY_AT_END) if use == EMPTY else (use,)
            is_gold += (marks := [it.use in alike for it in block.candidates])
            if not any(marks):
                own = Weighted(Candidate(entry.form, use, entry), UNFORESEEN, "heard")
                self._placed[number] = start, end, block.joined(self._scorer.leaves.block_of([own]))
                is_gold.append(True)
                is_foreseen.append(False)
        return np.array(is_gold), np.array(is_foreseen)

    def count(self, times: float) -> None:
        self._scorer.preferences.add(self._counted[0], self._counted[1], float(times))

    def gain_from_merging(self) -> int:
        """1 if its best parse is right only with repeated conjuncts merged, -1 if only without."""
        if self._meaning != without_repeats(self._meaning):
            return -1
        if len(set(self._tokens)) == len(self._tokens):
            return 0
        best = (it.derivation.meaning for it in islice(self._readings(), 1))
        return sum(it != self._meaning == without_repeats(it) for it in best if it)

    def _readings(self) -> Iterator[Reading]:
        search = self._scorer.search(self._words, self._placed)
        search.forbid(np.flatnonzero(~self._is_foreseen))
        return readings(self._scorer, search)

    def examine(self, random: np.random.Generator) -> list[tuple[list[float], bool]]:
        """The clues and the outcome of its best parse, and of that of its words shuffled."""
        scorer, tokens = self._scorer, self._tokens
        self.count(-1)
        best = islice(self._readings(), 1)
        trials = [(it.clues, it.derivation.meaning == self._meaning) for it in best]
        if len(tokens) >= SHORTEST_SALAD and scorer.settings.units.are_forms:
            search = scorer.search(*self._without_own(random.permutation(tokens).tolist()))
            trials += [(it.clues, False) for it in islice(readings(scorer, search), 1)]
        self.count(1)
        return trials

    def teach(self) -> None:
        """One step on the softmax margin loss."""
        scorer = self._scorer
        self.count(-1)
        search = scorer.search(self._words, self._placed)
        is_gold = np.zeros(len(search.scores), np.bool_)
        is_gold[: len(self._is_gold)] = self._is_gold
        search.shortfalls[is_gold] = 0
        search.forbid(np.flatnonzero(~self._is_foreseen))
        beams = list(filter(None, [search.likely()]))
        if beams and not self._oracle(beams[0]).any():
            beams += filter(None, [search.among(is_gold, 32, np.inf)])
        if beams:
            right = np.concatenate(list(map(self._oracle, beams)))
            if right.any() and not right.all():
                self._step(beams, right)
        self.count(1)

    def _step(self, beams: list[Beam], right: Flags) -> None:
        settings, tables = self._scorer.settings, self._scorer.tables()
        values = np.concatenate([it.values[it.first :] for it in beams])
        if (slopes := pulls(values, right, settings.margin)).max() > SETTLED:
            shares = np.split(slopes, [len(beams[0].best())])
            found = np.concatenate(
                [it.gradient(tables, share) for it, share in zip(beams, shares, strict=False)]
            )
            found = found[found[:, 0] != CLASH]  # no training pair can show that one may be right
            firsts, seconds = found[:, :2].T.astype(np.int64, order="C")
            self._weights.step(firsts, seconds, found[:, 2].copy(), settings.learning_rate)
