"""`ccglearn inspect`"""

from collections.abc import Iterable

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import note


@click.command()
@click.argument("forms", nargs=-1)
@options.model
@click.option("--check", is_flag=True, help="List unusable entries and ill-typed meanings.")
@click.option("--strict", is_flag=True, help="Print constructions as a lexicon too.")
@click.option("--graph", is_flag=True, help="Print the graph of categories.")
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["lex", "csv", "json", "graphml", "dot"]),
    help="For constructions: lex, csv or json. For --graph: graphml (the default), dot or json.",
)
@click.option("--length", type=click.IntRange(1), help="Only constructions of so many elements.")
@click.option("--examples", is_flag=True, help="Show sentences that use each construction.")
@options.rules
@options.encoding
def inspect(
    forms: tuple[str, ...],
    model_path: str,
    check: bool,
    strict: bool,
    graph: bool,
    output_format: str | None,
    length: int | None,
    examples: bool,
    rules: str | None,
    encoding: str,
) -> None:
    """Print the lexicon, or its entries for FORMS, as a .lex file; or list constructions."""
    model = ccglearn.load(model_path, encoding, rules=rules)
    model = model.strict if strict else model
    lines: Iterable[str]
    if check:
        faults = ccglearn.check(model)
        lines = (f"{entry.show(model.notation)}  # {cause}" for entry, cause in faults)
        note(f"Found {len(faults)} fault{'s' * (len(faults) != 1)}.")
    elif graph:
        lines = ccglearn.graph_lines(ccglearn.category_graph(model), output_format or "graphml")
    else:
        lines = ccglearn.inspect(
            model, *forms, output_format=output_format, length=length, examples=examples
        )
    for line in lines:
        print(line)
