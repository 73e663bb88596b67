"""The slides' two experiments, from pairs and from raw text."""

import json

import pytest

import ccglearn
from tests.samples import ROOT

INVERSION, AUXILIARIES = ROOT / "corpora/inversion", ROOT / "corpora/auxiliaries"
experiments = pytest.mark.parametrize("folder", [INVERSION, AUXILIARIES], ids=lambda it: it.name)


def test_training_withholds_what_is_tested():
    for folder in (INVERSION, AUXILIARIES):
        sentences = (folder / "sentences.txt").read_text("utf-8").splitlines()
        assert sentences == [pair.sentence for pair in ccglearn.read_pairs(folder / "pairs.yaml")]
        for words in map(str.split, sentences):
            assert not (words[0] == "is" and "who" in words)
            assert (
                sum(
                    it in ("should", "might", "will", "have", "be", "been", "am", "are")
                    for it in words
                )
                < 3
            )


@experiments
def test_from_pairs_the_withheld_kinds_are_judged_parsed_and_generated(folder):
    model = ccglearn.train_semantic(folder / "pairs.yaml")
    assert ccglearn.evaluate(model, folder / "test.suite").errors == []
    assert ccglearn.evaluate(model, folder / "unseen.yaml").errors == []
    for pair in ccglearn.read_pairs(folder / "unseen.yaml"):
        assert list(map(model.sentence, model.generate(pair.meanings[0]))) == [pair.sentence]


@experiments
def test_from_raw_text_they_are_judged_and_sampled(folder):
    model = ccglearn.train_syntax(folder / "sentences.txt", rounds=40)
    assert ccglearn.evaluate(model, folder / "test.suite").errors == []
    withheld = {pair.sentence for pair in ccglearn.read_pairs(folder / "unseen.yaml")}
    assert withheld & set(map(model.sentence, model.sample(400)))


def test_judge_stars_and_explains(run):
    grammar = ROOT / "grammars/auxiliaries.lex"
    lines = run("judge", "-m", grammar, stdin="I should go\n\nI should gone\n").stdout
    assert lines == "I should go\n\n*I should gone\n"
    assert (
        r"[should] wants S[base]\NP"
        in run("judge", "-m", grammar, "--explain", "I should gone").stdout
    )


def test_evaluate_warns_of_overlap_scores_pairs_and_can_fail_a_build(run, tmp_path):
    run("train", "--syntax", AUXILIARIES / "sentences.txt")
    (tmp_path / "a.suite").write_text("[a]\nI am going\n[b]\nI am go\n")
    result = run("evaluate", "a.suite", "--min-accuracy", "0.4")
    assert result.exit_code == 1
    assert "1 test sentences occur" in result.stderr and "a.suite:4: rejected" in result.stdout
    pair = {
        "sentence_good": "I should have been going.",
        "sentence_bad": "I have should been going.",
    }
    (tmp_path / "b.jsonl").write_text(json.dumps(pair))
    assert json.loads(run("evaluate", "b.jsonl", "--format", "json").stdout)["accuracy"] == 1
