"""Classes of items that occur in like contexts: a mixture of multinomials, fitted by EM."""

from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering, ints


def cluster[Key: Hashable](
    counts: Mapping[tuple[Key, Any], int],
    classes: int,
    rounds: int,
    smoothing: float,
    random: np.random.Generator,
) -> dict[Key, int]:
    """A class for each item, from counts of (item, context). The commonest class is 0."""
    items: Numbering[Key] = Numbering()
    contexts: Numbering[Hashable] = Numbering()
    rows, columns = ints([(items[item], contexts[context]) for item, context in counts]).T
    amounts = np.sqrt(list(counts.values()))  # or the few huge items would each take a class
    shares = random.dirichlet(np.ones(classes), len(items))
    for _ in range(rounds):
        profiles = _sums(columns, shares[rows] * amounts[:, None]) + smoothing
        logs = np.log(profiles / profiles.sum(0))
        scores = _sums(rows, logs[columns] * amounts[:, None]) + np.log(shares.sum(0) + 1)
        shares = np.exp(scores - scores.max(1, keepdims=True))
        shares /= shares.sum(1, keepdims=True)
    chosen = shares.argmax(1)
    ranks = np.argsort(np.argsort(-np.bincount(chosen[rows], amounts, classes), kind="stable"))
    return dict(zip(items, ranks[chosen].tolist(), strict=True))


def _sums(groups: Ints, values: Floats) -> Floats:
    return np.stack([np.bincount(groups, column) for column in values.T], 1)
