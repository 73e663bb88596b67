"""Factoring: an entry is a lexeme, which holds its constants, and a template, which is the rest."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ccglearn.grammar.categories import Category
from ccglearn.logic.childes import CLAUSE, EVENT
from ccglearn.logic.cogs import ROLE
from ccglearn.logic.reduction import rename, rewrite
from ccglearn.logic.terms import Constant, Term, Variable
from ccglearn.logic.types import Symbol, symbols


class Lexeme(NamedTuple):
    constants: tuple[str, ...]
    signature: str
    """The constants' types. A lexeme fits every template that has its signature."""


class Template(NamedTuple):
    category: Category
    meaning: Term
    """With `#0`, `#1` and so on where the lexeme's constants go."""


def is_role(name: str) -> bool:
    return len(name) > 2 and name.endswith(ROLE)


def is_logical(name: str) -> bool:
    """Like conjunction, existential closure, events and named roles are structure, and need no
    word."""
    return name.partition(":")[0] in ("exists", "∃", CLAUSE.name, EVENT.name) or is_role(name)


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


def instantiate(meaning: Term, constants: Sequence[str]) -> Term:
    """The inverse of `factor`."""
    return rename(meaning, {placeholder(number): name for number, name in enumerate(constants)})
