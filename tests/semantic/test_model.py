"""Parsing with a learned model."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ccglearn import read_pairs, train_semantic
from ccglearn.grammar.rules import APPLICATION
from tests.brute_force import assert_valid
from tests.samples import ENGLISH, HANDFUL

WORDS = sorted({word for sentence, _ in HANDFUL for word in sentence.split()})


def test_each_parse_of_a_new_sentence_is_a_valid_derivation(english_model):
    checked = 0
    for pair in list(read_pairs(ENGLISH / "test.yaml"))[:30]:
        parses = english_model.parse(pair.sentence)
        best = parses.top(3)
        assert len({parse.term for parse in best}) == len(best)
        for parse in best:
            assert_valid(parse.derivation, parses.tokens, APPLICATION, english_model.start)
            checked += 1
    assert checked >= 30


@settings(max_examples=50)
@given(st.lists(st.sampled_from([*WORDS, "Zoe", "blick", "42"]), max_size=5))
def test_any_string_gets_valid_derivations_or_a_reason(handful_model, words):
    parses = handful_model.parse(" ".join(words))
    assert bool(parses) == (parses.count > 0) == (not parses.failure)
    for parse in parses.top(3):
        assert_valid(parse.derivation, words, APPLICATION, handful_model.start)


def test_known_words_in_known_frames_need_no_note(handful_model):
    assert handful_model.parse("Peter likes John").best.notes == ()


@pytest.mark.parametrize(
    ("sentence", "unknown", "meaning"),
    [
        ("Zoe likes Mary", "Zoe", "like(mary, zoe)"),
        ("Mary dances", "dances", "dance(mary)"),
        ("Mary sleeping", "sleeping", "sleep(mary)"),
        ("Mary really likes Peter", "really", "like(peter, mary)"),
    ],
)
def test_an_unknown_word_is_guessed_and_the_parse_says_so(
    handful_model, sentence, unknown, meaning
):
    parses = handful_model.parse(sentence)
    assert f"'{unknown}' is unknown" in " ".join(parses.best.notes)
    assert meaning in [parse.meaning for parse in parses.top(10)]


def test_an_unknown_name_is_best_read_as_a_name(handful_model):
    assert handful_model.parse("Zoe likes Mary").best.meaning == "like(mary, zoe)"


def test_an_unknown_word_is_not_taken_for_a_known_name(english_pairs):
    model = train_semantic(english_pairs[:60], chains=4)
    assert model.parse("Mary likes zoe").best.meaning == "like(zoe, mary)"
