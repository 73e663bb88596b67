"""`ccglearn train`"""

import time

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import note, progress_bar
from ccglearn.grammar.tokens import Units


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path())
@click.option("--semantic", is_flag=True, help="Learn from sentences with their meanings.")
@options.model
@click.option("--lexicon", type=click.Path(), help="A .lex file of entries to start from.")
@click.option(
    "--units",
    type=click.Choice([units.value for units in Units]),
    help="What forms are made of.  [default: words]",
)
@click.option("--online", is_flag=True, help="Make one pass, in order, and never read ahead.")
@click.option("--trace", is_flag=True, help="Print the five steps for each pair of the last pass.")
@options.seed
@options.input_format
@options.encoding
def train(
    files: tuple[str, ...],
    semantic: bool,
    model_path: str,
    lexicon: str | None,
    units: str | None,
    online: bool,
    trace: bool,
    seed: int,
    input_format: str | None,
    encoding: str,
) -> None:
    """Learn a model from FILES, and save it."""
    if not semantic:
        raise click.UsageError("say what to learn from: --semantic")
    from ccglearn.formats.model_file import check_destination

    check_destination(model_path)
    began = time.perf_counter()
    with progress_bar(not trace) as progress:
        model = ccglearn.train_semantic(
            files,
            lexicon,
            units=units,
            online=online,
            seed=seed,
            input_format=input_format,
            encoding=encoding,
            progress=progress,
            trace=(lambda steps: print(steps, end="\n\n")) if trace else None,
        )
    ccglearn.save(model, model_path)
    note(f"Saved {model_path} after {time.perf_counter() - began:.1f} s.")
