"""Ctrl-C ends the command with `Aborted!`, whatever it is doing.

This is loaded before all else, so it imports next to nothing.
"""

import os
import signal
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

_FRAGILE = "numba", "llvmlite", "importlib"
"""An exception raised in these may be swallowed, turned into another, or crash the process."""
_SHOW_CURSOR = "\x1b[?25h"


def run_interruptibly(command: Callable[[], object]) -> None:
    """Run the process's whole work. Where that is safe, Ctrl-C unwinds it, so that it tidies up."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        command()  # a job in the background is meant to ignore Ctrl-C
        return
    signal.signal(signal.SIGINT, _interrupt)
    try:
        try:
            command()
        finally:
            was_interrupted = signal.signal(signal.SIGINT, signal.SIG_IGN) is not _interrupt
    except KeyboardInterrupt:
        _abort()
    except Exception:
        if was_interrupted:  # some library made another error of it
            _abort()
        raise


def _interrupt(number: int, frame: FrameType | None) -> None:
    signal.signal(signal.SIGINT, _abort)  # a second Ctrl-C waits for nothing
    while frame:
        if frame.f_globals.get("__name__", "").partition(".")[0] in _FRAGILE:
            _abort()
        frame = frame.f_back
    warnings.simplefilter("ignore")  # of work that is left undone
    sys.unraisablehook = _abort  # a finaliser cannot pass the exception on
    raise KeyboardInterrupt


def _abort(*_: object) -> None:
    """Leave at once."""
    with suppress(Exception):
        sys.stdout.flush()
    with suppress(OSError):
        os.write(2, f"{_SHOW_CURSOR * os.isatty(2)}\nAborted!\n".encode())
    os._exit(1)
