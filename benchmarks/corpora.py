"""Other people's corpora, read as they were published, with no list of names."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.dev import ORDERS
from benchmarks.measuring import Bench, Figure, spread


class Corpus(NamedTuple):
    train: str
    test: str
    seeds: int
    peer: str = ""
    options: tuple[str, ...] = ()


CORPORA = {
    "Jobs640": Corpus(
        "jobs/train.tsv", "jobs/test.tsv", 5, "given names: 79.3%† for a CCG learner; about 90%†"
    ),
    "PIZZA, from its 348 dev pairs": Corpus(
        "pizza/dev.json",
        "pizza/test.json",
        3,
        "its makers' written grammar: 68.0%",
        ("--columns", "SRC,EXR", "--unordered", ORDERS),
    ),
    "ATIS": Corpus(
        "atis/train.tsv", "atis/test.tsv", 1, "given names: 84.6%† for a CCG learner; 91.3%†"
    ),
    "COGS with event variables, dev": Corpus("cogs-events/train.tsv", "cogs-events/dev.tsv", 1),
    "SLOG, dev": Corpus("slog/train.tsv", "slog/dev.tsv", 1),
}


def figures(bench: Bench) -> Iterator[Figure]:
    for name, (train, test, seeds, peer, options) in CORPORA.items():
        shares = []
        for seed in range(seeds):
            run = bench.run("train", "--semantic", bench.data / train, *options, "--seed", seed)
            shares.append(bench.evaluate(bench.data / test, *options)["exact_match"])
        score = f"{spread(shares)} over {seeds} seeds" if seeds > 1 else f"{shares[0]:.1%}"
        yield Figure(name, f"{score}; {run.cost}", peer)
