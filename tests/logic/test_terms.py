import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.terms import AND, OR, Lambda, constants, free_variables, join
from tests.strategies import terms

connectives = st.sampled_from([AND, OR])
parts = st.lists(terms(depth=2), min_size=2, max_size=4)


@given(connectives, parts, st.data())
def test_equality_and_hash_ignore_the_order_of_parts(connective, parts, data):
    first = Lambda(join(connective, parts))
    second = Lambda(join(connective, data.draw(st.permutations(parts))))
    assert (first == second, first != second) == (True, False)
    assert hash(first) == hash(second)


@given(connectives, parts)
def test_repeats_count(connective, parts):
    assert join(connective, parts) != join(connective, [*parts, parts[0]])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("λx λy. like(x, y)", "λy λx. like(y, x)"),
        ("λx. a(x) & b(x)", "λthing. b(thing) ∧ a(thing)"),
        ("(a & b) & c", "and(c, and(b, a))"),
        ("f(a ∨ b)", "f(or(b, a))"),
    ],
)
def test_equal_terms(first, second):
    assert len({parse_term(first), parse_term(second)}) == 1


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("λx λy. like(x, y)", "λx λy. like(y, x)"),
        ("a & a & b", "a & b & b"),
        ("a & a", "a"),
        ("a & b", "a ∨ b"),
        ("λx. x", 'λx. "x"'),
        ("λx. a", "a"),
    ],
)
def test_unequal_terms(first, second):
    assert parse_term(first) != parse_term(second)


def test_constants_are_listed_in_order_with_repeats():
    assert constants(parse_term("λx. want(go(a, x), a)")) == ["want", "go", "a", "a"]


def test_free_variables_are_measured_from_outside():
    assert free_variables(parse_term("λx λy. f(λz. g(z, x))").body.body) == {1}
