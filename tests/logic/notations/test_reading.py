import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.terms import Application, Constant, Lambda, Variable, free_variables


@pytest.mark.parametrize(
    "text",
    [
        "λx λy. like x y",
        "λx y. like(x, y)",
        r"\x.\y.like(x)(y)",
        "λx. λy. like (x, y)",
        "(lambda $0 e (lambda $1 e (like $0 $1)))",
        "(lambda $0:e (lambda $1:e (like $0 $1)))",
    ],
)
def test_every_notation_gives_the_same_term(text):
    body = Application(Constant("like"), (Variable(1), Variable(0)))
    assert parse_term(text) == Lambda(Lambda(body))


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("the λx. a(x) & b(x)", "the(λx. (a(x) & b(x)))"),
        ("a & b | c", "or(and(a, b), c)"),
        ("a and b or c", "or(and(a, b), c)"),
        ("f(x) & (λx. g(x))", 'f("x") & (λy. g(y))'),
        ("f('new york')", 'f("new york")'),
        ("(argmax $0 (a $0) (b $0))", "argmax(λx. a(x), λx. b(x))"),
        ("(most $0 (a $0))", "most(λx. a(x))"),
        ("(lambda $0 e (near $0 (a $0)))", "λx. near(x, a(x))"),
        ("(lambda $0 e (exists $0 (a $0)))", "λx. exists(λy. a(y))"),
    ],
)
def test_grouping_and_binding(text, plainly):
    assert parse_term(text) == parse_term(plainly)


def test_an_unused_variable_is_allowed():
    assert parse_term("λx. rain") == Lambda(Constant("rain"))


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("", 1, "is empty"),
        ("like(peter, mary", 5, "never closed"),
        ("like(peter))", 12, "closes nothing"),
        ("like(peter,, mary)", 12, "unexpected ','"),
        ("λx.", 4, "ends too soon"),
        ("λx λy. like' xy", 14, "did you mean 'x y'"),
        ("(a, b)", 2, "follow no function"),
        ("(lambda $0)", 2, "write (lambda"),
        ("f(" * 101 + "a" + ")" * 101, 202, "more than 100 deep"),
    ],
)
def test_a_malformed_term_gets_its_column_and_cause(text, column, cause):
    with pytest.raises(InputError) as raised:
        parse_term(text)
    assert cause in raised.value.cause
    assert raised.value.column == column


PIECES = [
    "(",
    "(",
    ")",
    ")",
    " ",
    " ",
    "lambda ",
    "$0",
    "λx.",
    "x",
    "and",
    "&",
    ",",
    '"',
    "'",
    ":e",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_closed_term_or_an_error_within_it(text):
    try:
        term = parse_term(text)
    except InputError as error:
        assert 1 <= error.column <= len(text) + 1
    else:
        assert not free_variables(term)
