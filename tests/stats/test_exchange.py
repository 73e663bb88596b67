import numpy as np

from ccglearn.stats.exchange import exchange


def test_words_that_stand_alike_share_a_class():
    # Words 0 and 4 come first in a sentence, 1 and 2 second, and 3 and 5 last. 6 ends it.
    random = np.random.default_rng(0)
    columns = [random.choice(it, 300) for it in ([0, 4], [1, 2], [3, 5], [6])]
    classes = exchange(np.stack(columns, 1).ravel(), 6, 3)
    found = sorted(np.flatnonzero(classes == it).tolist() for it in range(3))
    assert found == [[0, 4], [1, 2], [3, 5]]
