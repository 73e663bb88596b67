"""The grammar of last resort, for speech too varied to reduce: each class selects the next."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import pairwise
from math import log

import numpy as np

from ccglearn.grammar.categories import FORWARD, Atom, Functor, S
from ccglearn.syntax.reduction.heads import Categories

_EDGE = -1


def chain_categories(
    strings: Counter[tuple[int, ...]], atoms: Mapping[int, Atom], coverage: float
) -> Categories:
    """Keep the links between classes that are commonest beside chance, enough for `coverage`."""
    links = {string: list(pairwise([_EDGE, *string, _EDGE])) for string in strings}
    counts: Counter[tuple[int, int]] = Counter()
    totals: Counter[int] = Counter()
    for string, count in strings.items():
        for link in links[string]:
            counts[link] += count
            totals[link[0]] += count
    association = {link: n / (totals[link[0]] * totals[link[1]]) for link, n in counts.items()}
    judged = [string for string in strings if len(string) > 2] or list(strings)
    weakest = [min(map(association.__getitem__, links[string])) for string in judged]
    least = np.quantile(
        np.repeat(weakest, [strings[it] for it in judged]), 1 - coverage, method="lower"
    )
    chances = {
        link: log(n / totals[link[0]]) for link, n in counts.items() if association[link] >= least
    }

    categories: Categories = defaultdict(dict)
    for (first, second), chance in chances.items():
        results = {} if first == _EDGE else {atoms[first]: chance}
        if (_EDGE, first) in chances:
            results[S] = chance + chances[_EDGE, first]
        for result, weight in results.items():
            categories[first][
                result if second == _EDGE else Functor(result, FORWARD, atoms[second])
            ] = weight
    return categories
