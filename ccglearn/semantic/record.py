"""What a semantic model was trained on, which it keeps so that training can go on."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ccglearn.grammar.categories import parse_category
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.notations.reading import parse_term
from ccglearn.semantic.pairs import Pair


class Upbringing(NamedTuple):
    """All text, which is read only on resuming."""

    rows: Sequence[Sequence[Any]] = ()
    """Each pair's sentence, meanings and category."""
    seed_lines: Sequence[str] = ()
    settings: Mapping[str, Any] = {}
    """Those that were given."""

    def pairs(self, notation: Notation) -> list[Pair]:
        return [
            Pair(
                sentence,
                tuple(map(parse_term, meanings)),
                parse_category(category) if category else None,
                notation=notation,
            )
            for sentence, meanings, category in self.rows
        ]


def row_of(pair: Pair) -> list[Any]:
    return [pair.sentence, list(map(repr, pair.meanings)), str(pair.category or "")]
