import random
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ccglearn
from ccglearn.grammar.rules import APPLICATION
from tests import brute_force
from tests.samples import TURKISH


@pytest.fixture(scope="module")
def model():
    return ccglearn.train_morphology(TURKISH / "words.txt", language="tr")


def f_score(model):
    return ccglearn.evaluate(model, TURKISH / "test.gold").figures()["f1"]


def test_most_cuts_are_found_and_labels_find_more(model):
    guided = ccglearn.train_morphology(TURKISH / "words.txt", TURKISH / "dev.gold")
    assert 0.85 < f_score(model) < f_score(guided)


def test_affixes_are_functors_with_their_allomorphs_beside_them(model):
    lines = list(ccglearn.inspect(model, "lar"))[2:]
    assert {line.split()[0] for line in lines} == {"lar", "ler"}
    assert any("\\" in line for line in lines)
    assert len(ccglearn.parse_lexicon("\n".join(ccglearn.inspect(model)))) == len(model.lexicon)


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
