"""Parsing with a learned model, with and without repairs, and sharing it."""

import gc
import pickle
import random
import string
import tracemalloc
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ccglearn
from ccglearn.grammar.categories import spine
from ccglearn.grammar.rules import BinaryRule
from ccglearn.grammar.unification import matches
from tests.languages import Language
from tests.samples import ENGLISH, HANDFUL
from tests.threads import map_in_threads

WORDS = sorted({word for sentence, _ in HANDFUL for word in sentence.split()})
UNHEARD = [pair.sentence for pair in ccglearn.read_pairs(ENGLISH / "test.yaml")][:30]


def assert_derived_by_the_grammar(parse, tokens, lexicon):
    assert " ".join(parse.forms) == " ".join(tokens)
    assert any(matches(it, parse.derivation.category) for it in lexicon.start)
    functors = [it for category in lexicon.all_categories() for it in spine(category)]
    for step in parse.derivation.steps():
        if step.entry:
            assert step.entry in lexicon[step.entry.form]
            continue
        assert replace(step.rule, weight=0) in [replace(it, weight=0) for it in lexicon.all_rules()]
        below = [child.category for child in step.children]
        if isinstance(step.rule, BinaryRule):
            assert step.category == step.rule.category(*below)
        else:
            assert step.category in step.rule.categories(*below, functors)
        assert step.meaning == step.rule.meaning(
            step.category, *(it.meaning for it in step.children)
        )


def answer(model, sentence):
    best = model.parse(sentence).best
    return best and (best.meaning, best.score, best.confidence, best.notes)


def test_a_parse_with_no_note_is_a_derivation_of_the_grammar(english_model):
    checked = 0
    for sentence in UNHEARD:
        parses = english_model.parse(sentence)
        best = parses.top(3)
        assert len({parse.term for parse in best}) == len(best)
        assert [it.score for it in best] == sorted((it.score for it in best), reverse=True)
        for parse in (it for it in best if not it.notes):
            assert_derived_by_the_grammar(parse, parses.tokens, english_model.lexicon)
            checked += 1
    assert checked >= 15


@pytest.mark.parametrize("name", ["verb_final", "verb_initial"])
def test_a_sentence_of_the_language_gets_no_note(name, request):
    model = request.getfixturevalue(name)
    for sentence, _ in Language(name == "verb_final", seed=2).corpus(40):
        best = model.parse(sentence).best
        assert best.notes == ()
        assert_derived_by_the_grammar(best, sentence.split(), model.lexicon)


@settings(max_examples=50)
@given(st.lists(st.sampled_from([*WORDS, "Zoe", "blick", "42"]), max_size=5))
def test_any_string_gets_a_parse_or_a_reason_and_a_note_unless_it_is_a_sentence(
    handful_model, words
):
    parses = handful_model.parse(" ".join(words))
    assert bool(parses) == (not parses.failure)
    assert (parses.count > 0) == bool(parses and not parses.best.notes)
    for parse in parses.top(3):
        assert parse.forms == words and 0 < parse.confidence < 1


@pytest.mark.parametrize(
    ("name", "sentence", "meaning", "note"),
    [
        (
            "handful_model",
            "Zoe likes Mary",
            "like(mary, zoe)",
            "'Zoe' is unknown, and was taken to name something new",
        ),
        (
            "handful_model",
            "Mary sleeping",
            "sleep(mary)",
            "'sleeping' is unknown, and was read like 'sleeps'",
        ),
        (
            "handful_model",
            "Mary really likes Peter",
            "like(peter, mary)",
            "'really' is unknown, and was skipped",
        ),
        ("verb_final", "Ada ga naps naps", "naps(ada)", "'naps' was skipped"),
        (
            "verb_final",
            "Bo o Ada ga sees",
            "sees(ada, bo)",
            "the arguments of [sees] were reordered",
        ),
        ("english", "Mary sleep", "sleep(mary)", "a feature of [Mary sleep] was ignored"),
    ],
    ids=["guessed", "read alike", "unknown and skipped", "skipped", "reordered", "ignored"],
)
def test_a_repair_is_named_and_never_made_when_strict(name, sentence, meaning, note, request):
    model = request.getfixturevalue(name)
    best = model.parse(sentence).best
    assert (best.meaning, best.notes) == (meaning, (note,))
    strict = model.without_repairs().parse(sentence)
    assert not strict and strict.failure
    assert not model.judge(sentence)


def test_without_repairs_the_meanings_are_those_of_the_grammar(english):
    strict, generator = english.without_repairs(), random.Random(0)
    for words in map(str.split, UNHEARD):
        for sentence in map(" ".join, (words, generator.sample(words, len(words)), words[:-1])):
            found = list(strict.parse(sentence))
            assert {it.term for it in found} == {it.term for it in english.strict.parse(sentence)}
            assert not any(it.notes for it in found)


def test_the_command_makes_no_repair_when_strict(run, handful_file):
    command = "parse", "-m", handful_file, "--format", "meaning", "Zoe sings", "John sleeps"
    repaired, strict = run(*command), run(*command, "--strict")
    assert repaired.stdout.splitlines() == ["sing(zoe)", "sleep(john)"]
    assert "'Zoe' is unknown" in repaired.stderr
    assert strict.stdout.splitlines() == ["", "sleep(john)"]
    assert "unknown word 'Zoe'" in strict.stderr


def test_threads_get_the_answers_that_one_would(english):
    sentences = [*UNHEARD, *(f"{it} w{number}" for number, it in enumerate(UNHEARD))]
    shared = pickle.loads(pickle.dumps(english))  # so that it has worked nothing out yet

    def answers(model, sentence):
        return answer(model, sentence), model.judge(sentence).score

    together = map_in_threads(lambda it: answers(shared, it), sentences)
    assert together == [answers(english, it) for it in sentences]


def test_a_pickled_model_gives_the_same_answers(english):
    sentences = [*UNHEARD[:10], "Zoe sleeps"]
    for model in english, english.without_repairs():
        expected = [answer(model, it) for it in sentences]
        copy = pickle.loads(pickle.dumps(model))
        assert [answer(copy, it) for it in sentences] == expected


def test_a_model_does_not_grow_with_the_unknown_words_that_it_meets(english):
    generator = random.Random(0)

    def kept_after(count):
        for _ in range(count):
            word = "".join(generator.choices(string.ascii_lowercase, k=8))
            assert english.parse(f"Mary sees the {word}")
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    before = pickle.dumps(english)
    kept_after(1)
    tracemalloc.start()
    try:
        settled = kept_after(100)
        assert (kept_after(150) - settled) / 150 < 2000
    finally:
        tracemalloc.stop()
    assert pickle.dumps(english) == before
