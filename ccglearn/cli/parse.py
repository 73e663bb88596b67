"""`ccglearn parse`"""

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import items, note
from ccglearn.errors import InputError


@click.command()
@click.argument("sentences", nargs=-1)
@options.model
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["derivation", "meaning", "count"]),
    default="derivation",
    show_default=True,
    help="With meaning or count, each sentence gets exactly one line.",
)
@click.option(
    "--best", type=click.IntRange(1), default=1, metavar="K", help="Give K distinct meanings."
)
@options.encoding
def parse(
    sentences: tuple[str, ...], model_path: str, output_format: str, best: int, encoding: str
) -> None:
    """Parse SENTENCES, or else each line of standard input."""
    model = ccglearn.load(model_path, encoding)
    for place, sentence in items(sentences, encoding):
        try:
            parses = model.parse(sentence)
            text, notes = parses.written(output_format, best)
        except InputError as error:  # one sentence past a limit does not end the batch
            text, notes = "", [f"no parse: {error.cause}"]
        print(text)
        for each in notes:
            note(f"{place}: {each}")
