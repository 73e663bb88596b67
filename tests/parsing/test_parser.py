"""Parsing with a plain lexicon."""

import pytest
from hypothesis import given

from ccglearn import Grammar, load, parse_lexicon
from ccglearn.grammar.rules import APPLICATION
from tests import brute_force
from tests.samples import LIKES
from tests.strategies import abc_sentences, ambiguous_lexicons


def test_mary_likes_peter_is_derived_as_on_the_slides():
    parses = load(LIKES).parse("Mary likes Peter")
    root = parses.best.derivation
    mary, likes_peter = root.children
    assert (parses.count, parses.best.meaning) == (1, "like(peter, mary)")
    assert (str(root.category), root.rule.symbol) == ("S", "<")
    assert (mary.entry.form, str(mary.category)) == ("Mary", "NP")
    assert (str(likes_peter.category), likes_peter.rule.symbol) == (r"S\NP", ">")
    assert [str(each.category) for each in likes_peter.children] == [r"(S\NP)/NP", "NP"]


@given(ambiguous_lexicons(), abc_sentences)
def test_each_meaning_comes_once_with_its_best_score_and_best_first(lexicon, words):
    everything = brute_force.parses(lexicon, words, APPLICATION)
    best = {
        each.meaning: brute_force.score(each) for each in sorted(everything, key=brute_force.score)
    }
    parses = Grammar(lexicon).parse(" ".join(words))
    found = list(parses)
    assert parses.count == len(everything)
    assert {parse.term: parse.score for parse in found} == best
    assert [parse.score for parse in found] == sorted(best.values(), reverse=True)
    for parse in found:
        brute_force.assert_valid(parse.derivation, words, APPLICATION, lexicon.start)


def test_without_meanings_each_derivation_is_a_reading():
    parses = Grammar(parse_lexicon("a := S\nand := (S\\S)/S")).parse("a and a and a and a")
    assert len({parse.derivation for parse in parses}) == len(parses.top(9)) == 5


@pytest.mark.parametrize(
    ("sentence", "failure"),
    [
        ("Mary likes Peter", ""),
        ("", "the sentence is empty"),
        ("Mary likes Zoe", "unknown word 'Zoe'"),
        ("Zoe adores Zoe", "unknown words 'Zoe', 'adores'"),
        ("likes Mary Peter", "the largest pieces are [likes Mary] [Peter]"),
        ("likes Mary", "[likes Mary] is a phrase, but not of the category S"),
    ],
)
def test_a_failure_says_why(sentence, failure):
    assert load(LIKES).parse(sentence).failure == failure


def test_unknown_case_and_punctuation_fall_back():
    assert load(LIKES).parse("mary LIKES Peter!").best.meaning == "like(peter, mary)"


def test_known_case_and_punctuation_carry_meaning():
    grammar = Grammar(parse_lexicon('Go := S : big\ngo := S : small\n"?" := S\\S : λx. q(x)'))
    meanings = [grammar.parse(each).best.meaning for each in ("Go", "go", "go?")]
    assert meanings == ["big", "small", "q(small)"]
