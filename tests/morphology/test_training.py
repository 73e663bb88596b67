import random
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ccglearn
from ccglearn.grammar.categories import name_of
from ccglearn.grammar.rules import APPLICATION
from ccglearn.parsing.parser import Grammar
from tests import brute_force
from tests.samples import ROOT, TURKISH


@pytest.fixture(scope="module")
def model():
    return ccglearn.train_morphology(TURKISH / "words.txt", language="tr")


def f_score(model):
    return ccglearn.evaluate(model, TURKISH / "test.gold").figures()["f1"]


def test_most_cuts_are_found_and_labels_find_more(model):
    guided = ccglearn.train_morphology(TURKISH / "words.txt", TURKISH / "dev.gold")
    assert 0.85 < f_score(model) < f_score(guided)


def test_a_morpheme_is_shown_once_and_each_shape_has_an_entry_or_two(model):
    heading, *lines = list(ccglearn.inspect(model, "ler"))[2:]
    assert heading == "# lar (vowel: a o u ı) ~ ler (vowel: e i ö ü)"
    assert {line.split()[0] for line in lines} == {"lar", "ler"}
    assert all("\\" in line for line in lines) and len(lines) <= 4


def test_each_category_is_named_after_a_morph_that_gives_it(model):
    for category in model.lexicon.start:
        members = (it.form for it in model.lexicon if name_of(it.category) == category.name)
        assert category.name in map(str.capitalize, members)


def test_the_model_and_its_printed_lexicon_reject_a_breach_of_harmony(model):
    printed = Grammar(ccglearn.parse_lexicon("\n".join(ccglearn.inspect(model))))
    assert list(printed.lexicon) == list(model.lexicon)
    for grammar in model, printed:
        assert all(map(grammar.judge, ["okullar", "evler", "okullarda", "gözüm", "geldim"]))
        assert not any(map(grammar.judge, ["okuller", "evlar", "okullarde", "gözim", "geldım"]))
    assert model.judge("OKULLAR'DA")


def test_a_model_of_format_3_segments_as_it_did():
    old = ccglearn.load(ROOT / "tests/saved/3-morphology.ccg")
    words = ["odalarda", "gemilerde", "limanda", "ada", "delerler"]
    assert old.segment_all(words) == ["oda lar da", "gemi ler de", "liman da", "a da", "delerler"]
    assert old.judge("odalar") and old.variants("ler") == ["ler", "lar"]


def test_an_unseen_word_keeps_its_case_and_its_apostrophe(model):
    assert model.segment("İnek'lerde")[-2:] == ["'ler", "de"]
    assert model.segment("KIZLARDAN") == ["KIZ", "LAR", "DAN"]
    decomposed = [unicodedata.normalize("NFD", morph) for morph in model.segment("gözümüzde")]
    assert model.segment_all(["".join(decomposed)]) == [" ".join(decomposed)]


@given(st.lists(st.text("evlrdaİI-'ßé\u0308\0日", max_size=14), min_size=1, max_size=3))
def test_morphs_join_up_to_the_word_alone_or_in_a_batch(model, words):
    for word, line in zip(words, model.segment_all(words, "|"), strict=True):
        alternatives = model.segmentations(word, 3)
        assert all("".join(morphs) == word for morphs in alternatives)
        assert "|".join(alternatives[0]) == line


@given(st.text("evlrdaimz", min_size=1, max_size=12))
def test_the_morphs_are_the_leaves_of_a_valid_derivation(model, word):
    derivation = model.parse(word).best.derivation
    assert [entry.form for entry in derivation.entries()] == model.segment(word)
    assert all(step.rule in (None, *APPLICATION) for step in derivation.steps())
    assert brute_force.score(derivation) <= 0


def test_one_seed_gives_one_model_which_segments_alike_once_saved(model, tmp_path):
    ccglearn.save(model, tmp_path / "a.ccg")
    ccglearn.save(
        ccglearn.train_morphology(TURKISH / "words.txt", language="tr"), tmp_path / "b.ccg"
    )
    assert (tmp_path / "a.ccg").read_bytes() == (tmp_path / "b.ccg").read_bytes()
    loaded = ccglearn.load(tmp_path / "a.ccg")
    assert repr(loaded.parse("evlerimizde")) == repr(model.parse("evlerimizde"))


def test_prefixes_are_found_on_stems_that_never_stand_alone():
    generator = random.Random(0)
    syllables = [consonant + vowel for consonant in "bdgklmnpstz" for vowel in "aeiou"]
    stems = ["".join(generator.choices(syllables, k=3)) for _ in range(300)]
    slots = ["ni", "tu", "wa", "ki"], ["na", "li", "ta", "me"], stems
    words = [list(map(generator.choice, slots)) for _ in range(2000)]
    learned = ccglearn.train_morphology({"".join(morphs): 1 for morphs in words})
    found = [learned.segment("".join(morphs))[-1] == morphs[-1] for morphs in words]
    assert sum(found) > 0.8 * len(words)
    assert "/" in str(learned.parse("".join(words[0])).best.derivation.entries()[0].category)


def test_capitals_that_are_letters_of_their_own_are_not_folded():
    words = {
        stem + ending: 1 for stem in ("CIk", "kIr", "yaz") for ending in ("", "tI", "mIS", "sa")
    }
    assert not ccglearn.train_morphology(words).spelling.folds_case


def test_one_word_is_enough_and_a_huge_token_is_left_out(caplog):
    assert ccglearn.train_morphology({"a": 1, "b" * 100_000: 1}).segment("a") == ["a"]
    assert "Left out 1" in caplog.text
