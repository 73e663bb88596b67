"""The roles that an entry gives to the things that it speaks of.

In `λy λx. city(x) & loc(x, y)`, x has the roles `city.1` and `loc.1`, and y has `loc.2`.
Ranking learns which roles go together, and so what suits a slot, from these alone.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ccglearn.logic.terms import Application, Constant, Junction, Lambda, Term, Variable, unbind
from ccglearn.semantic.lexicon.templates import Template, is_logical, named
from ccglearn.semantic.scoring.scores import APART, LAST, SHARED

_Role = tuple[str, str | None]
"""A name, and which place of it: `.1`, or nothing for its result, or None if it takes none."""


class Roles(NamedTuple):
    """An entry's share of `chart.scores.Scores`."""

    roles: list[tuple[str, ...]]
    links: list[int]


def kind_of(name: str) -> str:
    """What a name is a name of, if it says: `texas:s` is an `:s`."""
    return ":" + name.rpartition(":")[2] if ":" in name else name


def roles_of(template: Template, constants: tuple[str, ...]) -> Roles:
    things, links = _of_template(template)
    return Roles([_written(roles, named(constants)) for roles in things], links)


def roles_that_meet(meaning: Term) -> Iterator[tuple[str, ...]]:
    """The roles of each thing that a meaning speaks of."""
    things = _Things(meaning)
    return (_written(things.roles(thing), {}) for thing in things.all())


@lru_cache(maxsize=1 << 14)
def _of_template(template: Template) -> tuple[list[list[_Role]], list[int]]:
    things = _Things(template.meaning)
    slots, result = things.variables, things.result
    # `λP. the(P)` describes its result from the start; `λx. capital(x)` first describes x.
    described = result if result in slots or not slots else slots[-1]
    links = [SHARED if slot == described else APART for slot in slots]
    if described != result:
        links[-1], slots = LAST, [*slots[:-1], result]
    return list(map(things.roles, [described, *slots])), [APART, *links]


def _written(roles: list[_Role], names: Mapping[str, str]) -> tuple[str, ...]:
    written = []
    for name, place in roles:
        name = names.get(name, name)
        written.append(kind_of(name) if place is None else name + place)
    return tuple(written)


class _Things:
    """What a meaning speaks of, each with its roles. Things found to be one are merged."""

    def __init__(self, meaning: Term) -> None:
        self._merged_into: list[int] = []
        self._roles: list[tuple[int, _Role]] = []
        lambdas, body = unbind(meaning)
        result, *variables = (self._new() for _ in range(1 + lambdas))
        self._describe(body, variables[::-1], result)
        self.result, *self.variables = map(self._root, (result, *variables))

    def all(self) -> list[int]:
        return sorted({self._root(thing) for thing, _ in self._roles})

    def roles(self, thing: int) -> list[_Role]:
        return [role for other, role in self._roles if self._root(other) == thing]

    def _new(self) -> int:
        self._merged_into.append(len(self._merged_into))
        return self._merged_into[-1]

    def _root(self, thing: int) -> int:
        while self._merged_into[thing] != thing:
            thing = self._merged_into[thing]
        return thing

    def _describe(self, term: Term, scope: list[int], thing: int) -> None:
        """Note that `term` stands for `thing`."""
        match term:
            case Variable(distance):
                self._merge(scope[distance], thing)
            case Constant(name):
                self._roles.append((thing, (name, None)))
            case Lambda(body):
                self._describe(body, [thing, *scope], self._new())
            case Junction(_, parts):
                for part in parts:
                    self._describe(part, scope, self._new())
            case Application(Constant(name), arguments):
                if not is_logical(name):
                    self._roles.append((thing, (name, "")))
                for place, argument in enumerate(arguments, 1):
                    # `the(λx. …)` stands for the thing that its variable does.
                    other = thing if isinstance(argument, Lambda) else self._new()
                    if not isinstance(argument, Lambda):
                        self._roles.append((other, (name, f".{place}")))
                    self._describe(argument, scope, other)
            case Application(head, arguments):
                # A function that is handed in describes its last argument.
                subject = self._new()
                self._describe(head, scope, subject)
                self._describe(arguments[-1], scope, subject)

    def _merge(self, first: int, second: int) -> None:
        self._merged_into[self._root(first)] = self._root(second)
