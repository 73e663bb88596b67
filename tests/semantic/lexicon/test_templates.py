from ccglearn.semantic.lexicon.templates import Template, factor, instantiate
from hypothesis import given

from ccglearn import parse_term
from ccglearn.grammar.categories import N
from tests.strategies import terms


@given(terms())
def test_a_template_and_its_lexeme_give_back_the_meaning(meaning):
    symbols, template = factor(meaning)
    assert instantiate(template, [symbol.name for symbol in symbols]) == meaning


def test_words_of_one_kind_share_a_template():
    likes, sees, liked_by = (
        factor(parse_term(f"λx λy. {body}"))[1]
        for body in ("like(x, y)", "see(x, y)", "like(y, x)")
    )
    assert likes == sees != liked_by


def test_equal_templates_are_one_but_a_saved_one_keeps_its_name():
    first, second = map(parse_term, ("λx. f(x) & g(x, x)", "λx. g(x, x) & f(x)"))
    template = Template(N, first)
    assert Template(N, second) is template
    assert Template.as_written(N, second).name == f"N : {second!r}" != template.name
