"""A sentence's distinct meanings, best first, each with its repairs and its confidence."""

from collections.abc import Iterator
from math import exp, inf
from typing import NamedTuple

import numpy as np

from ccglearn.derivation.tree import Derivation
from ccglearn.logic.terms import Term
from ccglearn.semantic.scoring import confidence
from ccglearn.semantic.scoring import features as f
from ccglearn.semantic.scoring.derivations import Builder
from ccglearn.semantic.scoring.meanings import Meanings
from ccglearn.semantic.scoring.scorer import Scorer
from ccglearn.semantic.scoring.search import WIDTH, Beam, Search

MAX_WIDTH = 512
"""How many derivations are looked through for distinct meanings."""


class Reading(NamedTuple):
    derivation: Derivation
    score: float
    notes: tuple[str, ...]
    clues: list[float]
    ceiling: float
    """It is no surer than that its unknown words are of the kind that it takes them for."""


def readings(scorer: Scorer, search: Search) -> Iterator[Reading]:
    seen: set[Term | None] = set()
    known: dict[int, Term] = {}
    meanings = Meanings(scorer.leaves)
    beam, width, total, score = search.likely(), WIDTH, None, inf
    while beam:
        values = beam.values[beam.first :]
        total = float(np.logaddexp.reduce(values)) if total is None else total
        for item in beam.best():
            if (meaning := meanings.of_item(beam, item, known)) not in seen:
                seen.add(meaning)
                score = min(score, float(beam.values[item]))
                share = sum(
                    exp(beam.values[it] - total) for it in _alike(meanings, beam, item, known)
                )
                reading = _reading(scorer, meanings, beam, item, score, share)
                if (merged := reading.derivation.meaning) == meaning or merged not in seen:
                    seen.add(merged)
                    yield reading
        if width >= MAX_WIDTH or (width > WIDTH and len(values) < width):
            return
        width *= 8
        beam = search.likely(width, inf)


def _alike(meanings: Meanings, beam: Beam, item: int, known: dict[int, Term]) -> Iterator[int]:
    """The items with the same meaning, which must have the same constants."""
    bag, meaning = beam.items.item(item, f.NAMES), meanings.of_item(beam, item, known)
    for other in range(item, len(beam.values)):
        if (
            beam.items.item(other, f.NAMES) == bag
            and meanings.of_item(beam, other, known) == meaning
        ):
            yield other


def _reading(
    scorer: Scorer, meanings: Meanings, beam: Beam, item: int, score: float, share: float
) -> Reading:
    built, leaves = Builder(scorer, meanings, beam, item), beam.leaves(item)
    if scorer.merges:
        built.merge_repeats()
    heard = scorer.preferences.get(*scorer.neighbours(beam.sentence.leaves[leaves]))
    clues = confidence.clues(
        share, int(np.count_nonzero(heard <= 0)) / len(heard), built.repairs.values()
    )
    ceiling = min(beam.candidates[beam.kept[leaf]].ceiling for leaf in leaves)
    return Reading(built.derivation, score, tuple(built.repairs), clues, ceiling)
