"""`ccglearn report`"""

from pathlib import Path

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import note


@click.command()
@click.argument("gold", nargs=-1, type=click.Path())
@options.model
@click.option("-o", "--output", default="report.html", show_default=True, type=click.Path())
@click.option("--sentence", "sentences", multiple=True, help="Draw this sentence or word.")
@click.option("--curves", type=click.Path(), help="Plot this file from train --curves.")
@options.columns
@options.unordered
@options.input_format
@options.encoding
def report(
    gold: tuple[str, ...],
    model_path: str,
    output: str,
    sentences: tuple[str, ...],
    curves: str | None,
    columns: str | None,
    unordered: str | None,
    input_format: str | None,
    encoding: str,
) -> None:
    """Write one HTML page about a model, and its evaluation on any GOLD files."""
    options.check_output(output, ".html", ".htm")
    model = ccglearn.load(model_path, encoding)
    result = None
    if gold:
        result = ccglearn.evaluate(
            model,
            gold,
            columns=columns,
            unordered=unordered,
            input_format=input_format,
            encoding=encoding,
        )
    page = ccglearn.report_page(model, result, sentences, curves, Path(model_path).name)
    ccglearn.write_lines(output, [page])
    note(f"Wrote {output}.")
