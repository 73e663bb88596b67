"""Syntactic categories as immutable values that print as a linguist writes them."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from sys import intern
from typing import Any, NamedTuple, TypeGuard

from ccglearn.core.errors import InputError
from ccglearn.grammar.features import VARIABLE_NAMES, read_feature
from ccglearn.logic.notations.syntax import MAX_DEPTH, read_tree

FORWARD = "/"
BACKWARD = "\\"
EITHER = "|"
"""A slash whose direction is a variable."""
APPLICATION_ONLY, HARMONIC, CROSSED = "*^+"
"""The modes that restrict a slash. With none, every rule may use it."""
GAP = "↑"
"""The mode of `S/↑NP`: a clause with a gap somewhere in it, which no argument can fill."""
TYPED_GAP = "~"
REQUIRED = "!"
"""Before a slot's feature: the argument must have it, and may not leave it open."""
_FEATURES = re.compile(r"\[[^][]*\]")
_MEMBER = re.compile(r"[{,]\s*([^\W_]+'*|[,.;:?!])\s*")


class Atom(NamedTuple):
    name: str
    """In a slot it may be a set, such as `{I,YOU}`, which asks for any one of these names."""
    features: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"{self.name}[{','.join(self.features)}]" if self.features else self.name


class CategoryVariable(NamedTuple):
    """Stands for any category, the same one wherever it occurs in an entry."""

    name: str

    def __repr__(self) -> str:
        return self.name


class Functor(NamedTuple):
    """Gives `result` once it finds `argument` on the side that `slash` leans to."""

    result: Category
    slash: str
    argument: Category
    mode: str = ""

    def __repr__(self) -> str:
        return f"{_bracketed(self.result)}{self.slash}{self.mode}{_bracketed(self.argument)}"


type Category = Atom | CategoryVariable | Functor

S = Atom("S")
NP = Atom("NP")
N = Atom("N")


def one_of(names: Sequence[str]) -> Atom:
    """A slot for any of these atoms, of which the likeliest comes first.

    >>> one_of(["I", "YOU"]), one_of(["I"])
    ({I,YOU}, I)
    """
    first, *others = dict.fromkeys(names)
    return Atom(f"{{{','.join([first, *others])}}}" if others else first)


def is_set(category: Category) -> TypeGuard[Atom]:
    return isinstance(category, Atom) and category.name.startswith("{")


@lru_cache(maxsize=1 << 15)
def names_in(atom: Atom) -> tuple[str, ...]:
    """The members of a set, in order, or the one name of a plain atom."""
    return tuple(map(intern, _MEMBER.findall(atom.name))) if is_set(atom) else (atom.name,)


def share_a_name(first: Atom, second: Atom) -> bool:
    if first.name == second.name:
        return True
    return (is_set(first) or is_set(second)) and any(
        map(names_in(first).__contains__, names_in(second))
    )


def likeliest(category: Category) -> Category:
    """With each set narrowed to its first member."""
    if isinstance(category, Functor):
        result, slash, argument, mode = category
        return Functor(likeliest(result), slash, likeliest(argument), mode)
    return category._replace(name=names_in(category)[0]) if is_set(category) else category


def _bracketed(category: Category) -> str:
    return f"({category})" if isinstance(category, Functor) else str(category)


def atoms(category: Category) -> Iterator[Atom | CategoryVariable]:
    """The leaves of a category, left to right."""
    if isinstance(category, Functor):
        yield from atoms(category.result)
        yield from atoms(category.argument)
    else:
        yield category


def arity(category: Category) -> int:
    return 1 + arity(category.result) if isinstance(category, Functor) else 0


def spine(category: Category) -> Iterator[Functor]:
    """The functor, and each functor that it becomes as it takes its arguments."""
    while isinstance(category, Functor):
        yield category
        category = category.result


def target(category: Category) -> Category:
    """What a category gives once it has all its arguments."""
    return target(category.result) if isinstance(category, Functor) else category


def name_of(category: Category) -> str:
    """That of the atom which it gives."""
    return next(atoms(category)).name


def has_gap(category: Category) -> TypeGuard[Functor]:
    return isinstance(category, Functor) and category.mode == GAP


@lru_cache(maxsize=1 << 14)
def outline(category: Category) -> Hashable:
    """Its atoms' names, their bracketing and its gaps, which categories that match have in common.

    None if a variable or a set could make it another."""
    if isinstance(category, Functor):
        parts = outline(category.result), outline(category.argument)
        return (*parts, has_gap(category)) if all(parts) else None
    return category.name if isinstance(category, Atom) and not is_set(category) else None


def opposite(slash: str) -> str:
    return BACKWARD if slash == FORWARD else FORWARD


@lru_cache(maxsize=1 << 14)
def parse_category(text: str) -> Category:
    r"""Read a category. `X`, `Y` and `Z` are variables where they occur more than once.

    >>> parse_category(r"S_h\NP/NP")
    (S[h]\NP)/NP
    """
    if sum(map(_FEATURES.sub("", text).count, (FORWARD, BACKWARD, EITHER))) > MAX_DEPTH:
        raise InputError(f"the category has more than {MAX_DEPTH} slashes", column=1, source=text)
    tree = read_tree(text, __package__, "categories.lark", "category", "category")
    uses = Counter(atom.children[0] for atom in tree.find_data("atom") if len(atom.children) == 1)

    def build(tree: Any) -> Category:
        if tree.data == "functor":
            result, slash, argument = tree.children
            mode = slash[1:].replace(TYPED_GAP, GAP)
            return Functor(build(result), slash[0], build(argument), mode)
        name, *marks = tree.children
        if name in VARIABLE_NAMES and uses[name] > 1 and not marks:
            return CategoryVariable(str(name))
        features = {mark[1:].strip("{}") if mark.type == "SUBSCRIPT" else mark for mark in marks}
        if name.type == "NAMES":
            name = _read_set(name, name.start_pos, text).name
        return Atom(str(name), tuple(sorted(set(map(read_feature, features)))))

    return build(tree)


def _read_set(written: str, start: int, source: str) -> Atom:
    names, end = [], 0
    while member := _MEMBER.match(written, end):
        names.append(member[1])
        end = member.end()
    if written[end] != "}":
        cause = "a set holds the names of atoms, with commas between them, as in {NP,S}"
        raise InputError(cause, column=start + end + 1, source=source)
    return one_of(names)
