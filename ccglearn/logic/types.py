"""Simple types, inferred by unification."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from ccglearn.logic.terms import Application, Constant, Junction, Lambda, Term, Variable, unbind


class Arrow(NamedTuple):
    argument: Type
    result: Type


type Type = int | Arrow
"""A number is a type of which nothing is known but what it has been unified with."""

TRUTH = 0


class Symbol(NamedTuple):
    """A constant at one arity. `capital(x)` and `capital(x, y)` are different symbols."""

    name: str
    shape: tuple[int, ...]
    """For each argument, the number of lambdas that it starts with."""


def head_symbol(term: Term) -> Symbol | None:
    """The symbol that `term` applies or, if it is a bare constant, that it is."""
    if isinstance(term, Constant):
        return Symbol(term.name, ())
    if isinstance(term, Application) and isinstance(term.head, Constant):
        return Symbol(term.head.name, tuple(unbind(part)[0] for part in term.arguments))
    return None


def symbols(term: Term) -> Iterator[Symbol]:
    """The symbol at each occurrence of a constant, left to right."""
    if symbol := head_symbol(term):
        yield symbol
    if isinstance(term, Lambda):
        yield from symbols(term.body)
    elif isinstance(term, Junction):
        for part in term.parts:
            yield from symbols(part)
    elif isinstance(term, Application):
        for part in term.arguments if symbol else (term.head, *term.arguments):
            yield from symbols(part)


class Inference:
    """Types for a body of terms, in which each symbol has one type throughout.

    Real corpora hold ill-typed meanings, so a clash is counted and passed over.
    """

    def __init__(self) -> None:
        self.symbol_types: dict[Symbol, Type] = {}
        self.clashes = 0
        self._bound: dict[int, Type] = {}
        self._numbers = count(TRUTH + 1)

    def fresh(self) -> int:
        return next(self._numbers)

    def type_of(self, term: Term, on_lambda: Callable[[Type], object] | None = None) -> Type:
        """Infer a type. `on_lambda` is told the type of each bound variable, left to right."""

        def visit(term: Term, scope: tuple[Type, ...]) -> Type:
            if isinstance(term, Variable):
                return scope[term.distance]
            if isinstance(term, Lambda):
                variable = self.fresh()
                if on_lambda:
                    on_lambda(variable)
                return Arrow(variable, visit(term.body, (variable, *scope)))
            if isinstance(term, Junction):
                for part in term.parts:
                    self.unify(visit(part, scope), TRUTH)
                return TRUTH
            if isinstance(term, Constant):
                return self.symbol_type(Symbol(term.name, ()))
            symbol = head_symbol(term)
            function = self.symbol_type(symbol) if symbol else visit(term.head, scope)
            for argument in term.arguments:
                result = self.fresh()
                self.unify(Arrow(visit(argument, scope), result), function)
                function = result
            return function

        return self.resolve(visit(term, ()))

    def symbol_type(self, symbol: Symbol) -> Type:
        if symbol not in self.symbol_types:
            self.symbol_types[symbol] = self.fresh()
        return self.symbol_types[symbol]

    def resolve(self, type_: Type) -> Type:
        """`type_` with all that is known of it filled in."""
        while isinstance(type_, int) and type_ in self._bound:
            type_ = self._bound[type_]
        if isinstance(type_, Arrow):
            return Arrow(self.resolve(type_.argument), self.resolve(type_.result))
        return type_

    def unify(self, first: Type, second: Type) -> None:
        first, second = self.resolve(first), self.resolve(second)
        if first == second:
            return
        if isinstance(first, Arrow) and isinstance(second, Arrow):
            self.unify(first.argument, second.argument)
            self.unify(first.result, second.result)
            return
        # The older number survives, so a type keeps its number as more terms are seen.
        if isinstance(first, Arrow) or (isinstance(second, int) and second > first):
            first, second = second, first
        assert isinstance(first, int)
        if first == TRUTH or first in base_types(second):
            self.clashes += 1
        else:
            self._bound[first] = second


def base_types(type_: Type) -> list[int]:
    """The leaves of a type, left to right; the last is its final result."""
    if isinstance(type_, Arrow):
        return base_types(type_.argument) + base_types(type_.result)
    return [type_]
