"""A grammar that starts from word classes, as one for real speech does."""

import pickle
import random
from itertools import product

import pytest

import ccglearn

NOUNS = [f"{first}{last}" for first, last in product("bdfgklmnpr", ["og", "at", "un", "ip"])]
VERBS = [f"{first}{vowel}{last}" for first, vowel, last in product("stvwz", "aeiou", "bdkmpr")]


def sentence(draw):
    """Zipf's law leaves rare words, and a sentence may lack its start."""
    noun, other, verb = (
        draw.choices(it, [1 / (n + 1) for n in range(len(it))])[0] for it in (NOUNS, NOUNS, VERBS)
    )
    words = ["the", noun, *draw.choice([["is", verb + "ing"], ["can", verb]]), "the", other]
    return words[draw.choice([0, 0, 0, 2, 4]) :]


@pytest.fixture(scope="module")
def text():
    draw = random.Random(0)
    return [sentence(draw) for _ in range(1500)]


@pytest.fixture(scope="module")
def from_classes():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ccglearn.syntax.training.sketches", lambda *_: [])
        yield lambda *given, **named: ccglearn.train_syntax(
            *given, first_atoms=12, first_steps=150, **named
        )


@pytest.fixture(scope="module")
def model(text, from_classes):
    return from_classes(text)


def test_probabilities_sum_to_one(from_classes):
    model = from_classes([["a"]] * 300 + [["b"]] * 200 + [["a", "b"]] * 9 + [["b", "a", "a"]])
    every = (it for length in range(1, 7) for it in product(["a", "b", "unknown"], repeat=length))
    assert sum(2 ** model.log_probability(it) for it in every) == pytest.approx(1, abs=0.002)


def test_the_printed_lexicon_judges_as_the_model_does(model, text):
    printed = ccglearn.Grammar(ccglearn.parse_lexicon("\n".join(ccglearn.inspect(model))))
    draw = random.Random(1)
    probes = [" ".join(it) for each in text[:80] for it in (each, draw.sample(each, len(each)))]
    verdicts = [bool(model.judge(it)) for it in probes]
    assert verdicts == [bool(printed.judge(it)) for it in probes]
    assert sum(verdicts[::2]) > 70 and sum(verdicts[1::2]) < 30


def test_an_unknown_word_is_starred_but_read_by_its_ending(model):
    good, bad = (f"the bog {it} the dog" for it in ("is blicking", "can blicking"))
    assert not model.judge(good) and model.judge(good).score > model.judge(bad).score
    assert "'blicking' is unknown" in model.parse(good).best.notes[0]


@pytest.mark.parametrize("typed", ["the the the", "dog", "x y z " * 20])
def test_there_is_always_a_tree(model, typed):
    assert model.parse(typed).best.forms == typed.split()


def test_train_says_how_many_of_its_sentences_the_lexicon_rejects(text, from_classes, caplog):
    caplog.set_level("INFO", "ccglearn")
    sentences = [*text[:300], ["is", "the"], ["a"] * 101]
    model = from_classes(sentences, coverage=0.8)
    rejected = sum(not model.judge(" ".join(it)) for it in sentences[:-1])
    assert rejected and f"rejects {rejected} of its 301" in caplog.text
    assert "1 sentences of over 100 words" in caplog.text


def test_seed_entries_are_kept_and_other_words_come_to_suit_them(text, from_classes):
    seeds = ccglearn.parse_lexicon("the := NP/N\nbog := N\nzebra := N\nvery := (N/N)/(N/N)")
    lexicon = from_classes(text, seeds).lexicon
    assert {it[:2] for it in seeds} <= {it[:2] for it in lexicon}
    assert [str(lexicon[it][0].category) for it in ("the", "bat")] == ["NP/N", "N"]


def test_a_saved_or_pickled_model_is_the_same(model, text, from_classes, tmp_path):
    ccglearn.save(model, first := tmp_path / "first.ccg")
    ccglearn.save(from_classes(text), again := tmp_path / "again.ccg")
    assert first.read_bytes() == again.read_bytes()
    for copy in ccglearn.load(first), pickle.loads(pickle.dumps(model)):
        assert list(copy.lexicon) == list(model.lexicon)
        assert copy.log_probability(text[0]) == model.log_probability(text[0])
