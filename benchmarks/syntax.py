"""Inversion at scale. Each share is that of the worst section."""

import random
from collections.abc import Iterator

import ccglearn
from benchmarks.measuring import ROOT, Bench, Figure, spread

SEEDS = range(5)


def figures(bench: Bench) -> Iterator[Figure]:
    bench.run("train", "--syntax", ROOT / "corpora/auxiliaries/sentences.txt")
    folder, generator = bench.data / "questions", random.Random(0)
    lines = (folder / "sentences.txt").read_text("utf-8").splitlines()
    noisy = [_shuffled(it, generator) if generator.random() < 0.05 else it for it in lines[:1000]]
    for name, text in (
        ("10,000", lines),
        ("1,000, one in 20 shuffled", noisy),
    ):
        (bench.scratch / "raw.txt").write_text("\n".join(text), "utf-8")
        trials = [
            (bench.run("train", "--syntax", "raw.txt", "--seed", n), _worst(bench)) for n in SEEDS
        ]
        shares, controls = zip(*(scores for _, scores in trials), strict=True)
        cost = max((run for run, _ in trials), key=lambda run: run.cpu).cost
        yield Figure(
            f"judged, from raw sentences: {name}",
            f"{spread(shares)}; {cost}",
            f"trigrams: {min(controls):.1%}",
        )
    yield from _from_pairs(bench)


def _from_pairs(bench: Bench) -> Iterator[Figure]:
    folder = bench.data / "questions"
    unseen = ccglearn.read_pairs(folder / "unseen-pairs.yaml")
    rows = []
    for seed in SEEDS:
        run = bench.run("train", "--semantic", folder / "pairs.yaml", "--seed", seed)
        said = bench.run("generate", lines=[repr(pair.meanings[0]) for pair in unseen]).output
        right = [
            line.replace("that", "who") == pair.sentence.replace("that", "who")
            for line, pair in zip(said.splitlines(), unseen, strict=True)
        ]
        parsed = bench.evaluate(folder / "unseen-pairs.yaml")["exact_match"]
        rows.append((_worst(bench)[0], parsed, sum(right) / len(right)))
    shares = ", ".join(f"{min(column):.1%}" for column in zip(*rows, strict=True))
    yield Figure("from 10,000 pairs: judged, parsed, generated", f"{shares} ({run.cost})")


def _worst(bench: Bench) -> tuple[float, float]:
    sections = bench.evaluate(bench.data / "questions/inversion.suite")["sections"].values()
    return min(each["accuracy"] for each in sections), min(each["trigram"] for each in sections)


def _shuffled(line: str, generator: random.Random) -> str:
    return " ".join(generator.sample(line.split(), len(line.split())))
