import ccglearn
from tests.languages import Language
from tests.printed import misread, printed


def test_a_final_mark_that_means_nothing_may_be_left_out():
    pairs = Language(is_verb_final=False).corpus(150)
    model = ccglearn.train_semantic([(f"{a} .", b) for a, b in pairs], chains=2)
    grammar, short = printed(model), [it for it in pairs if it[0].count(" ") < 4]
    assert misread(grammar, short) == []
    assert grammar.judge("naps Ada .") and not grammar.judge("naps . Ada")


def test_a_constant_that_no_word_says_is_a_type_change():
    nouns, verbs = ["hens", "owls", "cats", "bees"], ["nap", "hum", "swim"]
    pairs = [(f"{it} {verb}", f"{verb}(kind(λx. {it}(x)))") for it in nouns for verb in verbs]
    pairs += [(f"the {it} {verb}", f"{verb}(the(λx. {it}(x)))") for it in nouns for verb in verbs]
    pairs += [("the elks nap", "nap(the(λx. elks(x)))")]
    grammar = printed(ccglearn.train_semantic(pairs))
    (change,) = grammar.lexicon.type_changes
    assert (str(change.source), str(change.target)) == ("N", "NP")
    assert misread(grammar, [("elks hum", "hum(kind(λx. elks(x)))")]) == []
