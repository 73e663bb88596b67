"""A grammar serves threads, other processes and any number of sentences alike."""

import pickle

import pytest

import ccglearn
from ccglearn import Grammar, InputError, parse_lexicon
from ccglearn.chart import cky, table
from tests.samples import ROOT
from tests.threads import map_in_threads

GAPS = ROOT / "grammars/gaps.lex"
SENTENCES = [ccglearn.load(GAPS).sentence(it) for it in ccglearn.load(GAPS).sample(24, longest=7)]


def answers(grammar, sentence):
    parses = grammar.parse(sentence)
    generated = grammar.sentence(grammar.generate(parses.best.term)[0])
    return parses.count, parses.best.term, grammar.judge(sentence).score, generated


def test_threads_get_the_answers_that_one_would():
    shared, alone = (ccglearn.load(GAPS, rules="composition") for _ in range(2))
    together = map_in_threads(lambda it: answers(shared, it), SENTENCES)
    assert together == [answers(alone, it) for it in SENTENCES]


def test_a_pickled_grammar_gives_the_same_answers():
    grammar = ccglearn.load(GAPS, rules="composition", normal_form=False)
    expected = [answers(grammar, it) for it in SENTENCES]
    copy = pickle.loads(pickle.dumps(grammar))
    assert [answers(copy, it) for it in SENTENCES] == expected


def test_a_pickled_table_keeps_its_states_and_can_grow():
    grammar = ccglearn.load(GAPS)
    grammar.parse("Ann slept")
    copy = pickle.loads(pickle.dumps(grammar.table))
    assert copy.states == grammar.table.states and copy.rules == grammar.table.rules
    grammar.table = copy
    assert grammar.parse("who Ann liked").best.meaning == "who(λx. like(ann, x))"


def test_only_a_sentence_that_fills_a_table_alone_is_refused(monkeypatch):
    monkeypatch.setattr(table, "MAX_STATES", 10)
    sizes = {"a": 4, "b": 8, "c": 11}
    lines = [f"{word} := S[{word}{it}]" for word, size in sizes.items() for it in range(size)]
    grammar = Grammar(parse_lexicon("\n".join(lines)))
    assert [grammar.parse(word).count for word in "aba"] == [4, 8, 4]
    with pytest.raises(InputError, match="more categories than the limit of 10"):
        grammar.parse("c")
    assert grammar.parse("b").count == 8


def test_a_chart_past_the_limit_of_edges_is_refused(monkeypatch):
    monkeypatch.setattr(cky, "MAX_EDGES", 1000)
    grammar = Grammar(parse_lexicon("a := S\nand := (S\\S)/S"))
    with pytest.raises(InputError, match="the limit of 1,000 edges"):
        grammar.parse("a and " * 30 + "a")
    assert grammar.parse("a and a and a").count == 2


@pytest.mark.parametrize("first", ["deeply", "never", "each"])
def test_a_meaning_is_too_deep_even_if_it_is_then_dropped_or_applied(first):
    grammar = Grammar(
        parse_lexicon(
            f"rain := S : λx. rain(x)\ndeeply := S/S : λp. {'deep(' * 90}p{')' * 90}\n"
            "never := S/S : λp. no\neach := S/S : λP. P(a)"
        )
    )
    with pytest.raises(InputError, match="nested too deeply"):
        grammar.parse(f"{first} {'deeply ' * 6}rain").top(2)
