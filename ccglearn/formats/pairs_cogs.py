"""COGS's tables: a sentence, its meaning and its kind, with tabs between them."""

import re

from ccglearn.errors import InputError
from ccglearn.logic.cogs import read_cogs_term
from ccglearn.logic.notation import Notation, Style
from ccglearn.model.pairs import Pair

SIGN = re.compile(r"^[^\t\n]+\t[^\t\n]* \( [\w .]+ = ", re.MULTILINE)
_NOTATION = Notation(Style.COGS)


def parse_pairs(text: str, name: str) -> list[Pair]:
    pairs = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            sentence, meaning, kind, *_ = *line.split("\t"), "", ""
            try:
                term = read_cogs_term(meaning)
            except InputError as error:
                raise error.within(name, number, len(sentence) + 2, line) from None
            pairs.append(
                Pair(
                    sentence.strip(),
                    (term,),
                    None,
                    f"{name}:{number}",
                    _NOTATION,
                    kind=kind.strip(),
                )
            )
    return pairs
