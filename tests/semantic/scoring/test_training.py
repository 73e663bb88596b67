"""How the weights are learned."""

import numpy as np
import pytest
from scipy.special import logsumexp

import ccglearn
from ccglearn.core.numeric import ints
from ccglearn.semantic.scoring.oracle import pulls
from ccglearn.stats.loglinear import Weights
from tests.printed import misread


def test_a_step_sums_the_slopes_of_a_pair_and_settling_takes_the_mean():
    weights, firsts, seconds = Weights(), ints([1, 1, 2, 2]), ints([5, 5, 5, 5])
    weights.step(firsts, seconds, np.array([0.5, 0.25, 1.0, -1.0]), rate=1.0)
    assert weights.get(firsts, seconds).tolist() == [0.6, 0.6, 0, 0]
    weights.step(ints([3]), ints([5]), np.array([0.75]), rate=1.0)
    weights.settle()
    assert weights.get(ints([1, 3]), ints([5, 5])).tolist() == [0.6, 0.3]


def test_the_pulls_are_the_slopes_of_the_softmax_margin_likelihood():
    scores, right, margin = np.array([1.0, 0.2, -0.5, 2.0]), np.array([1, 0, 1, 0], np.bool_), 1.5

    def likelihood(scores):
        return logsumexp(scores[right]) - logsumexp(scores + margin * ~right)

    slopes = [(likelihood(scores + 1e-7 * it) - likelihood(scores)) / 1e-7 for it in np.eye(4)]
    assert pulls(scores, right, margin) == pytest.approx(slopes, abs=1e-5)


def test_the_weights_learn_which_word_takes_scope():
    pairs = [
        (f"{name} {aux} {verb} {adverb}", meaning)
        for name in ("ann", "bob", "cat")
        for aux in ("may", "can")
        for verb in ("run", "hop", "sit")
        for adverb, meaning in (
            ("fast", f"{aux}({verb}({name}) & fast)"),
            ("yes", f"{aux}({verb}({name})) & yes"),
        )
    ]
    assert misread(ccglearn.train_semantic(pairs[:-2]), pairs[-2:]) == []
