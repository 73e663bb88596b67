from ccglearn.derivation.text import draw_text
from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import S, parse_category
from ccglearn.grammar.lex_notation import parse_lexicon
from ccglearn.grammar.rules import BACKWARD_APPLICATION, FORWARD_APPLICATION
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.notations.reading import parse_term

LIKES = r"""
Mary := NP : mary
likes := (S\NP)/NP : λx λy. like(x, y)
Peter := NP : peter
"""


def derive(lexicon):
    subject, verb, object_ = map(Derivation.of_entry, parse_lexicon(lexicon))
    phrase = Derivation.by_rule(FORWARD_APPLICATION, parse_category(r"S\NP"), verb, object_)
    return Derivation.by_rule(BACKWARD_APPLICATION, S, subject, phrase)


def test_the_meaning_follows_from_the_entries():
    assert derive(LIKES).meaning == parse_term("like(peter, mary)")


def test_one_entry_without_a_meaning_leaves_the_whole_without():
    assert derive(LIKES.replace(" : peter", "")).meaning is None


def test_steps_come_children_first_and_left_to_right():
    derivation = derive(LIKES)
    categories = [str(step.category) for step in derivation.steps()]
    assert categories == ["NP", r"(S\NP)/NP", "NP", r"S\NP", "S"]
    assert [entry.form for entry in derivation.entries()] == ["Mary", "likes", "Peter"]


def test_it_is_drawn_as_on_the_slides():
    assert draw_text(derive(LIKES), Notation()).split("\n") == [
        "  Mary                 likes                Peter",
        "---------  -----------------------------  ----------",
        r"NP : mary  (S\NP)/NP : λx λy. like(x, y)  NP : peter",
        "           ---------------------------------------->",
        r"                   S\NP : λx. like(peter, x)",
        "---------------------------------------------------<",
        "               S : like(peter, mary)",
    ]


def test_wide_letters_take_two_columns():
    drawn = draw_text(derive("我们 := NP\n爱 := S\\NP/NP\n你 := NP"), Notation())
    assert drawn.split("\n")[:2] == ["我们     爱      你", "----  ---------  --"]
