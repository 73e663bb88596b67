"""The learning loop of Çöltekin's "Learning a Highly Lexicalized Grammar" (2009).

For each pair: 1. segment, 2. hypothesise, 3. parse, 4. pick, 5. update. Step 1 does not depend
on the weights, so `Corpus.segment` does it once for all passes.

An entry weighs P(template | kind of unit) · P(lexeme | its shape) · P(form | lexeme), where
each factor is a count smoothed towards a prior.
"""

from math import log
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Ints
from ccglearn.semantic.induction import inside
from ccglearn.semantic.induction.examples import Corpus, Example
from ccglearn.semantic.induction.hypotheses import FRAME, KIND, LEXEME
from ccglearn.semantic.induction.inside import ROW, SPAN, Chart, Weighted
from ccglearn.stats.counts import Counts
from ccglearn.text.tokens import Units


class Choice(NamedTuple):
    """A parse that makes sense."""

    meaning: int
    """Which of the pair's candidate meanings it has."""
    steps: Ints
    empty_tokens: Ints
    weight: float
    """The log weight of the whole chart that it came from."""


class Learner:
    """One run over a corpus. With a generator it draws its parses; without, it takes the best."""

    def __init__(self, corpus: Corpus, random: np.random.Generator | None) -> None:
        self.counts = Counts()
        self._counted: dict[Example, tuple[Ints, Ints]] = {}
        self._settings = corpus.settings
        self._corpus = corpus
        self._random = random
        self._nothing = corpus.catalogue.numbers["lexeme", None]

    def learn(self, example: Example, maturity: float) -> Choice | None:
        """Steps 2 to 5. `maturity` runs from 0 in the first pass to 1 in the last."""
        self.forget(example)
        hypotheses = self.hypothesise(example, maturity)
        chart = self.parse(hypotheses)
        choice = self.pick(hypotheses, chart)
        if choice:
            self.update(example, choice)
        return choice

    def hypothesise(self, example: Example, maturity: float) -> Weighted:
        """Step 2. Weigh every ⟨form, category, meaning⟩ that the pair's segments allow."""
        settings, probability = self._settings, self.counts.probability
        template_strength = _between(settings.template_strength, maturity)
        form_strength = _between(settings.form_strength, maturity)
        rows, priors, offsets, roots, _ = example.hypotheses
        lexemes, forms, length = example.lexemes, example.forms, len(example.tokens)

        of_template = probability(rows[:, KIND], rows[:, FRAME], priors, template_strength)
        of_lexeme = probability(example.shapes, lexemes, example.lexeme_priors, template_strength)
        of_form = probability(
            lexemes.repeat(len(forms)),
            forms[None].repeat(len(lexemes), 0).ravel(),
            example.form_priors.ravel(),
            form_strength,
        ).reshape(len(lexemes), len(forms))
        toll = settings.long_form_pairs / self._corpus.size
        if settings.units is Units.WORDS and toll < 1:
            of_form *= toll ** (example.spans[:, 1] - example.spans[:, 0] - 1)
        empty_price = settings.online_empty_price if settings.online else settings.empty_price
        empty_price *= settings.units is Units.WORDS  # a letter belongs to some morph
        chances = example.chances[:length]
        nothing = np.full(length, self._nothing)
        of_empty = probability(nothing, forms[:length], chances, 5 * form_strength)

        # Every parse covers the same tokens, so dividing by chance only keeps the numbers in range.
        return Weighted(
            rows,
            offsets,
            roots,
            example.root_weights,
            example.spans,
            of_template,
            of_lexeme[:, None] * of_form / example.chances,
            empty_price * example.idleness * of_empty / chances,
            settings.pruning,
        )

    def parse(self, hypotheses: Weighted) -> Chart:
        """Step 3. Parse the sentence with the hypotheses."""
        chart = inside.fill(hypotheses, self._random is None)
        if hypotheses.pruning and not any(chart.units[root, 0, -1] for root in hypotheses.roots):
            return self.parse(hypotheses._replace(pruning=0.0))
        return chart

    def pick(self, hypotheses: Weighted, chart: Chart) -> Choice | None:
        """Step 4. Pick a parse that makes sense, if there is one."""
        return choice_of(hypotheses, chart, self._random)

    def update(self, example: Example, choice: Choice) -> None:
        """Step 5. Raise the weights of the entries that the parse used."""
        rows = example.hypotheses.rows[choice.steps[:, ROW]]
        own = rows[:, LEXEME]
        lexemes, nothing = example.lexemes[own], np.full(len(choice.empty_tokens), self._nothing)
        contexts = np.concatenate([rows[:, KIND], example.shapes[own], lexemes, nothing])
        forms = example.forms[choice.steps[:, SPAN]], example.forms[choice.empty_tokens]
        outcomes = np.concatenate([rows[:, FRAME], lexemes, *forms])
        self.counts.add(contexts, outcomes, 1.0)
        if not self._settings.online:
            self._counted[example] = contexts, outcomes

    def forget(self, example: Example) -> None:
        """Take back what a pair taught on the last pass, so that it cannot vouch for itself."""
        if counted := self._counted.pop(example, None):
            self.counts.add(*counted, -1.0)


def choice_of(
    hypotheses: Weighted, chart: Chart, random: np.random.Generator | None
) -> Choice | None:
    """A parse drawn from the chart or, with no generator, its best."""
    length = len(hypotheses.empty_weights)
    chances = random.random(4 * length) if random else np.zeros(4 * length)
    meaning, steps, empty_tokens = inside.pick(hypotheses, chart, random is None, chances)
    if not len(steps):
        return None
    weight = log(chart.units[hypotheses.roots[meaning], 0, -1])
    return Choice(meaning, steps, empty_tokens, weight)


def _between(ends: tuple[float, float], maturity: float) -> float:
    first, last = ends
    return float(first * (last / first) ** maturity)
