"""One function over batches of items, with other processes helping once there is enough to do.

This process works too, so it never waits for a worker to start. What a worker fails at is done
here, so the results and the errors are those of one process.
"""

import os
import pickle
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import batched
from queue import Empty, SimpleQueue
from typing import Any, Self
lazy import subprocess
lazy from concurrent.futures import Future

lazy import joblib

from ccglearn.core.errors import InputError
from ccglearn.core.memory import seldom_collecting

SECONDS_A_WORKER = 2.0
"""Each takes about a second to start, so one is started for each so much work."""
SECONDS_A_PIECE = 0.05
"""Workers are handed this much at a time. A batch of one piece is not shared."""
SECONDS_TO_JUDGE = 0.25
"""The first items are slow while caches fill, so the pace is not trusted before this much work."""


class Batches[Item, Result]:
    """A context in which `map` may use up to `jobs` processes, or with None one for each core.

    `work` must print nothing. It is shared only if it, its items and its results can be pickled."""

    def __init__(self, work: Callable[[Item], Result], jobs: int | None) -> None:
        if jobs is not None and jobs < 1:
            raise InputError(f"jobs must be at least 1, not {jobs}")
        self._work, self._jobs = work, jobs
        self._workers: list[subprocess.Popen[bytes]] = []
        self._pickled = b""
        self._waiting: SimpleQueue[tuple[Sequence[Item], Future[list[Result]]] | None]
        self._waiting = SimpleQueue()
        self._done, self._seconds = 0, 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.kill()
            self._waiting.put(None)
        for worker in self._workers:
            worker.wait()

    def map(self, items: Sequence[Item]) -> Iterator[Result]:
        """The results, in order."""
        for place, item in enumerate(items):
            if self._jobs != 1 and self._seconds >= SECONDS_TO_JUDGE:
                pace, left = self._seconds / max(1, self._done - 1), len(items) - place
                if left > (size := 1 + int(SECONDS_A_PIECE / pace)):
                    self._start_workers(int((self._seconds + pace * left) / SECONDS_A_WORKER), item)
                    if self._workers:
                        yield from self._share(batched(items[place:], size, strict=False))
                        return
            yield self._timed(item)

    def _timed(self, item: Item) -> Result:
        start = time.thread_time()
        result = self._work(item)
        if self._done:  # the first also loads the kernels
            self._seconds += time.thread_time() - start
        self._done += 1
        return result

    def _share(self, pieces: Iterable[Sequence[Item]]) -> Iterator[Result]:
        tasks = [(piece, Future[list[Result]]()) for piece in pieces]
        for task in tasks:
            self._waiting.put(task)
        tasks.reverse()
        while tasks:
            piece, future = tasks.pop()
            with suppress(Empty):
                while not future.done() and (other := self._waiting.get_nowait()):
                    other[1].set_result(_attempt(self._timed, other[0]))
            yield from future.result() or map(self._timed, piece)

    def _start_workers(self, wanted: int, sample: Item) -> None:
        if wanted <= len(self._workers):
            return
        self._jobs = self._jobs or joblib.cpu_count()  # which heeds a container's quota
        try:
            while len(self._workers) < min(wanted, self._jobs - 1):
                self._pickled = self._pickled or pickle.dumps((self._work, sample))
                self._workers.append(worker := _new_worker())
                threading.Thread(target=self._feed, args=[worker], daemon=True).start()
        except OSError, pickle.PicklingError, TypeError:  # no room, or work that cannot be sent
            self._jobs = 1 + len(self._workers)

    def _feed(self, worker: subprocess.Popen[bytes]) -> None:
        """Hand one worker piece after piece, from when it is ready until it ends."""

        def ask(message: bytes) -> Any:
            assert worker.stdin and worker.stdout
            worker.stdin.write(message)
            worker.stdin.flush()
            return pickle.load(worker.stdout)

        with suppress(Exception), worker:
            ask(self._pickled)
            while task := self._waiting.get():
                results = []
                try:
                    results = ask(pickle.dumps(task[0]))
                finally:
                    task[1].set_result(results)


def _new_worker() -> subprocess.Popen[bytes]:
    """It has nowhere to complain, so it meets Ctrl-C or a closed pipe in silence."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
    )


def _attempt[Item, Result](work: Callable[[Item], Result], piece: Sequence[Item]) -> list[Result]:
    """No results if it fails. It is tried again in its turn, so that the error comes in order."""
    with suppress(Exception):
        return list(map(work, piece))
    return []


def _serve() -> None:
    """A worker's life, which ends with its input. Its first answer shows that it is ready."""
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    work, sample = pickle.load(requests)
    piece = [sample]
    while True:
        answers.write(pickle.dumps(_attempt(work, piece)))
        answers.flush()
        piece = pickle.load(requests)


if __name__ == "__main__":
    with seldom_collecting():
        _serve()
