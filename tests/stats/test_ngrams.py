from math import exp

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn.stats.ngrams import NGrams, interpolated

words = st.text("abc", min_size=1, max_size=5)


def test_a_score_is_what_is_worked_out_on_paper():
    unigram = (2 + 3 / 4) / (6 + 3)
    seen, unseen = (2 + unigram) / 3, unigram / 3
    model = NGrams({"a b": 2}, order=2)
    assert exp(model.score(["a", "b"])) == pytest.approx(seen**3)
    assert exp(model.score(["b"])) == pytest.approx(unseen * seen)


@given(st.dictionaries(words, st.integers(1, 5)), words, st.integers(1, 4))
def test_letters_are_modelled_as_words_are(counts, word, order):
    spaced = {" ".join(text): count for text, count in counts.items()}
    assert NGrams(counts, order, letters=True).score(word) == NGrams(spaced, order).score([*word])


def test_a_space_is_a_letter_and_not_the_end():
    model = NGrams({"new york": 1}, letters=True)
    assert model.accepts("new york", 2) and not model.accepts("new", 2)


def test_each_order_of_a_dense_table_is_smoothed_towards_the_one_below():
    counts = np.random.default_rng(0).integers(3, size=(4, 4, 5)).astype(float)
    table = interpolated(counts, [2, 3, 7])
    for older, newer, outcome in np.ndindex(counts.shape):
        unigram = (counts[..., outcome].sum() + 2 / 5) / (counts.sum() + 2)
        bigram = (counts[:, newer, outcome].sum() + 3 * unigram) / (counts[:, newer].sum() + 3)
        trigram = (counts[older, newer, outcome] + 7 * bigram) / (counts[older, newer].sum() + 7)
        assert table[older, newer, outcome] == pytest.approx(trigram)
        assert interpolated(counts, [2])[outcome] == pytest.approx(unigram)
