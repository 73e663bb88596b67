import pytest

from ccglearn import Grammar, Pair, load, parse_lexicon, parse_term
from ccglearn.evaluation.meanings import score_meanings
from tests.samples import LIKES


def pair(sentence, *meanings):
    return Pair(sentence, tuple(map(parse_term, meanings)), place="gold.yaml:1")


def test_precision_counts_only_the_sentences_that_were_parsed():
    scores = score_meanings(
        load(LIKES),
        [
            pair("Mary likes Peter", "like(peter, mary)"),
            pair("Peter likes Mary", "like(peter, mary)"),
            pair("Mary likes Zoe", "like(zoe, mary)"),
            pair("likes Mary", "like(mary)"),
        ],
    )
    shares = {"exact_match": 1 / 4, "precision": 1 / 2, "recall": 1 / 4, "f1": 1 / 3}
    assert scores.as_data() == pytest.approx({"total": 4, "parsed": 2, "correct": 1, **shares})
    assert [error.predicted for error in scores.errors] == ["like(mary, peter)", "", ""]
    assert scores.errors[1].notes == ("unknown word 'Zoe'",)


@pytest.mark.parametrize(
    ("meanings", "correct"),
    [
        (["λy. dog(y) & big(y)"], 1),
        (["cat", "λx. big(x) & dog(x)"], 1),
        (["λx. big(x) & dog(x) & dog(x)"], 0),
        (["λx. or(big(x), dog(x))"], 0),
    ],
)
def test_a_match_ignores_only_variable_names_and_conjunct_order(meanings, correct):
    grammar = Grammar(parse_lexicon("hound := S : λx. big(x) & dog(x)"))
    assert score_meanings(grammar, [pair("hound", *meanings)]).correct == correct


def test_a_sentence_past_the_limit_is_a_miss():
    pairs = [pair("Mary " * 300, "mary"), pair("Mary likes Peter", "like(peter, mary)")]
    scores = score_meanings(load(LIKES), pairs)
    assert (scores.total, scores.parsed, scores.correct) == (2, 1, 1)
    assert "limit" in scores.errors[0].notes[0]


def test_a_derivation_without_a_meaning_is_no_answer():
    scores = score_meanings(Grammar(parse_lexicon("go := S")), [pair("go", "go")])
    assert (scores.parsed, scores.correct, scores.precision) == (0, 0, 0)


def test_no_pairs_score_nothing():
    assert set(score_meanings(load(LIKES), []).as_data().values()) == {0}
