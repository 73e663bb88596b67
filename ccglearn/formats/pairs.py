"""Files of sentences with their meanings, in any of the formats."""

import re
from collections.abc import Callable
from os import PathLike
from pathlib import Path

from ccglearn.errors import InputError
from ccglearn.formats import pairs_ccg, pairs_yaml
from ccglearn.formats.text import read_text
from ccglearn.model.pairs import Pair

PAIR_FORMATS: dict[str, Callable[[str, str], list[Pair]]] = {
    "yaml": pairs_yaml.parse_pairs,
    "ccg": pairs_ccg.parse_pairs,
}
"""The reader for each format. It takes a file's text and its name."""

_OPENS_YAML = re.compile(r"-(\s|$)|---|%YAML|\[\s*(\{|$)|sentence:")


def read_pairs(
    path: str | PathLike[str], input_format: str | None = None, encoding: str = "utf-8"
) -> list[Pair]:
    """The pairs in a file, in order. Its format is recognised unless it is given."""
    if input_format and input_format not in PAIR_FORMATS:
        raise InputError(f"'{input_format}' is not a format of pairs ({', '.join(PAIR_FORMATS)})")
    text = read_text(path, encoding)
    pairs = PAIR_FORMATS[input_format or _recognise(Path(path), text)](text, str(path))
    if not pairs:
        raise InputError("the file holds no pairs", path, 1)
    return pairs


def _recognise(path: Path, text: str) -> str:
    lines = filter(None, map(str.strip, text.split("\n")))
    first, second, *_ = *(line for line in lines if not line.startswith(("#", "//"))), "", ""
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml") or _OPENS_YAML.match(first):
        return "yaml"
    if suffix == ".ccg" or second.startswith("(") or not first:
        return "ccg"
    cause = f"cannot tell the format; name it with --input-format ({', '.join(PAIR_FORMATS)})"
    raise InputError(cause, path, 1)
