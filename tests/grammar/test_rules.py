import pytest
from hypothesis import given

from ccglearn.grammar.categories import Functor, S, parse_category
from ccglearn.grammar.rules import BACKWARD_APPLICATION, FORWARD_APPLICATION
from ccglearn.grammar.unification import matches
from ccglearn.logic.notations.reading import parse_term
from tests.strategies import ground_categories


class TestForwardApplication:
    @given(ground_categories, ground_categories)
    def test_takes_its_argument_from_the_right(self, result, argument):
        assert FORWARD_APPLICATION.category(Functor(result, "/", argument), argument) == result
        assert FORWARD_APPLICATION.category(Functor(result, "\\", argument), argument) is None

    @given(ground_categories)
    def test_a_variable_hands_on_any_category(self, category):
        assert FORWARD_APPLICATION.category(parse_category("X/X"), category) == category

    def test_applies_the_left_meaning(self):
        meaning = FORWARD_APPLICATION.meaning(S, parse_term("λx. f(x)"), parse_term("a"))
        assert meaning == parse_term("f(a)")


class TestBackwardApplication:
    @given(ground_categories, ground_categories)
    def test_takes_its_argument_from_the_left(self, result, argument):
        assert BACKWARD_APPLICATION.category(argument, Functor(result, "\\", argument)) == result
        assert BACKWARD_APPLICATION.category(argument, Functor(result, "/", argument)) is None

    def test_applies_the_right_meaning(self):
        meaning = BACKWARD_APPLICATION.meaning(S, parse_term("a"), parse_term("λx. f(x)"))
        assert meaning == parse_term("f(a)")


@pytest.mark.parametrize(
    ("wanted", "found", "expected"),
    [
        ("S", "S_h", True),
        ("S_h", "S", True),
        ("S_h", "S_b", False),
        ("S", "NP", False),
        (r"S\NP", "S/NP", False),
        (r"S/(S\NP)", "S/(S/NP)", False),
        ("X/X", "N/N", True),
        ("X/X", "NP/N", False),
        ("X/X", "X/(X/NP)", False),
    ],
)
def test_matching(wanted, found, expected):
    assert matches(parse_category(wanted), parse_category(found)) == expected
