import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn.core.numeric import ints
from ccglearn.stats.loglinear import FAINT, WEIGHT, Weights, fit_logistic, logistic_step

slopes = st.lists(st.tuples(st.integers(0, 3), st.sampled_from([-1, -0.25, 0, 0.5])), min_size=1)


@given(st.lists(slopes, min_size=1, max_size=6))
def test_settled_weights_are_the_mean_of_plain_adagrad(steps):
    weights, plain, squares, history = Weights(), np.zeros(4), np.zeros(4), []
    for step in steps:
        features, amounts = zip(*step, strict=True)
        weights.step(ints(features), ints(features), np.array(amounts, float), 0.5)
        slope = np.bincount(features, amounts, 4)
        squares += slope**2
        plain = plain + 0.5 * slope / np.sqrt(1 + squares)
        history.append(plain)
    assert weights.get(ints(range(4)), ints(range(4))) == pytest.approx(plain)
    weights.settle()
    means = np.mean(history, 0)
    assert weights.get(ints(range(4)), ints(range(4))) == pytest.approx(means, abs=FAINT)


@given(st.integers(0, 40), st.sampled_from([0.01, 2.0, 100.0]), st.sampled_from([0, 1, 30]))
def test_the_fitted_weights_are_where_the_posterior_is_flat(rows, strength, prior_scale):
    random = np.random.default_rng(rows)
    clues, prior = 5 * random.normal(size=(rows, 3)), prior_scale * random.normal(size=3)
    outcomes = (clues[:, 0] + random.normal(size=rows) > 0).astype(float)
    weights = fit_logistic(clues, outcomes, prior, strength)
    chances = (1 + np.tanh(clues @ weights / 2)) / 2
    assert clues.T @ (outcomes - chances) == pytest.approx(strength * (weights - prior), abs=1e-4)


def test_online_steps_reach_the_weights_that_newtons_method_finds():
    examples = [([0], 0.2), ([0, 1], 0.9), ([1], 0.7)]
    table, clues = np.zeros((2, 2)), np.array([[1.0, 0], [1, 1], [0, 1]])
    for rows, outcome in examples * 5000:
        logistic_step(table, ints(rows), outcome, 0.2, 0.1)
    fitted = fit_logistic(clues, np.array([it for _, it in examples]), np.zeros(2), 1e-9)
    assert table[:, WEIGHT] == pytest.approx(fitted, abs=0.02)
