"""Training from pairs: run the loop, collect its entries, and teach the ranking model."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, compress, product

import numpy as np

from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet, track
from ccglearn.grammar.categories import S
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.logic.terms import constants
from ccglearn.morphology.model import Morphology
from ccglearn.semantic.induction.analyses import Lexicographer, Sketch, Understood, refactor
from ccglearn.semantic.induction.examples import Corpus, Example
from ccglearn.semantic.induction.learner import Choice, Learner
from ccglearn.semantic.induction.noise import find_noise
from ccglearn.semantic.induction.selection import informative
from ccglearn.semantic.induction.splitting import Unlearnable
from ccglearn.semantic.induction.trace import Trace, learn_traced
from ccglearn.semantic.lexicon.factored import FactoredLexicon
from ccglearn.semantic.lexicon.features import Features
from ccglearn.semantic.lexicon.inflection import inflections
from ccglearn.semantic.model import SemanticModel
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.refinement.refinement import learn_features
from ccglearn.semantic.scoring.ranking import Ranker
from ccglearn.semantic.scoring.training import Lesson, teach_ranking
from ccglearn.semantic.settings import Settings
from ccglearn.text.tokens import Units, Vocabulary

Observer = Callable[[int, Sequence[Pair], Callable[[], SemanticModel]], None]
"""Online, is told how many of the pairs are done, and can ask for the model as it stands."""

REVIEW_GROWTH = 1.25
"""Online, categories and guesses are revised each time the corpus has grown by this factor."""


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
    cut = Vocabulary(seeds.by_form, settings.units).cut
    sentences = [cut(pair.sentence) for pair in pairs]
    studied, noise = pairs, []
    if not settings.online:
        names = [[name for it in pair.meanings for name in constants(it)] for pair in pairs]
        is_noise = find_noise(sentences, names)
        noise, studied = list(compress(pairs, is_noise)), list(compress(pairs, ~is_noise))
        studied = informative(studied, list(compress(sentences, ~is_noise)), settings)
    familiar = len(pairs) - len(noise) - len(studied)
    training = _Training(studied, seeds, settings.fitted_to(len(studied)), progress, trace)
    if settings.online:
        training.online(observer)
    else:
        training.in_passes()
    if not training.chosen:
        raise InputError("none of the pairs could be learned from")
    training.ranker.settle()
    model, _ = training.assemble()
    model.features = training.features()
    model.distrusted = noise
    model.heard = Counter(map(" ".join, sentences))
    log.info(
        f"Learned {sum(map(len, model.factored.heard.values())):,} entries"
        f" for {len(model.factored.heard):,} forms"
        f" from {len(training.chosen):,} of {len(pairs):,} pairs."
        + f" {familiar:,} had nothing new." * bool(familiar)
        + f" {len(model.distrusted):,} were distrusted." * bool(model.distrusted)
    )
    return model


class _Training:
    def __init__(
        self,
        pairs: Sequence[Pair],
        seeds: Lexicon,
        settings: Settings,
        progress: Progress,
        trace: Callable[[Trace], None] | None,
    ) -> None:
        self.pairs = pairs
        self.settings = settings
        self.progress = progress
        self.trace = trace
        self.corpus = Corpus(seeds, settings)
        self.ranker = Ranker()
        self._morphology: Morphology | None = None
        self._best_run: dict[int, Sketch] = {}
        self.chosen: dict[int, list[Sketch]] = {}
        """The parses kept for each pair, by its number."""

    def online(self, observer: Observer | None) -> None:
        """One pass, in order. Nothing that is done at a pair depends on later ones."""
        learner = Learner(self.corpus, None)
        model, _ = self.assemble()
        writer, reviewed = Lexicographer(self.corpus), 0
        for done, pair in enumerate(track(self.pairs, "learning", self.progress)):
            if observer:
                observer(done, self.pairs, self._snapshot)
            with _skipping(pair):
                reading = self.corpus.read(pair)
                self.corpus.associations.learn(reading.grid)
                example = self.corpus.segment(reading)
                choice = self._learn(learner, example, self.settings.online_maturity, True)
                if not choice:
                    raise Unlearnable(_NO_PARSE)
                self.chosen[done] = [Sketch.of(example, choice)]
                heard = writer.understand(self.chosen[done])
                self.ranker.count(heard.meaning)
                if done % (1 + done // self.settings.online_lessons) == 0:
                    Lesson(model, heard).teach(self.settings)
                model.count(Counter(heard.uses()))
                if len(self.chosen) > REVIEW_GROWTH * reviewed:
                    model, _ = self.assemble()
                    writer, reviewed = Lexicographer(self.corpus), len(self.chosen)
        if observer:
            observer(len(self.pairs), self.pairs, self._snapshot)

    def _snapshot(self) -> SemanticModel:
        """With a ranker of its own, so that looking at it changes nothing."""
        model, _ = self.assemble()
        model.ranker = self.ranker.copy()
        model.heard = Counter(" ".join(each[0].tokens) for each in self.chosen.values())
        return model

    def in_passes(self) -> None:
        random = np.random.default_rng(self.settings.seed)
        examples = self._examples()
        self._morphology = inflections([example.tokens for example in examples], self.settings)
        self._sample(examples, random)
        self.chosen = dict(sorted(self.chosen.items()))
        for number, example in enumerate(examples):
            if number not in self.chosen:
                _report(example.pair, _NO_PARSE)
        del examples  # their charts are most of the memory
        teach_ranking(*self.assemble(), self.settings, random, self.progress)

    def assemble(self) -> tuple[SemanticModel, list[Understood]]:
        """The model that the parses chosen so far give, and those parses."""
        settings, writer = self.settings, Lexicographer(self.corpus)
        understood = list(map(writer.understand, self.chosen.values()))
        refactor(understood)
        samples = 1 if settings.online else settings.chains * settings.kept_passes
        factored = FactoredLexicon(samples, writer.seeds())
        factored.add(Counter(chain.from_iterable(pair.uses() for pair in understood)))
        declared = set(self.corpus.seeds.start) - {S}
        start = sorted({pair.category for pair in understood} | declared, key=str)
        notation = self.pairs[0].notation
        model = SemanticModel(
            factored, self.ranker, start, notation, settings.units, self._morphology
        )
        return model, understood

    def features(self) -> Features:
        """From the parses of the most compact run, which agree in their analyses."""
        writer = Lexicographer(self.corpus)
        sketches = [self._best_run.get(number, each[-1]) for number, each in self.chosen.items()]
        phrases = writer.phrases(sketches)
        if self.settings.units is Units.WORDS:
            return learn_features(phrases, [sketch.tokens for sketch in sketches])
        in_order = (sorted(phrase.walk(), key=lambda each: each.start) for phrase in phrases)
        return learn_features(phrases, [[it.entry.form for it in morphs] for morphs in in_order])

    def _examples(self) -> list[Example]:
        readings, examples = [], []
        for pair in self.pairs:
            with _skipping(pair):
                readings.append(self.corpus.read(pair))
        for number in range(self.settings.association_passes):
            for reading in readings:
                self.corpus.associations.learn(reading.grid, evenly=number == 0)
        for reading in track(readings, "splitting meanings", self.progress):
            with _skipping(reading.pair):
                examples.append(self.corpus.segment(reading))
        return examples

    def _sample(self, examples: list[Example], random: np.random.Generator) -> None:
        """Run each chain, and keep the parses that it draws in its last passes."""
        settings = self.settings
        first_kept = settings.passes - settings.kept_passes
        lengths = np.array([len(example.tokens) for example in examples])
        passes = list(product(range(settings.chains), range(settings.passes)))
        for run_number, number in track(passes, "learning the lexicon", self.progress):
            is_last = (run_number, number) == passes[-1]
            if number == 0:
                learner = Learner(self.corpus, random)
                order = np.argsort(lengths + 3 * random.random(len(examples)))
            else:
                order = np.arange(len(examples)) if is_last else random.permutation(len(examples))
            maturity, run = min(1, number / max(1, first_kept - 1)), {}
            for index in order.tolist():
                choice = self._learn(learner, examples[index], maturity, is_last)
                if choice and number >= first_kept:
                    run[index] = Sketch.of(examples[index], choice)
                    self.chosen.setdefault(index, []).append(run[index])
            if number == settings.passes - 1:
                self._best_run = max(self._best_run or run, run, key=_merit)

    def _learn(
        self, learner: Learner, example: Example, maturity: float, is_traced: bool
    ) -> Choice | None:
        if not (self.trace and is_traced):
            return learner.learn(example, maturity)
        choice, trace = learn_traced(learner, self.corpus, example, maturity)
        self.trace(trace)
        return choice


_NO_PARSE = "its sentence has too few words for its meaning"


def _merit(run: dict[int, Sketch]) -> tuple[int, float]:
    """Fewest entries first: the likeliest run may have made one word of `have gone`."""
    entries = {
        (*sketch.tokens[start:end], frame, symbols)
        for sketch in run.values()
        for start, end, frame, symbols, _ in sketch.heads
    }
    return -len(entries), sum(sketch.odds for sketch in run.values())


@contextmanager
def _skipping(pair: Pair) -> Iterator[None]:
    try:
        yield
    except Unlearnable as error:
        _report(pair, str(error))


def _report(pair: Pair, reason: str) -> None:
    log.warning(f"{pair.place or pair.sentence}: skipped this pair, since {reason}")
