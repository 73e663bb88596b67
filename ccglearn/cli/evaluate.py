"""`ccglearn evaluate`"""

import json

import click

import ccglearn
from ccglearn.cli import options


@click.command()
@click.argument("gold", nargs=-1, required=True, type=click.Path())
@options.model
@options.output_format(["text", "json"])
@click.option("--errors", is_flag=True, help="Also list what the model got wrong.")
@click.option("--best", type=click.IntRange(1), metavar="K", help="Also score the best K meanings.")
@click.option("--predictions", type=click.Path(), help="Score these segmentations, not a model.")
@click.option(
    "--min-accuracy",
    type=click.FloatRange(0, 100),
    default=0,
    help="Exit 1 below this: 0.95, or 95. In a suite, each section must reach it.",
)
@options.min_confidence
@options.speakers
@options.columns
@options.unordered
@options.rules
@options.input_format
@options.encoding
def evaluate(
    gold: tuple[str, ...],
    model_path: str,
    output_format: str,
    errors: bool,
    best: int | None,
    predictions: str | None,
    min_accuracy: float,
    min_confidence: float,
    speakers: str | None,
    columns: str | None,
    unordered: str | None,
    rules: str | None,
    input_format: str | None,
    encoding: str,
) -> None:
    """Score a model against the GOLD files."""
    if predictions is not None:
        result = ccglearn.evaluate_predictions(predictions, gold, encoding)
    else:
        model = ccglearn.load(model_path, encoding, rules=rules)
        result = ccglearn.evaluate(
            model,
            gold,
            best=best,
            speakers=speakers,
            columns=columns,
            unordered=unordered,
            min_confidence=min_confidence,
            input_format=input_format,
            encoding=encoding,
        )
    if output_format == "json":
        print(json.dumps(result.as_data(errors), ensure_ascii=False, indent=2))
    else:
        print(result.as_text(errors))
    if result.accuracy < (min_accuracy if min_accuracy <= 1 else min_accuracy / 100):
        raise SystemExit(1)
