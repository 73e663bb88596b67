"""Files of sentences with their meanings, in any of the formats."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import parse_category
from ccglearn.io.corpus import File
from ccglearn.io.pairs import ccg as pairs_ccg
from ccglearn.io.pairs import childes as pairs_childes
from ccglearn.io.pairs import cogs as pairs_cogs
from ccglearn.io.pairs import prolog as pairs_prolog
from ccglearn.io.pairs import table as pairs_table
from ccglearn.io.pairs import unimorph as pairs_unimorph
from ccglearn.io.pairs import yaml as pairs_yaml
from ccglearn.io.pairs.columns import Columns, Names
from ccglearn.io.pairs.habits import read_alike
from ccglearn.io.tables import TABLE_SUFFIXES
from ccglearn.io.text import format_suffix, read_text
from ccglearn.logic.notations.notation import FOREIGN
from ccglearn.logic.notations.reading import MeaningReader
from ccglearn.semantic.pairs import Pair

Pairs = File | Iterable[File | Pair | Sequence[str]]
"""A file, or any mixture of files, pairs and (sentence, meaning[, category]) rows."""

PAIR_FORMATS: dict[str, Callable[..., list[Pair]]] = {
    "yaml": pairs_yaml.parse_pairs,
    "ccg": pairs_ccg.parse_pairs,
    "csv": pairs_table.parse_table,
    "tsv": pairs_table.parse_table,
    "jsonl": pairs_table.parse_json_lines,
    "prolog": pairs_prolog.parse_pairs,
    "childes": pairs_childes.parse_pairs,
    "cogs": pairs_cogs.parse_pairs,
    "unimorph": pairs_unimorph.parse_pairs,
}
"""The reader for each format. It takes a file's text and its name."""
WITH_COLUMNS = ("yaml", "csv", "tsv", "jsonl", "cogs")
"""Their readers take `Columns` too."""

_OPENS_YAML = re.compile(r"-(\s|$)|---|%YAML|\[\s*(\{|$)|sentence:")


def read_pairs(
    path: str | PathLike[str],
    input_format: str | None = None,
    encoding: str = "utf-8",
    *,
    columns: Names = None,
    unordered: Names = None,
) -> list[Pair]:
    """The pairs in a file, in order. Its format is recognised unless it is given.

    `columns` names those of the sentence and the meaning, or their keys. The heads in `unordered`
    take any number of arguments, in no order.
    """
    return gather_pairs(path, input_format, encoding, columns, unordered)


def _check_format(input_format: str | None) -> None:
    if input_format and input_format not in PAIR_FORMATS:
        raise InputError(f"'{input_format}' is not a format of pairs ({', '.join(PAIR_FORMATS)})")


def parse_pairs(
    text: str, path: File, input_format: str | None = None, columns: Names = None
) -> list[Pair]:
    """With their meanings as they are written: `read_alike` has yet to see them."""
    _check_format(input_format)
    named = Columns.of(columns)
    input_format = input_format or _recognise(Path(path), text, named is not None)
    if named and input_format not in WITH_COLUMNS:
        raise InputError(f"a file in the format '{input_format}' has no columns to name", path)
    pairs = PAIR_FORMATS[input_format](text, str(path), *[named] if named else [])
    if not pairs:
        raise InputError("the file holds no pairs", path, 1)
    return pairs


def _recognise(path: Path, text: str, has_header: bool) -> str:
    lines = filter(None, map(str.strip, text.split("\n")))
    first, second, *_ = *(line for line in lines if not line.startswith(("#", "//"))), "", ""
    suffix = format_suffix(path)
    if suffix in (".yaml", ".yml") or (_OPENS_YAML.match(first) and suffix not in TABLE_SUFFIXES):
        return "yaml"
    if pairs_prolog.is_prolog(text):
        return "prolog"
    if first.startswith("{"):
        return "jsonl"
    if has_header or pairs_table.find_header(text, str(path)):
        return "cogs" if pairs_cogs.is_cogs(text) else "csv"
    if first.startswith("Sent:"):
        return "childes"
    if pairs_cogs.is_cogs(text):
        return "cogs"
    if pairs_unimorph.is_unimorph(text):
        return "unimorph"
    if suffix in TABLE_SUFFIXES:
        return "csv"
    if suffix == ".ccg" or re.match(r"(answer\s*)?\(", second) or not first:
        return "ccg"
    cause = f"cannot tell the format; name it with --input-format ({', '.join(PAIR_FORMATS)})"
    raise InputError(cause, path, 1)


def gather_pairs(
    source: Pairs,
    input_format: str | None,
    encoding: str,
    columns: Names = None,
    unordered: Names = None,
    texts: Mapping[File, str] = {},
) -> list[Pair]:
    """`texts` has the files that are read already."""
    _check_format(input_format)
    items = [source] if isinstance(source, str | PathLike) else list(source)
    rows = (it for it in items if not isinstance(it, Pair | str | PathLike))
    pairs, terms = [], MeaningReader(row[1] for row in rows if len(row) > 1)
    for item in items:
        if isinstance(item, Pair):
            pairs.append(item)
        elif isinstance(item, str | PathLike):
            text = texts[item] if item in texts else read_text(item, encoding)
            pairs += parse_pairs(text, item, input_format, columns)
        else:
            pairs.append(_pair(item, terms))
    return read_alike(pairs, unordered)


def _pair(row: Sequence[str], terms: MeaningReader) -> Pair:
    if len(row) not in (2, 3):
        raise InputError(f"a pair is a sentence, a meaning and perhaps a category: {row!r}")
    category = parse_category(row[2]) if len(row) == 3 else None
    pair = Pair(row[0], (terms.read(row[1]),), category)
    notation = terms.notation
    return pair._replace(notation=notation) if notation.style in FOREIGN else pair
