"""`ccglearn judge`"""

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import items, past_limit
lazy from ccglearn.protocols import CanJudge, CanScore, require


@click.command()
@click.argument("sentences", nargs=-1)
@options.model
@click.option("--explain", is_flag=True, help="Add the derivation, or the pieces and their clash.")
@click.option("--score", is_flag=True, help="Add a tab and the log probability, in base 2.")
@options.rules
@options.encoding
def judge(
    sentences: tuple[str, ...],
    model_path: str,
    explain: bool,
    score: bool,
    rules: str | None,
    encoding: str,
) -> None:
    """Print SENTENCES, or else each line of standard input, with * before those rejected."""
    model = require(ccglearn.load(model_path, encoding, rules=rules), CanJudge)
    scorer = require(model, CanScore) if score else None
    for place, sentence in items(sentences, encoding):
        verdict, bits = None, ""
        is_blank = not sentence.strip()
        with past_limit(place):
            if scorer and not is_blank:
                bits = f"{scorer.log_probability(scorer.tokens(sentence)):.4f}"
            verdict = model.judge(sentence)
        judged = sentence if verdict or is_blank else f"*{sentence}"
        print(f"{judged}\t{bits}" if scorer and not is_blank else judged)
        if explain and verdict is not None:
            reason = ""
            with past_limit(place):  # only the drawing needs the meaning
                reason = repr(verdict)
            print(reason, end="\n\n")
