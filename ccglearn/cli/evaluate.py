"""`ccglearn evaluate`"""

import json

import click

import ccglearn
from ccglearn.cli import options


@click.command()
@click.argument("gold", nargs=-1, required=True, type=click.Path())
@options.model
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
)
@click.option("--errors", is_flag=True, help="Also list what the model got wrong.")
@options.input_format
@options.encoding
def evaluate(
    gold: tuple[str, ...],
    model_path: str,
    output_format: str,
    errors: bool,
    input_format: str | None,
    encoding: str,
) -> None:
    """Score a model against the GOLD files."""
    model = ccglearn.load(model_path, encoding)
    result = ccglearn.evaluate(model, gold, input_format=input_format, encoding=encoding)
    if output_format == "json":
        print(json.dumps(result.as_data(errors), ensure_ascii=False, indent=2))
    else:
        print(result.as_text(errors))
