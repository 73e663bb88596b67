"""The dev suite: one quick measure of the semantic learner across corpora, on no test file."""

import json
import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import ccglearn
from benchmarks.measuring import ROOT, Bench
from ccglearn import Pair

LAST_RUN = ROOT / "build/dev.json"
DEV_SIZE = 300
ORDERS = "ORDER,PIZZAORDER,DRINKORDER"


class Corpus(NamedTuple):
    train: str
    """A file in the data folder, or a pattern for several."""
    size: int
    """The most pairs to train on."""
    dev: str | None = None
    """If there is none, the last fifth of the training pairs is held out."""
    names: str | None = None
    units: str | None = None
    columns: str | None = None
    unordered: str | None = None


CORPORA = {
    "geo880": Corpus("geo880/train.ccg", 480, names="geo880/names.lex"),
    "geo880-funql": Corpus("geo880-funql/train.yaml", 480, names="geo880-funql/names.lex"),
    "geo250-en": Corpus("geo250/en/train-0.ccg", 180, names="geo250/en/names.lex"),
    "geo250-tr": Corpus("geo250/tr/train-0.ccg", 180, names="geo250/tr/names.lex"),
    "atis": Corpus("atis/train.tsv", 200, "atis/dev.tsv"),
    "jobs": Corpus("jobs/train.tsv", 400),
    "pizza": Corpus("pizza/dev.json", 280, columns="SRC,EXR", unordered=ORDERS),
    "cogs-events": Corpus("cogs-events/train.tsv", 1000, "cogs-events/dev.tsv"),
    "cogs": Corpus("cogs/train.tsv", 1000, "cogs/dev.tsv"),
    "slog": Corpus("slog/train.tsv", 1000, "slog/dev.tsv"),
    "eve": Corpus("eve/*.txt", 800),
    "adam": Corpus("adam/train.txt", 800),
    "questions": Corpus("questions/pairs.yaml", 300),
    "svo": Corpus("made-up/svo/train.yaml", 300),
    "sov": Corpus("made-up/sov/train.yaml", 300),
    "scrambling": Corpus("made-up/scrambling/train.yaml", 300),
    "suffixing": Corpus("made-up/suffixing/train.yaml", 300, units="letters"),
    "turkish-meanings": Corpus("morphology/tur-meanings.yaml", 600, units="letters"),
    "turkish": Corpus("turkish-inflection/train-1000.tsv", 500, "turkish-inflection/dev.tsv"),
    **{
        name: Corpus(f"inflection/{name}.train.tsv", 500, f"inflection/{name}.dev.tsv")
        for name in ("estonian", "georgian", "german", "navajo")
    },
}
_WARM_UP = Corpus("corpora/english/train.yaml", 20)


class Score(NamedTuple):
    percent_right: float
    entries: float
    cpu_seconds: float
    megabytes: float


_COLUMNS = {"accuracy %": ".1f", "entries": ",.0f", "CPU s": ".1f", "MB": ",.0f"}


def table(
    data: Path,
    corpora: Mapping[str, Corpus],
    without: Sequence[str] = (),
    seeds: int = 1,
    last_run: Path = LAST_RUN,
) -> Iterator[str]:
    """A line for each corpus as it is done, and the mean. A default run updates `last_run`."""
    saved = json.loads(last_run.read_text("utf-8")) if last_run.exists() else {}
    last = {name: Score(*row) for name, row in saved.items()}
    yield _line("corpus", [cell for column in _COLUMNS for cell in (column, "last")])
    yield "|" + "|".join(["-" * 18, *["-" * 11 + ":"] * 2 * len(_COLUMNS)]) + "|"
    _measure(ROOT, _WARM_UP, without, 0)  # or the first corpus would pay for compiling the kernels
    scores = {}
    for name, corpus in corpora.items():
        scores[name] = _mean([_measure(data, corpus, without, seed) for seed in range(seeds)])
        if not without and seeds == 1:
            last_run.parent.mkdir(exist_ok=True)
            ccglearn.write_lines(last_run, [json.dumps(last | scores)])
        yield _row(name, scores[name], last.get(name))
    before = _mean([last[name] for name in scores]) if scores.keys() <= last.keys() else None
    yield _row("mean", _mean(list(scores.values())), before)


def split(data: Path, corpus: Corpus) -> tuple[list[Pair], list[Pair]]:
    """The pairs to train on and those to score, which are the same whatever the learner's seed."""
    files = sorted(data.glob(corpus.train)) or [data / corpus.train]
    read = partial(ccglearn.read_pairs, columns=corpus.columns, unordered=corpus.unordered or ())
    train = [pair for file in files for pair in read(file)]
    if corpus.dev:
        dev = read(data / corpus.dev)
    else:
        cut = len(train) - len(train) // 5
        train, dev = train[:cut], train[cut:]
    return _sample(train, corpus.size), _sample(dev, DEV_SIZE)


def _sample(pairs: list[Pair], size: int) -> list[Pair]:
    """Drawn from all over, since some files are sorted by kind or by age, and kept in order."""
    places = random.Random(0).sample(range(len(pairs)), min(size, len(pairs)))
    return [pairs[place] for place in sorted(places)]


def _measure(data: Path, corpus: Corpus, without: Sequence[str], seed: int) -> Score:
    job = json.dumps([str(data), corpus, without, seed])
    run = Bench(data, ROOT).python("-m", "benchmarks.dev", job)
    accuracy, entries = json.loads(run.output)
    return Score(100 * accuracy, entries, run.cpu, run.megabytes)


def _trial(data: Path, corpus: Corpus, without: tuple[str, ...], seed: int) -> tuple[float, int]:
    train, dev = split(data, corpus)
    names = ccglearn.read_lexicon(data / corpus.names) if corpus.names else ccglearn.Lexicon()
    model = ccglearn.train_semantic(train, names, units=corpus.units, without=without, seed=seed)
    given = {(entry.form, entry.category, entry.meaning) for entry in names}
    entries = sum((it.form, it.category, it.meaning) not in given for it in model.lexicon)
    return ccglearn.evaluate(model, dev).accuracy, entries


def _mean(scores: Sequence[Score]) -> Score:
    return Score(*map(fmean, zip(*scores, strict=True)))


def _row(name: str, score: Score, last: Score | None) -> str:
    cells = []
    for place, spec in enumerate(_COLUMNS.values()):
        cells += [format(score[place], spec), format(last[place], spec) if last else ""]
    return _line(name, cells)


def _line(name: str, cells: Sequence[str]) -> str:
    return f"| {name:16} | {' | '.join(f'{cell:>10}' for cell in cells)} |"


if __name__ == "__main__":  # the process that `_measure` starts
    folder, fields, off, number = json.loads(sys.argv[1])
    print(json.dumps(_trial(Path(folder), Corpus(*fields), tuple(off), number)))
