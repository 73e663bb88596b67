"""`ccglearn inspect`"""

import click

import ccglearn
from ccglearn.cli import options


@click.command()
@click.argument("forms", nargs=-1)
@options.model
@options.encoding
def inspect(forms: tuple[str, ...], model_path: str, encoding: str) -> None:
    """Print the lexicon, or its entries for FORMS, as a .lex file."""
    for line in ccglearn.inspect(ccglearn.load(model_path, encoding), *forms):
        print(line)
