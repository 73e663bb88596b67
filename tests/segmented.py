"""Pairs after the learner's first step, for tests of the later ones."""

import numpy as np

from ccglearn import Lexicon, Pair, parse_term
from ccglearn.logic.notations.conventions import signature_of
from ccglearn.logic.notations.notation import Notation
from ccglearn.semantic.induction.examples import Corpus
from ccglearn.semantic.induction.learner import Learner
from ccglearn.semantic.settings import Settings


def segmented(pairs, **settings):
    """The corpus, a learner that has learned nothing, and the examples."""
    pairs = [Pair(sentence, tuple(map(parse_term, meanings))) for sentence, *meanings in pairs]
    signature = signature_of(Notation(), [it for pair in pairs for it in pair.meanings])
    corpus = Corpus(Lexicon(), signature, Settings(**settings))
    readings = list(map(corpus.read, pairs))
    corpus.types.settle()
    for reading in readings:
        corpus.alignment.learn(reading.grid, evenly=True)
    examples = [corpus.segment(reading, is_strict=False) for reading in readings]
    return corpus, Learner(corpus, np.random.default_rng(0)), examples
