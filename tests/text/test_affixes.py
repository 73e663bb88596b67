"""Lexicons whose units are morphs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ccglearn
from ccglearn.text.affixes import cuts_of, words_of
from ccglearn.text.sounds import find_vowels

GRAMMAR = ccglearn.Grammar(
    ccglearn.parse_lexicon(r"""
    units: morphs
    we   := NP : we
    play := V\NP : λx. play(x)
    re-  := (V\NP)/(V\NP) : λP λx. again(P(x))
    re   := (V\NP)/(V\NP) : λP λx. about(P(x))
    -ed  := S\V : λp. past(p)
    need := NP : need
    ne   := V\NP : λx. deny(x)
    """)
)
MORPHS = ["a-", "ab-", "a", "b", "ba", "-a", "-b", "-ab"]


@pytest.mark.parametrize(
    ("sentence", "meaning"),
    [
        ("we replayed", "past(again(play(we)))"),
        ("we re played", "past(about(play(we)))"),
        ("need need", "past(deny(need))"),
    ],
)
def test_hyphens_say_where_the_spaces_fall(sentence, meaning):
    assert [it.meaning for it in GRAMMAR.parse(sentence)] == [meaning]
    assert [GRAMMAR.sentence(it) for it in GRAMMAR.generate(meaning, 2)] == [sentence]


@pytest.mark.parametrize("sentence", ["we play ed", "weplayed", "we play -ed", "were played"])
def test_a_space_in_the_wrong_place_is_rejected(sentence):
    assert not GRAMMAR.judge(sentence)


def test_a_word_is_cut_as_typed_and_may_have_a_new_stem():
    assert GRAMMAR.segment("Replayed") == ["Re", "play", "ed"]
    assert GRAMMAR.parse("we rewired").failure == "unknown word 'wir'"


@given(
    st.lists(st.sampled_from(MORPHS[:2]), max_size=2),
    st.sampled_from(MORPHS[2:5]),
    st.lists(st.sampled_from(MORPHS[5:]), max_size=1),
)
def test_the_cuts_of_a_word_are_those_that_spell_it(prefixes, stem, suffixes):
    (word,) = map("".join, words_of([*prefixes, stem, *suffixes]))
    cuts = cuts_of(word, MORPHS.__contains__)
    assert [*prefixes, stem, *suffixes] in cuts
    assert all(list(map("".join, words_of(it))) == [word] for it in cuts)


def test_a_consonant_that_is_commoner_than_any_vowel_does_not_swap_the_two_kinds():
    words = [f"m{vowel}m{vowel}{last}" for vowel in "aiu" for last in "mkptsl"]
    assert find_vowels(words) == set("aiu")
