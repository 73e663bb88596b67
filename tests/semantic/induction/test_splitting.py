import pytest
from ccglearn.semantic.lexicon.templates import instantiate
from hypothesis import given, reject
from hypothesis import strategies as st

from ccglearn import parse_term
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import free_variables
from ccglearn.semantic.induction.splitting import Unlearnable, functions, splits
from tests.strategies import terms


def in_each_order(meaning):
    """Each function that the meaning splits into, with its arguments."""
    for skeleton, names, arguments in splits(meaning):
        symbols, templates = functions(skeleton, len(arguments))
        lexeme = [names[int(symbol.name[1:])] for symbol in symbols]
        for order, template in templates.items():
            yield instantiate(template, lexeme), tuple(arguments[number] for number in order)


def assert_splits_give_back(meaning, found):
    for function, arguments in found:
        assert apply(function, *arguments) == meaning
        assert not any(map(free_variables, (function, *arguments)))


@given(terms(depth=2) | terms(st.sampled_from(["f", "exists"])))
def test_each_split_applied_to_its_arguments_gives_back_the_meaning(meaning):
    try:
        found = list(in_each_order(meaning))
    except Unlearnable:
        reject()
    assert_splits_give_back(meaning, found)


def test_so_does_each_split_of_the_corpus_and_of_its_arguments(english_pairs):
    waiting, seen = [pair.meanings[0] for pair in english_pairs[:25]], set()
    while waiting:
        if (meaning := waiting.pop()) not in seen:
            seen.add(meaning)
            found = list(in_each_order(meaning))
            assert found
            assert_splits_give_back(meaning, found)
            waiting += [argument for _, arguments in found for argument in arguments]


@pytest.mark.parametrize(
    ("meaning", "function", "arguments"),
    [
        ("like(peter, mary)", "like(peter, mary)", []),
        ("like(peter, mary)", "λx λy. like(x, y)", ["peter", "mary"]),
        ("like(peter, mary)", "λy λx. like(x, y)", ["mary", "peter"]),
        ("q(awake(peter))", "λx λP. q(P(x))", ["peter", "λx. awake(x)"]),
        ("try(go(mary), mary)", "λP λx. try(P(x), x)", ["λx. go(x)", "mary"]),
        ("λx. dog(x) & big(x)", "λP λQ λx. P(x) & Q(x)", ["λx. big(x)", "λx. dog(x)"]),
    ],
)
def test_the_splits_that_a_linguist_expects_are_there(meaning, function, arguments):
    expected = (parse_term(function), tuple(map(parse_term, arguments)))
    assert expected in list(in_each_order(parse_term(meaning)))


def test_a_huge_conjunction_is_refused():
    meaning = parse_term("λx. " + " & ".join(f"p{number}(x)" for number in range(25)))
    with pytest.raises(Unlearnable, match="splits in more than"):
        list(in_each_order(meaning))
