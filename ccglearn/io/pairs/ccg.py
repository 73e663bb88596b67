"""Pairs as the Geo corpora give them: a sentence, an s-expression and a blank line."""

from collections.abc import Iterator
from itertools import groupby

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.reading import MeaningReader
from ccglearn.semantic.pairs import Pair


def parse_pairs(text: str, name: str) -> list[Pair]:
    records = list(_records(text))
    terms = MeaningReader(line for record in records for _, line in record[1:])
    pairs = [_pair(record, terms, name) for record in records]
    notation = terms.notation
    return [pair._replace(notation=notation) for pair in pairs]


def _records(text: str) -> Iterator[list[tuple[int, str]]]:
    """The numbered lines between blank lines, less the `//` comments."""
    numbered = enumerate(text.split("\n"), 1)
    lines = ((number, line) for number, line in numbered if not line.lstrip().startswith("//"))
    for is_blank, record in groupby(lines, lambda line: not line[1].strip()):
        if not is_blank:
            yield list(record)


def _pair(record: list[tuple[int, str]], terms: MeaningReader, name: str) -> Pair:
    (first, sentence), *rest = record
    if not rest:
        cause = "a record needs a sentence and, on the next line, its meaning"
        raise InputError(cause, name, first, 1, sentence)
    (second, meaning), *extra = rest
    if extra:
        cause = "expected a blank line: a record is a sentence and a meaning, on one line each"
        raise InputError(cause, name, extra[0][0], 1, extra[0][1])
    # A second sentence would read as a term in the slides' notation.
    if len(meaning.split()) > 1 and "(" not in meaning:
        raise InputError("expected the meaning, as an s-expression", name, second, 1, meaning)
    try:
        term = terms.read(meaning)
    except InputError as error:
        raise error.within(name, second, source=meaning) from None
    return Pair(sentence.strip(), (term,), place=f"{name}:{first}")
