from hypothesis import given

from ccglearn import Entry, parse_category, parse_term
from ccglearn.grammar.categories import N
from ccglearn.logic.notations.conventions import signature_of
from ccglearn.logic.notations.notation import Notation
from ccglearn.semantic.templates import Factoring, instantiate, plain
from tests.strategies import terms


def factored(meaning):
    factoring, entry = Factoring(signature_of(Notation(), [meaning])), Entry("word", N, meaning)
    return factoring.lexeme(entry), factoring.template(entry)


@given(terms())
def test_a_template_and_its_lexeme_give_back_the_meaning(meaning):
    lexeme, template = factored(meaning)
    assert instantiate(template.meaning, lexeme) == meaning


def test_words_of_one_kind_share_a_template():
    likes, sees, liked_by = (
        factored(parse_term(f"λx λy. {body}")) for body in ("like(x, y)", "see(x, y)", "like(y, x)")
    )
    assert likes[1] == sees[1] != liked_by[1]
    assert likes[0] == liked_by[0] == ("like",)


def test_a_plain_category_keeps_its_markers_but_no_island_or_learned_feature():
    category = parse_category(r"(S[X,who=+]\*PP[ga,the=-])\CP[to]")
    assert plain(category) == parse_category(r"(S\PP[ga])\CP[to]")
