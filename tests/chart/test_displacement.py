"""Parsing, judging, sampling and generating with gaps, scrambling and type changes."""

from collections import Counter, defaultdict
from itertools import product
from math import exp, log

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ccglearn import Grammar, parse_lexicon
from tests import brute_force

ALWAYS = r"""
rules: extraction, scrambling
a := NP : n @ -1
b := S\NP : λx. v(x) @ -1
b := (S\NP)/NP : λx λy. t(y, x) @ -2
c := S/(S|↑NP) : λP. wh(λx. P(x)) @ -1
"""
ENTRIES = [
    "S : s",
    "NP[f=+] : m",
    "N : λx. k(x)",
    "X/X : λx. x",
    "NP/NP : λx. x",
    r"(S\S)/S : λq λp. p & q",
    r"(S\*S)/S : λq λp. p ∨ q",
    r"(S\NP)/S : λp λx. say(x, p)",
    r"(S\NP)/(S\NP) : λP λx. try(x, P(x))",
    r"(N\N)/(S|↑NP) : λP λQ λx. Q(x) & P(x)",
    "NP[f=X]/N[f=X] : λP. the(λx. P(x))",
    "S/(S/↑PP) : λP. which(P)",
    "PP[ga] : g",
    r"PP[o]\NP : λx. x",
    "PP[o] : o",
    r"(S\PP[ga])\PP[o] : λx λy. see(y, x)",
]
CHANGES = [
    "N ⇒ NP : λP. some(λx. P(x))",
    "NP ⇒ NP : λx. id(x)",
    "NP ⇒ PP[ga]",
    "S/↑NP ⇒ S/NP",
    r"S\↑NP ⇒ N\N : λP λQ λx. Q(x) & P(x)",
    r"S\↑NP ⇒ N",
    "S ⇒ S : λp. q(p)",
    r"(S\NP)/NP ⇒ S\NP : λR λx. R(x, x)",
]
SENTENCES = [list(it) for length in range(1, 5) for it in product("abc", repeat=length)]

entries = st.builds("{} := {}".format, st.sampled_from("abc"), st.sampled_from(ENTRIES))
lines = st.builds("{} @ {}".format, entries | st.sampled_from(CHANGES), st.integers(-3, 0))
lexicons = st.lists(lines, min_size=3, max_size=7).map(
    lambda found: parse_lexicon(ALWAYS + "\n".join(found))
)


@settings(max_examples=25)
@given(lexicons)
def test_counts_readings_and_scores_are_those_of_brute_force(lexicon):
    grammar = Grammar(lexicon)
    for words in SENTENCES:
        expected = sorted(brute_force.parses(lexicon, words, grammar.rules), key=brute_force.score)
        parses = grammar.parse_tokens(words)
        assert parses.count == len(expected)
        best = {each.meaning: brute_force.score(each) for each in expected}
        readings = list(parses)
        assert {parse.term: parse.score for parse in readings} == best
        assert [parse.score for parse in readings] == sorted(best.values(), reverse=True)
        if expected:
            total = sum(exp(brute_force.score(each)) for each in expected)
            assert grammar.judge(" ".join(words)).score == pytest.approx(log(total))


@settings(max_examples=25)
@given(lexicons)
def test_generation_finds_the_best_sentences_that_parsing_gives_the_meaning(lexicon):
    grammar = Grammar(lexicon)
    scores = defaultdict(list)
    for words in SENTENCES:
        for parse in grammar.parse_tokens(words):
            scores[parse.term].append(parse.score)
    for term, known in list(scores.items())[::3]:
        generated = grammar.generate(term, 2)
        assert len({tuple(parse.forms) for parse in generated}) == len(generated)
        for rank, score in enumerate(sorted(known, reverse=True)[:2]):
            assert generated[rank].score >= score
        for parse in generated:
            readings = {it.term: it.score for it in grammar.parse_tokens(parse.forms)}
            assert parse.term == term and readings[term] == parse.score


@settings(max_examples=10)
@given(lexicons)
def test_a_sample_is_a_derivation_with_its_score(lexicon):
    grammar = Grammar(lexicon)
    for drawn in grammar.sample(10, longest=4):
        assert drawn.derivation in brute_force.parses(lexicon, drawn.forms, grammar.rules)
        assert drawn.score == brute_force.score(drawn.derivation)


def test_a_type_change_is_sampled_by_its_weight():
    grammar = Grammar(parse_lexicon(f"a := S\nb := N\nN ⇒ S @ {log(1 / 3)}"))
    drawn = Counter(map(grammar.sentence, grammar.sample(800)))
    assert drawn["b"] / drawn.total() == pytest.approx(1 / 4, abs=0.05)
