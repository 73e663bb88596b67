"""`ccglearn parse`"""

import shutil
from collections.abc import Iterator

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import items, note, past_limit
lazy from ccglearn.io.answers import Answer
lazy from ccglearn.protocols import CanAnalyse, CanParse, require


@click.command()
@click.argument("sentences", nargs=-1)
@options.model
@options.output_format(
    ["derivation", "meaning", "count", "json", "auto", "latex", "svg"],
    "With meaning, count or json, each sentence gets exactly one line.",
)
@options.best("distinct meanings")
@options.min_confidence
@options.rules
@click.option("--strict", is_flag=True, help="Make no repair: parse only what the grammar derives.")
@click.option("--all-derivations", is_flag=True, help="Count and show spurious derivations too.")
@click.option("--width", type=click.IntRange(20), help="Of a drawing.  [default: the terminal's]")
@options.encoding
def parse(
    sentences: tuple[str, ...],
    model_path: str,
    output_format: str,
    best: int,
    min_confidence: float,
    rules: str | None,
    strict: bool,
    all_derivations: bool,
    width: int | None,
    encoding: str,
) -> None:
    """Parse SENTENCES, or else each line of standard input."""
    model = ccglearn.load(model_path, encoding, rules=rules, normal_form=not all_derivations)
    model = model.without_repairs() if strict and isinstance(model, CanParse) else model
    given = items(sentences, encoding)
    lines: Iterator[str]
    if isinstance(model, CanAnalyse) and output_format == "derivation":
        lines = (" ".join(map(repr, model.analyse(sentence))) for _, sentence in given)
    elif output_format == "count":
        lines = _counts(require(model, CanParse), given)
    else:
        if output_format == "derivation":
            width = width or shutil.get_terminal_size((0, 0)).columns
        answers = _answers(require(model, CanParse), given, best, min_confidence)
        lines = ccglearn.answer_lines(answers, output_format, width)
    for line in lines:
        print(line)


def _counts(model: CanParse, given: Iterator[tuple[str, str]]) -> Iterator[str]:
    for place, sentence in given:
        count = ""
        with past_limit(place):
            count = str(model.parse(sentence).count)
        yield count


def _answers(
    model: CanParse, given: Iterator[tuple[str, str]], best: int, least: float
) -> Iterator[Answer]:
    for place, sentence in given:
        answer = ccglearn.answer(model, sentence, best, least)
        yield answer
        for number, reading in enumerate(answer.parses, 1):
            which = f" in reading {number}," if len(answer.parses) > 1 else ""
            for each in dict.fromkeys(reading.notes):
                note(f"{place}:{which} {each}")
        if answer.failure and sentence.strip():
            note(f"{place}: no parse: {answer.failure}")
