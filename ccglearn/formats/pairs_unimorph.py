"""UniMorph tables as pairs: `ev  evlerde  N;LOC;PL` is `evlerde : LOC+PL(ev:N)`."""

import re

from ccglearn.errors import InputError
from ccglearn.grammar.tokens import normalise
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import Constant
from ccglearn.model.pairs import Pair

ROW = re.compile(r"([^\t]+)\t([^\t]+)\t\s*([A-Z0-9][^\t a-z]*;[^\t ]*|[A-Z.]+)\s*")
PARTS_OF_SPEECH = {"N", "PROPN", "ADJ", "PRO", "V", "ADV", "NUM", "DET", "AUX", "ADP"}


def parse_pairs(text: str, name: str) -> list[Pair]:
    pairs = []
    for number, line in enumerate(normalise(text).split("\n"), 1):
        if not line.strip():
            continue
        if not (row := ROW.fullmatch(line)):
            raise InputError(
                "expected a lemma, a form and features, with tabs", name, number, 1, line
            )
        tags = row[3].split(";")
        kind = next((tag for tag in tags if tag in PARTS_OF_SPEECH), tags[0])
        tags.remove(kind)
        lemma = Constant(f"{row[1].strip()}:{kind}")
        meaning = apply(Constant("+".join(tags)), lemma) if tags else lemma
        pairs.append(Pair(row[2].strip(), (meaning,), place=f"{name}:{number}", is_word=True))
    return pairs
