"""A confidence that can be trusted."""

import random

import pytest

import ccglearn
from tests import atlas
from tests.samples import ENGLISH

SURE = 0.8


def is_sure(model, sentence):
    best = model.parse(sentence).best
    return bool(best) and best.confidence >= SURE


def test_a_new_sentence_of_the_language_is_answered_surely(questions):
    assert all(is_sure(questions, sentence) for sentence, _ in atlas.corpus(30, seed=1))


def test_a_shuffled_question_is_not(questions):
    generator, pairs = random.Random(0), atlas.corpus(300, seed=1)
    long = [words for sentence, _ in pairs if len(words := sentence.split()) >= 7][:40]
    salads = [" ".join(generator.sample(words, len(words))) for words in long]
    assert len(salads) == 40
    assert len(sure := [it for it in salads if is_sure(questions, it)]) <= 2, sure


@pytest.mark.parametrize("word", ["never", "don't", "hardly"])
def test_an_unknown_negation_is_not_dropped_with_confidence(questions, word):
    negated = questions.parse("which towns do not touch brill").best
    assert "not(" in negated.meaning and negated.confidence >= SURE
    best = questions.parse(f"which towns {word} touch brill").best
    assert best.term == negated.term or best.confidence < SURE
    assert word in " ".join(best.notes)


@pytest.mark.parametrize(
    "sentence", ["Tom seldom sings", "Anna is quite happy", "Tom does too run"]
)
def test_an_unknown_adverb_is_not_taken_for_a_negation(english, sentence):
    assert "not(" not in english.parse(sentence).best.meaning


def test_a_guess_is_less_sure_and_can_be_withheld(english_model):
    sure, unsure = (
        english_model.parse(it).best.confidence for it in ("Mary likes Peter", "zig zag zog")
    )
    assert 0 < unsure < sure < 1
    assert not ccglearn.answer(english_model, "zig zag zog", min_confidence=sure).parses
    assert len(ccglearn.answer(english_model, "Mary likes Peter", 5, sure).parses) == 1
    table = ccglearn.evaluate(english_model, ENGLISH / "test.yaml").trade_off()
    assert table[0]["recall"] > table[-1]["recall"]
    assert table[0]["precision"] <= table[-1]["precision"]
