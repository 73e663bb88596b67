import subprocess
import sys

import pytest

from ccglearn.io.model_file import VERSION
from tests.samples import HANDFUL, write_pairs


@pytest.mark.parametrize("command", [[], ["train"]])
def test_help_imports_nothing_heavy(command):
    call = [sys.executable, "-X", "importtime", "-m", "ccglearn", *command, "--help"]
    result = subprocess.run(call, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "Usage:" in result.stdout
    assert imported & {"click", "numba", "numpy"} == {"click"}


@pytest.mark.parametrize("command", [["parse", "Mary"], ["inspect"], ["evaluate", "gold.yaml"]])
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda whole: whole[:200], "cut short"),
        (lambda whole: b"", "neither a model nor"),
        (lambda whole: b"\x80\x04\x95" + whole, "not valid utf-8"),
        (lambda whole: whole.replace(b'"entries"', b'"entrees"'), "damaged"),
        (lambda whole: whole.replace(b'"version":%d' % VERSION, b'"version":999'), "newer"),
    ],
    ids=["truncated", "empty", "binary", "damaged", "newer"],
)
def test_a_bad_model_gets_one_line(run, handful_file, tmp_path, command, damage, cause):
    write_pairs(tmp_path / "gold.yaml", HANDFUL)
    (tmp_path / "model.ccg").write_bytes(damage(handful_file.read_bytes()))
    result = run(*command)
    (message,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert message.startswith("model.ccg:1:")
    assert cause in message


def test_a_missing_model_is_named(run):
    result = run("parse", "Mary")
    assert result.exit_code == 2
    assert result.stderr.startswith("model.ccg: cannot read")
