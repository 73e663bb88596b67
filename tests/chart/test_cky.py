"""The chart and its forest, against brute-force enumeration."""

from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn import InputError, parse_lexicon
from ccglearn.chart import cky
from ccglearn.chart.forest import Leaf
from ccglearn.chart.table import CombinationTable
from ccglearn.grammar.rules import APPLICATION, BACKWARD_APPLICATION, FORWARD_APPLICATION
from tests import brute_force
from tests.strategies import abc_sentences, ambiguous_lexicons

rule_sets = st.sampled_from([APPLICATION, (FORWARD_APPLICATION,), (BACKWARD_APPLICATION,)])
COORDINATION = parse_lexicon("a := S\nand := (S\\S)/S")


def forest_of(lexicon, words, table=None):
    leaves = [Leaf(*leaf) for leaf in brute_force.leaves_of(lexicon, words)]
    return cky.parse(table or CombinationTable(APPLICATION, lexicon.start), leaves, len(words))


@given(ambiguous_lexicons(), st.lists(abc_sentences, min_size=1, max_size=3), rule_sets)
def test_the_count_is_that_of_enumeration_whatever_the_table_has_met(lexicon, sentences, rules):
    table = CombinationTable(rules, lexicon.start)
    for words in sentences:
        expected = brute_force.parses(lexicon, words, rules)
        forest = forest_of(lexicon, words, table)
        assert forest.count() == len(expected)
        assert bool(forest) == bool(expected)
        assert set(forest.root_categories()) == {each.category for each in expected}


@pytest.mark.parametrize("conjunctions", [0, 3, 45])
def test_coordination_has_a_catalan_number_of_derivations(conjunctions):
    forest = forest_of(COORDINATION, ["a", *["and", "a"] * conjunctions])
    assert forest.count() == comb(2 * conjunctions, conjunctions) // (conjunctions + 1)


def test_with_no_start_category_any_phrase_is_a_parse():
    assert forest_of(COORDINATION, ["and", "a"]).count() == 0
    assert forest_of(COORDINATION, ["and", "a"], CombinationTable(APPLICATION, None)).count() == 1


def test_a_chart_grows_to_hold_a_very_ambiguous_sentence():
    atoms = [f"A{number}" for number in range(16)]
    lines = [f"a := {a}/{b}" for a in atoms for b in atoms] + [f"b := {a}" for a in atoms]
    table = CombinationTable(APPLICATION, None)
    forest = forest_of(parse_lexicon("\n".join(lines)), list("aaaaaab"), table)
    assert forest.count() == 16**7


def test_the_largest_pieces_cover_the_sentence():
    forest = forest_of(COORDINATION, ["a", "and", "a", "unlisted", "and", "a"])
    assert forest.largest_pieces() == [(0, 3), (3, 4), (4, 6)]


def test_a_sentence_past_the_limit_is_refused():
    assert not forest_of(COORDINATION, ["a"] * cky.MAX_TOKENS)
    with pytest.raises(InputError, match=f"the limit is {cky.MAX_TOKENS}"):
        forest_of(COORDINATION, ["a"] * (cky.MAX_TOKENS + 1))
