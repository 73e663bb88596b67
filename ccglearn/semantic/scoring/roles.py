"""The roles that a meaning gives to the things that it speaks of.

In `λy λx. city(x) & loc(x, y)`, x has the roles ⟨city, 1⟩ and ⟨loc, 1⟩, and y has ⟨loc, 2⟩. Two
roles of one thing are a predicate–argument dependency, whichever words they came from.
"""

from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import Application, Constant, Junction, Lambda, Term, Variable, unbind

Role = tuple[str, int]
"""A constant and one of its argument places, or 0 for what it denotes."""


class Things:
    """What a meaning speaks of, each with its roles. Things found to be one are merged."""

    def __init__(self, meaning: Term, signature: Signature) -> None:
        self._signature = signature
        self._merged_into: list[int] = []
        self._roles: list[tuple[int, Role]] = []
        lambdas, body = unbind(meaning)
        result, *variables = (self._new() for _ in range(1 + lambdas))
        self._describe(body, variables[::-1], result)
        self.result, *self.variables = map(self._root, (result, *variables))
        self.roles: dict[int, list[Role]] = {}
        for thing, role in self._roles:
            self.roles.setdefault(self._root(thing), []).append(role)

    def _new(self) -> int:
        self._merged_into.append(len(self._merged_into))
        return self._merged_into[-1]

    def _root(self, thing: int) -> int:
        while self._merged_into[thing] != thing:
            thing = self._merged_into[thing]
        return thing

    def _describe(self, term: Term, scope: list[int], thing: int) -> None:
        """Note that `term` stands for `thing`."""
        if isinstance(term, Variable):
            self._merged_into[self._root(scope[term.distance])] = self._root(thing)
        elif isinstance(term, Lambda):
            self._describe(term.body, [thing, *scope], self._new())
        elif isinstance(term, Junction):
            for part in term.parts:
                self._describe(part, scope, thing)
        elif isinstance(head := term.head if isinstance(term, Application) else term, Constant):
            is_closure = head.name in self._signature.binders
            if not self._signature.is_logical(head.name):
                self._roles.append((thing, (head.name, 0)))
            for place, argument in enumerate(
                term.arguments if isinstance(term, Application) else (), 1
            ):
                # `the(λx. …)` stands for the thing that its variable does, and `exists` for none.
                other = thing if isinstance(argument, Lambda) != is_closure else self._new()
                if not (isinstance(argument, Lambda) or is_closure):
                    self._roles.append((other, (head.name, place)))
                self._describe(argument, scope, other)
        elif isinstance(
            term, Application
        ):  # a function that is handed in describes its last argument
            subject = self._new()
            self._describe(head, scope, subject)
            self._describe(term.arguments[-1], scope, subject)
