"""Compositional generalisation, variable-free meanings, and noise."""

import random
from collections.abc import Iterator

import ccglearn
from benchmarks.measuring import Bench, Figure, distracted, spread


def figures(bench: Bench) -> Iterator[Figure]:
    cogs = bench.data / "cogs"
    run = bench.run("train", "--semantic", cogs / "train.tsv")
    test, general = (bench.evaluate(cogs / name) for name in ("test.tsv", "gen-sample.tsv"))
    yield Figure("COGS, test", f"{test['exact_match']:.1%} ({run.cost})", "published: 97.7%")
    yield Figure(
        "COGS, a tenth of generalisation", f"{general['exact_match']:.1%}", "published: 98.1%"
    )
    kinds = {name: share for name, share in general["groups"].items() if "unheard" not in name}
    short = [f"`{name}` {share:.0%}" for name, share in kinds.items() if share < 1]
    yield Figure("by kind", ", ".join([*short, f"the other {len(kinds) - len(short)} kinds 100%"]))

    folder = bench.data / "geo880-funql"
    shares = []
    for seed in range(5):
        options = "--lexicon", folder / "names.lex", "--seed", seed
        bench.run("train", "--semantic", folder / "train.yaml", *options)
        shares.append(bench.evaluate(folder / "test.yaml")["exact_match"])
    yield Figure("Geo880, variable-free, five seeds", spread(shares))

    folder, generator = bench.data / "geo880", random.Random(0)
    pairs = ccglearn.read_pairs(folder / "train.ccg")
    wrong = [
        pair._replace(meanings=generator.choice(pairs).meanings) if number % 10 == 0 else pair
        for number, pair in enumerate(pairs)
    ]
    for name, noisy in (
        ("a tenth of the meanings wrong", wrong),
        ("two distractors each", distracted(pairs, 2)),
    ):
        bench.run(
            "train",
            "--semantic",
            bench.write_pairs("noisy.yaml", noisy),
            "--lexicon",
            folder / "names.lex",
        )
        yield Figure(f"Geo880, {name}", f"{bench.evaluate(folder / 'test.ccg')['exact_match']:.1%}")
