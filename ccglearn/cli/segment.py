"""`ccglearn segment`"""

from collections.abc import Iterable, Iterator, Sequence

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import STDIN, batches, items, note
from ccglearn.cli.verbatim import pass_through
lazy from ccglearn.io.glosses import Gloss, require_meanings
lazy from ccglearn.io.running_text import SEPARATOR
lazy from ccglearn.protocols import CanParse, CanSegment, require


@click.command()
@click.argument("words", nargs=-1)
@options.model
@options.best("segmentations, with tabs between them")
@click.option(
    "--separator", help="What goes between morphs.  [default: a space; with --text, '@@ ']"
)
@click.option("--text", is_flag=True, help="Read running text, and add nothing but separators.")
@click.option("--gloss", is_flag=True, help="Print each morph over what it means.")
@options.output_format(["text", "latex"], "Of glosses.")
@options.encoding
def segment(
    words: tuple[str, ...],
    model_path: str,
    best: int,
    separator: str | None,
    text: bool,
    gloss: bool,
    output_format: str,
    encoding: str,
) -> None:
    """Cut WORDS, or else each line of standard input, into morphs."""
    if text + gloss + (best > 1) > 1:
        raise click.UsageError("give only one of --text, --gloss and --best")
    if gloss and separator is not None:
        raise click.UsageError("--gloss takes no --separator: it puts hyphens between morphs")
    if output_format != "text" and not gloss:
        raise click.UsageError("--format needs --gloss")
    # A corpus comes in any encoding, but the lexicon that cuts it was written in UTF-8.
    model = ccglearn.load(model_path, "utf-8" if text else encoding)
    if gloss:
        glosses = _glosses(require_meanings(model), items(words, encoding))
        for line in ccglearn.gloss_lines(glosses, output_format):
            print(line)
    elif text:
        separator = SEPARATOR if separator is None else separator
        _print_text(require(model, CanSegment), words, separator, encoding)
    else:
        separator = " " if separator is None else separator
        _print_words(require(model, CanSegment), batches(words, encoding), best, separator)


def _print_words(
    model: CanSegment, given: Iterable[Sequence[str]], best: int, separator: str
) -> None:
    for batch in given:
        stripped = list(map(str.strip, batch))
        if best == 1:
            lines = model.segment_all(stripped, separator)
        else:
            lines = [
                "\t".join(map(separator.join, model.segmentations(it, best))) for it in stripped
            ]
        print("\n".join(lines))


def _print_text(model: CanSegment, arguments: Sequence[str], separator: str, encoding: str) -> None:
    if arguments:
        lines = (f"{it}\n" for it in arguments)
        print("".join(ccglearn.segment_stream(model, lines, separator, "<arguments>")), end="")
        return
    try:
        separator.encode(encoding)
    except UnicodeError:
        raise click.UsageError(f"the separator cannot be written in {encoding}") from None
    pass_through(lambda pieces: ccglearn.segment_stream(model, pieces, separator, STDIN), encoding)


def _glosses(model: CanParse, given: Iterable[tuple[str, str]]) -> Iterator[Gloss]:
    for place, sentence in given:
        found = ccglearn.gloss(model, sentence)
        yield found
        for each in found.notes:
            note(f"{place}: {each}")
        if found.failure and sentence.strip():
            note(f"{place}: no parse: {found.failure}")
