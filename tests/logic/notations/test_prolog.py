from itertools import permutations

import pytest

from ccglearn import InputError, parse_term, read_pairs
from ccglearn.logic.notations.conventions import signature_of
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.notations.reading import MeaningReader

PROLOG = Notation(Style.PROLOG)


@pytest.mark.parametrize(
    ("query", "term"),
    [
        ("answer(A,owl(A))", "λx. owl(x)"),
        ("answer(A,(in(A,B),const(B,'Old Elm')))", 'λx. in(x, const("Old Elm"))'),
        (
            "answer(A,(in(A,B),const(B,Elm),by(A,C),const(C,c++)))",
            "λx. in(x, const(Elm)) & by(x, const(c++))",
        ),
        ("answer(A,(age(B,A),const(B,owl('o\\'s',_))))", 'λx. age(const(owl("o\'s", _)), x)'),
        ("answer(A,(age(B,A),owl(B)))", "λx. exists(λy. age(y, x) & owl(y))"),
        (
            "answer(A,(in(A,B),const(B,elm),old(B)))",
            "λx. exists(λy. in(x, y) & const(y, elm) & old(y))",
        ),
        (r"answer(A,(in(A,B),\+const(B,elm)))", "λx. exists(λy. in(x, y) & not(const(y, elm)))"),
        (r"answer(A,\+ (eat(A,B),vole(B)))", "λx. not(exists(λy. eat(x, y) & vole(y)))"),
        ("answer(A,not((owl(A),old(A))))", "λx. not(owl(x) & old(x))"),
        ("answer(A,(owl(A);(bat(A),old(A))))", "λx. owl(x) ∨ bat(x) & old(x)"),
        (
            "answer(A,count(B,(owl(B),eat(B,C),vole(C)),A))",
            "λx. exists(λy. count(y, owl(y) & exists(λz. eat(y, z) & vole(z)), x))",
        ),
    ],
)
def test_a_query_is_read_and_printed_as_it_was_written(query, term):
    reader = MeaningReader()
    assert reader.read(query) == parse_term(term)
    assert reader.notation.show(parse_term(term)) == query


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("answer(_12, (eat(_12,Prey), vole(Prey))).", "answer(A,(eat(A,B),vole(B)))"),
        ("answer(A,(eat(A,_),see(A,_)))", "answer(A,(eat(A,B),see(A,C)))"),
        ("answer(A,(eat(A,B);see(A,B)))", "answer(A,(eat(A,B);see(A,C)))"),
        (
            "answer(A,(f(A,B),const(B,BA),g(A,C),const(C,BA)))",
            "answer(A,(f(A,B),const(B,'BA'),g(A,C),const(C,'BA')))",
        ),
    ],
)
def test_two_spellings_of_one_query(first, second):
    assert parse_term(first, PROLOG) == parse_term(second, PROLOG)


@pytest.mark.parametrize(
    "goals",
    [
        "f(A,B) g(B,C) h(C,D) k(D)",
        "f(A,B) f(A,C) g(B,C) h(C)",
        "f(A,B,C) const(B,b) g(C,D) const(D,d)",
        "f(A) g(B,C) g(C,D) h(D)",
    ],
)
def test_the_order_of_goals_does_not_matter(goals):
    queries = (f"answer(A,({','.join(order)}))" for order in permutations(goals.split()))
    (term,) = {parse_term(query, PROLOG) for query in queries}
    assert parse_term(PROLOG.show(term), PROLOG) == term


@pytest.mark.parametrize("text", ["answer(owl(all))", "answer(Mary, mother(Mary))", "answer(A, B)"])
def test_a_call_to_answer_need_not_be_prolog(text):
    reader = MeaningReader()
    assert (reader.read(text), reader.notation) == (parse_term(text), Notation())


def test_const_needs_no_word_in_prolog_alone():
    term = parse_term("λx. in(x, const(elm))")
    assert [signature_of(it, [term]).binders for it in (PROLOG, Notation())] == [{"const"}, set()]


def test_a_function_of_higher_order_is_printed_as_calls():
    assert PROLOG.show(parse_term("λP λx. P(x) & owl(x)")) == "λP λx. P(x) & owl(x)"


def test_a_file_of_facts(tmp_path):
    (tmp_path / "queries").write_text(
        "/* owls\n */\nparse([who,hums,?], answer(A,hum(A))). % one\n\n"
        "parse([name,'St. Elm',',',what's,it,'.'],\n  answer(A,const(A,elm))).\n"
    )
    pairs = read_pairs(tmp_path / "queries")
    assert [(it.sentence, it.written_meanings(), it.place[-1]) for it in pairs] == [
        ("who hums ?", "answer(A,hum(A))", "3"),
        ("name St. Elm , what's it .", "answer(A,const(A,elm))", "5"),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("parse([b], answer(A,(f(A),))).", ":2:27: expected a name"),
        ("parse([b], answer(A,f(A)).", ":2:25: .*ends too soon"),
        ("parse([b], answer(a,f(a))).", ":2:12: write answer"),
        ("parse([b], answer(A,f(A)))", ":2:1: expected parse"),
        ("parse([], answer(A,f(A))).", ":2:1: expected parse"),
    ],
)
def test_a_fault_is_placed(tmp_path, line, message):
    good = "parse([a], answer(A,f(A)))."
    (tmp_path / "a.pl").write_text(f"{good}\n{line}\n{good}\n")
    with pytest.raises(InputError, match=message):
        read_pairs(tmp_path / "a.pl")
