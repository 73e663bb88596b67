import pytest
from hypothesis import given

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import (
    NP,
    Atom,
    CategoryVariable,
    Functor,
    S,
    arity,
    parse_category,
)
from tests.strategies import categories


@given(categories)
def test_what_is_printed_reads_back(category):
    assert parse_category(str(category)) == category


def test_slashes_group_to_the_left():
    category = parse_category(r"S\NP/NP")
    assert category == Functor(Functor(S, "\\", NP), "/", NP)
    assert arity(category) == 2
    assert arity(parse_category(r"S/(S\NP)")) == 1


@pytest.mark.parametrize("text", ["S_h", "S[h]", "S_{h}", " ( S[ h ] ) "])
def test_a_subscript_is_a_feature(text):
    assert parse_category(text) == Atom("S", ("h",))


def test_features_are_unordered():
    assert parse_category("N[plu,dat]") == parse_category("N[dat,plu]")


def test_x_is_a_variable_only_where_it_recurs():
    assert parse_category("X/X") == Functor(CategoryVariable("X"), "/", CategoryVariable("X"))
    assert parse_category("S/X") == Functor(S, "/", Atom("X"))


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("", 1, "is empty"),
        ("S/", 3, "ends too soon"),
        (r"(S\NP/NP", 1, "never closed"),
        ("S NP", 3, "unexpected 'N'"),
        ("S//NP", 3, "unexpected '/'"),
        ("S[]", 3, "unexpected ']'"),
        ("S" + "/NP" * 2000, 1, "more than 100 slashes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_category_gets_its_column_and_cause(text, column, cause):
    with pytest.raises(InputError) as raised:
        parse_category(text)
    assert cause in raised.value.cause
    assert raised.value.column == column
