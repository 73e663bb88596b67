"""Constructions: bits a held-out token. Morfessor's figure is recorded, from a tuned run over
words."""

from collections.abc import Iterator

from benchmarks.measuring import ROOT, Bench, Figure


def figures(bench: Bench) -> Iterator[Figure]:
    folder = bench.data / "text"
    for options in ([], ["--published"]):  # compiles the kernels
        bench.run("train", "--constructions", ROOT / "corpora/inversion/sentences.txt", *options)
    for corpus, options, peer in (
        ("childes-250k", [], "; Morfessor: 6.59, 53 CPU s"),
        ("childes-250k", ["--published"], ""),
        ("childes-1m", [], ""),
        ("finnish", [], ""),
        ("finnish", ["--published"], ""),
    ):
        run = bench.run("train", "--constructions", folder / f"{corpus}.txt", *options)
        scores = bench.evaluate(folder / f"{corpus.partition('-')[0]}-heldout.txt")
        yield Figure(
            " ".join([corpus, *(f"`{option}`" for option in options)]),
            f"{scores['bits_per_token']:.2f} on {scores['sentences']:,} sentences ({run.cost})",
            f"words alone: {scores['words_only_bits_per_token']:.2f}{peer}",
        )
