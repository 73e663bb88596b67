"""Beta reduction by hereditary substitution: normal terms go in, and a normal term comes out."""

import threading
from collections.abc import Callable, Mapping, Sequence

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
    with_children,
)

Replace = Callable[[Variable | Constant, int], Term]

MAX_WORK = 20_000
"""Nodes put in place of variables, in one reduction."""
_CONNECTIVES = AND, OR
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
    return _rewrite(term, replace, replace, depth)


def _rewrite(
    term: Term, free: Callable[[Variable, int], Term], other: Replace | None, depth: int
) -> Term:
    """`free` replaces each free variable, and `other`, if it is given, each other leaf."""
    if type(term) is Application:
        head, parts = term.head, []
        if other or type(head) is not Constant:
            head = _rewrite(head, free, other, depth)
        for part in term.arguments:
            parts.append(_rewrite(part, free, other, depth))
        if type(head) is Variable or (type(head) is Constant and head.name not in _CONNECTIVES):
            return Application(head, tuple(parts))  # the usual case, with no redex
        return _apply(head, parts)
    if type(term) is Variable and term.distance >= depth:
        return free(term, depth)
    if type(term) is Lambda:
        return Lambda(_rewrite(term.body, free, other, depth + 1))
    if type(term) is Junction:
        return join(term.connective, [_rewrite(it, free, other, depth) for it in term.parts])
    return other(term, depth) if other and isinstance(term, LEAVES) else term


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
    return _rewrite(term, lambda it, depth: Variable(move(it.distance - depth) + depth), None, 0)


def _apply(function: Term, arguments: Sequence[Term]) -> Term:
    while arguments and isinstance(function, Lambda):
        function, arguments = _substitute(function.body, arguments[0]), arguments[1:]
    if not arguments:
        return function
    if isinstance(function, Junction) and all(isinstance(it, Lambda) for it in function.parts):
        return join(function.connective, [_apply(part, arguments) for part in function.parts])
    if isinstance(function, Application):
        arguments, function = (*function.arguments, *arguments), function.head
    if isinstance(function, Constant) and function.name in _CONNECTIVES and len(arguments) > 1:
        return join(function.name, arguments)
    return Application(function, tuple(arguments))


def _substitute(body: Term, value: Term) -> Term:
    if type(body) is Variable and not body.distance:  # as for each empty word
        return value
    size, is_closed = _measure(value)

    def replace(variable: Variable, depth: int) -> Term:
        if variable.distance > depth:
            return Variable(variable.distance - 1)
        _work.left -= size
        if _work.left < 0:
            raise InputError(f"this meaning is still growing after {MAX_WORK:,} steps")
        if is_closed or not depth:
            return value
        return Variable(value.distance + depth) if type(value) is Variable else shift(value, depth)

    return _rewrite(body, replace, None, 0)


def _measure(term: Term) -> tuple[int, bool]:
    """Its number of nodes, counted until that passes `MAX_WORK`, and whether it is closed."""
    size, is_closed, depth, level = 0, True, 0, [term]
    while level:
        bodies = []
        for part in level:  # it grows, to all that stands under this many lambdas
            if type(part) is Application:
                level.append(part.head)
                level += part.arguments
            elif type(part) is Variable:
                is_closed &= part.distance < depth
            elif type(part) is Lambda:
                bodies.append(part.body)
            elif type(part) is Junction:
                level += part.parts
            if (size := size + 1) > MAX_WORK:
                return size, False
        level, depth = bodies, depth + 1
    return size, is_closed
