"""Inflection classes: the few paradigms that most lemmas follow.

The guesser fills each cell by itself, so two lemmas seldom get quite the same paradigm. A paradigm
is kept as a class if the exceptions that it saves outweigh its penalty, and each lemma then follows
the nearest class in all but its attested forms. This is greedy facility location.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from ccglearn.core.numeric import Flags, Floats, Ints, Numbering, ints
from ccglearn.inflection.settings import Settings
from ccglearn.inflection.table import Analysis, Shape, edges

MOST_CANDIDATES = 500

type Paradigm = Sequence[Analysis]
"""With an analysis for each cell of its part of speech."""
type Attested = Mapping[int, Analysis]
"""By the number of the cell."""


class Pattern(NamedTuple):
    """What lemmas of one class share in a cell. Which letters change is each one's own."""

    head: int
    tail: int
    is_changed: bool
    edges: tuple[str, str]


@lru_cache(maxsize=1 << 16)
def _pattern(analysis: Analysis) -> Pattern:
    (head, tail, changes), affixes = analysis
    return Pattern(head, tail, bool(changes), edges(affixes))


class Classes:
    """Those of one part of speech."""

    def __init__(self, paradigms: Sequence[Paradigm], settings: Settings) -> None:
        self.paradigms, self._settings = paradigms, settings
        self._numbers = Numbering[Pattern]()
        self._patterns = ints([[self._numbers[_pattern(it)] for it in each] for each in paradigms])

    @classmethod
    def among(
        cls, paradigms: Sequence[Paradigm], attested: Sequence[Attested], settings: Settings
    ) -> Self:
        patterns = cls(paradigms, settings)._patterns
        weights = np.array([_weights(it, patterns.shape[1], settings) for it in attested])
        _, firsts, counts = np.unique(patterns, True, return_counts=True, axis=0)
        candidates = firsts[np.lexsort((firsts, -counts))][:MOST_CANDIDATES]
        costs = np.array([_costs(patterns != patterns[it], weights) for it in candidates])
        paid, kept = np.full(len(paradigms), settings.class_penalty), []
        while (savings := np.maximum(0, paid - costs).sum(1)).max() > settings.class_penalty + 1e-9:
            kept.append(paradigms[candidates[savings.argmax()]])
            paid = np.minimum(paid, costs[savings.argmax()])
        return cls(kept, settings)

    def conform(self, lemma: str, own: Paradigm, attested: Attested) -> Paradigm:
        """The lemma's paradigm, made like that of the nearest class if one is near enough."""
        if not self.paradigms:
            return own
        patterns, weights = list(map(_pattern, own)), _weights(attested, len(own), self._settings)
        differs = self._patterns != [self._numbers.get(it, -1) for it in patterns]
        costs = _costs(differs, weights)
        if costs[nearest := int(costs.argmin())] >= self._settings.class_penalty:
            return own
        conformed, stems = [], defaultdict[object, Counter[Shape]](Counter)
        for pattern, analysis, weight in zip(patterns, own, weights.tolist(), strict=True):
            stems[pattern[:3]][analysis.shape] += weight
        for cell, model in enumerate(self.paradigms[nearest]):
            shape, stem = own[cell].shape, _pattern(model)[:3]
            if stem != patterns[cell][:3]:
                known = stems.get(stem)
                shape = known.most_common(1)[0][0] if known else model.shape._replace(changes=())
            made = Analysis(shape, model.affixes)
            is_wrong = cell in attested and made.form(lemma) != attested[cell].form(lemma)
            is_impossible = shape.head + shape.tail >= len(lemma)
            conformed.append(own[cell] if is_wrong or is_impossible else made)
        return conformed


def _weights(attested: Attested, cells: int, settings: Settings) -> Floats:
    """What an exception in each cell costs, where a whole guessed paradigm costs 1."""
    weights = np.full(cells, 1 / cells)
    weights[list(attested)] += settings.attestation
    return weights


def _costs(differs: Flags | Ints, weights: Floats) -> Floats:
    return np.asarray((differs * weights).sum(-1))
