"""`ccglearn fetch`"""

import click

import ccglearn
from ccglearn.cli.terminal import progress_bar


@click.command()
@click.argument("names", nargs=-1)
@click.option("-o", "--output", default="data", show_default=True, help="The folder for corpora.")
@click.option("--mirror", metavar="URL", help="A server laid out as GitHub's raw files are.")
def fetch(names: tuple[str, ...], output: str, mirror: str | None) -> None:
    """Get the public corpora NAMES, or list those that there are."""
    for name, corpus in () if names else ccglearn.corpora().items():
        print(f"{name:20}{corpus['what']}")
    for name in names:
        with progress_bar() as progress:
            folder = ccglearn.fetch(name, output, mirror, progress)
        print(folder)
