import json
from dataclasses import asdict, replace

import pytest
from hypothesis import example, given

from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.notations.reading import TermReader, parse_term
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import AND, Constant, Lambda, Variable, join
from tests.strategies import ODD_NAMES, OWN_STYLES, notations, odd_names, terms


@pytest.mark.parametrize("style", OWN_STYLES)
@given(term=terms() | terms(odd_names), notation=notations)
@example(term=parse_term("λx. count(x, f(x))"), notation=Notation())
@example(term=parse_term("f(λx. a)"), notation=Notation(binders=("f",)))
@example(term=parse_term("f(λx. x)"), notation=Notation(binders=("f",)))
@example(term=parse_term("λx. (f(x) & g(x))(a)"), notation=Notation())
def test_what_is_printed_reads_back(style, term, notation):
    assert parse_term(replace(notation, style=style).show(term)) == term


@pytest.mark.parametrize("style", OWN_STYLES)
def test_an_odd_name_reads_back_in_every_position(style):
    for name in map(Constant, ODD_NAMES):
        under_lambdas = Lambda(Lambda(apply(name, name)))
        for term in name, under_lambdas, Lambda(join(AND, [name, apply(name, Variable(0), name)])):
            assert parse_term(Notation(style).show(term)) == term


@pytest.mark.parametrize(
    "text",
    [
        "like(peter, mary)",
        "λx λy. like' x y",
        r"\x. dog(x) & like(mary, x)",
        "λx. dog(x) ∧ big(x)",
        "λx. and(dog(x), big(x))",
        "λx λP. q(P(x))",
        "(lambda $0 e (and (town:t $0) (near:t $0 (argmax $1 (lake:t $1) (depth:i $1)))))",
        "(lambda $0:<e,t> (lambda $1:e (and:<t*,t> ($0 $1) (deep:<e,t> $1))))",
        "( _lambda $0 e ( _or ( _ferry $0 ) ( _exists $1 ( _to $0 $1 oslo:_ci ) ) ) )",
        "( _argmin $0 ( _and ( _ferry $0 ) ( _night $0 ) ) ( _fare $0 ) )",
        "(ORDER (SOUP 2 ) (TEA 1 ) )",
    ],
)
def test_a_term_is_printed_as_it_was_written(text):
    reader = TermReader()
    term = reader.read(text)
    assert reader.notation.show(term) == text


def test_underscored_heads_join_and_bind():
    term = parse_term("( _min $f ( _exists $v1 ( _and ( _ferry $v1 ) ( _= ( _fare $v1 ) $f ) ) ) )")
    assert term == parse_term("_min(λx. _exists(λy. _ferry(y) & _=(_fare(y), x)))")


@given(notations)
def test_a_notation_is_saved_whole(notation):
    notation = replace(notation, unordered=("soup",), is_prenex=True)
    assert Notation.from_data(json.loads(json.dumps(asdict(notation)))) == notation
