"""The records of the Eve and Adam corpora: `Sent:`, one `Sem:` or more, and `example_end`."""

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.childes import read_childes_term
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.semantic.pairs import Pair


def parse_pairs(text: str, name: str) -> list[Pair]:
    notation = Notation(Style.EVE if "_{ev}" in text else Style.ADAM)
    pairs: list[Pair] = []
    for number, line in enumerate([*text.split("\n"), "Sent:"], 1):
        key, _, value = map(str.strip, line.partition(":"))
        if key == "Sent":
            if pairs and not pairs[-1].meanings:
                raise InputError("the record before this line has no 'Sem:'", name, number)
            pairs.append(Pair(value, (), None, f"{name}:{number}", notation))
        elif key == "Sem" and pairs:
            try:
                term = read_childes_term(value)
            except InputError as error:
                raise error.within(name, number, line.find(value) + 1, line) from None
            pairs[-1] = pairs[-1]._replace(meanings=(*pairs[-1].meanings, term))
        elif key not in ("", "example_end"):
            raise InputError("expected 'Sent:', 'Sem:' or 'example_end'", name, number, 1, line)
    return pairs[:-1]
