"""The chart under every rule set, against brute force."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ccglearn import Grammar, parse_lexicon
from ccglearn.grammar.rule_sets import RULE_SETS
from tests import brute_force

KINDS = [
    *[(each, "{0}") for each in ("S", "NP", "NP[sg]")],
    *[(each, "λx. {0}(x)") for each in ("S/S", r"S\S", r"S\NP", "S/NP", "S/*S", r"S\+S", "S/^S")],
    *[(each, "λx. {0}(x)") for each in ("S|S", "NP[X]/NP[X]", r"S\NP[!sg]")],
    *[(each, "λx λy. {0}(x, y)") for each in (r"(S\NP)/NP", r"(S\S)/NP", "(S/S)/S", "(S/S)/NP")],
    ("S/(S/NP)", "λP. {0}(λx. P(x))"),
    ("conj", "λp λq. p & q"),
]
ALWAYS = "a := S : s\nb := S/S : λx. h(x)\nc := NP : n\nc := S\\NP : λx. v(x)\n"

extra_entries = st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from(KINDS)), max_size=5)
lexicons = extra_entries.map(
    lambda found: parse_lexicon(
        ALWAYS
        + "\n".join(
            f"{form} := {category} : {meaning.format(f'f{number}')} @ {number % 3}"
            for number, (form, (category, meaning)) in enumerate(found)
        )
    )
)
sentences = st.lists(st.text("abc", min_size=1, max_size=4).map(list), min_size=3, max_size=6)
rule_sets = pytest.mark.parametrize("rules", [*RULE_SETS, "composition, raising", "all"])


@rule_sets
@settings(max_examples=20)
@given(lexicons, sentences)
def test_the_chart_equals_brute_force_and_normal_form_keeps_every_meaning(rules, lexicon, texts):
    everything, normal = Grammar(lexicon, rules, normal_form=False), Grammar(lexicon, rules)
    for words in texts:
        expected = brute_force.parses(lexicon, words, everything.rules)
        parses = everything.parse_tokens(words)
        assert parses.count == len(expected)
        assert {parse.derivation for parse in parses} == set(expected)
        best = {
            each.meaning: brute_force.score(each)
            for each in sorted(expected, key=brute_force.score)
        }
        readings = list(normal.parse_tokens(words))
        assert {parse.term: parse.score for parse in readings} == best
        assert [parse.score for parse in readings] == sorted(best.values(), reverse=True)


@pytest.mark.parametrize("rules", ["application", "composition, raising"])
@settings(max_examples=10)
@given(lexicons)
def test_whatever_is_generated_parses_back_to_its_meaning(rules, lexicon):
    grammar = Grammar(lexicon, rules)
    for drawn in grammar.sample(3, longest=4):
        generated = grammar.generate(drawn.term, 2)
        assert generated[0].score >= drawn.score
        for parse in [drawn, *generated]:
            assert drawn.term in {each.term for each in grammar.parse(grammar.sentence(parse))}


def test_normal_form_leaves_one_derivation_of_a_chain():
    lexicon = parse_lexicon(ALWAYS)
    assert Grammar(lexicon, "composition").parse("b b b b a").count == 1
    assert Grammar(lexicon, "composition", normal_form=False).parse("b b b b a").count == 14


def test_many_bracketings_of_one_meaning_hide_no_other():
    lexicon = parse_lexicon("a := S : a\nz := S : y\nz := S : z @ -1\n& := (S\\S)/S : λp λq. p & q")
    parses = Grammar(lexicon).parse("a & " * 14 + "z")
    assert parses.count > 10**6
    assert [parse.score for parse in parses] == [0, -1]
