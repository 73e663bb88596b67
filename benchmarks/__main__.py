"""Print each figure beside its peer's, or run the dev suite."""

import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks import dev
from benchmarks.measuring import Bench
from ccglearn.semantic.settings import MECHANISMS

GROUPS = (
    "meanings",
    "transfer",
    "corpora",
    "children",
    "grammar",
    "workbench",
    "morphology",
    "morphemes",
    "inflection",
    "syntax",
    "speech",
    "constructions",
    "speed",
    "costs",
)

data_option = click.option(
    "--data",
    required=True,
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="The folder of public corpora, laid out as docs/figures.md says.",
)


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(GROUPS))
@data_option
def figures(groups: tuple[str, ...], data: Path) -> None:
    """Measure the figures of GROUPS, or of them all. `dev` runs the dev suite instead."""
    for group in groups or GROUPS:
        print(f"\n| {group} | ccglearn | for comparison |\n|---|---|---|")
        with TemporaryDirectory() as folder:
            for figure in import_module(f"benchmarks.{group}").figures(Bench(data, Path(folder))):
                print(f"| {' | '.join(figure)} |", flush=True)


@click.command()
@click.argument("corpora", nargs=-1, type=click.Choice(list(dev.CORPORA)))
@data_option
@click.option("--without", multiple=True, type=click.Choice(MECHANISMS), help="Switch this off.")
@click.option("--seeds", default=1, type=click.IntRange(1), help="Average over so many seeds.")
def dev_suite(corpora: tuple[str, ...], data: Path, without: tuple[str, ...], seeds: int) -> None:
    """Train on a small part of each of CORPORA, or of them all, and score on dev data."""
    chosen = {name: dev.CORPORA[name] for name in corpora or dev.CORPORA}
    for line in dev.table(data, chosen, without, seeds):
        print(line, flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["dev"]:
        dev_suite(sys.argv[2:], "python -m benchmarks dev")
    else:
        figures()
