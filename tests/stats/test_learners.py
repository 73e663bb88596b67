"""What the three learners from raw text have in common: a model depends only on what it saves."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import ccglearn

STEMS, ENDINGS = ("kedi", "tren", "deniz", "kalem"), ("", "ler", "de", "lerde")
WORDS = {stem + ending: 1 for stem in STEMS for ending in ENDINGS}
SENTENCES = [[a, "likes", b, "now"] for a in ("Ada", "Ben", "Cem") for b in ("owls", "cats")] * 12
SAVED = Path(__file__).parents[1] / "saved"

CASES = {
    "morphology": ("morphology", WORDS, {"chains": (1, 1), "sweeps": 4, "sampled_categories": 4}),
    "syntax": ("syntax", SENTENCES, {"rounds": 5, "first_steps": 10, "splits": 0}),
    "constructions": ("constructions", SENTENCES, {"rounds": 2, "penalty": 5.0}),
    "published": ("constructions", SENTENCES, {"published": True}),
}
learners = pytest.mark.parametrize("learner", ["morphology", "constructions"])


def trained(case, **changes):
    learner, data, settings = CASES[case]
    return getattr(ccglearn, f"train_{learner}")(data, **settings | changes)


def test_a_fresh_process_with_the_compiler_off_saves_the_same_bytes(tmp_path):
    script = f"""
import ccglearn
for case, (learner, data, settings) in {CASES!r}.items():
    ccglearn.save(getattr(ccglearn, "train_" + learner)(data, **settings), case + ".ccg")
"""
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1", "PYTHONHASHSEED": "1"}
    subprocess.run([sys.executable, "-c", script], env=environment, cwd=tmp_path, check=True)
    for case in CASES:
        trained(case, seed=7)  # must leave nothing behind
        ccglearn.save(trained(case), tmp_path / "here.ccg")
        assert (tmp_path / "here.ccg").read_bytes() == (tmp_path / f"{case}.ccg").read_bytes()


@learners
def test_settings_are_saved_and_an_older_file_has_the_defaults(learner, tmp_path):
    ccglearn.save(trained(learner, seed=np.int64(0)), tmp_path / "model.ccg")
    defaults = ccglearn.load(SAVED / f"1-{learner}.ccg").settings
    assert defaults == type(defaults)()
    assert ccglearn.load(tmp_path / "model.ccg").settings == replace(defaults, **CASES[learner][2])


def test_syntax_settings_are_saved(tmp_path):
    ccglearn.save(model := trained("syntax", seed=np.int64(3)), tmp_path / "model.ccg")
    assert ccglearn.load(tmp_path / "model.ccg").settings == model.settings
    assert model.settings.seed == 3


def test_the_published_search_has_no_settings(tmp_path):
    ccglearn.save(trained("published"), tmp_path / "model.ccg")
    assert ccglearn.load(tmp_path / "model.ccg").settings is None


@learners
def test_a_file_with_an_unknown_setting_is_damaged(learner, tmp_path):
    data = json.loads((SAVED / f"1-{learner}.ccg").read_bytes()) | {"settings": {"zork": 1}}
    (tmp_path / "model.ccg").write_text(json.dumps(data))
    with pytest.raises(ccglearn.InputError, match="damaged"):
        ccglearn.load(tmp_path / "model.ccg")
