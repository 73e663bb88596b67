"""`ccglearn parse`"""

import shutil
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import batches, note, places
from ccglearn.core.errors import InputError
lazy from ccglearn.core.batches import Batches
lazy from ccglearn.io.answers import Answer
lazy from ccglearn.protocols import CanAnalyse, CanParse, require

_DOCUMENTS = "auto", "latex", "svg"
"""These are written from all the answers together. The others are written where each is parsed."""

type _Reply = tuple[str | Answer, list[str]]
"""The output for one sentence, and its notes."""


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
@options.jobs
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
    jobs: int | None,
    encoding: str,
) -> None:
    """Parse SENTENCES, or else each line of standard input."""
    model = ccglearn.load(model_path, encoding, rules=rules, normal_form=not all_derivations)
    model = model.without_repairs() if strict and isinstance(model, CanParse) else model
    if output_format == "derivation":
        width = width or shutil.get_terminal_size((0, 0)).columns
    reply: Callable[[str], _Reply]
    if isinstance(model, CanAnalyse) and output_format == "derivation":
        reply = partial(_analysis, model)
    elif output_format == "count":
        reply = partial(_count, require(model, CanParse))
    else:
        reply = partial(
            _answer, require(model, CanParse), best, min_confidence, output_format, width
        )
    with Batches(reply, jobs) as shared:
        replies = chain.from_iterable(map(shared.map, batches(sentences, encoding)))
        outputs = _noting(zip(places(sentences), replies, strict=False))
        whole = output_format in _DOCUMENTS
        for line in ccglearn.answer_lines(outputs, output_format, width) if whole else outputs:
            print(line)


def _noting(replies: Iterable[tuple[str, _Reply]]) -> Iterator[Any]:
    for place, (output, notes) in replies:
        yield output
        for each in notes:
            note(f"{place}: {each}")


def _analysis(model: CanAnalyse, sentence: str) -> _Reply:
    return " ".join(map(repr, model.analyse(sentence))), []


def _count(model: CanParse, sentence: str) -> _Reply:
    try:
        return str(model.parse(sentence).count), []
    except InputError as error:
        return "", [str(error)]


def _answer(
    model: CanParse, best: int, least: float, output_format: str, width: int | None, sentence: str
) -> _Reply:
    answer, notes = ccglearn.answer(model, sentence, best, least), []
    for number, reading in enumerate(answer.parses, 1):
        which = f"in reading {number}, " if len(answer.parses) > 1 else ""
        notes += [which + each for each in dict.fromkeys(reading.notes)]
    if answer.failure and sentence.strip():
        notes.append(f"no parse: {answer.failure}")
    if output_format in _DOCUMENTS:
        return answer, notes
    (text,) = ccglearn.answer_lines([answer], output_format, width)
    return text, notes
