"""No input gives a traceback or a hang, and no accident loses a model."""

import json
import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ccglearn
from ccglearn import InputError
from ccglearn.io.model_file import VERSION
from ccglearn.logic.notations.notation import FOREIGN, Notation
from ccglearn.morphology.saved import RETIRED
from ccglearn.protocols import CanAnalyse
from tests.samples import ENGLISH, LIKES, ROOT

COMMAND = [sys.executable, "-m", "ccglearn"]
SAVED = sorted((ROOT / "tests/saved").glob("*.ccg"))
PIECES = [
    *"()[]{},.\\/λ&|\"'#@:=-*!_ \t\nxXS1",
    "lambda $0 e ",
    "$0",
    " := ",
    "=>",
    ":- S\n",
    "start: ",
    "and",
    "LAMBDA a . ",
    "lambda $0_{r}.",
]
soups = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@settings(max_examples=400)
@given(soups)
def test_the_readers_of_text_refuse_or_read(text):
    for read in (
        ccglearn.parse_category,
        ccglearn.parse_lexicon,
        lambda it: ccglearn.parse_lexicon(f"a := {it}"),
    ):
        with suppress(InputError):
            read(text)
    for notation in (None, *map(Notation, FOREIGN)):
        with suppress(InputError):
            term = ccglearn.parse_term(text, notation)
            assert ccglearn.parse_term(repr(term)) == term


def damage(data, choices, value):
    keys = list(data) if isinstance(data, dict) else range(len(data))
    key = keys[choices[0] % len(keys)]
    if choices[1:] and isinstance(data[key], dict | list) and data[key]:
        damage(data[key], choices[1:], value)
    else:
        data[key] = value


@pytest.mark.parametrize(
    "path", [it for it in SAVED if it.stem != "2-table"], ids=lambda path: path.stem
)
@settings(max_examples=60)
@given(
    st.lists(st.integers(0, 99), min_size=1, max_size=5),
    st.sampled_from([None, -1, 0, 1e99, 10**30, "", "(", [], {}, [[]]]),
)
def test_a_damaged_model_is_refused_or_works(tmp_path_factory, path, choices, value):
    data, damaged = (
        json.loads(path.read_text("utf-8")),
        tmp_path_factory.getbasetemp() / "damaged.ccg",
    )
    damage(data, choices, value)
    damaged.write_text(json.dumps(data))
    with suppress(InputError):
        model = ccglearn.load(damaged)
        assert all(isinstance(line, str) for line in ccglearn.inspect(model))
        if isinstance(model, CanAnalyse):
            assert repr(model.analyse("Mary likes Peter"))
        else:
            assert repr(model.parse("Mary likes Peter")) and repr(model.judge("Mary sleeps"))


@pytest.mark.parametrize(
    "path", [it for it in SAVED if it.stem[2:] not in ("semantic", "table")], ids=lambda it: it.stem
)
def test_a_model_of_each_released_format_opens_whole(path, tmp_path):
    ccglearn.save(ccglearn.load(path), tmp_path / "again.ccg")
    old, new = (json.loads(it.read_text("utf-8")) for it in (path, tmp_path / "again.ccg"))
    assert new.pop("version") == VERSION >= old.pop("version")
    settings = (old.pop("settings", None) or {}).items()  # a later release may add some
    assert all(new["settings"][name] == it for name, it in settings if name not in RETIRED)
    assert {field: new[field] for field in old} == old


@pytest.mark.parametrize(
    "path", [it for it in SAVED if "semantic" in it.stem], ids=lambda it: it.stem
)
def test_a_semantic_model_of_each_format_keeps_its_pairs_and_parses_them(path):
    model, data = ccglearn.load(path), json.loads(path.read_text("utf-8"))
    rows = data.get("pairs") or data["upbringing"][0]
    assert list(map(list, model.record.rows)) == rows
    pairs = [row.pair(model.notation) for row in model.record.rows]
    # That is what each scored under the release that saved it.
    assert ccglearn.evaluate(model, pairs).accuracy == {"3-semantic": 10 / 12}.get(path.stem, 1)


def capped(size=resource.RLIM_INFINITY):
    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (100, 100))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


TWICE = "(λf λx. f(f(x)))"


@pytest.mark.parametrize(
    "text",
    [
        "- sentence: a\n  meaning: (λx. x(x))(λx. x(x))",
        f"- sentence: a\n  meaning: {TWICE * 6}(g)(a)",
        f"- sentence: a\n  meaning: {'(λx. f(x, x))(' * 45}a{')' * 45}",
        f"- sentence: a\n  meaning: {'f(' * 5000}",
        f"- sentence: {'a ' * 5000}\n  meaning: a",
        "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
    ],
    ids=["endless", "tower", "doubling", "deep", "long", "aliases"],
)
def test_input_past_a_limit_is_refused_within_a_cap(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    done = subprocess.run(
        [*COMMAND, "train", "--semantic", "a.yaml"],
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=capped,
    )
    assert done.returncode == 2 and b"Traceback" not in done.stderr


def test_a_full_disk_leaves_the_earlier_model(tmp_path, handful_file):
    (tmp_path / "model.ccg").write_bytes(handful_file.read_bytes())
    command = [
        *COMMAND,
        "train",
        "--constructions",
        "--published",
        ROOT / "corpora/turkish/words.txt",
    ]
    subprocess.run([*command, "-m", "compiled.ccg"], cwd=tmp_path, check=True, capture_output=True)
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, preexec_fn=lambda: capped(1000)
    )
    assert done.returncode == 2 and b"cannot write" in done.stderr
    assert (tmp_path / "model.ccg").read_bytes() == handful_file.read_bytes()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interruption_leaves_the_earlier_model(tmp_path, handful_file, how):
    (tmp_path / "model.ccg").write_bytes(handful_file.read_bytes())
    command = [*COMMAND, "train", "--semantic", "--online", "--trace", ENGLISH / "train.yaml"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        process.send_signal(how)
        process.communicate()
    assert process.returncode != 0
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [handful_file.read_bytes()]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("arguments", "redirection", "cause"),
    [
        (["--help"], ">/dev/full", "No space left"),
        (["parse", "-m", LIKES, "Mary likes Peter"], ">/dev/full", "No space left"),
        (["evaluate", "-m", LIKES, "a.suite", "--min-accuracy", "1"], ">/dev/full", "No space"),
        (["--version"], ">&-", "Bad file descriptor"),
        (["judge", "-m", LIKES], "<&-", "Bad file descriptor"),
    ],
    ids=["help", "parse", "failing status", "closed output", "closed input"],
)
def test_a_stream_that_fails_gets_one_line(tmp_path, arguments, redirection, cause):
    (tmp_path / "a.suite").write_text("likes Mary\n* Mary Peter\n")
    shell = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, *arguments]
    done = subprocess.run(shell, cwd=tmp_path, capture_output=True, text=True)
    (message,) = done.stderr.splitlines()
    assert done.returncode == 2 and cause in message


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*COMMAND, "inspect", "-m", LIKES], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert done.stderr == b""


def test_the_shell_completes_commands():
    asked = {"_CCGLEARN_COMPLETE": "bash_complete", "COMP_WORDS": "ccglearn ju", "COMP_CWORD": "1"}
    done = subprocess.run(COMMAND, env=os.environ | asked, capture_output=True)
    assert done.stdout.split() == [b"plain,judge"]
