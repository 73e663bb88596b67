"""The k best derivations, against brute-force enumeration."""

from collections import Counter

import numpy as np
from ccglearn.semantic.scoring.scores import Scores
from hypothesis import given
from hypothesis import strategies as st

from ccglearn.chart import cky
from ccglearn.chart.forest import Leaf
from ccglearn.chart.table import CombinationTable
from ccglearn.grammar.rules import APPLICATION
from ccglearn.semantic.scoring.beam import Beam
from tests import brute_force
from tests.strategies import abc_sentences, ambiguous_lexicons


def beam_of(lexicon, words, width):
    leaves = [Leaf(*leaf) for leaf in brute_force.leaves_of(lexicon, words)]
    forest = cky.parse(CombinationTable(APPLICATION, lexicon.start), leaves, len(words))
    weights = np.array([leaf.entry.weight for leaf in leaves])
    roots, keys = np.zeros(len(forest.root_categories())), np.arange(1, len(leaves) + 1)
    no_roles = (np.zeros(shape, np.int64) for shape in ((len(keys), 1, 0), (len(keys), 1), 0))
    return Beam(forest, Scores(weights, roots, keys, *no_roles, np.zeros((1, 1)), 0.0), width)


@given(ambiguous_lexicons(), abc_sentences, st.sampled_from([1, 2, 3, 7]))
def test_the_k_best_scores_are_those_of_enumeration(lexicon, words, width):
    expected = map(brute_force.score, brute_force.parses(lexicon, words, APPLICATION))
    beam = beam_of(lexicon, words, width)
    scores = [beam.scores[item] for item in beam.best]
    assert scores == sorted(expected, reverse=True)[:width]
    assert scores == [brute_force.score(beam.derivation(item)) for item in beam.best]


@given(ambiguous_lexicons(), abc_sentences)
def test_a_wide_beam_holds_each_derivation_once(lexicon, words):
    expected = brute_force.parses(lexicon, words, APPLICATION)
    beam = beam_of(lexicon, words, len(expected) + 1)
    assert Counter(map(beam.derivation, beam.best)) == Counter(expected)


@given(ambiguous_lexicons(), abc_sentences)
def test_the_tally_counts_the_leaves_of_the_derivations(lexicon, words):
    beam = beam_of(lexicon, words, 4)
    used = Counter(leaf for item in beam.best for leaf in beam.leaves(item))
    tally = beam.tally(np.array(beam.best, np.int64), np.ones(len(beam.best)))
    assert tally.leaves.tolist() == [used[leaf] for leaf in range(len(beam.forest.leaves))]
    assert tally.roots.sum() == len(beam.best)
