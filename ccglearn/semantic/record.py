"""What a semantic model was trained on, which it keeps so that training can go on."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ccglearn.grammar.categories import parse_category
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.notations.reading import parse_term
from ccglearn.semantic.pairs import Pair


class Row(NamedTuple):
    """A pair as text, which is read again only on resuming."""

    sentence: str
    meanings: Sequence[str]
    category: str

    @classmethod
    def of(cls, pair: Pair) -> Row:
        return cls(pair.sentence, list(map(repr, pair.meanings)), str(pair.category or ""))

    def pair(self, notation: Notation) -> Pair:
        category = parse_category(self.category) if self.category else None
        return Pair(self.sentence, tuple(map(parse_term, self.meanings)), category, "", notation)


class TrainingRecord(NamedTuple):
    rows: Sequence[Row]
    sentences: Counter[str]
    """With spaces between their tokens."""
