"""The chart against a plain recursion over the grammar's own story."""

from functools import cache
from itertools import combinations, pairwise, product
from math import prod

import numpy as np
import pytest

from ccglearn.syntax.chart import LEFT, RIGHT, Structure, Tables, expect, fill, new_chart

WORDS, CHOICES, CATEGORIES, ATOMS, DEPTH = 3, 2, 4, 3, 2


def grammar(seed):
    random = np.random.default_rng(seed)
    choices = np.array([random.permutation(CATEGORIES)[:CHOICES] for _ in range(WORDS)])
    return Structure(np.arange(CATEGORIES) % ATOMS, choices), Tables(
        random.random(ATOMS),
        random.random((WORDS, CHOICES)),
        random.random((CATEGORIES, 2, DEPTH + 1)),
        random.random((CATEGORIES, 2, DEPTH, ATOMS), np.float32),
    )


def plainly(words, structure, tables, add):
    @cache
    def phrase(start, end, atom):
        return add(
            tables.entries[words[head], choice]
            * (structure.results[category] == atom)
            * side(category, LEFT, start, head)
            * side(category, RIGHT, head + 1, end)
            for head in range(start, end)
            for choice, category in enumerate(structure.choices[words[head]])
        )

    def side(category, which, start, end):
        if start == end:
            return tables.valences[category, which, 0]
        cuts = (it for n in range(DEPTH) for it in combinations(range(start + 1, end), n))
        ways = (list(pairwise([start, *it, end]))[:: -1 if which == LEFT else 1] for it in cuts)
        return add(
            tables.valences[category, which, len(spans)]
            * prod(
                float(tables.fillers[category, which, slot, atom]) * phrase(*spans[slot], atom)
                for slot, atom in enumerate(atoms)
            )
            for spans in ways
            for atoms in product(range(ATOMS), repeat=len(spans))
        )

    return add(tables.roots[atom] * phrase(0, len(words), atom) for atom in range(ATOMS))


@pytest.mark.parametrize("seed", range(5))
def test_the_sum_and_the_best_of_all_derivations(seed):
    structure, tables = grammar(seed)
    words = np.random.default_rng(seed).integers(WORDS, size=seed + 1)
    for is_best, add in ((False, sum), (True, max)):
        found = fill(words, structure, tables, new_chart(tables, len(words)), is_best)
        assert found == pytest.approx(plainly(words, structure, tables, add))


def test_an_expected_count_is_the_slope_of_the_log_probability():
    (structure, tables), words = grammar(0), np.array([0, 2, 1, 1, 0])
    charts, counts = [new_chart(tables, 5) for _ in "io"], Tables(*map(np.zeros_like, tables))
    (total,) = expect(words, np.array([[0, 5]]), np.ones(1), structure, tables, *charts, counts)
    for table, counted in zip(tables, counts, strict=True):
        for place in np.ndindex(table.shape):
            old = table[place]
            table[place] *= 1.001
            slope = np.log(fill(words, structure, tables, charts[0], False) / total) / 0.001
            table[place] = old
            assert counted[place] == pytest.approx(slope, abs=0.01)
