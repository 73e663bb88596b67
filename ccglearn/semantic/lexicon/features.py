"""A semantic model's strict lexicon, in which categories carry learned features."""

from collections.abc import Sequence
from typing import NamedTuple

from ccglearn.grammar.categories import parse_category
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.notations.reading import parse_term
from ccglearn.text.tokens import Units


class Family(NamedTuple):
    """Every one of the entries has every one of the categories. They stay text until needed."""

    categories: Sequence[str]
    entries: Sequence[tuple[str, str, float]]
    """Form, meaning and weight."""


class Features(NamedTuple):
    families: Sequence[Family]
    start: Sequence[str]

    def lexicon(self, notation: Notation, units: Units) -> Lexicon:
        entries = []
        for categories, members in self.families:
            for form, text, weight in members:
                meaning = parse_term(text)
                entries += [Entry(form, parse_category(it), meaning, weight) for it in categories]
        return Lexicon(entries, list(map(parse_category, self.start)), notation, units)
