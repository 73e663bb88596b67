"""`ccglearn train`"""

import time
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import note, progress_bar
from ccglearn.text.tokens import Units
lazy from ccglearn.io.model_file import check_destination
lazy from ccglearn.training import LEARNERS

OPTIONS = {
    "semantic": (
        "lexicon",
        "units",
        "columns",
        "unordered",
        "check",
        "online",
        "trace",
        "resume",
        "distrusted",
        "curves",
        "watch",
        "object_first",
    ),
    "morphology": ("labelled", "language", "speakers"),
    "syntax": ("lexicon", "speakers"),
    "constructions": ("published", "prose", "speakers"),
}
"""The options that each learner takes, beside those that all do."""
OUTPUTS = ("trace", "distrusted", "curves", "watch", "object_first")
"""These say what training prints or writes, so `--check` passes over them."""


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path())
@click.option("--semantic", is_flag=True, help="Learn from sentences with their meanings.")
@click.option("--morphology", is_flag=True, help="Learn stems and affixes from raw words.")
@click.option("--syntax", is_flag=True, help="Learn categories from raw sentences.")
@click.option("--constructions", is_flag=True, help="Learn phrases and frames from plain text.")
@options.model
@click.option("--lexicon", type=click.Path(), help="A .lex file of entries to start from.")
@click.option(
    "--units",
    type=click.Choice([units.value for units in Units]),
    help="What forms are made of.  [default: words]",
)
@options.columns
@options.unordered
@click.option(
    "--check", is_flag=True, help="Only say how the pairs are read, and how long training takes."
)
@click.option("--online", is_flag=True, help="Make one pass, in order, and never read ahead.")
@click.option("--trace", is_flag=True, help="Print the five steps for each pair of the last pass.")
@click.option("--resume", is_flag=True, help="Go on from the saved model, with these new pairs.")
@click.option("--distrusted", is_flag=True, help="List the pairs that were left out as noise.")
@click.option("--curves", type=click.Path(), help="With --online: write learning curves as CSV.")
@click.option(
    "--watch", multiple=True, metavar="FORM", help="Add this form's entries to the curves."
)
@click.option(
    "--object-first", is_flag=True, help="For the curves: meanings are like(object, subject)."
)
@click.option("--labelled", type=click.Path(), help="Segmented words to guide a morphology.")
@click.option("--language", metavar="CODE", help="For letter case: tr pairs I with ı, İ with i.")
@options.speakers
@click.option("--published", is_flag=True, help="Learn constructions just as the paper does.")
@click.option("--prose", is_flag=True, help="Split text into sentences, with # for punctuation.")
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
    given = {name: value for name, value in others.items() if _was_given(name)}
    learner = _take_learner(given)
    if _was_given("seed"):  # or else a resumed model keeps its own
        given["seed"] = seed
    if "resume" in given:
        given["resume"] = ccglearn.load(model_path)
    if given.pop("check", False):
        given = {name: value for name, value in given.items() if name not in OUTPUTS}
        print(ccglearn.check_pairs(files, input_format=input_format, encoding=encoding, **given))
        return
    if given.keys() & {"watch", "object_first"} and "curves" not in given:
        note("--watch and --object-first do nothing without --curves.")
    check_destination(model_path)
    if "trace" in given:
        given["trace"] = lambda steps: print(steps, end="\n\n")
    curves = ccglearn.Curves(given.pop("watch", ()), given.pop("object_first", False))
    if (curves_path := given.pop("curves", None)) is not None:
        if Path(curves_path).resolve() in [Path(each).resolve() for each in files]:
            raise click.UsageError(f"the curves would replace their own input, {curves_path}")
        options.check_output(curves_path, ".csv")
        given["observer"] = curves
    lists_noise = given.pop("distrusted", False)
    began = time.perf_counter()
    with progress_bar("trace" not in given) as progress:
        model: Any = LEARNERS[learner](
            files, input_format=input_format, encoding=encoding, progress=progress, **given
        )
    ccglearn.save(model, model_path)
    if curves_path:
        ccglearn.write_lines(curves_path, curves.lines())
    for pair in model.distrusted if lists_noise else ():
        print(f"{pair.place}: {pair.sentence} : {pair.written_meanings()}")
    note(f"Saved {model_path} after {time.perf_counter() - began:.1f} s.")


def _was_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT


def _take_learner(given: dict[str, Any]) -> str:
    chosen = [name for name in OPTIONS if given.pop(name, False)]
    if len(chosen) != 1:
        raise click.UsageError(f"say what to learn from: one of --{', --'.join(OPTIONS)}")
    for name in sorted(given.keys() - OPTIONS[chosen[0]]):
        raise click.UsageError(f"--{name.replace('_', '-')} does not go with --{chosen[0]}")
    return chosen[0]
