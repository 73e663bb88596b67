import pytest

import ccglearn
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
