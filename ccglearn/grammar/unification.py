"""Matching categories that hold variables: for categories, for features and for direction."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain, count

from ccglearn.grammar.categories import (
    EITHER,
    REQUIRED,
    Atom,
    Category,
    CategoryVariable,
    Functor,
    atoms,
    has_gap,
    share_a_name,
)
from ccglearn.grammar.features import ANY_OF, OTHER, VARIABLE_NAMES, any_of, is_variable, members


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
            return share_a_name(wanted, found) and self._unify_features(wanted, found)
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

        return _renamed(self._filled(category, is_final=True), rename)

    def _unify_slashes(self, first: str, second: str) -> bool:
        if second.startswith(EITHER):
            first, second = second, first
        if first != second and first.startswith(EITHER):
            self._slashes[first] = second
        return first == second or first.startswith(EITHER)

    def _unify_features(self, wanted: Atom, found: Atom) -> bool:
        (ours, our_values), (theirs, their_values) = _features_of(wanted), _features_of(found)
        shared = sorted(our_values.keys() & their_values.keys())
        if not all(self._unify_values(our_values[key], their_values[key]) for key in shared):
            return False
        if not all(_has(found, each[1:]) for each in wanted.features if each[0] == REQUIRED):
            return False
        only_ours, only_theirs = (
            sorted(each for each in one - other if each.rpartition("=")[0] not in shared)
            for one, other in ((ours, theirs), (theirs, ours))
        )
        if any(map(_is_plain, only_ours)) and any(map(_is_plain, only_theirs)):
            return False
        for own, rest in ((only_ours, only_theirs), (only_theirs, only_ours)):
            if variable := next(filter(is_variable, own), None):
                self._features[variable] = tuple(
                    it for it in rest if self._holder(it.rpartition("=")[2]) != variable
                )
                break
        return True

    def _unify_values(self, first: str, second: str) -> bool:
        """Two sets agree on what they share, and a variable that holds either is narrowed to it."""
        first, second = self._holder(first), self._holder(second)
        if first == second:
            return True
        for one, other in (second, first), (first, second):
            if is_variable(one) and not self._features.get(one):
                self._features[one] = (other,)
                return True
        ours, theirs = (members(self._features.get(it, (it,))[0]) for it in (first, second))
        if ours.isdisjoint(theirs):
            return False
        narrowed = any_of(ours & theirs)
        for holder in filter(is_variable, (first, second)):
            self._features[holder], narrowed = (narrowed,), holder  # a second follows the first
        return True

    def _holder(self, value: str) -> str:
        """The last of the variables that this one has been made equal to."""
        while (held := self._features.get(value)) and is_variable(held[0]):
            value = held[0]
        return value

    def _value(self, feature: str, is_final: bool) -> list[str]:
        key, sign, value = feature.rpartition("=")
        held = self._features.get(value)
        if held is None or (key and not is_final and held and _is_set(held[0])):
            return [feature]
        return [key + sign + it for each in held for it in self._value(each, is_final)]

    def _filled(self, category: Category, is_final: bool = False) -> Category:
        """Until it is final, an attribute keeps its variable, whose set may yet be narrowed."""
        if not (self._categories or self._features or self._slashes):
            return category
        if isinstance(category, Functor):
            result, slash, argument, mode = category
            while slash in self._slashes:
                slash = self._slashes[slash]
            return Functor(
                self._filled(result, is_final), slash, self._filled(argument, is_final), mode
            )
        if isinstance(category, Atom):
            features = {
                value for each in category.features for value in self._value(each, is_final)
            }
            return Atom(category.name, tuple(sorted(features)))
        is_bound = category in self._categories
        return self._filled(self._categories[category], is_final) if is_bound else category


@lru_cache(maxsize=1 << 14)
def apart(category: Category) -> Category:
    """`category` with variables that no other category has."""
    return _renamed(category, lambda name: name + OTHER)


@lru_cache(maxsize=1 << 16)
def matches(wanted: Category, found: Category) -> bool:
    return Unifier().unify(wanted, apart(found))


def _is_plain(feature: str) -> bool:
    return "=" not in feature and not is_variable(feature)


def _is_set(value: str) -> bool:
    return ANY_OF in value and "=" not in value


@lru_cache(maxsize=1 << 14)
def _features_of(atom: Atom) -> tuple[frozenset[str], dict[str, str]]:
    """All of them, and the value of each attribute."""
    features = frozenset(each.lstrip(REQUIRED) for each in atom.features)
    return features, dict(each.split("=", 1) for each in sorted(features) if "=" in each)


def _has(atom: Atom, required: str) -> bool:
    """Whether it has this plain feature, or does not leave this attribute open."""
    features, values = _features_of(atom)
    value = values.get(required.partition("=")[0]) if "=" in required else None
    return required in features if value is None else not is_variable(value)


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
