"""Learning from meanings. UBL needs Java and hours, so its figures are recorded, not rerun."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from benchmarks.measuring import ROOT, Bench, Figure, Run, spread


def figures(bench: Bench) -> Iterator[Figure]:
    bench.run("train", "--semantic", ROOT / "corpora/english/test.yaml")  # compiles the kernels
    yield from _geo880(bench)
    for language, units in (("en", "words"), ("tr", "words"), ("tr", "letters")):
        folder = bench.data / "geo250" / language
        scores = [_trial(bench, folder, f"-{it}.ccg", "--units", units)[1] for it in range(10)]
        name = f"Geo250 {language}, ten folds" + f", `--units {units}`" * (units != "words")
        yield Figure(name, f"{mean(scores):.1%}")


def _geo880(bench: Bench) -> Iterator[Figure]:
    folder = bench.data / "geo880"
    yield Figure("Geo880, `--online`", f"{_trial(bench, folder, '.ccg', '--online')[1]:.1%}")
    scores = [_trial(bench, folder, ".ccg", "--seed", n)[1] for n in range(5)]
    peers = "published: 93.2% with BERT, 90.4% for a CCG learner, 87.9%† for UBL"
    yield Figure("Geo880, mean of five seeds", spread(scores), peers)
    rows = bench.evaluate(folder / "test.ccg")["trade_off"]
    (row,) = (it for it in rows if it["min_confidence"] == 0.8)
    shares = f"precision {row['precision']:.1%}, recall {row['recall']:.1%}"
    yield Figure("Geo880, `--min-confidence 0.8`, fifth seed", shares)
    yield Figure("`--help`", f"{bench.run('--help').wall:.2f} s")


def _trial(bench: Bench, folder: Path, ending: str, *options: object) -> tuple[Run, float]:
    names = ["--lexicon", folder / "names.lex"]
    run = bench.run("train", "--semantic", folder / f"train{ending}", *names, *options)
    return run, bench.evaluate(folder / f"test{ending}")["exact_match"]
