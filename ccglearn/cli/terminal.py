"""Standard input, and notes and progress on standard error."""

import codecs
import io
import logging
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, count
from typing import cast

lazy from rich.console import Console
lazy from rich.progress import Progress

from ccglearn.core.errors import InputError

STDIN = "<stdin>"


def note(text: str) -> None:
    sys.stdout.flush()
    print(text, file=sys.stderr)


@contextmanager
def reporting_failed_streams() -> Iterator[None]:
    """A full disk or a closed stream ends the command with one line and status 2."""
    # Python has None for a closed stream. These stand-ins fail on use, as the stream would.
    sys.stdin = sys.stdin or os.fdopen(os.open(os.devnull, os.O_WRONLY))
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or io.StringIO()
    try:
        yield
    except OSError as error:
        cause = f"input or output failed: {error.strerror or error}"
        with suppress(OSError):
            print(f"{error.filename or 'error'}: {cause}", file=sys.stderr)
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:  # or Python would try once more on leaving, and complain
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise SystemExit(2) from None


class NoteHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


def batches(arguments: Sequence[str], encoding: str) -> Iterator[Sequence[str]]:
    """The arguments or, with none, the lines of input, as many at a time as have come."""
    if arguments:
        yield arguments
        return
    codec = "utf-8-sig" if encoding == "utf-8" else encoding
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(codec)(), translate=True)
    rest = ""
    for _, chunk, text in decoded(decoder, encoding):
        *lines, rest = (rest + text).split("\n")
        if lines := lines + [rest] * bool(rest and not chunk):
            yield lines
            sys.stdout.flush()  # a program that feeds one line at a time waits for its answer


def decoded(
    decoder: codecs.IncrementalDecoder | io.IncrementalNewlineDecoder,
    encoding: str,
    opening: bytes = b"",
) -> Iterator[tuple[int, bytes, str]]:
    """Each chunk of input as it comes: its first line's number, its bytes and its text.

    `opening` has been read already. The last chunk has no bytes."""
    line = 1
    while True:
        chunk = opening or cast(io.BufferedReader, sys.stdin.buffer).read1(1 << 16)
        try:
            text = decoder.decode(chunk, final=not chunk)
        except UnicodeError as error:
            line += chunk[: getattr(error, "start", 0)].count(b"\n")
            cause = f"this line is not valid {encoding}; name its encoding with --encoding"
            raise InputError(cause, STDIN, line) from None
        yield line, chunk, text
        if not chunk:
            return
        line, opening = line + text.count("\n"), b""


def places(arguments: Sequence[str]) -> Iterator[str]:
    """What a note calls each item."""
    prefix = "argument " if arguments else f"{STDIN}:"
    return (f"{prefix}{number}" for number in count(1))


def items(arguments: Sequence[str], encoding: str) -> Iterator[tuple[str, str]]:
    """The place and text of each item."""
    return zip(places(arguments), chain.from_iterable(batches(arguments, encoding)), strict=False)


@contextmanager
def past_limit(place: str) -> Iterator[None]:
    """One item that is malformed or past a limit gets a note, and does not end the batch."""
    try:
        yield
    except InputError as error:
        note(f"{place}: {error}")


@contextmanager
def progress_bar(is_wanted: bool = True) -> Iterator[Callable[[str, int, int], None]]:
    """A `Progress` that draws a bar, if standard error is a terminal."""
    console = Console(stderr=True)
    is_shown = is_wanted and console.is_terminal
    with Progress(console=console, transient=True, disable=not is_shown) as bar:
        task = bar.add_task("reading", total=None)

        def show(stage: str, done: int, total: int) -> None:
            bar.update(task, description=stage, completed=done, total=total)

        yield show
