"""`ccglearn judge`"""

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import items, past_limit
lazy from ccglearn.protocols import CanJudge, require


@click.command()
@click.argument("sentences", nargs=-1)
@options.model
@click.option("--explain", is_flag=True, help="Add the derivation, or the pieces and their clash.")
@options.rules
@options.encoding
def judge(
    sentences: tuple[str, ...], model_path: str, explain: bool, rules: str | None, encoding: str
) -> None:
    """Print SENTENCES, or else each line of standard input, with * before those rejected."""
    model = require(ccglearn.load(model_path, encoding, rules=rules), CanJudge)
    for place, sentence in items(sentences, encoding):
        verdict = None
        with past_limit(place):
            verdict = model.judge(sentence)
        print(sentence if verdict or not sentence.strip() else f"*{sentence}")
        if explain and verdict is not None:
            reason = ""
            with past_limit(place):  # only the drawing needs the meaning
                reason = repr(verdict)
            print(reason, end="\n\n")
