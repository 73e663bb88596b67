"""`ccglearn train`"""

import time
from typing import Any

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import note, progress_bar
from ccglearn.grammar.tokens import Units

LEARNERS = {
    "semantic": ("lexicon", "units", "online", "trace"),
    "morphology": ("labelled", "language", "speakers"),
    "syntax": ("lexicon", "speakers"),
}
"""The options that each takes, beside those that all do."""


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path())
@click.option("--semantic", is_flag=True, help="Learn from sentences with their meanings.")
@click.option("--morphology", is_flag=True, help="Learn stems and affixes from raw words.")
@click.option("--syntax", is_flag=True, help="Learn categories from raw sentences.")
@options.model
@click.option("--lexicon", type=click.Path(), help="A .lex file of entries to start from.")
@click.option(
    "--units",
    type=click.Choice([units.value for units in Units]),
    help="What forms are made of.  [default: words]",
)
@click.option("--online", is_flag=True, help="Make one pass, in order, and never read ahead.")
@click.option("--trace", is_flag=True, help="Print the five steps for each pair of the last pass.")
@click.option("--labelled", type=click.Path(), help="Segmented words to guide a morphology.")
@click.option("--language", metavar="CODE", help="For letter case: tr pairs I with ı, İ with i.")
@click.option("--speakers", metavar="CODE,...", help="Of transcripts, or all.  [default: adults]")
@options.seed
@options.input_format
@options.encoding
def train(
    files: tuple[str, ...],
    model_path: str,
    seed: int,
    input_format: str | None,
    encoding: str,
    **others: Any,
) -> None:
    """Learn a model from FILES, and save it."""
    from ccglearn.formats.model_file import check_destination

    given = {name: value for name, value in others.items() if value}
    learner = _take_learner(given)
    check_destination(model_path)
    if "trace" in given:
        given["trace"] = lambda steps: print(steps, end="\n\n")
    began = time.perf_counter()
    with progress_bar("trace" not in given) as progress:
        model = getattr(ccglearn, f"train_{learner}")(
            files,
            seed=seed,
            input_format=input_format,
            encoding=encoding,
            progress=progress,
            **given,
        )
    ccglearn.save(model, model_path)
    note(f"Saved {model_path} after {time.perf_counter() - began:.1f} s.")


def _take_learner(given: dict[str, Any]) -> str:
    chosen = [name for name in LEARNERS if given.pop(name, False)]
    if len(chosen) != 1:
        raise click.UsageError(f"say what to learn from: one of --{', --'.join(LEARNERS)}")
    for name in sorted(given.keys() - LEARNERS[chosen[0]]):
        raise click.UsageError(f"--{name.replace('_', '-')} does not go with --{chosen[0]}")
    return chosen[0]
