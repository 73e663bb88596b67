"""Beta reduction by hereditary substitution: normal terms go in, and a normal term comes out."""

import threading
from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from ccglearn.core.errors import InputError
from ccglearn.logic.terms import (
    AND,
    LEAVES,
    OR,
    Application,
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    bind,
    children,
    join,
    subterms,
    with_children,
)

Replace = Callable[[Variable | Constant, int], Term]

MAX_WORK = 20_000
"""Nodes put in place of variables, in one reduction."""
_CONNECTIVES = Constant(AND), Constant(OR)
_work = threading.local()


def apply(function: Term, *arguments: Term) -> Term:
    """The normal form of `function` applied to `arguments`."""
    if not arguments:
        return function
    _work.left = MAX_WORK
    try:
        return _apply(function, arguments)
    except RecursionError:
        raise InputError("this meaning never finishes reducing") from None


def rewrite(term: Term, replace: Replace, depth: int = 0) -> Term:
    """Put `replace(leaf, lambdas above it)` for each leaf, left to right, and reduce."""
    if isinstance(term, LEAVES):
        return replace(term, depth)
    if isinstance(term, Lambda):
        return Lambda(rewrite(term.body, replace, depth + 1))
    parts = []
    for part in (term.head, *term.arguments) if isinstance(term, Application) else term.parts:
        parts.append(
            replace(part, depth) if isinstance(part, LEAVES) else rewrite(part, replace, depth)
        )
    if not isinstance(term, Application):
        return join(term.connective, parts)
    head = parts.pop(0)
    if isinstance(head, LEAVES) and head not in _CONNECTIVES:  # the usual case, with no redex
        return Application(head, tuple(parts))
    return _apply(head, parts)


def map_children(term: Term, change: Callable[[Term], Term]) -> Term:
    """`term` with each of its immediate parts changed."""
    parts = map(change, children(term))
    return apply(*parts) if isinstance(term, Application) else with_children(term, *parts)


def rename(term: Term, names: Mapping[str, str]) -> Term:
    """`term` with some of its constants renamed."""

    def replace(leaf: Variable | Constant, _: int) -> Term:
        return Constant(names.get(leaf.name, leaf.name)) if isinstance(leaf, Constant) else leaf

    return rewrite(term, replace)


def shift(term: Term, lambdas: int) -> Term:
    """`term` as it must read once it is moved under more lambdas."""
    return _move_free_variables(term, lambda distance: distance + lambdas)


def close(term: Term, variables: Sequence[int]) -> Term:
    """Bind all the free variables of `term`, given by distance, the first outermost."""
    last = len(variables) - 1
    body = _move_free_variables(term, lambda distance: last - variables.index(distance))
    return bind(len(variables), body)


def abstract(term: Term, variable: int) -> Term:
    """Bind one free variable of `term`. Seen from outside, the others keep their distances."""
    return Lambda(_move_free_variables(term, lambda it: 0 if it == variable else it + 1))


def _move_free_variables(term: Term, move: Callable[[int], int]) -> Term:
    def replace(leaf: Variable | Constant, depth: int) -> Term:
        if isinstance(leaf, Variable) and leaf.distance >= depth:
            return Variable(move(leaf.distance - depth) + depth)
        return leaf

    return rewrite(term, replace)


def _apply(function: Term, arguments: Sequence[Term]) -> Term:
    while arguments and isinstance(function, Lambda):
        function, arguments = _substitute(function.body, arguments[0]), arguments[1:]
    if not arguments:
        return function
    if isinstance(function, Junction) and all(isinstance(it, Lambda) for it in function.parts):
        return join(function.connective, [_apply(part, arguments) for part in function.parts])
    if isinstance(function, Application):
        arguments, function = (*function.arguments, *arguments), function.head
    if isinstance(function, Constant) and function.name in (AND, OR) and len(arguments) > 1:
        return join(function.name, arguments)
    return Application(function, tuple(arguments))


def _substitute(body: Term, value: Term) -> Term:
    is_closed, size = True, 0
    for size, (part, depth) in enumerate(islice(subterms(value), MAX_WORK)):  # noqa: B007
        is_closed &= not (isinstance(part, Variable) and part.distance >= depth)

    def replace(leaf: Variable | Constant, depth: int) -> Term:
        if isinstance(leaf, Constant) or leaf.distance < depth:
            return leaf
        if leaf.distance > depth:
            return Variable(leaf.distance - 1)
        _work.left -= size + 1
        if _work.left < 0:
            raise InputError(f"this meaning is still growing after {MAX_WORK:,} steps")
        return value if is_closed or not depth else shift(value, depth)

    return rewrite(body, replace)
