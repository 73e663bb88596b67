"""Matching categories that hold variables: for categories, for features and for direction."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain, count

from ccglearn.grammar.categories import (
    EITHER,
    REQUIRED,
    VARIABLE_NAMES,
    Atom,
    Category,
    CategoryVariable,
    Functor,
    atoms,
    has_gap,
)

_OTHER = "'"
"""Marks the variables of the second of two categories."""


class Unifier:
    """The values that variables have taken so far."""

    def __init__(self) -> None:
        self._categories: dict[CategoryVariable, Category] = {}
        self._features: dict[str, tuple[str, ...]] = {}
        self._slashes: dict[str, str] = {}

    def unify(self, wanted: Category, found: Category) -> bool:
        """Make two categories agree, if they can. An atom leaves open the features it omits."""
        wanted, found = self._filled(wanted), self._filled(found)
        if wanted == found:
            return True
        if isinstance(found, CategoryVariable):
            wanted, found = found, wanted
        if isinstance(wanted, CategoryVariable):
            if wanted in atoms(found):
                return False
            self._categories[wanted] = found
            return True
        if isinstance(wanted, Atom) and isinstance(found, Atom):
            return wanted.name == found.name and self._unify_features(wanted, found)
        return (
            isinstance(wanted, Functor)
            and isinstance(found, Functor)
            and has_gap(wanted) == has_gap(found)
            and self._unify_slashes(wanted.slash, found.slash)
            and self.unify(wanted.result, found.result)
            and self.unify(wanted.argument, found.argument)
        )

    def result(self, category: Category) -> Category:
        """`category` with its variables filled in, and those left named in order."""
        fresh = chain(VARIABLE_NAMES, (f"X{number}" for number in count()))
        names: dict[str, str] = {}

        def rename(name: str) -> str:
            if name.startswith(EITHER):
                return EITHER
            return names[name] if name in names else names.setdefault(name, next(fresh))

        return _renamed(self._filled(category), rename)

    def _unify_slashes(self, first: str, second: str) -> bool:
        if second.startswith(EITHER):
            first, second = second, first
        if first != second and first.startswith(EITHER):
            self._slashes[first] = second
        return first == second or first.startswith(EITHER)

    def _unify_features(self, wanted: Atom, found: Atom) -> bool:
        ours, theirs = ({each.lstrip(REQUIRED) for each in it.features} for it in (wanted, found))
        if any(each[0] == REQUIRED and each[1:] not in theirs for each in wanted.features):
            return False
        our_values, their_values = _by_attribute(ours), _by_attribute(theirs)
        shared = sorted(our_values.keys() & their_values.keys())
        if not all(self._unify_values(our_values[key], their_values[key]) for key in shared):
            return False
        only_ours, only_theirs = (
            sorted(each for each in one - other if each.rpartition("=")[0] not in shared)
            for one, other in ((ours, theirs), (theirs, ours))
        )
        if any(map(_is_plain, only_ours)) and any(map(_is_plain, only_theirs)):
            return False
        for own, rest in ((only_ours, only_theirs), (only_theirs, only_ours)):
            if variable := next(filter(is_variable, own), None):
                self._features[variable] = tuple(it for it in rest if not it.endswith(variable))
                break
        return True

    def _unify_values(self, first: str, second: str) -> bool:
        (first, *_), (second, *_) = self._value(first) or [first], self._value(second) or [second]
        if is_variable(second):
            first, second = second, first
        if first != second and is_variable(first):
            self._features[first] = (second,)
        return first == second or is_variable(first)

    def _value(self, feature: str) -> list[str]:
        key, sign, value = feature.rpartition("=")
        if value not in self._features:
            return [feature]
        return [key + sign + it for each in self._features[value] for it in self._value(each)]

    def _filled(self, category: Category) -> Category:
        if not (self._categories or self._features or self._slashes):
            return category
        if isinstance(category, Functor):
            result, slash, argument, mode = category
            while slash in self._slashes:
                slash = self._slashes[slash]
            return Functor(self._filled(result), slash, self._filled(argument), mode)
        if isinstance(category, Atom):
            features = {value for each in category.features for value in self._value(each)}
            return Atom(category.name, tuple(sorted(features)))
        is_bound = category in self._categories
        return self._filled(self._categories[category]) if is_bound else category


@lru_cache(maxsize=1 << 14)
def apart(category: Category) -> Category:
    """`category` with variables that no other category has."""
    return _renamed(category, lambda name: name + _OTHER)


@lru_cache(maxsize=1 << 16)
def matches(wanted: Category, found: Category) -> bool:
    return Unifier().unify(wanted, apart(found))


def is_variable(value: str) -> bool:
    return value.rstrip(_OTHER + "0123456789") in VARIABLE_NAMES


def _is_plain(feature: str) -> bool:
    return "=" not in feature and not is_variable(feature)


def _by_attribute(features: set[str]) -> dict[str, str]:
    return dict(each.split("=", 1) for each in sorted(features) if "=" in each)


def _renamed(category: Category, rename: Callable[[str], str]) -> Category:
    if isinstance(category, Functor):
        result, slash, argument, mode = category
        slash = rename(slash) if slash.startswith(EITHER) else slash
        return Functor(_renamed(result, rename), slash, _renamed(argument, rename), mode)
    if isinstance(category, CategoryVariable):
        return CategoryVariable(rename(category.name))
    features = (
        key + sign + (rename(value) if is_variable(value) else value)
        for key, sign, value in (each.rpartition("=") for each in category.features)
    )
    return Atom(category.name, tuple(sorted(features)))
