"""Factoring: an entry is a lexeme, which holds its constants, and a template, which is the rest."""

from __future__ import annotations

from collections.abc import Mapping, MutableMapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import ClassVar, NamedTuple
from weakref import WeakValueDictionary

from ccglearn.grammar.categories import Category
from ccglearn.logic.notations.childes import CLAUSE, EVENT
from ccglearn.logic.notations.cogs import ROLE
from ccglearn.logic.reduction import rename, rewrite
from ccglearn.logic.terms import Constant, Term, Variable, constants
from ccglearn.logic.types import Symbol, symbols


class Lexeme(NamedTuple):
    constants: tuple[str, ...]
    signature: str
    """The constants' types. A lexeme fits every template that has its signature."""


class Template:
    """A category, and a meaning with `#0`, `#1` and so on where a lexeme's constants go.

    Equal templates are one object, since they are counted and looked up far more than made.
    """

    category: Category
    meaning: Term
    _made: ClassVar[MutableMapping[tuple[Category, Term], Template]] = WeakValueDictionary()

    def __new__(cls, category: Category, meaning: Term) -> Template:
        if (template := cls._made.get((category, meaning))) is None:
            template = cls._made[category, meaning] = super().__new__(cls)
            template.category, template.meaning = category, meaning
        return template

    @classmethod
    def as_written(cls, category: Category, meaning: Term) -> Template:
        """With its conjuncts in just this order, since a saved model's features use its name."""
        template = cls(category, meaning)
        if template.meaning is not meaning and repr(template.meaning) != repr(meaning):
            template = super().__new__(cls)
            template.category, template.meaning = category, meaning
        return template

    def __reduce__(self) -> tuple[type, tuple[Category, Term]]:
        return Template, (self.category, self.meaning)

    @cached_property
    def name(self) -> str:
        return f"{self.category} : {self.meaning}"

    @cached_property
    def constants(self) -> list[str]:
        return constants(self.meaning)

    def __repr__(self) -> str:
        return self.name


def is_role(name: str) -> bool:
    return len(name) > 2 and name.endswith(ROLE)


@lru_cache(maxsize=1 << 16)
def is_logical(name: str) -> bool:
    """Like conjunction, existential closure, events and named roles are structure, and need no
    word."""
    return name.partition(":")[0] in ("exists", "∃", CLAUSE.name, EVENT.name) or is_role(name)


@cache
def placeholder(number: int) -> str:
    return f"#{number}"


@lru_cache(maxsize=1 << 16)
def factor(meaning: Term) -> tuple[tuple[Symbol, ...], Term]:
    """The symbols of a meaning, sorted by shape, and the meaning with placeholders for them."""
    found = [symbol for symbol in symbols(meaning) if not is_logical(symbol.name)]
    order = sorted(range(len(found)), key=lambda occurrence: found[occurrence].shape)
    numbers = (order.index(occurrence) for occurrence in range(len(found)))

    def replace(leaf: Variable | Constant, _: int) -> Term:
        if isinstance(leaf, Variable) or is_logical(leaf.name):
            return leaf
        return Constant(placeholder(next(numbers)))

    return tuple(found[occurrence] for occurrence in order), rewrite(meaning, replace)


@lru_cache(maxsize=1 << 16)
def named(names: tuple[str, ...]) -> Mapping[str, str]:
    """The name that each placeholder stands for."""
    return {placeholder(number): name for number, name in enumerate(names)}


def instantiate(meaning: Term, names: Sequence[str]) -> Term:
    """The inverse of `factor`."""
    return rename(meaning, named(tuple(names)))
