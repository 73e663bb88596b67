import ccglearn
from tests.languages import Language
from tests.printed import entries

QUESTION = "who Dua ga naps to thinks"


def meanings(model, sentence):
    return {parse.meaning for parse in model.strict.parse(sentence)}


def test_a_subject_that_was_never_missing_is_not_taken_for_the_gap(verb_final):
    assert r"\*PP[ga" in entries(verb_final, "thinks")[0]
    assert meanings(verb_final, QUESTION) == {"who(λx. thinks(dua, naps(x)))"}


def test_nor_is_an_object_where_only_subjects_are_asked_about(verb_initial):
    assert meanings(verb_initial, "who sees Bo") == {"who(λx. sees(x, bo))"}


def test_a_few_sentences_are_no_evidence_of_an_island():
    model = ccglearn.train_semantic(Language(is_verb_final=True).corpus(50))
    assert "who(λx. thinks(x, naps(dua)))" in meanings(model, QUESTION)
