"""Running a plan. Each finished run is saved at once, so an interruption repeats none."""

import hashlib
import json
import platform
import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple
lazy from multiprocessing import resource_tracker

lazy import joblib
lazy from joblib.externals.loky.backend import resource_tracker as loky_tracker

from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet
from ccglearn.experiments.code import CODE
from ccglearn.experiments.plan import Run, read_plan
from ccglearn.experiments.summary import Summary
from ccglearn.experiments.trial import attempt
from ccglearn.io.corpus import File
from ccglearn.io.tables import csv_lines
from ccglearn.io.text import check_writable, write_lines, write_text

Attempts = Iterator[tuple[str, dict[str, float] | str]]


class Outcome(NamedTuple):
    summary: Summary
    failures: list[tuple[Run, str]]
    folder: Path


def run_experiment(
    plan: File,
    output: File | None = None,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Progress = quiet,
) -> Outcome:
    """Run what is not yet done, and write the tables and plots. `output` is a folder."""
    folder = Path(output or Path(plan).with_name(f"{Path(plan).stem}-results"))
    versions = {name: version(name) for name in ("ccglearn", "numpy", "numba")} | {"code": CODE}
    digest = cache(_digest)
    runs = {_key(run, list(map(digest, run.files())), versions): run for run in read_plan(plan)}
    with suppress(OSError):
        (folder / "runs").mkdir(parents=True, exist_ok=True)
    check_writable(folder / "runs" / "any")
    done = {key: it for key in runs if (it := _saved(folder / "runs" / f"{key}.json"))}
    waiting = {key: run for key, run in runs.items() if key not in done}
    log.info(f"{len(waiting):,} runs to do; {len(done):,} are already done.")
    failures = []
    for key, result in _on_cluster(waiting, scheduler) if scheduler else _here(waiting, jobs):
        if isinstance(result, str):
            failures.append((runs[key], result))
            log.warning(f"{_name(runs[key])} failed: {result}")
        else:
            write_text(folder / "runs" / f"{key}.json", json.dumps(result))
            done[key] = result
        progress("running", len(done) + len(failures), len(runs))

    summary = Summary([(run, done[key]) for key, run in runs.items() if key in done])
    for name, rows in summary.tables().items():
        write_lines(folder / f"{name}.csv", csv_lines(rows))
    for stale in folder.glob("curve-[0-9]*.svg"):
        stale.unlink()
    for number, picture in enumerate(summary.curves(), 1):
        write_text(folder / f"curve-{number}.svg", picture)
    record = {
        "versions": versions | {"python": platform.python_version()},
        "sha256": {path: digest(path) for run in runs.values() for path in run.files()},
        "runs": {key: run._asdict() for key, run in runs.items()},
        "failures": {_name(run): cause for run, cause in failures},
    }
    write_text(folder / "record.json", json.dumps(record, ensure_ascii=False, indent=1))
    return Outcome(summary, failures, folder)


def _attempt_with(code: str, key: str, run: Run) -> tuple[str, dict[str, float] | str]:
    """A run is saved as the work of `code`, so a worker that has loaded other code declines it."""
    if code != CODE:
        return key, "its worker has other ccglearn code; install the same, and restart the worker"
    return attempt(key, run)


def _here(runs: Mapping[str, Run], jobs: int) -> Attempts:
    pool = joblib.Parallel(jobs, return_as="generator_unordered", batch_size=1)
    left = dict(runs)
    try:
        with _ctrl_c_held_back() if jobs != 1 else nullcontext():
            results = pool(joblib.delayed(_attempt_with)(CODE, *each) for each in runs.items())
        for key, result in results:
            del left[key]
            yield key, result
    except joblib.externals.loky.process_executor.TerminatedWorkerError:
        # A process was killed, perhaps for its memory. One at a time, only its own run is lost.
        if len(runs) == 1:
            yield next(iter(runs)), "its process was killed"
        for key, run in left.items() if len(runs) > 1 else ():
            yield from _here({key: run}, jobs)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers started meanwhile never hear Ctrl-C, so they print nothing. Their pool ends them."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    for tracker in (resource_tracker, loky_tracker):
        tracker.ensure_running()  # starting one would let the signal through again
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _on_cluster(runs: Mapping[str, Run], address: str) -> Attempts:
    try:
        from distributed import Client, as_completed
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install 'ccglearn[cluster]'") from None
    try:
        client = Client(address, timeout=10)
    except OSError, ValueError:
        raise InputError(f"no Dask scheduler answers at {address}") from None
    with client:
        keys = {
            client.submit(_attempt_with, CODE, key, run, pure=False): key
            for key, run in runs.items()
        }
        for future in as_completed(keys):
            try:
                yield future.result()
            except Exception as error:  # such as a run that killed each worker that tried it
                yield keys[future], f"{type(error).__name__}: {error}"


def _key(run: Run, digests: list[str], versions: Mapping[str, str]) -> str:
    """Changes with the data's contents, but not with where they lie."""
    options = {name: value for name, value in run.options.items() if value not in run.files()}
    facts = run[:6], len(run.train), run.folds, options, digests, versions
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def _digest(path: str) -> str:
    files = sorted(Path(path).rglob("*")) if Path(path).is_dir() else [Path(path)]
    return hashlib.sha256(b"".join(it.read_bytes() for it in files if it.is_file())).hexdigest()


def _saved(path: Path) -> Any:
    with suppress(OSError, ValueError):
        return json.loads(path.read_text("utf-8"))


def _name(run: Run) -> str:
    place = f"size {run.size or 'all'}, fold {run.fold}, seed {run.seed}"
    return f"{run.experiment} ({run.setting}, {place})"
