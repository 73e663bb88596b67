"""Factoring: an entry is a lexeme, which holds its constants, and a template, which is the rest."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ccglearn.grammar.categories import APPLICATION_ONLY, EITHER, Atom, Category, Functor, has_gap
from ccglearn.grammar.features import is_variable
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.reduction import rename, rewrite
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import Constant, Term, Variable

Lexeme = tuple[str, ...]


class Template(NamedTuple):
    category: Category
    meaning: Term
    """With `#0`, `#1` and so on where a lexeme's constants go."""


def placeholder(number: int) -> str:
    return f"#{number}"


class Factoring:
    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self._factored: dict[Term, tuple[Lexeme, Term]] = {}

    def lexeme(self, entry: Entry) -> Lexeme:
        """Its constants, from left to right."""
        return self._factor(entry)[0]

    def template(self, entry: Entry) -> Template:
        return Template(entry.category, self._factor(entry)[1])

    def _factor(self, entry: Entry) -> tuple[Lexeme, Term]:
        assert entry.meaning is not None
        names: list[str] = []

        def replace(leaf: Variable | Constant, _: int) -> Term:
            if isinstance(leaf, Variable) or self.signature.is_logical(leaf.name):
                return leaf
            names.append(leaf.name)
            return Constant(placeholder(len(names) - 1))

        if (found := self._factored.get(entry.meaning)) is None:
            rest = rewrite(entry.meaning, replace)
            found = self._factored[entry.meaning] = tuple(names), rest
        return found


@lru_cache(maxsize=1 << 14)
def plain(category: Category) -> Category:
    """Without what training rules out: islands, and the features that have attributes."""
    if isinstance(category, Functor):
        result, slash, argument, mode = category
        return Functor(plain(result), slash, plain(argument), mode.replace(APPLICATION_ONLY, ""))
    if isinstance(category, Atom):
        return Atom(category.name, tuple(it for it in category.features if _is_own(it)))
    return category


@lru_cache(maxsize=1 << 14)
def loose(category: Category) -> Category:
    """As `parse` may take it: plain, and with the gap that it asks for on either side."""
    category = plain(category)
    if not isinstance(category, Functor) or EITHER in str(category):
        return category  # two `|` would have to agree
    if has_gap(category.argument):
        return category._replace(argument=category.argument._replace(slash=EITHER))
    return category._replace(result=loose(category.result))


def _is_own(feature: str) -> bool:
    return "=" not in feature and not is_variable(feature)


def instantiate(meaning: Term, lexeme: Sequence[str]) -> Term:
    return rename(meaning, {placeholder(number): name for number, name in enumerate(lexeme)})
