import random
from collections import Counter
from math import exp

import pytest

import ccglearn
from ccglearn import Entry, Grammar, InputError, Lexicon, parse_category, parse_lexicon
from ccglearn.chart import table
from ccglearn.derivation.auto import as_auto
from ccglearn.grammar.categories import Atom, Functor, one_of

TEXT = r"""start: {S,YEAH}, GO
i := I
you := YOU @ -1.0
it := IT
go := GO
see := SEE/{IT,YOU}
can := (S\{YOU,I})/{SEE,GO,BE}
yeah := YEAH
being := S/{BE,AM}
"""
GRAMMAR = Grammar(parse_lexicon(TEXT))


def test_a_set_prints_back_in_its_order():
    assert "\n".join([*ccglearn.inspect(GRAMMAR), ""]) == TEXT
    assert str(parse_category("S/{ NP , N,NP}[pl]")) == "S/{NP,N}[pl]"
    assert parse_category("S/{NP}") == parse_category("S/NP")
    [entry] = parse_lexicon("oh := S/{:,,,.} : λx. x")
    assert entry.category.argument == one_of([":", ",", "."])


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("a := S/{}", "1:8: a set holds"),
        ("a := S/{N NP}", "1:11: a set holds"),
        ("a := S/{N,S/N}", "1:12: a set holds"),
        ("a := S/{N,NP", "1:8: unexpected '{'"),
        ("a := {N,NP}/S", "1:6: only a slot"),
    ],
)
def test_a_malformed_set_is_refused_at_its_column(line, error):
    with pytest.raises(InputError) as raised:
        parse_lexicon(line)
    assert error in str(raised.value)


def test_a_slot_takes_just_its_members():
    sentences = ["i can go", "you can see it", "yeah", "go", "it can go", "i can see i", "see it"]
    assert [bool(GRAMMAR.judge(it)) for it in sentences] == [True] * 4 + [False] * 3
    assert "[can go] wants {YOU,I}, but [it] is IT" in repr(GRAMMAR.judge("it can go"))


def test_a_set_matches_within_a_larger_slot_and_under_composition():
    lexicon = parse_lexicon("a := S/(S/{A,B})\nb := S/B\nc := S/C\nd := S/{D,E}\ne := E/A")
    grammar = Grammar(lexicon, "application, composition")
    assert [bool(grammar.judge(it)) for it in ("a b", "a c", "a d e", "a d")] == [1, 0, 1, 0]


def test_auto_has_the_atom_that_filled_the_slot():
    written = as_auto(GRAMMAR.parse("i can go").best.derivation)
    assert r"(<L (S\I)/GO XX XX can (S\I)/GO>)" in written
    assert "{" not in written


def test_the_graph_leads_from_each_member_to_its_set():
    assert set(ccglearn.category_graph(GRAMMAR).predecessors("{IT,YOU}")) == {"IT", "YOU"}


def test_sentences_of_one_length_are_drawn_by_their_weights():
    drawn = Counter(map(GRAMMAR.sentence, GRAMMAR.sample(600, longest=4)))
    longest = {f"{a} can see {b}" for a in ("i", "you") for b in ("it", "you")}
    assert set(drawn) == {"yeah", "go", "i can go", "you can go", *longest}
    assert drawn["you can go"] / drawn["i can go"] == pytest.approx(exp(-1), abs=0.15)


def made_up(seed, size):
    chance, names = random.Random(seed), [f"A{number}" for number in range(8)]

    def category():
        made = Atom(chance.choice(names))
        for slash in chance.choices("/\\", k=chance.randint(0, 3)):
            made = Functor(made, slash, one_of(chance.sample(names, chance.randint(1, 3))))
        return made

    return Lexicon([Entry(f"w{it}", category()) for it in range(size)], [one_of(names[:2])])


@pytest.mark.parametrize("seed", range(8))
def test_the_matrices_find_the_faults_that_the_table_finds(seed, monkeypatch):
    grammar = Grammar(made_up(seed, 16))
    assert grammar.first_order
    faults = ccglearn.check(grammar)
    monkeypatch.setattr(Grammar, "first_order", None)
    assert faults == ccglearn.check(grammar)


def test_a_lexicon_may_have_more_categories_than_a_table(monkeypatch):
    monkeypatch.setattr(table, "MAX_STATES", 30)
    grammar = Grammar(made_up(0, 100))
    assert len(ccglearn.check(grammar)) < 100
    assert all(grammar.judge(grammar.sentence(it)) for it in grammar.sample(40, longest=6))
