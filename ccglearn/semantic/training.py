"""Training from pairs: run the loop, write its grammar, and learn the weights."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import compress, product, starmap

import numpy as np

from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet, track
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.grammar.rule_sets import DISPLACEMENTS
from ccglearn.logic.notations.conventions import signature_of
from ccglearn.logic.terms import constants
from ccglearn.semantic.induction.examples import Corpus, Example, Reading
from ccglearn.semantic.induction.learner import Learner
from ccglearn.semantic.induction.nodes import Unlearnable
from ccglearn.semantic.induction.noise import find_noise
from ccglearn.semantic.induction.reading_off import Reader
from ccglearn.semantic.induction.trace import Trace, learn_traced
from ccglearn.semantic.model import Contents, SemanticModel
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.record import Row, TrainingRecord
from ccglearn.semantic.refinement.hopping import is_in_order
from ccglearn.semantic.refinement.phrases import Analysis
from ccglearn.semantic.refinement.writing import write_grammar
from ccglearn.semantic.scoring.entry_weights import weight_shifts
from ccglearn.semantic.scoring.training import train_weights
from ccglearn.semantic.settings import Settings
from ccglearn.semantic.templates import Factoring
from ccglearn.text.tokens import Units

Observer = Callable[[int, Sequence[Pair], Callable[[bool], SemanticModel]], None]
"""Online, is told how many of the pairs are done, and can ask for the model as it stands, with
its weights trained or not."""

USUAL_SPLITS = 150
"""A pair whose meaning splits in more ways takes more of the effort."""
REPETITIVE, ENOUGH = 100, 10
"""Pairs for each word: in a repetitive corpus, and in the sample of it that the chains run on."""
REVIEW_GROWTH = 1.25
"""Online, the types are revised each time the corpus has grown by this factor."""


def train(
    pairs: Sequence[Pair],
    seeds: Lexicon,
    settings: Settings,
    progress: Progress = quiet,
    trace: Callable[[Trace], None] | None = None,
    observer: Observer | None = None,
) -> SemanticModel:
    """Learn a model. `trace` sees each pair of the last pass."""
    if not pairs:
        raise InputError("there are no pairs to learn from")
    if meaningless := [entry for entry in seeds if entry.meaning is None]:
        log.warning(f"Left out {len(meaningless)} seed entries with no meaning: {meaningless[0]}")
    if unused := [it for it in seeds.rules[1:] if it not in DISPLACEMENTS]:
        log.warning(f"A learned grammar has no use for the seed's rules: {', '.join(unused)}")
    training = Training(pairs, seeds, settings, progress, trace)
    learner = training.online(observer) if settings.online else training.in_passes()
    if not learner.chosen:
        raise InputError("none of the pairs could be learned from")
    analyses = training.analyses(learner)
    del learner  # its tables are most of the memory, which the weights can now have
    model = training.model(analyses, len(pairs))
    model.distrusted = training.noise
    lexicon, used = model.lexicon, len(pairs) - len(training.noise) - training.skipped
    log.info(
        f"Learned {len(lexicon):,} entries for {len(lexicon.by_form):,} forms"
        + f", {len(seeds):,} of them given," * bool(len(seeds))
        + f" from {used:,} of {len(pairs):,} pairs."
        + f" {len(training.noise):,} were left out as noise." * bool(training.noise)
    )
    return model


def effort_of(example: Example) -> float:
    """As how many usual pairs it counts."""
    return max(1, len(example.segments.rows) / USUAL_SPLITS)


def _warn(pair: Pair, cause: str) -> None:
    log.warning(f"{pair.place or pair.sentence}: skipped this pair, since {cause}")


class Training:
    def __init__(
        self,
        pairs: Sequence[Pair],
        seeds: Lexicon,
        settings: Settings,
        progress: Progress,
        trace: Callable[[Trace], None] | None,
        on_skip: Callable[[Pair, str], None] = _warn,
    ) -> None:
        self.pairs, self.settings, self.progress, self.trace = pairs, settings, progress, trace
        entries, notation = [it for it in seeds if it.meaning is not None], pairs[0].notation
        self.seeds = Lexicon(
            entries, seeds.start, notation, settings.units, seeds.rules, seeds.type_changes
        )
        meanings = [
            *(it for pair in pairs for it in pair.meanings),
            *(it.meaning for it in entries if it.meaning),
        ]
        self.corpus = Corpus(self.seeds, signature_of(notation, meanings), settings)
        if settings.units is Units.MORPHS and not settings.online:
            self.corpus.learn_morphs(pairs)
        self.sentences = list(map(self.corpus.cut, pairs))
        self.random = np.random.default_rng(settings.seed)
        self.noise: list[Pair] = []
        self.skipped, self._on_skip = 0, on_skip

    def online(self, observer: Observer | None) -> Learner:
        """One pass, in order. Nothing that is done at a pair depends on later ones."""
        corpus, learner, reviewed = self.corpus, Learner(self.corpus, self.random), 0
        learner.anneal(self.settings.online_annealing, takes_best=True)
        for done, pair in enumerate(track(self.pairs, "learning", self.progress), 1):
            with self.skipping([pair]):
                reading = corpus.read(pair)
                if done >= REVIEW_GROWTH * reviewed:
                    corpus.types.settle()
                    reviewed = done
                corpus.alignment.learn(reading.grid)
                self._learn(learner, corpus.segment(reading))
            if observer and learner.chosen:
                observer(done, self.pairs, partial(self._model_so_far, learner, done))
        return learner

    def in_passes(self) -> Learner:
        """Run several chains, keep the likeliest, and drop the entries that it does not need."""
        copies = self._examples()
        examples = list(copies)
        sample = self._enough(examples)
        settings = self.settings.fitted_to(round(sum(map(effort_of, sample))))
        lengths = np.array([len(example.tokens) for example in sample])
        learners = [Learner(self.corpus, self.random, settings) for _ in range(settings.chains)]
        steps = list(product(learners, range(settings.passes - 1)))
        for learner, number in track(steps, "learning the lexicon", self.progress):
            learner.anneal(number / max(1, settings.passes - 2))
            # Short sentences come first, as they leave fewer ways to go wrong.
            spread = 3 if number == 0 else 1 << 20
            for index in np.argsort(lengths + spread * self.random.random(len(sample))).tolist():
                learner.learn(sample[index])
        best = max(learners, key=Learner.posterior)
        best.anneal(1, takes_best=True)
        for example in examples:
            with self.skipping(copies[example]):
                self._learn(best, example)
        if settings.uses("dropping"):
            best.drop_templates()
            best.drop_entries()
        best.chosen = {it: best.chosen[it] for it in examples if it in best.chosen}
        return best

    def _enough(self, examples: list[Example]) -> list[Example]:
        """What the chains run on. A repetitive corpus gains more from rivals than from size."""
        words = len({token for it in examples for token in it.tokens})
        if not self.settings.units.are_forms or len(examples) <= REPETITIVE * words:
            return examples
        return [examples[it] for it in self.random.permutation(len(examples))[: ENOUGH * words]]

    def analyses(self, learner: Learner) -> list[Analysis]:
        reader = Reader(self.corpus)
        return list(filter(is_in_order, starmap(reader.analysis, learner.chosen.items())))

    def _model_so_far(self, learner: Learner, done: int, weighs: bool = True) -> SemanticModel:
        return self.model(self.analyses(learner), done, weighs)

    def model(self, analyses: list[Analysis], done: int, weighs: bool = True) -> SemanticModel:
        corpus, settings = self.corpus, self.settings
        grammar = write_grammar(analyses, self.seeds, Factoring(corpus.signature), settings)
        parameters = train_weights(
            grammar, corpus.signature, settings, analyses * weighs, self.progress
        )
        if weighs and settings.uses("entry-weights"):
            shifts = weight_shifts(grammar, corpus.signature, settings, analyses)
            grammar = replace(grammar, shifts=shifts)
        record = TrainingRecord(
            list(map(Row.of, self.pairs[:done] if weighs else ())),
            Counter(map(" ".join, self.sentences[:done])),
        )
        return SemanticModel(Contents(grammar, corpus.signature, settings, parameters, record))

    def readings(self) -> list[tuple[Reading, list[Pair]]]:
        """One for each pair that is no noise, with its copies. A repeated pair says nothing new."""
        names = [[name for it in pair.meanings for name in constants(it)] for pair in self.pairs]
        is_noise = find_noise(self.sentences, names) & self.settings.uses("noise-filter")
        self.noise = list(compress(self.pairs, is_noise))
        copies: dict[object, list[Pair]] = {}
        for pair in compress(self.pairs, ~is_noise):
            copies.setdefault(pair[:3], []).append(pair)
        readings = []
        for pairs in copies.values():
            with self.skipping(pairs):
                readings.append((self.corpus.read(pairs[0]), pairs))
        self.corpus.types.settle()
        for number, (reading, _) in product(range(self.settings.alignment_passes), readings):
            self.corpus.alignment.learn(reading.grid, evenly=number == 0)
        return readings

    def _examples(self) -> dict[Example, list[Pair]]:
        examples = {}
        for reading, pairs in track(self.readings(), "splitting meanings", self.progress):
            with self.skipping(pairs):
                examples[self.corpus.segment(reading)] = pairs
        return examples

    def _learn(self, learner: Learner, example: Example) -> None:
        """In the last pass."""
        if self.trace:
            self.trace(learn_traced(learner, self.corpus, example))
        else:
            learner.learn(example)
        if example not in learner.chosen:
            raise Unlearnable("its sentence has too few words for its meaning")

    @contextmanager
    def skipping(self, pairs: Sequence[Pair]) -> Iterator[None]:
        try:
            yield
        except Unlearnable as error:
            self.skipped += len(pairs)
            for pair in pairs:
                self._on_skip(pair, str(error))
