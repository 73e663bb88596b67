import json

import pytest

import ccglearn
from benchmarks import dev
from benchmarks.measuring import ROOT

ENGLISH = dev.Corpus("english/train.yaml", 20)
DATA = ROOT / "corpora"


def test_the_last_fifth_is_held_out():
    pairs = ccglearn.read_pairs(DATA / ENGLISH.train)
    cut = len(pairs) - len(pairs) // 5
    train, held_out = dev.split(DATA, ENGLISH)
    assert len(train) == ENGLISH.size and set(train) <= set(pairs[:cut])
    assert held_out and set(held_out) <= set(pairs[cut:])


def test_no_corpus_names_a_test_file():
    assert not any("test" in f"{it.train} {it.dev}" for it in dev.CORPORA.values())


@pytest.mark.parametrize("seeds", [1, 2])
def test_a_run_stands_beside_the_last_and_only_a_default_one_replaces_it(tmp_path, seeds):
    last_run, before = tmp_path / "dev.json", {"english": [-1, 2, 3, 4], "other": [5, 6, 7, 8]}
    last_run.write_text(json.dumps(before))
    *_, row, mean = dev.table(DATA, {"english": ENGLISH}, seeds=seeds, last_run=last_run)
    name, *cells = row.replace("|", " ").split()
    assert name == "english" and cells[1::2] == ["-1.0", "2", "3.0", "4"]
    assert all(float(cell.replace(",", "")) > 0 for cell in cells[::2])
    assert mean.replace("|", " ").split() == ["mean", *cells]
    after = json.loads(last_run.read_text())
    assert after["other"] == before["other"]
    assert (after["english"] != before["english"]) == (seeds == 1)


def test_an_unknown_mechanism_is_refused():
    with pytest.raises(ccglearn.InputError, match="'magic' is not a mechanism"):
        ccglearn.train_semantic([("Mary sleeps", "sleep(mary)")], without=("magic",))
