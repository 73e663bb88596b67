"""Words in frames that they were not heard in, and phrases in places that none was heard in."""

import random

import pytest

import ccglearn
from ccglearn.logic.notations.conventions import signature_of
from ccglearn.logic.notations.notation import Notation
from ccglearn.semantic.candidates.lending import FactoredLexicon
from ccglearn.semantic.templates import Factoring

TO, DOUBLE_OBJECT = r"((S\NP)/PP)/NP", r"((S\NP)/NP)/NP"
NOUNS = ["cat", "dog", "girl", "boy", "hen", "fox", "king", "cook"]
VERBS = ["see", "help", "call", "find", "like", "poke"]
DATIVES = ["give", "send", "lend", "sell", "hand", "pass"]


def noun_phrase(generator, depth=0):
    noun, article = generator.choice(NOUNS), generator.choice(["a", "the"])
    words, meaning = f"{article} {noun}", f"def({noun})" if article == "the" else noun
    if depth:
        more, inner = noun_phrase(generator, depth - 1)
        return f"{words} near {more}", f"near({meaning}, {inner})"
    return words, meaning


def clause(generator):
    (a, x), (b, y), (c, z) = (noun_phrase(generator, n) for n in (0, generator.randrange(3), 0))
    verb, dative = generator.choice(VERBS), generator.choice(DATIVES)
    return generator.choice(
        [
            (f"{a} {verb} {b}", f"{verb}({x}, {y})"),
            (f"{c} was {verb} by {a}", f"{verb}({x}, {z})"),
            (f"{a} {dative} {b} to {c}", f"{dative}({x}, {y}, {z})"),
            (f"{a} {dative} {c} {b}", f"{dative}({x}, {y}, {z})"),
        ]
    )


@pytest.fixture(scope="module")
def model():
    generator = random.Random(0)
    once = [
        ("a cat bless a dog", "bless(cat, dog)"),
        ("a boy ship a hen to a king", "ship(boy, hen, king)"),
        ("a girl see the hippo", "see(girl, def(hippo))"),
    ]
    return ccglearn.train_semantic([*(clause(generator) for _ in range(400)), *once], chains=3)


@pytest.mark.parametrize(
    ("sentence", "meaning"),
    [
        ("the fox was bless by a cook", "bless(cook, def(fox))"),
        ("a girl ship the cook a cat", "ship(girl, cat, def(cook))"),
        ("a hippo help a dog", "help(hippo, dog)"),
        ("a cat near a dog see a hen", "see(near(cat, dog), hen)"),
        ("a cat see" + " a dog near" * 6 + " a hen", f"see(cat, {'near(dog, ' * 6}hen{')' * 7}"),
    ],
    ids=["passive", "double object", "another article", "modified subject", "deeper"],
)
def test_what_was_learned_in_one_place_works_in_another(model, sentence, meaning):
    assert model.parse(sentence).best.meaning == meaning


def test_a_lent_category_is_a_repair(model):
    sentence = "the fox was bless by a cook"
    best = model.parse(sentence).best
    (note,) = best.notes
    assert note.startswith("'bless' was lent the category ")
    assert best.term not in [it.term for it in model.without_repairs().parse(sentence)]


def verbs():
    lines = [rf"nap{n} := S\NP : λx. nap{n}(x)" for n in range(30)]
    for name in "ship", *(f"give{n}" for n in range(20)):
        lines += [f"{name} := {TO} : λx λy λz. {name}(z, x, y)"]
        lines += [f"{name} := {DOUBLE_OBJECT} : λy λx λz. {name}(z, x, y)"] * (name != "ship")
    entries = list(ccglearn.parse_lexicon("\n".join(lines)))
    signature = signature_of(Notation(), [entry.meaning for entry in entries])
    return FactoredLexicon(dict.fromkeys(entries, 2), [], Factoring(signature))


def chances(lexicon, form):
    found = lexicon.chances(lexicon.heard(form), most=5)
    return {str(lexicon.templates.in_order[use.template].category): it for use, it in found.items()}


def test_a_word_is_lent_what_goes_with_its_own_template_and_not_the_commonest():
    found = chances(verbs(), "ship")
    assert set(found) == {TO, DOUBLE_OBJECT}
    assert found[DOUBLE_OBJECT] < found[TO] < sum(found.values()) <= 1


def test_counts_that_are_taken_back_leave_no_trace():
    lexicon = verbs()
    before, entry = chances(lexicon, "give0"), next(it for it in lexicon.uses if it.form == "give0")
    lexicon.add(entry, -2)
    assert chances(lexicon, "give0") != before
    lexicon.add(entry, 2)
    assert chances(lexicon, "give0") == before
