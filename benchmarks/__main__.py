"""Print each figure beside its peer's."""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.measuring import Bench

GROUPS = (
    "meanings",
    "transfer",
    "children",
    "rules",
    "workbench",
    "morphology",
    "morphemes",
    "syntax",
    "constructions",
    "costs",
)


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(GROUPS))
@click.option(
    "--data",
    required=True,
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="The folder of public corpora, laid out as docs/figures.md says.",
)
def main(groups: tuple[str, ...], data: Path) -> None:
    """Measure the figures of GROUPS, or of them all."""
    for group in groups or GROUPS:
        print(f"\n| {group} | ccglearn | for comparison |\n|---|---|---|")
        with TemporaryDirectory() as folder:
            for figure in import_module(f"benchmarks.{group}").figures(Bench(data, Path(folder))):
                print(f"| {' | '.join(figure)} |", flush=True)


if __name__ == "__main__":
    main()
