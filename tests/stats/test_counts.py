import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn.core.numeric import ints
from ccglearn.stats.counts import Counts


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(1, 3)), min_size=1))
def test_probabilities_are_the_smoothed_shares_of_a_plain_list(events):
    counts = Counts()
    counts.add(*ints(events).T.copy(), 1.0)
    asked = [(context, outcome) for context in range(4) for outcome in range(1, 5)]
    found = counts.probability(*ints(asked).T.copy(), np.full(len(asked), 0.25), 2.0)
    contexts = [context for context, _ in events]
    expected = [(events.count(it) + 0.5) / (contexts.count(it[0]) + 2) for it in asked]
    assert found.tolist() == pytest.approx(expected)
