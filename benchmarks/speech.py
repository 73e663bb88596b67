"""A grammar from raw child-directed speech. A figure is the mean over seeds."""

from collections.abc import Iterator
from statistics import fmean

from benchmarks.measuring import Bench, Figure, spread

SEEDS = range(3)


def figures(bench: Bench) -> Iterator[Figure]:
    texts, tests, rows = bench.data / "text", bench.data / "speech", []
    for seed in SEEDS:
        small = bench.run("train", "--syntax", texts / "childes-250k.txt", "--seed", seed)
        bits = bench.evaluate(texts / "childes-heldout.txt")
        large = bench.run("train", "--syntax", texts / "childes-1m.txt", "--seed", seed)
        zorro, inversion, trees = (
            bench.evaluate(tests / it)
            for it in ("zorro.jsonl", "inversion.jsonl", "childes-dev.conllu")
        )
        hard, every = inversion["sections"]["front first, delete main"], inversion["all_foils"]
        shares = [it["accuracy"] for it in (zorro, every, hard)]
        rows.append((bits["bits_per_token"], *shares, trees["recall"]))
    each, *columns = zip(*rows, strict=True)
    yield Figure(
        "from 250K tokens: held-out bits a token",
        f"{fmean(each):.2f} ({min(each):.2f} to {max(each):.2f}); {small.cost}",
        f"Kneser–Ney trigram: {bits['trigram_bits_per_token']:.2f}",
    )
    yield Figure("from 1M tokens: learning", large.cost)
    names = "Zorro", "questions that beat all five foils", "the hard foil alone", "brackets found"
    peers = [f"bigram: {it['bigram']:.1%}" for it in (zorro, every, hard)]
    peers.append(f"right-branching: {trees['right_branching_recall']:.1%}")
    yield from map(Figure, names, map(spread, columns), peers, strict=True)
