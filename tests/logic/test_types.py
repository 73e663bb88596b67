import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.terms import unbind
from ccglearn.logic.types import TRUTH, Arrow, Inference, Symbol, symbols
from tests.strategies import terms


def spelled(type_, letters):
    """`type_` in angle brackets, with its unknown types lettered in order."""
    if isinstance(type_, Arrow):
        return f"<{spelled(type_.argument, letters)},{spelled(type_.result, letters)}>"
    return "t" if type_ == TRUTH else letters.setdefault(type_, "abcdef"[len(letters)])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("λx. x", "<a,a>"),
        ("λx λy. like(x, y)", "<a,<b,c>>"),
        ("λx. dog(x) & big(x)", "<a,t>"),
        ("λP λx. P(x) & big(x)", "<<a,t>,<a,t>>"),
        ("λx λP. q(P(x))", "<a,<<a,b>,c>>"),
        ("λP λQ λx. P(Q(x))", "<<a,b>,<<c,a>,<c,b>>>"),
    ],
)
def test_the_most_general_type_is_found(text, expected):
    inference = Inference()
    assert spelled(inference.type_of(parse_term(text)), {}) == expected
    assert inference.clashes == 0


def test_constants_that_fill_one_position_share_a_type_but_roots_do_not():
    inference = Inference()
    texts = ["sleep(mary)", "sleep(peter)", "rain(today)"]
    sleep, _, rain = (inference.type_of(parse_term(text)) for text in texts)
    mary, peter, today = (inference.type_of(parse_term(n)) for n in ("mary", "peter", "today"))
    assert mary == peter != today
    assert sleep != rain


def test_a_constant_at_two_arities_is_two_symbols():
    term = parse_term("λx. capital(x) & capital(a, x)")
    inference = Inference()
    inference.type_of(term)
    assert inference.clashes == 0
    assert list(symbols(term)) == [
        Symbol("capital", (0,)),
        Symbol("capital", (0, 0)),
        Symbol("a", ()),
    ]


@pytest.mark.parametrize("text", ["λx. x(x)", "a & (λx. f(x))"])
def test_a_clash_is_counted_and_passed_over(text):
    inference = Inference()
    inference.type_of(parse_term(text))
    assert inference.clashes == 1


@given(st.lists(terms(), min_size=1, max_size=3))
def test_a_type_has_an_arrow_for_each_leading_lambda(corpus):
    inference = Inference()
    for term in corpus:
        type_ = inference.type_of(term)
        for _ in range(unbind(term)[0]):
            assert isinstance(type_, Arrow)
            type_ = type_.result
