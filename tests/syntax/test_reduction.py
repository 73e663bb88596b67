import numpy as np
import pytest

from ccglearn.core.progress import quiet
from ccglearn.grammar.categories import BACKWARD, FORWARD, Atom, spine
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.parsing.parser import Grammar
from ccglearn.syntax.reduction import ReductionSettings, sketches
from ccglearn.syntax.reduction.redundancy import without_derivable
from ccglearn.syntax.reduction.rules import SENTENCE
from tests.german_language import VARIANTS


def sketched(sentences, **settings):
    random = np.random.default_rng(0)
    found = sketches(sentences, Lexicon(), ReductionSettings(**settings), random, quiet)
    return found[0] if found else []


def share_derived(entries, sentences):
    grammar = Grammar(Lexicon(entries))
    return np.mean([bool(grammar.judge(" ".join(words))) for words in sentences])


@pytest.mark.parametrize("name", ["plain", "no noun shows number"])
def test_questions_get_relative_clauses_though_words_have_several_categories(name):
    entries, suite = sketched(VARIANTS[name].corpus(1000), rounds=15), VARIANTS[name].suite(30)
    shares = {section: share_derived(entries, each) for section, each in suite.items()}
    assert shares == {"good": 1, "first fronted": 0, "copied": 0, "agreement": 0}


def test_a_small_corpus_is_derived_whole_by_short_first_order_categories():
    corpus = VARIANTS["everything"].corpus(100)
    entries = sketched(corpus, rounds=3)
    assert share_derived(entries, corpus) == 1
    for entry in entries:
        slashes = [it.slash for it in spine(entry.category)]
        assert slashes == sorted(slashes)  # the right arguments are taken first
        assert max(slashes.count(FORWARD), slashes.count(BACKWARD)) <= 4
        assert all(isinstance(it.argument, Atom) for it in spine(entry.category))


def test_a_text_with_too_many_word_classes_has_no_sketch():
    assert sketched(VARIANTS["plain"].corpus(300), max_classes=2) == []


def test_a_derivable_rule_hands_its_count_to_its_derivation():
    rules = {SENTENCE + "nv": 5, "nan": 2, SENTENCE + "aanv": 3, SENTENCE + "vn": 1}
    assert without_derivable(rules) == {SENTENCE + "nv": 8, "nan": 8, SENTENCE + "vn": 1}
