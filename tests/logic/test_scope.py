import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn import parse_term
from ccglearn.logic.scope import looks_prenex, narrowed, prenex
from tests.strategies import terms

FLAT = "exists(λe. exists(λx. exists(λy. cat(x) & see(e) & agent(e, x) & dog(y) & theme(e, y))))"
NESTED = "exists(λe. see(e) & exists(λx. cat(x) & agent(e, x)) & exists(λy. dog(y) & theme(e, y)))"


@pytest.mark.parametrize(
    ("wide", "narrow"),
    [
        (FLAT, NESTED),
        ("λz. exists(λx. f(z) & g(x, z))", "λz. f(z) & exists(λx. g(x, z))"),
        ("not(∃(λx. a & f(x)))", "not(a & ∃(λx. f(x)))"),
        ("exists(λx. not(a & f(x)))",) * 2,
        ("a & not(exists(λx. f(x)))",) * 2,
        ("exists(λx. f(x)) ∨ a",) * 2,
    ],
)
def test_a_quantifier_moves_through_conjunctions_alone(wide, narrow):
    assert narrowed(parse_term(wide)) == parse_term(narrow)
    assert prenex(parse_term(narrow)) == parse_term(wide)


@given(terms(st.sampled_from(["exists", "exists", "f"]), depth=4))
def test_a_narrow_term_is_the_same_after_being_prenex(term):
    narrow = narrowed(term)
    assert narrowed(prenex(narrow)) == narrow


def test_it_takes_two_quantifiers_to_tell():
    texts = FLAT, NESTED, "exists(λx. f(x) & a)"
    assert [looks_prenex(parse_term(text)) for text in texts] == [True, False, None]
