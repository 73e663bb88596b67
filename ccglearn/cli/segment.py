"""`ccglearn segment`"""

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import batches
lazy from ccglearn.protocols import CanSegment, require


@click.command()
@click.argument("words", nargs=-1)
@options.model
@options.best("segmentations, with tabs between them")
@click.option("--separator", default=" ", help="What goes between morphs.  [default: a space]")
@options.encoding
def segment(
    words: tuple[str, ...], model_path: str, best: int, separator: str, encoding: str
) -> None:
    """Cut WORDS, or else each line of standard input, into morphs."""
    model = require(ccglearn.load(model_path, encoding), CanSegment)
    for batch in batches(words, encoding):
        stripped = list(map(str.strip, batch))
        if best == 1:
            lines = model.segment_all(stripped, separator)
        else:
            lines = [
                "\t".join(map(separator.join, model.segmentations(it, best))) for it in stripped
            ]
        print("\n".join(lines))
