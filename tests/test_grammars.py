"""The grammars and the corpus that come with the project."""

import runpy
from pathlib import Path

import pytest

from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.rules import APPLICATION
from ccglearn.grammar.unification import matches
from ccglearn.io.lexicons import read_lexicon
from ccglearn.io.pairs.reading import read_pairs

ROOT = Path(__file__).parent.parent
ENGLISH = ROOT / "corpora" / "english"


def derivations(lexicon, words):
    if len(words) == 1:
        assert lexicon[words[0]]
        yield from map(Derivation.of_entry, lexicon[words[0]])
    for middle in range(1, len(words)):
        for left in derivations(lexicon, words[:middle]):
            for right in derivations(lexicon, words[middle:]):
                for rule in APPLICATION:
                    if category := rule.category(left.category, right.category):
                        yield Derivation.by_rule(rule, category, left, right)


def meanings(grammar, sentence):
    lexicon = read_lexicon(ROOT / "grammars" / f"{grammar}.lex")
    return [
        found.meaning and lexicon.notation.show(found.meaning)
        for found in derivations(lexicon, sentence.split())
        if any(matches(start, found.category) for start in lexicon.start)
    ]


@pytest.mark.parametrize(
    ("grammar", "sentence", "meaning"),
    [
        ("likes", "Mary likes Peter", "like(peter, mary)"),
        ("nice-book", "she read a nice book", None),
        ("turkish-plural", "adam lar", "plural(man)"),
        ("inversion", "Peter is awake", "awake(peter)"),
        ("inversion", "is Peter awake", "q(awake(peter))"),
        ("inversion", "Peter who is sleepy is awake", "awake(SLEEPY_PETER)"),
        ("inversion", "is Peter who is sleepy awake", "q(awake(SLEEPY_PETER))"),
        ("auxiliaries", "I should go", "should(go(i))"),
        ("auxiliaries", "I have gone", "perfect(go(i))"),
        ("auxiliaries", "I am going", "progressive(go(i))"),
        ("auxiliaries", "I have been going", "perfect(progressive(go(i)))"),
        ("auxiliaries", "I should have gone", "should(perfect(go(i)))"),
        ("auxiliaries", "I should be going", "should(progressive(go(i)))"),
        ("auxiliaries", "I should have been going", "should(perfect(progressive(go(i))))"),
    ],
)
def test_the_slides_sentences_have_one_parse(grammar, sentence, meaning):
    expected = meaning and meaning.replace("SLEEPY_PETER", "the(λx. equal(peter, x) & sleepy(x))")
    assert meanings(grammar, sentence) == [expected]


@pytest.mark.parametrize(
    ("grammar", "sentence"),
    [
        ("likes", "likes Mary Peter"),
        ("nice-book", "she read nice a book"),
        ("turkish-plural", "adam lar lar"),
        ("inversion", "is Peter who sleepy is awake"),
        ("auxiliaries", "I have should been going"),
        ("auxiliaries", "I should should go"),
        ("auxiliaries", "I been going"),
    ],
)
def test_starred_sentences_have_none(grammar, sentence):
    assert meanings(grammar, sentence) == []


def test_the_corpus_is_what_its_script_makes(tmp_path):
    runpy.run_path(str(ENGLISH / "make.py"))["write_corpus"](tmp_path)
    for name in "train.yaml", "test.yaml":
        assert (tmp_path / name).read_text("utf-8") == (ENGLISH / name).read_text("utf-8")


def test_the_test_part_has_new_sentences_of_known_words():
    train, test = (
        {pair.sentence for pair in read_pairs(ENGLISH / name)}
        for name in ("train.yaml", "test.yaml")
    )
    assert (len(train), len(test), train & test) == (400, 100, set())
    assert set(" ".join(test).split()) <= set(" ".join(train).split())
