"""One run of a plan: train, and then evaluate."""

import time
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from ccglearn.evaluation.choosing import evaluate
from ccglearn.experiments.plan import Run
from ccglearn.io.corpus import gather_sentences, open_sources
from ccglearn.io.pairs.reading import gather_pairs
from ccglearn.io.words import count_words
from ccglearn.training import LEARNERS


def attempt(key: str, run: Run) -> tuple[str, dict[str, float] | str]:
    """The run's figures, or why it failed. No failure may take the other runs with it."""
    try:
        return key, _figures(run)
    except Exception as error:
        return key, f"{type(error).__name__}: {error}"


def _figures(run: Run) -> dict[str, float]:
    # A Dask worker has several runs going in one process, each on a thread of its own.
    began, encoding = time.thread_time(), run.options.get("encoding", "utf-8")
    data: Any = run.train
    test: Any = run.test
    if run.size or not test:
        items = _items(run, encoding)
        # Folds are the same for every seed and setting, so that runs can be paired.
        order = np.random.default_rng(0).permutation(len(items)).tolist()
        if not test:
            held = set(order[run.fold :: run.folds])
            test, order = [items[at] for at in sorted(held)], [at for at in order if at not in held]
        if run.size and run.size > len(order):
            raise ValueError(f"there are only {len(order):,} items to train on")
        drawn = np.random.default_rng(run.seed).permutation(order)[: run.size]
        data = [items[at] for at in sorted(drawn)]
        data = dict(data) if run.learner == "morphology" else data
    model = LEARNERS[run.learner](data, seed=run.seed, **run.options)
    seconds = time.thread_time() - began
    speakers, columns = run.options.get("speakers"), run.options.get("columns")
    result = evaluate(model, test, speakers=speakers, columns=columns, encoding=encoding)
    return {"score": result.accuracy, **dict(_flat(result.figures())), "cpu_seconds": seconds}


def _items(run: Run, encoding: str) -> list[Any]:
    given, speakers = run.options.get("input_format"), run.options.get("speakers")
    if run.learner == "semantic":
        return gather_pairs(run.train, given, encoding, run.options.get("columns"))
    if run.learner == "morphology":
        return list(count_words(open_sources(run.train, given, encoding), speakers).items())
    is_prose = run.options.get("prose", False) if run.learner == "constructions" else None
    return gather_sentences(run.train, given, encoding, speakers, is_prose)


def _flat(figures: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, float]]:
    for name, value in figures.items():
        if isinstance(value, int | float):
            yield prefix + name, float(value)
        elif isinstance(value, dict) and name != "commonest_errors":
            yield from _flat(value, f"{prefix}{name}/")
