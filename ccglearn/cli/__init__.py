"""The `ccglearn` command. Each subcommand has a file, and calls the API."""

import atexit
import gc
import io
import logging
import os
import sys
from typing import Any

import click

from ccglearn.cli.evaluate import evaluate
from ccglearn.cli.experiment import experiment
from ccglearn.cli.fetch import fetch
from ccglearn.cli.generate import generate
from ccglearn.cli.inspect import inspect
from ccglearn.cli.judge import judge
from ccglearn.cli.parse import parse
from ccglearn.cli.report import report
from ccglearn.cli.segment import segment
from ccglearn.cli.terminal import NoteHandler, note, reporting_failed_streams
from ccglearn.cli.train import train
from ccglearn.core.errors import InputError
from ccglearn.core.memory import seldom_collecting


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        with reporting_failed_streams():
            return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            note(str(error) if error.path else f"error: {error}")
            ctx.exit(2)
        finally:
            sys.stdout.flush()  # while click can still meet a closed pipe quietly


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ccglearn")
def main() -> None:
    """Learn categorial grammars, and parse with them."""
    # No work here multiplies large matrices, and idle BLAS threads spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    click.get_current_context().with_resource(seldom_collecting())
    atexit.register(gc.freeze)  # or leaving takes seconds after a large corpus
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    log = logging.getLogger("ccglearn")
    log.handlers = [NoteHandler()]
    log.setLevel(logging.INFO)


for command in (
    train,
    parse,
    segment,
    judge,
    generate,
    evaluate,
    inspect,
    report,
    experiment,
    fetch,
):
    main.add_command(command)
