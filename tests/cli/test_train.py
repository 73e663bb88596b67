import os
import subprocess
import sys

import pytest

import ccglearn
from tests.samples import HANDFUL, write_pairs

GOOD = "- sentence: Mary sleeps\n  meaning: sleep(mary)\n"


@pytest.fixture
def pairs(tmp_path):
    return write_pairs(tmp_path / "pairs.yaml", HANDFUL).name


def test_train_then_parse(run, pairs):
    trained = run("train", "--semantic", pairs)
    assert (trained.exit_code, trained.stdout) == (0, "")
    assert "8 of 8 pairs" in trained.stderr
    assert run("parse", "--format", "meaning", "Peter likes John").stdout == "like(john, peter)\n"


def test_trace_prints_the_five_steps_for_each_pair(run, pairs):
    printed = run("train", "--semantic", pairs, "--online", "--trace").stdout
    steps = [line.partition(":")[0] for line in printed.splitlines() if line[:1].isdigit()]
    assert steps == ["1. segment", "2. hypothesise", "3. parse", "4. pick", "5. update"] * 8


def test_a_skipped_pair_is_reported_with_its_line(run, tmp_path):
    huge = " & ".join(f"p{number}(it)" for number in range(25))
    write_pairs(tmp_path / "pairs.yaml", [HANDFUL[0], ("it is everything", huge), HANDFUL[1]])
    result = run("train", "--semantic", "pairs.yaml")
    assert result.exit_code == 0
    assert result.stderr.startswith("pairs.yaml:3: skipped")
    assert "2 of 3 pairs" in result.stderr


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("bad.yaml", GOOD + "- sentence: Mary sings\n  meaning: sing(mary\n", 4),
        ("bad.yaml", GOOD + "- sentence: Mary sings\n", 3),
        ("bad.yaml", GOOD + "  category: S/\n", 3),
        ("bad.yaml", GOOD + "- sentence: a: b\n", 3),
        ("bad.lex", "Mary := NP : mary\nsleeps := (S\\NP : sleep\n", 2),
    ],
    ids=["term", "no meaning", "category", "yaml", "lexicon"],
)
def test_malformed_input_leaves_the_earlier_model(run, pairs, tmp_path, name, text, line):
    (tmp_path / name).write_text(text)
    (tmp_path / "model.ccg").write_text("earlier")
    result = run("train", "--semantic", pairs, *["--lexicon"] * name.endswith(".lex"), name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"{name}:{line}:")
    assert (tmp_path / "model.ccg").read_text() == "earlier"
    assert {path.name for path in tmp_path.iterdir()} == {name, pairs, "model.ccg"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--semantic"),
        (["--semantic", "missing.yaml"], "missing.yaml: cannot read"),
        (["--semantic", "-m", "pairs.yaml"], "not a model"),
        (["--semantic", "-m", "nowhere/model.ccg"], "cannot write"),
        (["--semantic", "-m", "model.lex"], "not a .lex file"),
        (["--semantic", "--encoding", "runes"], "runes"),
    ],
)
def test_a_malformed_call_writes_nothing(run, pairs, tmp_path, arguments, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = run("train", pairs, *arguments)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_seed_changes_the_model(run, pairs, tmp_path):
    for seed in "1", "2":
        run("train", "--semantic", pairs, "--seed", seed, "-m", seed)
    assert (tmp_path / "1").read_bytes() != (tmp_path / "2").read_bytes()


@pytest.mark.parametrize("options", [["--seed", "7"], ["--online"]], ids=" ".join)
def test_one_seed_gives_one_model_whatever_the_hash_seed(tmp_path, english_pairs, options):
    pairs = [(pair.sentence, pair.notation.show(pair.meanings[0])) for pair in english_pairs[:20]]
    path = write_pairs(tmp_path / "pairs.yaml", pairs)
    for hash_seed in "1", "2":
        call = [sys.executable, "-m", "ccglearn", "train", "--semantic", path, *options]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        subprocess.run([*call, "-m", tmp_path / hash_seed], env=environment, check=True)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_resuming_refuses_a_seed_of_zero_and_keeps_its_own_if_none_is_given(run, pairs, tmp_path):
    run("train", "--semantic", pairs, "--online", "--seed", 3)
    refused = run("train", "--semantic", pairs, "--resume", "--seed", 0)
    assert refused.exit_code == 2 and "another 'seed'" in refused.stderr
    assert run("train", "--semantic", pairs, "--resume").exit_code == 0
    assert ccglearn.load(tmp_path / "model.ccg").settings.seed == 3


def test_resuming_compares_each_setting_that_is_given(tmp_path):
    settings = {"online": True, "seed": 3, "form_concentration": (50, 2)}
    ccglearn.save(ccglearn.train_semantic(HANDFUL, **settings), tmp_path / "model.ccg")
    model = ccglearn.load(tmp_path / "model.ccg")
    for name, value in [("online", False), ("seed", 0), ("pruning", 0.0), ("units", "")]:
        with pytest.raises(ccglearn.InputError, match=name):
            ccglearn.train_semantic(HANDFUL, resume=model, **{name: value})
    with pytest.raises(ccglearn.InputError, match="own lexicon"):
        ccglearn.train_semantic(HANDFUL, ccglearn.Lexicon(), resume=model)
    assert ccglearn.train_semantic(HANDFUL[:1], resume=model, units="words", **settings)


@pytest.mark.parametrize("option", ["--lexicon", "--curves", "--language"])
def test_an_empty_value_is_not_taken_for_no_option(run, pairs, option):
    assert run("train", "--semantic", pairs, "--online", option, "").exit_code == 2


def test_a_watched_form_that_never_occurs_gets_one_warning(run, pairs):
    watching = ["--curves", "curves.csv", "--watch", "signs", "--watch", "sees"]
    result = run("train", "--semantic", pairs, "--online", *watching)
    (warning,) = [line for line in result.stderr.splitlines() if "never occurs" in line]
    assert warning.startswith("'signs'") and warning.endswith("did you mean 'sings'?")
