"""Terms are many, small and long-lived, so Python's search for cycles among them is wasted."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_THRESHOLDS = 50_000, 1000, 1000
"""Each object is looked at once while it is young, and hardly ever again."""


@contextmanager
def seldom_collecting() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(*_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
