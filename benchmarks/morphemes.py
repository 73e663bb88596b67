"""Morphology from meanings."""

from collections.abc import Iterator

import ccglearn
from benchmarks.measuring import Bench, Figure, renamed


def figures(bench: Bench) -> Iterator[Figure]:
    meanings = bench.data / "morphology/tur-meanings.yaml"
    (scrambled,) = renamed(bench, ccglearn.read_pairs(meanings))
    for name, pairs in (("Turkish, BPR F", meanings), ("with the constants renamed", scrambled)):
        run = bench.run("train", "--semantic", pairs, "--units", "letters")
        score = bench.evaluate(bench.data / "morphology/tur.test.gold")["f1"]
        yield Figure(name, f"{100 * score:.1f} ({run.cost})")
