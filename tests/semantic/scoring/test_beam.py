"""The beam, against the derivations of its forest taken one by one."""

import random
from itertools import product

import numpy as np
import pytest

import ccglearn
from ccglearn.chart.forest import LEAF
from ccglearn.core.numeric import find
from ccglearn.semantic.scoring import beam
from ccglearn.semantic.scoring import features as f
from ccglearn.semantic.scoring.scorer import Scorer

NAMES = ["Ada", "Bo", "Cem", "Dua"]
SENTENCES = [
    "Ada near Bo behind Cem near Dua naps",
    "Ada near Bo near Cem sees Dua behind Bo near Ada",
]


def thing(generator, size):
    if size == 1:
        return (name := generator.choice(NAMES)), name.lower()
    word, cut = generator.choice(["near", "behind"]), generator.randrange(1, size)
    (left, x), (right, y) = thing(generator, cut), thing(generator, size - cut)
    return f"{left} {word} {right}", f"{word}({x}, {y})"


def scorer_of(model):
    return Scorer(model.grammar, model.signature, model.settings, model.contents.parameters)


@pytest.fixture(scope="module")
def scorer():
    """Of a language in which a modifier may attach high or low."""
    generator, pairs = random.Random(0), []
    for _ in range(40):
        (a, x), (b, y) = (thing(generator, generator.choice([1, 1, 2, 3])) for _ in range(2))
        pairs += [(f"{a} naps", f"nap({x})"), (f"{a} sees {b}", f"see({x}, {y})")]
    return scorer_of(ccglearn.train_semantic(pairs, chains=2))


class Graph:
    """A sentence's whole forest, with the scores of its leaves."""

    def __init__(self, scorer, sentence, repairs=False):
        search = scorer.search_for(sentence.split(), repairs)
        self.found = search.among(np.ones(len(search.scores), np.bool_), 1, np.inf)
        self.tables, self.scores, self.edges = scorer.tables(), search.scores, self.found.edges
        offsets = np.searchsorted(self.edges[:, 0], np.arange(self.edges[-1, 0] + 2))
        self.parts = self.scores, self.found.chart.rules, offsets, self.edges
        self._offsets = offsets

    def derivations(self, node=None):
        """Each as a tuple of its edges."""
        node = len(self._offsets) - 2 if node is None else node
        for edge in range(*self._offsets[node : node + 2]):
            _, rule, *below = self.edges[edge].tolist()
            children = [it for it in below if it >= 0 and rule != LEAF]
            for parts in product(*map(self.derivations, children)):
                yield sum(parts, (edge,))

    def search(self, width, edges=slice(None)):
        """The scores of the best derivations that have only these edges."""
        is_tried = np.zeros(len(self.edges), np.bool_)
        is_tried[edges] = True
        sentence = self.found.sentence
        values, _, first = beam.search(self.tables, sentence, *self.parts, is_tried, width, np.inf)
        return values[first:].tolist()

    def of_leaves(self, derivation):
        """The part of a derivation's score that `prune` goes by."""
        _, rules, _, edges = self.parts
        total = 0.0
        for _, rule, leaf, _ in edges[list(derivation)].tolist():
            if rule == LEAF:
                total += self.scores[leaf]
            elif rule >= 0 and rules[rule, beam.ACTION] == beam.CHANGE:
                total += self.scores[-rules[rule, beam.DETAIL]]
            elif rule >= 0:
                total += rules[rule, beam.WEIGHT] / f.MILLI
        return total


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_wide_beam_holds_each_derivation_once_and_best_first(scorer, sentence):
    graph = Graph(scorer, sentence)
    alone = [score for it in graph.derivations() for score in graph.search(1, list(it))]
    assert len(set(alone)) >= 4
    assert graph.search(len(alone) ** 2) == pytest.approx(sorted(alone, reverse=True))


@pytest.mark.parametrize("width", [1, 2, 3])
def test_a_narrow_beam_holds_so_many_of_them(scorer, width):
    graph = Graph(scorer, SENTENCES[0])
    found, everything = graph.search(width), graph.search(64)
    assert len(found) == width and found == sorted(found, reverse=True)
    assert all(pytest.approx(score) in everything for score in found)


@pytest.mark.parametrize("share", [1e-6, 0.1, 0.3])
@pytest.mark.parametrize("sentence", ["Ada near Bo naps", "Zoe sees Bo near Zed"])
def test_pruning_keeps_just_the_edges_of_derivations_near_the_best(scorer, sentence, share):
    graph = Graph(scorer, sentence, repairs=True)
    scores = {it: graph.of_leaves(it) for it in graph.derivations()}
    slack = share * (max(scores.values()) - min(scores.values()))
    least = max(scores.values()) - slack
    near = {edge for it, score in scores.items() if score >= least for edge in it}
    assert 0 < len(near) < len(graph.edges)
    assert set(np.flatnonzero(beam.prune(*graph.parts, slack)).tolist()) == near


@pytest.mark.parametrize(
    "sentence",
    [
        "the dog that Mary sees does not sleep",
        "who does Zoe often chase",
        "a cat sees a dog that sleep",
    ],
)
def test_the_gradient_is_the_slope_of_the_scores(english, sentence):
    scorer, generator = scorer_of(english), np.random.default_rng(0)
    tables = scorer.tables()._replace(weights=scorer.weights.values.copy())
    scorer.tables = lambda: tables

    def searched():
        return scorer.search_for(sentence.split(), True).likely(8, np.inf)

    found = searched()
    pulls = generator.uniform(0.5, 1, len(found.best())) * (-1) ** np.arange(len(found.best()))
    assert len(pulls) > 1
    features = found.gradient(tables, pulls)
    rows = [find(tables.keys, int(first), int(second)) for first, second, _ in features]
    nudge = generator.normal(size=len(tables.weights)) * (tables.keys != 0)
    nudge[find(tables.keys, f._UNTRAINED, 0)] = 0  # its weight is fixed
    tables.weights[:, 0] += 1e-7 * nudge
    nudged = searched()
    slope = pulls @ (nudged.values[nudged.first :] - found.values[found.first :]) / 1e-7
    assert abs(slope) > 0.01
    assert slope == pytest.approx(nudge[rows] @ features[:, 2], abs=1e-3)
