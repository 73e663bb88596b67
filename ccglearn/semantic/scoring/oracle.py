"""Which derivations in a beam have a pair's meaning, and which way each pulls the weights."""

import numpy as np

from ccglearn.core.numeric import Flags, Floats
from ccglearn.logic.terms import Term, constants
from ccglearn.semantic.refinement.phrases import Analysis
from ccglearn.semantic.scoring import features as f
from ccglearn.semantic.scoring.leaves import bag
from ccglearn.semantic.scoring.meanings import Meanings
from ccglearn.semantic.scoring.search import Beam


class Oracle:
    """It builds a meaning only if its constants are right, and only once."""

    def __init__(self, meanings: Meanings, analysis: Analysis) -> None:
        self._meanings, self._meaning = meanings, analysis.meaning
        said = (phrase.entry.meaning for phrase in analysis.root.walk())
        self._bag = bag(name for it in said if it for name in constants(it))
        self._is_right: dict[int, bool] = {}

    def __call__(self, beam: Beam) -> Flags:
        known: dict[int, Term] = {}
        right = np.zeros(len(beam.best()), np.bool_)
        whole = beam.items[beam.first : len(beam.values), [f.KEY, f.NAMES]]
        for rank, (key, names) in enumerate(whole.tolist()):
            if names == self._bag:
                if key not in self._is_right:
                    meaning = self._meanings.of_item(beam, beam.first + rank, known)
                    self._is_right[key] = meaning == self._meaning
                right[rank] = self._is_right[key]
        return right


def pulls(scores: Floats, right: Flags, margin: float) -> Floats:
    """The slope of the softmax margin likelihood (Gimpel and Smith, 2010) in each score."""
    scores = scores + margin * ~right
    slopes: Floats = _softmax(np.where(right, scores, -np.inf)) - _softmax(scores)
    return slopes


def _softmax(values: Floats) -> Floats:
    shares: Floats = np.exp(values - np.logaddexp.reduce(values))
    return shares
