"""Model files: one seed gives one file, training resumes, and earlier formats open."""

import json

import pytest

import ccglearn
from ccglearn.io.model_file import VERSION
from tests.printed import misread
from tests.samples import HANDFUL, NEW_COMBINATIONS, ROOT, write_pairs


def saved(model, path):
    ccglearn.save(model, path)
    return path.read_bytes()


@pytest.mark.parametrize("online", [False, True])
def test_one_seed_gives_one_file(online, english_pairs, tmp_path):
    def learned(seed):
        model = ccglearn.train_semantic(english_pairs[:30], chains=1, online=online, seed=seed)
        return saved(model, tmp_path / "model.ccg")

    first = learned(3)
    assert learned(3) == first
    assert json.loads(learned(4))["weights"] != json.loads(first)["weights"]


@pytest.mark.parametrize("options", [["--online"], []], ids=["online", "passes"])
def test_two_halves_give_what_the_whole_gives(options, run, tmp_path):
    for name, pairs in (("a", HANDFUL[:4]), ("b", HANDFUL[4:]), ("all", HANDFUL)):
        write_pairs(tmp_path / f"{name}.yaml", pairs)
    run("train", "--semantic", *options, "all.yaml", "-m", "whole.ccg")
    run("train", "--semantic", *options, "a.yaml")
    run("train", "--semantic", "--resume", "b.yaml")
    assert (tmp_path / "model.ccg").read_bytes() == (tmp_path / "whole.ccg").read_bytes()


@pytest.mark.parametrize("name", ["verb_final", "scrambling", "english", "questions"])
def test_a_saved_model_prints_the_same_grammar(name, request, tmp_path):
    model = request.getfixturevalue(name)
    ccglearn.save(model, tmp_path / "model.ccg")
    loaded = ccglearn.load(tmp_path / "model.ccg")
    assert list(ccglearn.inspect(loaded)) == list(ccglearn.inspect(model))


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_format_is_learned_again_once_and_says_so(version, tmp_path, caplog):
    model = ccglearn.load(ROOT / f"tests/saved/{version}-semantic.ccg")
    assert "earlier format" in caplog.text
    assert misread(model, HANDFUL[:5] + NEW_COMBINATIONS[:4]) == []
    assert model.settings.chains == 1
    assert json.loads(saved(model, tmp_path / "model.ccg"))["version"] == VERSION
    caplog.clear()
    resumed = ccglearn.train_semantic(HANDFUL[5:], resume=ccglearn.load(tmp_path / "model.ccg"))
    assert "earlier format" not in caplog.text
    assert misread(resumed, HANDFUL + NEW_COMBINATIONS) == []
