"""Interlinear glosses."""

import shutil
import subprocess

import pytest

import ccglearn
from ccglearn import Grammar, gloss, gloss_lines, parse_lexicon
from ccglearn.derivation.glossing import glossed_words
from ccglearn.derivation.interlinear import text_lines
from ccglearn.text.tokens import Units
from tests.samples import ROOT

MORPHS = ROOT / "grammars/turkish-morphs.lex"
LETTERS = r"""
units: letters
start: V, N
"ei "  := V/V[done] : λx. NEG(x)
kävel  := V[stem] : kävellä:V
lyt    := V[done]\V[stem] : λx. COND+PRF(x)
NATO   := N[a] : NATO:N
straße := N[a] : "high street"
s      := N[b]\N[a] : λx. x
n      := N[b,case=gen,vowel=a]\N[a] : λx. x
?      := N\N : λx. Q(x)
o      := N[vowel=o,b]\N[b] : λx. x
"""
ODD = r"""
家   := S/S : λp. house(p)
ą́    := S/S : λp. a(p)
50%  := S/S : λp. "\\input{x}_#"(A_B(p))
[end := S : end
"""


def lines(grammar, sentence):
    return repr(gloss(grammar, sentence)).split("\n")


@pytest.mark.parametrize(
    ("sentence", "forms", "glosses"),
    [
        ("Ei \t ka\u0308vellyt.", "Ei   kävel-lyt.", "NEG  kävellä-COND.PRF"),
        ("(straßes)", "(straße-s)", "high.street-B"),
        ("NATO-n", "NATO-n", "NATO-B.GEN"),
        ("NATO'so", "NATO-'s-o", "NATO-B-o"),
        ("NATO?", "NATO  ?", "NATO  Q"),
        ("ei xyz", "ei  xyz", "?   ?"),
    ],
)
def test_morphs_are_glossed_as_typed(sentence, forms, glosses):
    assert lines(Grammar(parse_lexicon(LETTERS)), sentence) == [forms, glosses]


def test_a_hyphen_that_shows_a_form_to_be_an_affix_is_no_letter_of_it():
    grammar = Grammar(parse_lexicon("ev := N : ev\n-ler := N\\N : PL\n-de := S\\N : LOC"))
    derivation = grammar.parse("ev -ler -de").best.derivation
    words = glossed_words(derivation, "evlerde", Units.LETTERS)
    assert text_lines(words) == ["ev-ler-de", "ev-PL-LOC"]


def test_meaning_that_no_morph_says_is_one_zero():
    grammar = Grammar(
        parse_lexicon(
            "units: letters\nev := N : ev:N\n' := S\\NP : λx. x\nN ⇒ NP : λx. NOM(SG(x))\n"
            "S ⇒ T : λx. COP(x)\nstart: T"
        )
    )
    assert lines(grammar, "ev'") == ["ev-∅'", "ev-SG.NOM.COP"]


def test_words_and_syllables_are_glossed_too():
    grammar = Grammar(
        parse_lexicon(
            "straße a := NP : street:s\nuyudu := S\\NP : λx. PST(sleep(x))\n"
            "ve := (S\\S)/S : λq λp. p & q\n? := S\\S : λp. Q(p)"
        )
    )
    assert lines(grammar, "STRASSE A uyudu, ve straße a uyudu?") == [
        "STRASSE A  uyudu,     ve   straße a  uyudu      ?",
        "street     sleep.PST  and  street    sleep.PST  Q",
    ]
    syllables = ccglearn.load(ROOT / "grammars/turkish-plural.lex")
    assert lines(syllables, "a-dam-lar") == ["adam-lar", "man-plural"]


def test_a_learned_model_says_what_it_guessed(handful_model):
    found = gloss(handful_model, "Zoe sleeps")
    assert repr(found) == "Zoe  sleeps\nzoe  sleep"
    assert "'Zoe' is unknown" in found.notes[0]


def test_wide_and_combining_characters_stay_aligned():
    assert lines(Grammar(parse_lexicon(ODD)), "家 ą́ [end") == ["家     ą́  [end", "house  a  end"]


@pytest.fixture
def latex():
    grammar = Grammar(parse_lexicon(ODD))
    glosses = [gloss(grammar, "家 ą́ 50% [end"), gloss(grammar, ""), gloss(grammar, "$ }")]
    glosses += [gloss(Grammar(parse_lexicon(LETTERS)), "NATOs"), gloss(ccglearn.load(MORPHS), "ev")]
    return "\n".join(gloss_lines(glosses, "latex"))


def test_latex_is_escaped_and_only_grammatical_labels_are_in_small_capitals(latex):
    assert r"\glossed{50\%}{\ensuremath{\backslash}input\{x\}\_\#.\textsc{a\_b}}" in latex
    assert r"\glossed{NATO-{}s}{NATO-\textsc{b}}" in latex


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles(latex, tmp_path):
    (tmp_path / "odd.tex").write_text(latex, "utf-8")
    command = ["pdflatex", "-halt-on-error", "odd.tex"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)


def test_each_line_of_a_batch_gets_two_lines(run):
    result = run("segment", "-m", MORPHS, "--gloss", stdin="evi\n\nkitapler\n")
    assert result.stdout == "ev-i\nhouse-ACC\n\n\n\n\nkitapler\n?\n"
    assert result.stderr == "<stdin>:3: no parse: the largest pieces are [kitap] [ler]\n"


def test_a_model_with_no_meanings_is_refused_before_any_output(run):
    result = run("segment", "-m", ROOT / "grammars/nice-book.lex", "--gloss", "--format", "latex")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("error: this model cannot gloss, as it has no meanings")
