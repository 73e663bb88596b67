"""Word classes by the exchange algorithm (Kneser and Ney 1993).

Each word in turn moves to the class under which a bigram model of classes is likeliest:

    log likelihood = Σ f(pairs[a, b]) − 2 Σ f(size[a]) + a constant, where f(n) = n log n
"""

import numpy as np
lazy from scipy import sparse

from ccglearn.core.numeric import Floats, Ints, kernel, lean_kernel

PASSES = 6


def exchange(text: Ints, words: int, classes: int) -> Ints:
    """A class for each word. They are numbered commonest first, and `words` ends each sentence."""
    shape = words + 1, words + 1
    after = sparse.csr_array((np.ones(len(text)), (np.roll(text, 1), text)), shape)
    neighbours = sparse.vstack([after, after.T], "csr")
    starts, others = neighbours.indptr.astype(np.int64), neighbours.indices.astype(np.int64)
    of_word = np.append(np.minimum(np.arange(words), classes - 1), classes)
    pairs = np.zeros((classes + 1, classes + 1))
    np.add.at(pairs, (of_word[np.roll(text, 1)], of_word[text]), 1)
    sizes = pairs.sum(1)
    for _ in range(PASSES):
        _exchange(starts, others, neighbours.data, of_word, pairs, sizes)
    return np.unique(of_word[:-1], return_inverse=True)[1]


@lean_kernel
def _gain(count: float, added: float) -> float:
    return float((count + added) * np.log(count + added + 1e-9) - count * np.log(count + 1e-9))


@kernel
def _exchange(
    starts: Ints, others: Ints, counts: Floats, of_word: Ints, pairs: Floats, sizes: Floats
) -> None:
    """Row w of the sparse table has the words after w, and row w + len(of_word) those before."""
    beside, gains = np.zeros((2, len(sizes))), np.zeros(len(sizes) - 1)
    for word in range(len(of_word) - 1):
        size, doubled = 0.0, 0.0
        for side in range(2):
            row = word + side * len(of_word)
            for other in range(len(sizes)):
                beside[side, other] = 0
            for place in range(starts[row], starts[row + 1]):
                size += counts[place] / 2
                if others[place] == word:
                    doubled = counts[place]
                else:
                    beside[side, of_word[others[place]]] += counts[place]
        _move(pairs, sizes, beside, of_word[word], doubled, size, -1)
        for home in range(len(gains)):
            within = beside[0, home] + beside[1, home] + doubled
            gains[home] = _gain(pairs[home, home], within) - 2 * _gain(sizes[home], size)
        for other in range(len(sizes)):
            for side in range(2):
                for home in range(len(gains) if beside[side, other] else 0):
                    if home != other:
                        count = pairs[other, home] if side else pairs[home, other]
                        gains[home] += _gain(count, beside[side, other])
        of_word[word] = np.argmax(gains)
        _move(pairs, sizes, beside, of_word[word], doubled, size, 1)


@lean_kernel
def _move(
    pairs: Floats, sizes: Floats, beside: Floats, home: int, doubled: float, size: float, sign: int
) -> None:
    for other in range(len(sizes)):
        pairs[home, other] += sign * beside[0, other]
        pairs[other, home] += sign * beside[1, other]
    pairs[home, home] += sign * doubled
    sizes[home] += sign * size
