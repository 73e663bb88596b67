"""The weights that the lexicon prints, which must rank its parses with no other help.

Each starts as log P(entry | atom), and moves by gradient steps on the log-likelihood of the
training pairs' meanings, among the derivations that the grammar's own entries give.
"""

from collections.abc import Sequence

import numpy as np

from ccglearn.core.numeric import Numbering, ints
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.signature import Signature
from ccglearn.semantic.grammar import LearnedGrammar
from ccglearn.semantic.refinement.phrases import Analysis
from ccglearn.semantic.scoring.meanings import Meanings
from ccglearn.semantic.scoring.oracle import Oracle, pulls
from ccglearn.semantic.scoring.scorer import Parameters, Scorer
from ccglearn.semantic.settings import Settings
from ccglearn.stats.loglinear import Weights

PASSES, RATE, MARGIN = 3, 0.7, 1.0
MOST_PAIRS = 1500
BEAM = 16, 12.0
"""Its width and its margin."""


def weight_shifts(
    grammar: LearnedGrammar, signature: Signature, settings: Settings, analyses: Sequence[Analysis]
) -> dict[Entry, float]:
    scorer = Scorer(grammar, signature, settings, Parameters.of_features_alone())
    numbers, priors = Numbering(grammar.weights), np.array(list(grammar.weights.values()))
    shifts, meanings, examples = Weights(), Meanings(scorer.leaves), []
    for index in np.random.default_rng(settings.seed).permutation(len(analyses))[:MOST_PAIRS]:
        tokens = analyses[index].tokens
        search = scorer.search(scorer.words(tokens), scorer.place_own(tokens))
        entries = ints([numbers[it.entry] for it in search.candidates if it.entry])
        examples.append((search, entries, Oracle(meanings, analyses[index])))
    for search, entries, oracle in examples * PASSES:
        search.scores = priors[entries] + shifts.get(entries, 0 * entries)
        beam = search.among(np.ones(len(entries), np.bool_), *BEAM)
        if beam and (right := oracle(beam)).any() and not right.all():
            slopes = beam.uses(pulls(beam.values[beam.first :], right, MARGIN))
            shifts.step(entries[beam.kept], 0 * beam.kept, slopes[: len(beam.kept)], RATE)
    shifts.settle()
    moved, _, values = shifts.items()
    rounded = values[:, 0].round(2).tolist()
    return {numbers.in_order[it]: shift for it, shift in zip(moved, rounded, strict=True) if shift}
