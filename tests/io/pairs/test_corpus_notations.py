"""The notations of COGS, Eve and Adam. The examples are made up, in their manner."""

import pytest

import ccglearn
from ccglearn import InputError, parse_term
from ccglearn.logic.notations.notation import Notation, Style

COGS, ADAM = Notation(Style.COGS), Notation(Style.ADAM)


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        (COGS, "hop ( agent = * fox ( nmod . in = den ( nmod . on = * hill ) ) )"),
        (COGS, "want ( agent = Ada , xcomp = hop ( agent = Ada ) )"),
        (ADAM, "lambda $0_{e}.lambda $1_{r}.v|see&PAST(pro|I,$0,$1)"),
        (ADAM, "lambda $0_{r}.v|think(pro|I,lambda $1_{e}.v|hop(det|a($2,n|fox's($2)),$1),$0)"),
        (ADAM, "lambda $0_{r}.and(v|go(you,$0),adv|up($0))"),
    ],
)
def test_a_meaning_prints_as_it_was_written(notation, text):
    term = parse_term(text, notation)
    assert notation.show(term) == text
    assert parse_term(repr(term)) == term


def test_the_order_of_roles_does_not_matter():
    first, second = "see ( agent = a , theme = b )", "see ( theme = b , agent = a )"
    assert parse_term(first, COGS) == parse_term(second, COGS)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("A b .\tb ( agent = a )\tx\nC .\tc ( agent = \tx\n", ":2:"),
        ("Sent: a\nSem: f(a\nexample_end\n", ":2:"),
        ("Sent: a\nexample_end\nSent: b\nSem: b\n", ":3:"),
    ],
)
def test_a_fault_is_placed(tmp_path, text, place):
    (tmp_path / "pairs").write_text(text)
    with pytest.raises(InputError, match=place):
        ccglearn.read_pairs(tmp_path / "pairs")


def test_a_word_met_alone_works_in_a_frame(tmp_path):
    names, verbs = ["Ada", "Bo", "Cy", "Di"], ["see", "hug", "call"]
    lines = [
        f"{a} {verb} {b} .\t{verb} ( agent = {a} , theme = {b} )\tplain"
        for verb in verbs
        for a in names
        for b in names
    ]
    lone = (
        "poke\tLAMBDA a . LAMBDA b . LAMBDA e . poke . agent ( e , b ) AND poke . theme ( e , a )"
    )
    (tmp_path / "train.tsv").write_text("\n".join([*lines, lone, "fox\tLAMBDA a . fox ( a )"]))
    model = ccglearn.train_semantic(tmp_path / "train.tsv")
    assert model.parse("fox poke Bo .").best.meaning == "poke ( agent = fox , theme = Bo )"
