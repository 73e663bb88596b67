"""Inflection and analysis, from UniMorph tables."""

from collections.abc import Iterator

from benchmarks.measuring import Bench, Figure, spread

TURKISH = {
    "100": ("train-100", "the baseline: 14.1%; best published: 42.0%†"),
    "1,000": ("train-1000", "32.9%; 89.7%†"),
    "10,000": ("train", "72.6%; 98.4%†"),
}
BASELINES = {"German": 71.5, "Georgian": 90.0, "Estonian": 62.9, "Navajo": 31.2}
SEEDS = range(5)


def figures(bench: Bench) -> Iterator[Figure]:
    for rows, (name, peers) in TURKISH.items():
        train, test = f"turkish-inflection/{name}.tsv", "turkish-inflection/test.tsv"
        scores, cost = _scores(bench, train, test)
        yield Figure(f"Turkish, from {rows} rows", f"{scores['inflection']}; {cost}", peers)
    yield Figure("its analysis: first; among four", f"{scores['exact_match']}; {scores['among_4']}")
    for language, baseline in BASELINES.items():
        files = (f"inflection/{language.lower()}.{part}.tsv" for part in ("train", "dev"))
        scores, _ = _scores(bench, *files)
        yield Figure(f"{language}, from 1,000", scores["inflection"], f"the baseline: {baseline}%")


def _scores(bench: Bench, train: str, test: str) -> tuple[dict[str, str], str]:
    results = []
    for seed in SEEDS:
        run = bench.run("train", "--semantic", bench.data / train, "--seed", seed)
        results.append(bench.evaluate(bench.data / test))
    names = "inflection", "exact_match", "among_4"
    return {name: spread([it[name] for it in results]) for name in names}, run.cost
