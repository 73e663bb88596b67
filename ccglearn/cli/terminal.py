"""Standard input, and notes and progress on standard error."""

import io
import logging
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from ccglearn.errors import InputError


def note(text: str) -> None:
    sys.stdout.flush()
    print(text, file=sys.stderr)


class NoteHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


def items(arguments: Sequence[str], encoding: str) -> Iterator[tuple[str, str]]:
    """The place and text of each item: the arguments or, with none, the lines of input."""
    if arguments:
        yield from ((f"argument {number}", text) for number, text in enumerate(arguments, 1))
        return
    assert isinstance(sys.stdin, io.TextIOWrapper)
    codec = "utf-8-sig" if encoding == "utf-8" else encoding
    sys.stdin.reconfigure(encoding=codec, errors="surrogateescape", newline=None)
    for number in count(1):
        try:
            line = sys.stdin.readline()
            line.encode()
        except UnicodeError:
            cause = f"this line is not valid {encoding}; name its encoding with --encoding"
            raise InputError(cause, "<stdin>", number) from None
        if not line:
            return
        yield f"<stdin>:{number}", line.rstrip("\r\n")
        sys.stdout.flush()  # a program that feeds one line at a time waits for its answer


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
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    is_shown = is_wanted and console.is_terminal
    with Progress(console=console, transient=True, disable=not is_shown) as bar:
        task = bar.add_task("reading", total=None)

        def show(stage: str, done: int, total: int) -> None:
            bar.update(task, description=stage, completed=done, total=total)

        yield show
