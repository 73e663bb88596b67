"""One grammar, from morphs to the sentence."""

import pytest

import ccglearn
from tests.inflected_language import AFFIXES, BACK, Language


@pytest.fixture(scope="module", params=[("VSOR", True), ("SVOR", False)], ids=str)
def learned(request):
    """In the second language, the tense stands inside its clause."""
    language = Language(*request.param)
    model = ccglearn.train_semantic(language.pairs(250), units="letters", chains=1, weight_passes=1)
    printed = ccglearn.Grammar(ccglearn.parse_lexicon("\n".join(ccglearn.inspect(model))))
    return language, model, printed


def affix(language, letters):
    return f"{letters}-" if language.prefixing else f"-{letters}"


def test_the_forms_are_the_morphs_and_allomorphs_are_listed_together(learned):
    language, model, _ = learned
    morphemes = {frozenset(affix(language, it) for it in shapes) for shapes in AFFIXES.values()}
    assert set(model.lexicon.by_form) == {*language.nouns, *language.verbs}.union(*morphemes)
    assert set(map(frozenset, model.allomorphs)) == morphemes
    shown = [it.split()[0] for it in ccglearn.inspect(model, "mi") if ":=" in it]
    assert sorted(shown) == [affix(language, "mi"), affix(language, "mu")]


def test_both_shapes_of_a_case_are_one_marker(learned):
    language, model, _ = learned
    entries = [it for shape in AFFIXES["object"] for it in model.lexicon[affix(language, shape)]]
    (marked,) = {it.category.result for it in entries}
    assert marked.name == "PP"


def test_new_sentences_are_parsed_and_generated_alike_from_the_printed_lexicon(learned):
    language, model, printed = learned
    for sentence, meaning in language.pairs(15):
        for grammar in (model, printed):
            assert grammar.parse(sentence).best.meaning == meaning
            assert [grammar.sentence(it) for it in grammar.generate(meaning, 2)] == [sentence]


def test_a_wrong_allomorph_or_a_wrong_space_is_rejected(learned):
    language, model, printed = learned
    verb = language.word(language.verbs[0], ["past"])
    for noun in language.nouns:
        right, wrong = AFFIXES["plural"][:: -1 if noun[1] in BACK else 1]
        for shape, space, is_good in ((right, "", True), (wrong, "", False), (right, " ", False)):
            pieces = [verb, " ", shape, space, noun][:: 1 if language.prefixing else -1]
            assert bool(model.judge("".join(pieces))) == is_good
            assert bool(printed.judge("".join(pieces))) == is_good


def test_affixes_keep_their_order(learned):
    language, model, _ = learned
    verb = language.word(language.verbs[0], ["past"])
    for affixes, is_good in ((["plural", "your"], True), (["your", "plural"], False)):
        words = [verb, language.word(language.nouns[0], affixes)]
        assert bool(model.judge(" ".join(words[:: 1 if language.prefixing else -1]))) == is_good


def test_a_saved_model_keeps_its_allomorphs(learned, tmp_path):
    _, model, _ = learned
    ccglearn.save(model, tmp_path / "model.ccg")
    loaded = ccglearn.load(tmp_path / "model.ccg")
    assert list(ccglearn.inspect(loaded)) == list(ccglearn.inspect(model))


def test_a_stem_that_breaks_the_harmony_takes_its_own_allomorph():
    language = Language(prefixing=False, order="SORV", nouns=40)
    loan = next(it for it in language.nouns if it[1] in BACK)
    pairs = [(it.replace(f"{loan}mu", f"{loan}mi"), said) for it, said in language.pairs(250)]
    pairs = [it for it in pairs if not any(f"{loan}mi{each}" in it[0] for each in "kng")]
    model = ccglearn.train_semantic(pairs, units="letters", chains=1, weight_passes=1)
    verb = language.word(language.verbs[0], ["past"])
    taking = [it for it in language.nouns if it[1] in BACK and model.judge(f"{it}mi {verb}")]
    assert taking == [loan]
