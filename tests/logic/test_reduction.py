"""Reduction is checked against the textbook's: named variables, renamed to avoid capture."""

from itertools import count

import pytest
from hypothesis import assume, example, given

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.reduction import apply, close, rename, shift
from ccglearn.logic.terms import (
    Application,
    Constant,
    Junction,
    Lambda,
    Variable,
    free_variables,
    join,
)
from tests.strategies import terms

FREE = ("v0", "v1")


def named(term, scope):
    """A term as nested tuples. Its names repeat those of other terms, to invite capture."""
    match term:
        case Constant(name):
            return ("constant", name)
        case Variable(distance):
            return ("variable", scope[distance])
        case Lambda(body):
            name = f"v{len(scope)}"
            return ("lambda", name, named(body, (name, *scope)))
        case Junction(connective, parts):
            return (connective, *(named(part, scope) for part in parts))
    result = named(term.head, scope)
    for argument in term.arguments:
        result = ("apply", result, named(argument, scope))
    return result


def nameless(tree, scope):
    match tree:
        case ("constant", name):
            return Constant(name)
        case ("variable", name):
            return Variable(scope.index(name))
        case ("lambda", name, body):
            return Lambda(nameless(body, (name, *scope)))
    parts = [nameless(part, scope) for part in tree[1:]]
    if tree[0] != "apply":
        return join(tree[0], parts)
    function, argument = parts
    if isinstance(function, Application):
        return Application(function.head, (*function.arguments, argument))
    return Application(function, (argument,))


def substitute(tree, name, value, fresh):
    match tree:
        case ("constant" | "variable", _):
            return value if tree == ("variable", name) else tree
        case ("lambda", bound, body):
            new = f"fresh{next(fresh)}"
            body = substitute(body, bound, ("variable", new), fresh)
            return ("lambda", new, substitute(body, name, value, fresh))
    return (tree[0], *(substitute(part, name, value, fresh) for part in tree[1:]))


def normal(tree, fresh, fuel):
    match tree:
        case ("constant" | "variable", _):
            return tree
        case ("lambda", name, body):
            return ("lambda", name, normal(body, fresh, fuel))
    parts = [normal(part, fresh, fuel) for part in tree[1:]]
    if tree[0] == "apply" and parts[0][0] == "lambda":
        assume(next(fuel, False))  # untyped terms may never finish
        _, name, body = parts[0]
        return normal(substitute(body, name, parts[1], fresh), fresh, fuel)
    return (tree[0], *parts)


@given(terms(bound=len(FREE) + 1), terms(bound=len(FREE), depth=2))
@example(Lambda(Variable(1)), Variable(0))
@example(parse_term("λP λx. P(x)").body, parse_term("λz λx λy. f(x, y, z)").body)
def test_reduction_never_captures(body, argument):
    redex = ("apply", named(Lambda(body), FREE), named(argument, FREE))
    expected = nameless(normal(redex, count(), iter(range(1, 20))), FREE)
    assert apply(Lambda(body), argument) == expected


@pytest.mark.parametrize(
    ("text", "reduced"),
    [
        ("λy. (λx λy. like(x, y))(y)", "λa λb. like(a, b)"),
        ("(λx λy. like(x, y))(y)", 'λb. like("y", b)'),
        ("(λx λx. f(x))(a)", "λx. f(x)"),
        ("(λP λx. P(x) & big(x))(λy. dog(y) & old(y))", "λx. dog(x) & old(x) & big(x)"),
        ("(λx λP. q(P x)) peter awake", "q(awake(peter))"),
    ],
)
def test_reduction_by_example(text, reduced):
    assert parse_term(text) == parse_term(reduced)


def test_a_term_with_no_normal_form_is_an_error():
    with pytest.raises(InputError, match="never finishes reducing"):
        parse_term("(λx. x x)(λx. x x)")


@given(terms(bound=2))
def test_shifting_moves_only_the_free_variables(term):
    assert free_variables(shift(term, 3)) == {distance + 3 for distance in free_variables(term)}
    assert shift(shift(term, 3), -3) == term


@given(terms(bound=3))
def test_a_closed_term_applied_to_its_variables_is_the_open_term(term):
    variables = sorted(free_variables(term))
    closed = close(term, variables)
    assert not free_variables(closed)
    assert apply(closed, *map(Variable, variables)) == term


def test_renaming_swaps_constants_at_once():
    renamed = rename(parse_term("λx. f(a, b, x)"), {"a": "b", "b": "a", "x": "c"})
    assert renamed == parse_term("λx. f(b, a, x)")
