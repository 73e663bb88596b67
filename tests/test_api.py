import pytest

import ccglearn
from ccglearn.training import LEARNERS
from tests.samples import HANDFUL, LIKES, NEW_COMBINATIONS, write_pairs


def test_the_package_lends_the_names_of_the_api_and_no_others():
    from ccglearn import api

    assert dir(ccglearn) == sorted(api.__all__)
    assert all(getattr(ccglearn, name) is getattr(api, name) for name in api.__all__)
    assert not hasattr(ccglearn, "write_model")


def test_a_model_is_saved_loaded_and_evaluated(handful_file):
    assert ccglearn.evaluate(ccglearn.load(handful_file), NEW_COMBINATIONS).accuracy == 1


def test_files_pairs_and_tuples_can_be_mixed(handful_file, tmp_path):
    sentence, meaning = HANDFUL[3]
    mixture = [
        write_pairs(tmp_path / "first.yaml", HANDFUL[:3]),
        ccglearn.Pair(sentence, (ccglearn.parse_term(meaning),)),
        *HANDFUL[4:6],
        str(write_pairs(tmp_path / "last.yaml", HANDFUL[6:])),
    ]
    ccglearn.save(ccglearn.train_semantic(mixture), tmp_path / "model.ccg")
    assert (tmp_path / "model.ccg").read_bytes() == handful_file.read_bytes()


def test_a_malformed_meaning_is_an_input_error():
    with pytest.raises(ccglearn.InputError):
        ccglearn.train_semantic([("Mary sleeps", "sleep(mary")])


def test_each_stage_of_progress_runs_to_its_end():
    last = {}
    ccglearn.train_semantic(HANDFUL, chains=1, progress=lambda at, *steps: last.update({at: steps}))
    assert last
    assert all(done == total for done, total in last.values())


def test_inspect_keeps_to_the_forms_asked_for():
    lines = ccglearn.inspect(ccglearn.load(LIKES), "likes", "mary", "unlisted")
    assert [entry.form for entry in ccglearn.parse_lexicon("\n".join(lines))] == ["likes", "Mary"]


def test_seed_weights_choose_between_a_names_senses():
    for first, expected in ((-5, "sleep(bob2)"), (5, "sleep(bob1)")):
        seeds = ccglearn.parse_lexicon(f"Bob := NP : bob1 @ {first}\nBob := NP : bob2")
        assert ccglearn.train_semantic(HANDFUL, seeds).parse("Bob sleeps").best.meaning == expected


@pytest.mark.parametrize("name", ["pairs.yaml", "grammar.lex"])
def test_saving_never_replaces_a_file_that_is_not_a_model(handful_model, tmp_path, name):
    (tmp_path / name).write_text("my work")
    with pytest.raises(ccglearn.InputError):
        ccglearn.save(handful_model, tmp_path / name)
    assert (tmp_path / name).read_text() == "my work"


def test_a_skipped_name_is_noted(handful_model):
    assert "skipped" in " ".join(handful_model.parse("Mary likes Peter John").best.notes)


@pytest.mark.parametrize("learner", [*LEARNERS.values(), ccglearn.check_pairs])
def test_an_unknown_setting_is_named(learner):
    with pytest.raises(ccglearn.InputError, match="'haste' is not a setting"):
        learner([], haste=2)


def test_a_renamed_setting_is_given_its_new_name(handful_model):
    for resumed in None, handful_model:
        with pytest.raises(ccglearn.InputError, match="'node_price' is now called 'size_penalty'"):
            ccglearn.train_semantic(HANDFUL, resume=resumed, node_price=0.5)
