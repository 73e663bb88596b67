"""Speed as a ratio to release 0.2.0, which is unpacked from git and timed in the same run."""

import subprocess
import tarfile
from collections.abc import Iterator
from io import BytesIO

import ccglearn
from benchmarks.measuring import ROOT, Bench, Figure, Run

RELEASE = "b97dffc"
THREE_PAIRS = "Mary sleeps\tsleep(mary)\nPeter sleeps\tsleep(peter)\nMary sings\tsing(mary)\n"


def figures(bench: Bench) -> Iterator[Figure]:
    # Python looks first in the folder that it runs in. Neither copy has any compiled code yet.
    sides = [_unpacked(bench, commit) for commit in ("HEAD", RELEASE)]
    data = bench.data

    def timed(*arguments: object) -> list[Run]:
        return [it.run(*arguments) for it in sides]

    for side in sides:
        (side.scratch / "three.tsv").write_text(THREE_PAIRS, "utf-8")
    yield _times("the first training, on three pairs", timed("train", "--semantic", "three.tsv"))
    timed("train", "--semantic", ROOT / "corpora/english/test.yaml")  # compiles the rest
    geo = "train", "--semantic", data / "geo880/train.ccg", "--lexicon", data / "geo880/names.lex"
    yield _times("learning Geo880", timed(*geo))
    sentences = [pair.sentence for pair in ccglearn.read_pairs(data / "geo880/test.ccg")]
    ours, theirs = (it.rate("parse", "--format", "meaning", lines=sentences) for it in sides)
    rates = f"{ours:.0f} sentences/s: {ours / theirs:.1f}×", f"0.2.0: {theirs:.0f}"
    yield Figure("parsing its test set", *rates)
    runs = zip(*(timed("parse", sentences[0]) for _ in range(5)), strict=True)
    yield _times("one sentence, whole process", [min(it, key=lambda run: run.cpu) for it in runs])
    timed("train", "--morphology", ROOT / "corpora/turkish/words.txt")
    yield _times(
        "Turkish morphology", timed("train", "--morphology", data / "morphology/tur.words")
    )
    yield _times("learning COGS", timed("train", "--semantic", data / "cogs/train.tsv"))
    adam = "train", "--semantic", data / "adam/train.txt"
    yield _times("learning Adam", timed(*adam))
    yield _times("learning Adam, `--online`", timed(*adam, "--online"))


def _unpacked(bench: Bench, commit: str) -> Bench:
    command = ["git", "-C", str(ROOT), "archive", commit, "ccglearn"]
    archive = subprocess.run(command, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(bench.scratch / commit, filter="data")
    return Bench(bench.data, bench.scratch / commit)


def _times(name: str, runs: list[Run]) -> Figure:
    ours, theirs = runs
    return Figure(name, f"{ours.cost}: {theirs.cpu / ours.cpu:.1f}×", f"0.2.0: {theirs.cost}")
