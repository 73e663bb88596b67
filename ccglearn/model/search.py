"""Distinct meanings under the ranking model, whose scores only a beam can follow."""

from collections.abc import Iterator, Sequence

import numpy as np

from ccglearn.chart.beam import Beam
from ccglearn.chart.forest import Forest
from ccglearn.chart.scores import Scores
from ccglearn.logic.notation import Notation
from ccglearn.logic.terms import Term
from ccglearn.model.confidence import Calibration
from ccglearn.model.parses import Parse

WIDTH = 12
MARGIN = 8.0
POOLING = 2.5
"""Derivations less than this far below the best add up their scores, if they mean the same."""
MAX_WIDTH = 2048
"""How many derivations are looked through for distinct meanings."""


def ranked_parses(
    forest: Forest,
    scores: Scores,
    notation: Notation,
    notes: Sequence[str],
    calibration: Calibration,
) -> Iterator[Parse]:
    """Best first, widening the beam as more are asked for. `notes` has one for each leaf."""
    seen: set[Term | None] = set()
    width, margin, pooling = WIDTH, MARGIN, POOLING
    while True:
        beam = Beam(forest, scores, width, margin)
        if width == WIDTH:
            total = np.logaddexp.reduce(beam.scores[beam.best])
        for score, item in pooled(beam, pooling):
            derivation = beam.derivation(item)
            if derivation.meaning not in seen:
                seen.add(derivation.meaning)
                guesses = tuple(notes[leaf] for leaf in beam.leaves(item) if notes[leaf])
                chance = calibration.chance(np.exp(score - total), len(guesses))
                yield Parse(derivation, score, notation, guesses, chance)
        if width >= MAX_WIDTH or (len(beam.best) < width and margin == np.inf):
            return
        width, margin, pooling = min(4 * width, MAX_WIDTH), np.inf, 0.0


def pooled(beam: Beam, pooling: float) -> list[tuple[float, int]]:
    """The score and item of each of the beam's derivations, best first."""
    ranked = [(float(beam.scores[item]), item) for item in beam.best]
    close = [each for each in ranked if each[0] > ranked[0][0] - pooling]
    pools: dict[Term | None, tuple[float, int]] = {}
    for score, item in close:
        meaning = beam.derivation(item).meaning
        total, first = pools.get(meaning, (-np.inf, item))
        pools[meaning] = float(np.logaddexp(total, score)), first
    return sorted(pools.values(), key=lambda pool: -pool[0]) + ranked[len(close) :]
