import random

import pytest

import ccglearn
from tests import case_language


def verdicts(model, sentences):
    return [bool(model.judge(" ".join(words))) for words in sentences]


@pytest.fixture(scope="module")
def model():
    return ccglearn.train_syntax(case_language.corpus(1000), rounds=60)


def test_a_verb_final_language_with_case_and_ambiguous_words(model):
    shares = {name: sum(verdicts(model, each)) for name, each in case_language.suite(50).items()}
    assert shares == {"good": 50, "agreement": 0, "case": 0}
    assert model.judge("der tiger lacht") and model.judge("die tiger lachen")


def test_scrambled_sentences_are_taken_for_noise():
    generator = random.Random(0)
    noisy = [
        generator.sample(words, len(words)) if generator.random() < 0.05 else words
        for words in case_language.corpus(4000)
    ]
    learned, suite = ccglearn.train_syntax(noisy, rounds=60), case_language.suite(50)
    assert all(verdicts(learned, suite["good"])) and not any(verdicts(learned, suite["agreement"]))


def test_renaming_every_word_changes_nothing(model):
    corpus = case_language.corpus(1000)
    words = sorted({word for sentence in corpus for word in sentence})
    names = dict(
        zip(words, (f"w{n}" for n in random.Random(0).sample(range(99), 99)), strict=False)
    )
    renamed = ccglearn.train_syntax([[names[it] for it in each] for each in corpus], rounds=60)
    generator = random.Random(1)
    probes = [it for each in corpus[:60] for it in (each, generator.sample(each, len(each)))]
    for probe in probes:
        expected = model.judge(" ".join(probe)).score
        assert renamed.judge(" ".join(names[word] for word in probe)).score == pytest.approx(
            expected
        )


def test_seed_entries_name_the_classes():
    seeds = ccglearn.parse_lexicon("hund := N\nhunde := N")
    learned = ccglearn.train_syntax(case_language.corpus(1000), seeds, rounds=60)
    assert {str(entry.category).rstrip("'0") for entry in learned.lexicon["mann"]} == {"N"}
    assert not learned.judge("der hunde lacht")


def test_samples_are_accepted_and_a_saved_model_judges_alike(model, tmp_path):
    ccglearn.save(model, tmp_path / "model.ccg")
    assert all(
        verdicts(ccglearn.load(tmp_path / "model.ccg"), [it.forms for it in model.sample(20)])
    )


def test_a_form_with_a_space_stays_one_word():
    sentences = [[name, "saw", "10 000", "owls"] for name in ("Ada", "Ben", "Cem")]
    assert set(ccglearn.train_syntax(sentences).heard) == {
        f"{name} saw 10_000 owls" for name in ("Ada", "Ben", "Cem")
    }
