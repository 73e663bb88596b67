"""The chart of parses that make sense, against a list of them all."""

from collections import Counter
from functools import cache
from math import log, prod

import numpy as np
import pytest

from ccglearn.core.numeric import ints
from ccglearn.semantic.induction import inside
from ccglearn.semantic.induction.hypotheses import ARRANGEMENT, ROW, SPAN
from ccglearn.semantic.induction.schemas import ARRANGEMENTS
from ccglearn.semantic.induction.splitting import ARGUMENTS, SLOTS, TRACE
from tests.segmented import segmented

PAIRS = [
    ("Ida hums", "hum(ida)"),
    ("Ida does hum", "hum(ida)"),
    ("Ida sees Olu", "see(ida, olu)"),
    ("Olu rowed", "past(row(olu))"),
    ("who Ida sees", "who(λx. see(ida, x))"),
    ("Olu hums", "hum(olu)", "row(ida)"),
]


def parses(pair, weighted):
    """Each as its weight, its candidate meaning, and its steps: a row, an arrangement and a form.

    A parse is a tree whose forms stand in the sentence's order. All other words are empty."""

    @cache
    def trees(unit):
        found = []
        for number in range(*weighted.offsets[unit : unit + 2]):
            row, arrangement, _ = weighted.hypotheses[number].tolist()
            rightward, *order = ARRANGEMENTS[arrangement, : 1 + pair.rows[row, SLOTS]]
            units = [pair.rows[row, ARGUMENTS + slot] for slot in order]
            for form, weight in enumerate(weighted.entries[number].tolist()):
                is_silent = form == len(pair.spans)
                if weight and (not is_silent or (rightward and units[0] != TRACE)):
                    places = () if is_silent else tuple(range(*pair.spans[form]))
                    grown = [(weight, places, ((row, arrangement, form),))]
                    for taken, below in enumerate(units):
                        if below != TRACE:
                            grown = list(beside(grown, trees(below), taken < rightward))
                    found += grown
        return found

    def beside(heads, arguments, is_rightward):
        for weight, places, steps in heads:
            for other, theirs, more in arguments:
                left, right = (places, theirs) if is_rightward else (theirs, places)
                if left[-1] < right[0] if places else not is_unary(more[0]):
                    yield weight * other, left + right, steps + more

    def is_unary(step):
        """A silent head with one argument. No silent head takes such a phrase first."""
        row, _, form = step
        units = pair.rows[row, ARGUMENTS : ARGUMENTS + pair.rows[row, SLOTS]]
        return form == len(pair.spans) and sum(units != TRACE) == 1

    for meaning, root in enumerate(pair.roots):
        for weight, places, steps in trees(root):
            empty = set(range(len(pair.empty_priors))).difference(places)
            idle = prod(weighted.empties[at, at + 1] for at in empty)
            yield weight * idle * pair.root_weights[meaning], meaning, tuple(sorted(steps))


def picked(pair, weighted, chart, best, random):
    total, meaning, steps, _ = inside.pick(pair, weighted, chart, best, random)
    columns = [ROW, ARRANGEMENT, SPAN]
    return total, (meaning, tuple(sorted(map(tuple, steps[:, columns].tolist()))))


@pytest.fixture(scope="module", params=range(len(PAIRS)), ids=[it[0] for it in PAIRS])
def case(request):
    """A pair's segments, its hypotheses once the other pairs are learned, and its parses."""
    _, learner, examples = segmented(PAIRS)
    example = examples.pop(request.param)
    for other in examples:
        learner.learn(other)
    weighted = learner.hypothesise(example, 0.0)
    listed = list(parses(example.segments, weighted))
    assert len(listed) > 3
    return example.segments, weighted, listed


def test_the_chart_sums_the_weights_of_all_parses(case):
    pair, weighted, listed = case
    chart = inside.fill(pair, weighted, False, 0.0)
    total, _ = picked(pair, weighted, chart, False, ints([0]))
    assert log(total) == pytest.approx(log(sum(it[0] for it in listed)), abs=1e-9)


def test_the_best_parse_is_the_heaviest(case):
    pair, weighted, listed = case
    chart = inside.fill(pair, weighted, True, 0.0)
    total, parse = picked(pair, weighted, chart, True, ints([0]))
    assert log(total) == pytest.approx(log(max(listed)[0]), abs=1e-9)
    assert parse in [it[1:] for it in listed if it[0] > total * (1 - 1e-9)]


def test_pruning_drops_cells_and_adds_no_weight(case):
    pair, weighted, _ = case
    whole, pruned = (inside.fill(pair, weighted, False, it).weights for it in (0.0, 0.5))
    assert 0 < np.count_nonzero(pruned) < np.count_nonzero(whole)
    assert (pruned <= whole * (1 + 1e-9)).all()


def test_each_box_holds_all_the_weight_of_its_layer(case):
    pair, weighted, _ = case
    for layer, box in zip(*inside.fill(pair, weighted, False, 1e-3), strict=True):
        boxed = layer[box[0] : box[1], box[2] : box[3]]
        assert np.count_nonzero(boxed) == np.count_nonzero(layer)


def test_parses_are_drawn_by_weight(case):
    pair, weighted, listed = case
    chart, random, draws = inside.fill(pair, weighted, False, 0.0), ints([7]), 2000
    drawn = Counter(picked(pair, weighted, chart, False, random)[1] for _ in range(draws))
    weights = Counter()
    for weight, *parse in listed:
        weights[tuple(parse)] += weight
    assert set(drawn) <= set(weights)
    total = weights.total()
    assert max(abs(drawn[it] / draws - weight / total) for it, weight in weights.items()) < 0.04
