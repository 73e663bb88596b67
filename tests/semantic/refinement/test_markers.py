import ccglearn
from ccglearn.semantic.templates import plain
from tests.languages import Language


def categories(model, form):
    return [str(plain(entry.category)) for entry in model.lexicon[form]]


def test_a_case_marker_makes_the_phrase_that_a_verb_asks_for(verb_final):
    assert categories(verb_final, "ga") == [r"PP[ga]\NP"]
    assert categories(verb_final, "o") == [r"PP[o]\NP"]
    assert categories(verb_final, "sees") == [r"(S\PP[ga])\PP[o]"]


def test_a_clause_is_marked_on_the_side_that_the_language_has(verb_final, verb_initial):
    assert categories(verb_final, "to") == [r"CP[to]\S"]
    assert categories(verb_initial, "to") == ["CP[to]/S"]


def test_the_marker_says_which_argument_is_asked_about(verb_final):
    meanings = [
        [it.meaning for it in verb_final.strict.parse(f"who Bo {mark} sees")]
        for mark in ("ga", "o")
    ]
    assert meanings == [["who(λx. sees(bo, x))"], ["who(λx. sees(x, bo))"]]
    assert not verb_final.judge("Bo o naps") and not verb_final.judge("Bo ga Ada ga sees")


def test_a_word_that_is_only_sometimes_there_marks_nothing():
    pairs = Language(is_verb_final=True).corpus(100)
    pairs[::3] = [
        (sentence.replace(" ga", " um ga", 1), meaning) for sentence, meaning in pairs[::3]
    ]
    model = ccglearn.train_semantic(pairs, chains=2)
    assert categories(model, "ga") == [r"PP[ga]\NP"]
    assert model.judge("Ada ga naps") and model.judge("Ada um ga naps")
    assert not model.judge("Ada um naps")
