"""The table of notations, and the way that one file writes its terms."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from ccglearn.logic.notations import (
    childes,
    cogs,
    cogs_events,
    formula,
    nltk,
    prolog,
    s_expressions,
)
from ccglearn.logic.notations.dialect import Dialect
from ccglearn.logic.scope import narrowed, prenex
from ccglearn.logic.terms import Term
from ccglearn.logic.unordered import conjoined, flattened


class Style(StrEnum):
    """Each notation's name in a saved model, and its dialect.

    A file that mixes styles counts as written in the first of these that it uses.
    """

    TYPED_S_EXPRESSIONS = "typed s-expressions", s_expressions.TYPED
    UNDERSCORED_S_EXPRESSIONS = "underscored s-expressions", s_expressions.UNDERSCORED
    CALLS = "calls", formula.CALLS
    S_EXPRESSIONS = "s-expressions", s_expressions.PLAIN
    SLIDES = "slides", formula.SLIDES
    NLTK = "nltk", nltk.NLTK
    UNQUOTED_PROLOG = "unquoted prolog", prolog.UNQUOTED
    PROLOG = "prolog", prolog.PROLOG
    COGS = "cogs", cogs.COGS
    COGS_EVENTS = "cogs events", cogs_events.EVENTS
    EVE = "eve", childes.EVE
    ADAM = "adam", childes.ADAM

    dialect: Dialect

    def __new__(cls, name: str, *dialect: Dialect) -> Self:
        """The star lets the look-up `Style("calls")` pass the type checker."""
        style = str.__new__(cls, name)
        style._value_, (style.dialect,) = name, dialect
        return style


FOREIGN = tuple(style for style in Style if style.dialect.is_foreign)
OWN = tuple(style for style in Style if style not in FOREIGN)


@dataclass(frozen=True)
class Notation:
    """A way of writing terms."""

    style: Style = Style.CALLS
    lambda_sign: str = "λ"
    and_sign: str = "&"
    binders: tuple[str, ...] = ()
    """The constants that bind a variable with no `lambda`, in s-expressions."""
    brackets: tuple[str, str] = "(", ")"
    """Those of s-expressions, with any space inside them."""
    not_sign: str = prolog.NEGATION
    """In Prolog."""
    unordered: tuple[str, ...] = ()
    """The heads whose arguments are written as a list, and held as one conjunction."""
    is_prenex: bool = False
    """Whether existential quantifiers are written first, and held at their narrowest scope."""

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Notation:
        """From `asdict`, by way of JSON. A field that an older model lacks keeps its default."""
        given: dict[str, Any] = {}
        for name, usual in vars(cls()).items():
            value = data.get(name, usual)
            given[name] = type(usual)(map(str, value) if isinstance(usual, tuple) else value)
        return cls(**given)

    @property
    def for_files(self) -> Notation:
        """The nearest one that every file can hold, in which each term reads back as itself."""
        return Notation() if self.style in FOREIGN else replace(self, unordered=(), is_prenex=False)

    def held(self, written: Term) -> Term:
        """A term as it is learned and compared, from the term as it is written."""
        term = conjoined(written, self.unordered) if self.unordered else written
        return narrowed(term) if self.is_prenex else term

    def show(self, term: Term) -> str:
        term = prenex(term) if self.is_prenex else term
        term = flattened(term, self.unordered) if self.unordered else term
        return self.style.dialect.write(term, self)
