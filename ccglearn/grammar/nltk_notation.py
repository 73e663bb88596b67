"""The lexicons of `nltk.ccg`: primitives, families and entries with `{semantics}`."""

import re
from collections.abc import Iterator

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import (
    APPLICATION_ONLY,
    HARMONIC,
    REQUIRED,
    Atom,
    Category,
    CategoryVariable,
    Functor,
    parse_category,
)
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.notations.reading import parse_term
from ccglearn.text.tokens import normalise

NOTATION = Notation(Style.NLTK, "\\")

_OPENING = re.compile(r"^\s*:-\s*\w+\s*(,|#|$)", re.MULTILINE)
_LINE = re.compile(
    r"\s*+(?P<name>\S*?[^\s=-])\s*+(?P<sign>::|[-=]++>)\s*+(?P<category>[^{}#]*+)"
    r"(\{(?P<meaning>[^}]*)\})?\s*(#.*)?"
)
_RESTRICTED_SLASH = re.compile(r"([\\/])([.,_]{1,2})")


def is_nltk_lexicon(text: str) -> bool:
    return bool(_OPENING.search(text))


def parse_nltk_lexicon(text: str, name: str) -> Lexicon:
    reader = _Reader()
    entries: list[Entry] = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            entries += reader.entries(line.rstrip())
        except InputError as error:
            raise error.within(name, number, source=line.rstrip()) from None
    return Lexicon(entries, [Atom(reader.primitives[0])], NOTATION)


class _Reader:
    def __init__(self) -> None:
        self.primitives: list[str] = []
        self._families: dict[str, Category] = {}

    def entries(self, line: str) -> Iterator[Entry]:
        bare = line.partition("#")[0].strip()
        if bare.startswith(":-"):
            self.primitives += bare[2:].replace(",", " ").split()
        elif bare:
            if not (match := _LINE.fullmatch(line)):
                raise InputError("expected word => category {semantics}, or Family :: category")
            part = "category"
            try:
                category = self._category(match[part])
                part = "meaning"
                meaning = None if match[part] is None else parse_term(match[part], NOTATION)
            except InputError as error:
                column = match.start(part) + (error.column or 1)
                raise InputError(error.cause, column=column) from None
            if match["sign"] == "::":
                self._families[match["name"]] = category
            else:
                yield Entry(normalise(match["name"]), _with_demands(category), meaning)

    def _category(self, text: str) -> Category:
        return self._resolved(parse_category(_RESTRICTED_SLASH.sub(_slash, text)))

    def _resolved(self, category: Category) -> Category:
        if isinstance(category, Functor):
            result, argument = self._resolved(category.result), self._resolved(category.argument)
            return category._replace(result=result, argument=argument)
        if category.name == "var":
            return CategoryVariable("X")
        if category.name in self._families:
            return self._families[category.name]
        if category.name not in self.primitives:
            raise InputError(f"'{category.name}' is neither a family nor a primitive after ':-'")
        return category if isinstance(category, Atom) else Atom(category.name)


def _slash(match: re.Match[str]) -> str:
    """In our notation, and as long as it was, so that columns stay true.

    NLTK's `_` leaves open a slash's restrictions, as a plain slash does here.
    """
    marks = match[2]
    mode = APPLICATION_ONLY if "," in marks else HARMONIC if "." in marks else ""
    return (match[1] + mode).ljust(len(match[0]))


def _with_demands(category: Category, is_slot: bool = False) -> Category:
    """In NLTK a slot's features must be present: `VP[ing]` does not take a bare `VP`."""
    if isinstance(category, Functor):
        result = _with_demands(category.result, is_slot)
        return category._replace(result=result, argument=_with_demands(category.argument, True))
    if isinstance(category, Atom) and is_slot:
        return Atom(category.name, tuple(REQUIRED + feature for feature in category.features))
    return category
