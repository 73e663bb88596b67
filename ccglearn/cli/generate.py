"""`ccglearn generate`"""

import click

import ccglearn
from ccglearn.cli import options
from ccglearn.cli.terminal import items, note, past_limit
lazy from ccglearn.protocols import CanGenerate, CanInflect, CanSample, require


@click.command()
@click.argument("meanings", nargs=-1)
@options.model
@options.best("sentences, with tabs between them")
@click.option(
    "--sample",
    type=click.IntRange(1),
    metavar="N",
    help="Print N random sentences instead: as a pairs file, if they have meanings.",
)
@click.option(
    "--paradigm", "lemmas", multiple=True, metavar="LEMMA", help="Print its whole table instead."
)
@click.option(
    "--longest",
    type=click.IntRange(1, 30),
    default=10,
    show_default=True,
    help="The most words in a random sentence.",
)
@options.seed
@options.rules
@options.encoding
def generate(
    meanings: tuple[str, ...],
    model_path: str,
    best: int,
    sample: int | None,
    lemmas: tuple[str, ...],
    longest: int,
    seed: int,
    rules: str | None,
    encoding: str,
) -> None:
    """Give the best sentence for each of MEANINGS, or else for each line of standard input.

    For a model learned from a table, a meaning may be a lemma and features: "ev N;LOC;PL".
    """
    if sum(map(bool, (meanings, sample, lemmas))) > 1:
        raise click.UsageError("give meanings, --sample or --paradigm, and not two of them")
    model = ccglearn.load(model_path, encoding, rules=rules)
    if lemmas:
        for lemma in lemmas:
            print(*require(model, CanInflect).paradigm(lemma), sep="\n")
        return
    if sample:
        sampler = require(model, CanSample)
        for line in ccglearn.sample_lines(sampler, sampler.sample(sample, seed, longest)):
            print(line)
        return
    generator = require(model, CanGenerate)
    for place, meaning in items(meanings, encoding):
        found = []
        if meaning.strip():
            with past_limit(place):
                if not (found := generator.generate(meaning, best)):
                    note(f"{place}: no sentence has this meaning")
        print("\t".join(map(generator.sentence, found)))
