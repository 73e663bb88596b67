"""Options that several commands share."""

import codecs

import click


def _known_encoding(context: click.Context, option: click.Parameter, name: str) -> str:
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(f"there is no text encoding called '{name}'") from None


model = click.option(
    "-m",
    "--model",
    "model_path",
    default="model.ccg",
    show_default=True,
    type=click.Path(),
    help="The model file. Where one is read, a .lex file serves too.",
)
encoding = click.option(
    "--encoding",
    default="utf-8",
    show_default=True,
    callback=_known_encoding,
    help="The encoding of the input.",
)
input_format = click.option(
    "--input-format", metavar="NAME", help="The input files' format, if it is not recognised."
)
