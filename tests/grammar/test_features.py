"""Sets of values, against the definition: some choice of one value from each set agrees."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn.grammar.categories import Atom, Functor, parse_category
from ccglearn.grammar.features import any_of
from ccglearn.grammar.lex_notation import lexicon_lines, parse_lexicon
from ccglearn.grammar.rules import FORWARD_APPLICATION
from ccglearn.grammar.unification import matches

VALUES = ["a", "ı", "X", "X'"]
places = st.lists(
    st.sampled_from("XY") | st.frozensets(st.sampled_from(VALUES), min_size=1),
    min_size=3,
    max_size=3,
)


def category_with(values):
    a, b, c = (it if isinstance(it, str) else any_of(it) for it in values)
    return parse_category(f"N[a={a},b={b}]/N[c={c}]")


def choices(values):
    """Each way to fill the places, with the value that it gives X."""
    for x, y in product(VALUES, repeat=2):
        options = ({"X": [x], "Y": [y]}.get(it, it) for it in values)
        yield from ((x, choice) for choice in product(*options))


@given(places, places)
def test_sets_unify_if_some_choice_of_values_agrees(wanted, found):
    offered = {choice for _, choice in choices(found)}
    possible = {x for x, choice in choices(wanted) if choice in offered}
    functor = Functor(parse_category("S[v=X]"), "/", category_with(wanted))
    result = FORWARD_APPLICATION.category(functor, category_with(found))
    if not possible:
        assert result is None
    elif result == parse_category("S[v=X]"):
        assert possible == set(VALUES)
    else:
        assert result == Atom("S", (f"v={any_of(possible)}",))


def test_a_required_set_needs_one_of_its_values():
    slot = parse_category("N[!v=a|e]")
    found = ["N[v=a]", "N[v=e|i]", "N[v=i]", "N[v=X]", "N"]
    assert [it for it in found if matches(slot, parse_category(it))] == found[:2]


@pytest.mark.parametrize(
    "values",
    [["ą́", "कि", "ʼ", "ა", "∅", "3.sg", "'", "-", "+", "_"], [*map(str, range(150))], ["X"]],
)
def test_a_set_reads_back_from_a_lexicon(values):
    atom = Atom("N", (f"v={any_of(values)}",))
    lexicon = parse_lexicon(f"start: {atom}, S\n{atom} ⇒ S\nev := {atom} : ev' @ 1")
    again = parse_lexicon("\n".join(lexicon_lines(lexicon)))
    assert again.start[0] == again.type_changes[0].source == again["ev"][0].category == atom


def test_order_spaces_and_decomposed_accents_do_not_matter():
    assert str(parse_category("N[v=u\u0308 | e|e]")) == "N[v=e|ü]"
