"""The examples are made up, in the manner of COGS and SLOG."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ccglearn
from ccglearn import InputError, parse_term
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import AND, Constant, join

FREE, EVENTS = Notation(Style.COGS), Notation(Style.COGS_EVENTS)


@pytest.mark.parametrize(
    ("term", "free", "events"),
    [
        ("Ada", "Ada", "Ada"),
        ("fox", "fox", "LAMBDA a . fox ( a )"),
        (
            "λx λy. hug(agent=(y) & theme=(x))",
            *["LAMBDA a . LAMBDA b . LAMBDA e . hug . agent ( e , b ) AND hug . theme ( e , a )"]
            * 2,
        ),
        (
            "hug(agent=(?) & theme=(*(fox)))",
            "hug ( agent = ? , theme = * fox )",
            "* fox ( x _ 1 ) ; hug . agent ( x _ 0 , ? ) AND hug . theme ( x _ 0 , x _ 1 )",
        ),
        (
            "hug(agent=(fox) & theme=(fox))",
            "hug ( agent = fox , theme = fox )",
            "hug . agent ( x _ 0 , x _ 1 ) AND hug . theme ( x _ 0 , x _ 2 )"
            " AND fox ( x _ 1 ) AND fox ( x _ 2 )",
        ),
        (
            "try(agent=(fox) & xcomp=(hop(agent=(fox))))",
            "try ( agent = fox , xcomp = hop ( agent = fox ) )",
            "try . agent ( x _ 0 , x _ 1 ) AND try . xcomp ( x _ 0 , x _ 2 ) AND fox ( x _ 1 )"
            " AND hop . agent ( x _ 2 , x _ 1 )",
        ),
        (
            "nmod(*(fox), try(agent=(*(fox)) & xcomp=(hop(agent=(*(fox))))))",
            "* fox ( nmod = try ( agent = * fox , xcomp = hop ( agent = * fox ) ) )",
            "* fox ( x _ 0 ) ; fox . nmod ( x _ 0 , x _ 1 ) AND try . agent ( x _ 1 , x _ 0 )"
            " AND try . xcomp ( x _ 1 , x _ 2 ) AND hop . agent ( x _ 2 , x _ 0 )",
        ),
        (
            '(λx. nmod(x, hop(agent=(x))))("nmod.in"(fox, den))',
            "fox ( nmod . in = den , nmod = hop ( agent = fox ) )",
            "fox ( x _ 0 ) AND fox . nmod . in ( x _ 0 , x _ 1 ) AND fox . nmod ( x _ 0 , x _ 2 )"
            " AND den ( x _ 1 ) AND hop . agent ( x _ 2 , x _ 0 )",
        ),
    ],
)
def test_both_notations_write_one_term(term, free, events):
    term = parse_term(term)
    assert parse_term(free, FREE) == parse_term(events, EVENTS) == term
    assert (FREE.show(term), EVENTS.show(term)) == (free, events)


def test_variables_may_have_any_numbers_and_facts_any_order():
    text = "hop . agent ( x _ 9 , x _ 4 ) AND fox . nmod ( x _ 4 , x _ 9 ) AND fox ( x _ 4 )"
    assert parse_term(text, EVENTS) == parse_term("nmod(fox, hop(agent=(fox)))")


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ('*("nmod.in"(fox, den))', "* fox ( nmod . in = den )"),
        ('*(fox, "nmod.in"(den))', "* fox ( nmod . in = den )"),
        ("*(nmod(fox, hop(agent=(fox))))", "* fox ( nmod = hop ( agent = * fox ) )"),
        ("hug(agent=(Ada), theme=(Bo))", "hug ( agent = Ada , theme = Bo )"),
        ('"nmod.in"(hop(agent=(Ada)), den)', "hop ( agent = Ada , nmod . in = den )"),
    ],
)
def test_parts_may_be_put_together_in_any_order(term, text):
    assert FREE.show(parse_term(term)) == text


names = st.sampled_from(["fox", "Ada", "*", "nmod", "nmod.in", "agent=", "xcomp="]).map(Constant)


def _larger(terms):
    parts = st.lists(terms, min_size=1, max_size=3)
    calls = st.builds(lambda head, rest: apply(head, *rest), names, parts)
    return calls | parts.map(lambda each: join(AND, each))


@given(st.recursive(names, _larger, max_leaves=8))
def test_any_term_without_variables_is_printed_with_spaces(term):
    assert "(" not in FREE.show(term).replace(" ( ", "")
    assert EVENTS.show(term)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hop . agent ( x _ 1 , x _ 2 )", "nothing says what 'x _ 2' is"),
        ("fox ( x _ 1 ) AND den ( x _ 1 )", "both 'fox' and 'den'"),
        ("fox ( x _ 1 ) AND den ( x _ 2 )", "not all under one"),
        ("fox ( x _ 1 ) AND hop . agent ( x _ 2 )", "expected 'noun"),
    ],
)
def test_a_fault_in_the_event_form_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_term(text, EVENTS)


def test_terms_that_print_alike_score_alike(tmp_path):
    (tmp_path / "a.lex").write_text(
        "start: NP\nthe := NP/N : λx. *(x)\nfox := N : fox\nAda := NP : Ada\n"
        'by := (N\\N)/NP : λy λx. "nmod.by"(x, y)'
    )
    (tmp_path / "a.tsv").write_text(
        "the fox by Ada\t* fox ( nmod . by = Ada )\nthe fox by Ada\tfox ( nmod . by = * Ada )"
    )
    result = ccglearn.evaluate(ccglearn.load(tmp_path / "a.lex"), tmp_path / "a.tsv")
    assert [it.is_right for it in result.outcomes] == [True, False]
