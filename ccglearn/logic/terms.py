"""Lambda terms as immutable values.

Variables are de Bruijn indices, so equality ignores their names and nothing can be captured.
Terms made with `reduction.apply` and `join` are always in beta normal form.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Final, NamedTuple

from ccglearn.core.errors import InputError
from ccglearn.logic.names import LIKE_VARIABLES, Scope, variable_names, written

AND = "and"
OR = "or"
MAX_DEPTH = 500
"""Levels of a term. The longest sentence can have two for each of its tokens."""

# Terms and derivations are printed and compared by recursion, at several frames a level.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 12 * MAX_DEPTH))


class Variable(NamedTuple):
    distance: int
    """How many lambdas stand between the variable and the one that binds it."""


class Constant(NamedTuple):
    name: str

    def __repr__(self) -> str:
        return CallsWriter(self).write(self)


class Lambda(NamedTuple):
    body: Term

    def __repr__(self) -> str:
        return CallsWriter(self).write(self)


class Application(NamedTuple):
    head: Term
    arguments: tuple[Term, ...]

    def __repr__(self) -> str:
        return CallsWriter(self).write(self)


class Bag(tuple["Term", ...]):
    """Terms that print in the order given, but compare in any order."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Bag):
            return False
        return tuple.__eq__(self, other) or Counter(self) == Counter(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(sum(map(hash, self)))


class Junction(NamedTuple):
    """A conjunction or disjunction: flat, unordered, and with its repeats kept."""

    connective: str
    parts: Bag

    def __repr__(self) -> str:
        return CallsWriter(self).write(self)


type Term = Variable | Constant | Lambda | Application | Junction

LEAVES: Final = Constant, Variable
IDENTITY = Lambda(Variable(0))


def join(connective: str, parts: Iterable[Term]) -> Term:
    """The junction of `parts`, flattened. One part stands for itself."""
    flat: list[Term] = []
    for part in parts:
        if isinstance(part, Junction) and part.connective == connective:
            flat.extend(part.parts)
        else:
            flat.append(part)
    return flat[0] if len(flat) == 1 else Junction(connective, Bag(flat))


def conjuncts(term: Term) -> list[Term]:
    """What is no conjunction is its own only conjunct."""
    return list(term.parts) if isinstance(term, Junction) and term.connective == AND else [term]


def without_repeats(term: Term) -> Term:
    """With each part of each junction once: `p & p` is `p`."""
    parts = map(without_repeats, children(term))
    return with_children(term, *(dict.fromkeys(parts) if isinstance(term, Junction) else parts))


def bind(count: int, body: Term) -> Term:
    """`body` under `count` lambdas."""
    for _ in range(count):
        body = Lambda(body)
    return body


def within_depth(term: Term) -> Term:
    """`term`, which is refused if it has more than `MAX_DEPTH` levels.

    Reduction does not ask this. Readers and derivations do, of each meaning that they finish.
    """
    level = [term]
    for _ in range(MAX_DEPTH + 1):
        below: list[Term] = []
        for part in level:  # `children`, spelled out, since every step of a parse comes here
            if type(part) is Application:
                below.append(part.head)
                below += part.arguments
            elif type(part) is Lambda:
                below.append(part.body)
            elif type(part) is Junction:
                below += part.parts
        if not below:
            return term
        level = below
    raise InputError(f"this meaning is nested too deeply: the limit is {MAX_DEPTH} levels")


def unbind(term: Term) -> tuple[int, Term]:
    """The number of leading lambdas, and what stands under them."""
    count = 0
    while isinstance(term, Lambda):
        count, term = count + 1, term.body
    return count, term


def children(term: Term) -> tuple[Term, ...]:
    if isinstance(term, Application):
        return (term.head, *term.arguments)
    if isinstance(term, Junction):
        return term.parts
    return (term.body,) if isinstance(term, Lambda) else ()


def with_children(term: Term, *parts: Term) -> Term:
    """`term` with these in place of its `children`. It does not reduce."""
    if isinstance(term, Application):
        return Application(parts[0], parts[1:])
    if isinstance(term, Junction):
        return join(term.connective, parts)
    return Lambda(*parts) if isinstance(term, Lambda) else term


def subterms(term: Term) -> Iterator[tuple[Term, int]]:
    """Every subterm, left to right, with the number of lambdas above it."""
    waiting = [(term, 0)]
    while waiting:
        term, depth = waiting.pop()
        yield term, depth
        if not isinstance(term, LEAVES):
            depth += isinstance(term, Lambda)
            for child in reversed(children(term)):
                waiting.append((child, depth))


def constants(term: Term) -> list[str]:
    """The name at each occurrence of a constant, left to right."""
    names, waiting = [], [term]
    while waiting:
        if isinstance(part := waiting.pop(), Constant):
            names.append(part.name)
        else:
            waiting += children(part)[::-1]
    return names


def free_variables(term: Term) -> set[int]:
    """The distances, measured from outside `term`, of the variables that it does not bind."""
    return {
        part.distance - depth
        for part, depth in subterms(term)
        if isinstance(part, Variable) and part.distance >= depth
    }


class CallsWriter:
    """Writes `whole` and its parts as terms print: `λx. dog(x) & like(mary, x)`."""

    def __init__(self, whole: Term, lambda_sign: str = "λ", and_sign: str = "&") -> None:
        self._whole = whole
        self._lambda_sign = lambda_sign
        self._and_sign = and_sign

    def write(self, term: Term, scope: Scope = ()) -> str:
        match term:
            case Constant(name):
                return written(name)
            case Variable(distance):
                return scope[distance] if distance < len(scope) else f"↑{distance - len(scope)}"
            case Lambda(body):
                name = self.new_name(body, scope)
                dot = "" if isinstance(body, Lambda) else "."
                return f"{self._lambda_sign}{name}{dot} {self.write(body, (name, *scope))}"
            case Junction(connective, parts) if self._and_sign == AND:
                return f"{connective}({', '.join(self.write(part, scope) for part in parts)})"
            case Junction(connective, parts):
                sign = " ∨ " if connective == OR else f" {self._and_sign} "
                return sign.join(self.operand(part, scope) for part in parts)
        return self.application(term, scope)

    def application(self, term: Application, scope: Scope) -> str:
        listed = ", ".join(self.write(part, scope) for part in term.arguments)
        return f"{self.operand(term.head, scope)}({listed})"

    def operand(self, term: Term, scope: Scope) -> str:
        text = self.write(term, scope)
        return f"({text})" if isinstance(term, Lambda | Junction) else text

    def new_name(self, body: Term, scope: Scope) -> str:
        is_function = any(
            isinstance(part, Application) and part.head == Variable(depth)
            for part, depth in subterms(body)
        )
        # A constant such as `xy` would read as two unused variables run together.
        return next(
            name
            for name in variable_names(is_function)
            if name not in scope and not any(name in other for other in self._taken)
        )

    @cached_property
    def _taken(self) -> list[str]:
        """The constants that could be mistaken for variables."""
        return list(filter(LIKE_VARIABLES.fullmatch, constants(self._whole)))
