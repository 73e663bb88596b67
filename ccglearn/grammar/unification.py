"""Matching categories that hold variables or features."""

from functools import lru_cache

from ccglearn.grammar.categories import (
    VARIABLE_NAMES,
    Atom,
    Category,
    CategoryVariable,
    Functor,
    atoms,
)


class Unifier:
    """The values that variables have taken so far."""

    def __init__(self) -> None:
        self._values: dict[CategoryVariable, Category] = {}

    def unify(self, first: Category, second: Category) -> bool:
        """Make two categories agree, if they can. An atom leaves open the features it omits."""
        first, second = self._filled(first), self._filled(second)
        if first == second:
            return True
        if isinstance(second, CategoryVariable):
            first, second = second, first
        if isinstance(first, CategoryVariable):
            if first in atoms(second):
                return False
            self._values[first] = second
            return True
        if isinstance(first, Atom) and isinstance(second, Atom):
            ours, theirs = set(first.features), set(second.features)
            return first.name == second.name and (ours <= theirs or theirs <= ours)
        return (
            isinstance(first, Functor)
            and isinstance(second, Functor)
            and first.slash == second.slash
            and self.unify(first.result, second.result)
            and self.unify(first.argument, second.argument)
        )

    def result(self, category: Category) -> Category:
        """`category` with its variables filled in, and those left named in order."""
        filled = self._filled(category)
        left = dict.fromkeys(leaf for leaf in atoms(filled) if isinstance(leaf, CategoryVariable))
        names = (*VARIABLE_NAMES, *(f"X{number}" for number in range(len(left))))
        return _substitute(filled, dict(zip(left, map(CategoryVariable, names), strict=False)))

    def _filled(self, category: Category) -> Category:
        while self._values and (filled := _substitute(category, self._values)) != category:
            category = filled
        return category


@lru_cache(maxsize=1 << 14)
def apart(category: Category) -> Category:
    """`category` with variables that no other category has."""
    variables = (leaf for leaf in atoms(category) if isinstance(leaf, CategoryVariable))
    return _substitute(category, {leaf: CategoryVariable(f"{leaf.name}'") for leaf in variables})


def matches(wanted: Category, found: Category) -> bool:
    return Unifier().unify(wanted, apart(found))


def _substitute(category: Category, values: dict[CategoryVariable, Category]) -> Category:
    if isinstance(category, Functor):
        result, slash, argument = category
        return Functor(_substitute(result, values), slash, _substitute(argument, values))
    return values.get(category, category) if isinstance(category, CategoryVariable) else category
