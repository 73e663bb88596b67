"""Features are learned from derivations that are written here as nested tuples, head first."""

from itertools import product

import pytest

from ccglearn.grammar.categories import S, parse_category
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.terms import Constant
from ccglearn.parsing.parser import Grammar
from ccglearn.semantic.refinement.features import add_features
from ccglearn.semantic.refinement.phrases import Analysis, Phrase

SINGULAR, PLURAL = ["dog", "cat", "owl"], ["dogs", "cats", "owls"]
VERBS = ["swim", "sing"]
WORDS = {
    "dog cat owl dogs cats owls sheep": ("N", "λx. {}(x)"),
    "the": ("NP/N", "λP. {}(P)"),
    "old rare": ("N/N", "λP λx. P(x) & {}(x)"),
    "swim sing": (r"S\NP", "λx. {}(x)"),
    "see": (r"(S\NP)/NP", "λy λx. {}(x, y)"),
    "do does": (r"(S\NP)/(S\NP)", "λP. P"),
    "DO DOES": ("S/S", "λp. q(p)"),
    "who": (r"(N\N)/(S|↑NP)", "λP λQ λx. P(x) & Q(x)"),
    "and": (r"(S\S)/S", "λp λq. p & q"),
}
ENTRIES = {
    word: Entry(word.lower(), parse_category(category), parse_term(meaning.format(word)))
    for words, (category, meaning) in WORDS.items()
    for word in words.split()
}


def phrase(tree):
    if tree is None:
        return None
    head, *arguments = (tree,) if isinstance(tree, str) else tree
    return Phrase(ENTRIES[head], None, [phrase(it) for it in arguments])


def learn(trees):
    analyses = [Analysis([], Constant("unused"), phrase(tree)) for tree in trees]
    start = add_features(analyses, [S] * len(analyses))
    entries = dict.fromkeys(it.entry for each in analyses for it in each.root.walk())
    return Grammar(Lexicon(entries, start, rules="extraction"))


def agreeing_trees():
    """No question has a relative clause, and only objects have adjectives."""
    for (nouns, auxiliary), verb in product([(SINGULAR, "does"), (PLURAL, "do")], VERBS):
        for noun, other in product(nouns, SINGULAR + PLURAL):
            relative = "who", (auxiliary, verb, None), noun
            yield auxiliary, verb, ("the", noun)
            yield auxiliary, verb, ("the", relative)
            yield auxiliary, ("see", ("the", ("old", other))), ("the", noun)
            yield auxiliary.upper(), (verb, ("the", noun))
    yield "does", "swim", ("the", "sheep")
    yield "do", "swim", ("the", "sheep")
    yield "do", ("see", ("the", ("rare", "dog"))), ("the", "cats")


@pytest.fixture(scope="module")
def agreeing():
    return learn(agreeing_trees())


@pytest.mark.parametrize(
    "sentence",
    [
        "the dog does swim",
        "the rare old dogs do see the cat",
        "do the dogs who do sing swim",
        "does the dog who the cats do see swim",
        "the sheep does sing",
        "the sheep do sing",
    ],
)
def test_accepts(agreeing, sentence):
    assert agreeing.judge(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "the dog swim",
        "the dog does does swim",
        "the dog do swim",
        "the rare old dogs does swim",
        "the dog who do sing does swim",
        "the dog who does sing do swim",
        "does the dogs who do sing swim",
        "does the dog who sing does swim",
    ],
)
def test_rejects(agreeing, sentence):
    assert not agreeing.judge(sentence)


def test_number_is_one_attribute(agreeing):
    found = [str(agreeing.lexicon[word][0].category) for word in ("dog", "dogs", "sheep", "the")]
    assert found == ["N[dog=+]", "N[dog=-]", "N", "NP[dog=X]/N[dog=X]"]


def test_one_entry_stays_one_entry_and_can_be_read_back(agreeing):
    assert len(agreeing.lexicon) == len(ENTRIES) - 1  # all but `and`
    assert all(parse_category(str(it.category)) == it.category for it in agreeing.lexicon)


def test_a_word_that_needs_both_values_at_once_keeps_its_derivation():
    mixed = "do", "swim", ("the", ("who", ("does", "sing", None), "sheep"))
    grammar = learn([*agreeing_trees(), mixed])
    assert grammar.judge("the sheep who does sing do swim")
    assert not grammar.judge("the dog do swim")


def test_finds_nothing_where_there_is_nothing():
    clauses = [(verb, ("the", noun)) for verb, noun in product(VERBS, SINGULAR + PLURAL)]
    grammar = learn([*clauses * 10, *(("and", *pair) for pair in product(clauses, clauses))])
    assert set(grammar.lexicon) <= set(ENTRIES.values())
    assert grammar.judge("the dog swim and the cats sing and the owl sing")
