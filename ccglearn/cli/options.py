"""Options that several commands share."""

import codecs
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

lazy from ccglearn.grammar.rule_sets import RULE_SETS
lazy from ccglearn.io.text import check_writable


def _known_encoding(context: click.Context, option: click.Parameter, name: str) -> str:
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(f"there is no text encoding called '{name}'") from None


def check_output(path: str, *suffixes: str) -> None:
    """Fail before any work, and keep a slip from replacing a file of another kind."""
    if Path(path).exists() and Path(path).suffix.lower() not in suffixes:
        raise click.UsageError(f"{path} exists, and is not a {suffixes[0]} file")
    check_writable(path)


model = click.option(
    "-m",
    "--model",
    "model_path",
    default="model.ccg",
    show_default=True,
    type=click.Path(),
    help="The model file. Where one is read, a .lex file serves too.",
)
encoding = click.option(
    "--encoding",
    default="utf-8",
    show_default=True,
    callback=_known_encoding,
    help="The encoding of the input.",
)
input_format = click.option(
    "--input-format", metavar="NAME", help="The input files' format, if it is not recognised."
)
columns = click.option(
    "--columns", metavar="SENTENCE,MEANING", help="The names of a table's columns, or JSON's keys."
)
unordered = click.option(
    "--unordered", metavar="NAME,...", help="Heads that take any number of arguments, in no order."
)
jobs = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Use up to N processes. The result is the same.  [default: one for each core]",
)
seed = click.option(
    "--seed", type=click.IntRange(0), default=0, help="The same seed gives the same result."
)


class _RulesOption(click.Option):
    """Its help names the sets of rules, which are too slow to load for every command."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        others = ", ".join(name for name in RULE_SETS if name != "application")
        self.help = f"Beside application: {others}, or all.  [default: the lexicon's]"
        return super().get_help_record(ctx)


rules = click.option("--rules", cls=_RulesOption, metavar="NAME,...", help="The sets of rules.")


def best[Command: Callable[..., Any]](what: str) -> Callable[[Command], Command]:
    return click.option(
        "--best", type=click.IntRange(1), default=1, metavar="K", help=f"Give K {what}."
    )


def output_format[Command: Callable[..., Any]](
    names: list[str], note: str | None = None
) -> Callable[[Command], Command]:
    """The first name is the default."""
    choice = click.Choice(names)
    return click.option(
        "--format", "output_format", type=choice, default=names[0], show_default=True, help=note
    )


min_confidence = click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    default=0,
    help="Give no meaning where the chance that it is right is lower.",
)
speakers = click.option(
    "--speakers", metavar="CODE,...", help="Of transcripts, or all.  [default: adults]"
)
