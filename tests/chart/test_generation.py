"""The generator, and the test of a meaning that prunes its search."""

import pytest

import ccglearn
from ccglearn import Grammar, InputError, parse_lexicon, parse_term
from ccglearn.chart import pieces
from tests.samples import ROOT

GAPS = (ROOT / "grammars/gaps.lex").read_text("utf-8")


def said(text, meaning, count=1):
    grammar = Grammar(parse_lexicon(text.replace("; ", "\n")))
    return list(map(grammar.sentence, grammar.generate(meaning, count)))


@pytest.mark.parametrize(
    ("part", "is_piece"),
    [
        ("see(ann)", True),
        ("λx λy. see(y, x)", True),
        ("λx. see(x, ann)", False),
        ("λx. see(x, x)", False),
        ("λx. big(x) & dog(x)", True),
        ("λP λx. P(x) & own(ben, x)", True),
        ("λP. P(ben)", True),
        ("λP. P(cat)", False),
        ("λP. the(λx. dog(x) & P(x))", True),
        ("the(λx. dog(x))", False),
        ("λy. the(λx. dog(x) & big(x) & own(y, x))", True),
        ("λy. the(λx. dog(x) & big(y) & own(ben, x))", False),
        ("λp λq λr λs. p & q & r & s", False),
        ("λP. P(ann, ann)", False),
    ],
)
def test_a_piece_is_connected_as_the_whole_is(part, is_piece):
    whole = parse_term("see(ann, the(λx. dog(x) & big(x) & own(ben, x)))")
    assert bool(pieces.Pieces(whole).of(parse_term(part))) == is_piece


@pytest.mark.parametrize(
    "sentence",
    [
        "who " + "Ann said Ben said " * 5 + "Ann liked",
        "who Ann said helped Ben",
        "who Ann helped and Ben liked",
        "the pilots that Ann said Ben said Ann helped liked the pilots that said Ben helped pilots",
        "Ann helped and Ben liked the pilots",
    ],
)
def test_a_gap_is_generated_at_any_depth(sentence):
    grammar = Grammar(parse_lexicon(GAPS))
    assert sentence in map(grammar.sentence, grammar.generate(grammar.parse(sentence).best.term, 4))


def test_a_part_that_the_meaning_has_twice_is_said_once_if_that_is_cheaper():
    meaning = "help(ann, some(λx. pilot(x))) & like(ben, some(λx. pilot(x)))"
    assert said(GAPS, meaning) == ["Ann helped pilots and Ben liked pilots"]
    assert said(f"{GAPS}S/↑NP ⇒ S/NP : λP. P @ -0.5", meaning) == [
        "Ann helped and Ben liked pilots"
    ]


def test_a_control_verb_uses_its_subject_twice():
    text = rf"{GAPS}tried := (S\NP)/(S\NP) : λP λx. try(x, P(x))"
    assert said(text, "try(ann, sleep(ann))") == ["Ann tried slept"]
    assert said(text, "try(ann, sleep(ben))") == []


def test_scrambling_comes_second():
    grammar = ccglearn.load(ROOT / "grammars/scrambling.lex")
    found = [(grammar.sentence(it), it.score) for it in grammar.generate("read(taro, book)", 5)]
    assert found == [("Taro ga hon o yonda", 0), ("hon o Taro ga yonda", -1)]


@pytest.mark.parametrize("weight", [-1, 0, 1])
def test_empty_words_and_type_changes_make_no_endless_chains(weight):
    text = f"a := N : a; so := X/X : λx. x @ {weight}; of := NP/N : λx. x; NP ⇒ S @ {weight}"
    assert said(f"{text}; S ⇒ NP @ {weight}", "a") == ["so " * (weight > 0) + "of a"]


def test_a_type_change_supplies_a_constant_and_its_weight_counts():
    text = "start: NP; texas := NP : texas; state := NP/NP : λx. id(x) @ -2; NP ⇒ NP : λx. id(x) @ "
    assert said(text + "-1", "id(texas)") == ["texas"]
    assert said(text + "-3", "id(texas)") == ["state texas"]


def test_a_weight_above_zero_can_pay_for_a_dear_word():
    text = "a := S : m @ -1; b := N : m @ -2; c := S/NP : λx. f(x); d := S/S : λx. f(x)"
    assert said(f"{text}; e := S/N : λx. f(x) @ 3", "f(m)") == ["e b"]


def test_a_discarded_word_is_not_taken_for_the_meaning_that_it_drops():
    text = r"a := NP : a @ -3; it := NP : it @ -1; b := S\NP : λx. f(a) @ -3; c := S\NP : λx. f(x)"
    assert said(text, "f(a)", 3) == ["a c", "it b", "a b"]


def test_a_search_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(pieces, "MAX_STEPS", 2000)
    assert said(GAPS, "sleep(ann)") == ["Ann slept"]
    with pytest.raises(InputError, match="the limit of 2,000 steps"):
        said(GAPS, " & ".join(["help(ann, ben)", "sleep(ann)", "like(ben, ann)"] * 4))
