"""How a learner tells of its progress."""

import logging
from collections.abc import Callable, Collection, Iterator

Progress = Callable[[str, int, int], None]
"""Is called with the name of a stage, the steps done in it, and the steps in all."""

log = logging.getLogger("ccglearn")
"""Skipped input is a warning, and the closing summary is information."""


def quiet(stage: str, done: int, total: int) -> None:
    """The `Progress` that shows nothing."""


def track[Item](items: Collection[Item], stage: str, progress: Progress) -> Iterator[Item]:
    for done, item in enumerate(items):
        progress(stage, done, len(items))
        yield item
    progress(stage, len(items), len(items))
