"""Sharing a batch changes neither its results nor its errors."""

import os
import time

import pytest

from ccglearn.core import batches
from ccglearn.core.batches import Batches


@pytest.fixture
def eager(monkeypatch):
    """Any batch of two items is worth sharing."""
    monkeypatch.setattr(batches, "SECONDS_TO_JUDGE", 1e-12)
    monkeypatch.setattr(batches, "SECONDS_A_WORKER", 1e-12)
    monkeypatch.setattr(batches, "SECONDS_A_PIECE", 0)


def inverse(item):
    """With the process that worked it out. A negative number kills any worker."""
    number, parent = item
    if number < 0 and os.getpid() != parent:
        os._exit(1)
    time.sleep(0.002)  # so that one process does not take every piece
    return 1 / number, os.getpid()


def inverses(shared, numbers):
    return shared.map([(it, os.getpid()) for it in numbers])


def until_a_worker_helps(shared):
    numbers = range(1, 30)
    for _ in range(1000):
        results, processes = zip(*inverses(shared, numbers), strict=True)
        assert list(results) == [1 / it for it in numbers]
        if others := set(processes) - {os.getpid()}:
            return others
    pytest.fail("no worker helped")


def test_an_error_comes_in_its_turn_and_workers_end_with_the_batch(eager):
    with Batches(inverse, 2) as shared:
        (worker,) = until_a_worker_helps(shared)
        found = []
        with pytest.raises(ZeroDivisionError):
            found.extend(it for it, _ in inverses(shared, [1, 2, 4, 0, 5, 0]))
        assert found == [1, 0.5, 0.25]
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_a_worker_that_dies_loses_nothing(eager):
    with Batches(inverse, 2) as shared:
        until_a_worker_helps(shared)
        assert [it for it, _ in inverses(shared, [-2] * 20)] == [-0.5] * 20


def test_one_item_at_a_time_starts_no_worker(eager, monkeypatch):
    monkeypatch.setattr(batches, "_new_worker", pytest.fail)
    with Batches(abs, None) as shared:
        assert [next(shared.map([-it])) for it in range(9)] == list(range(9))


def test_work_that_cannot_be_pickled_is_done_here(eager):
    with Batches(lambda it: -it, 2) as shared:
        assert list(shared.map(range(9))) == [-it for it in range(9)]
