"""What `parse`, `generate` and `inspect --graph` print."""

import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import networkx as nx
import pytest
from rich.cells import cell_len

import ccglearn
from tests.samples import LIKES, ROOT

WORDS = ["$100", "c#", "(", "<b>", "50%", "a_b", "日本語", "\\input{x}"]


@pytest.fixture
def odd(run, tmp_path):
    lines = [f"{word} := S/S : λx. f(x)" for word in WORDS]
    (tmp_path / "odd.lex").write_text("\n".join([*lines, "z := S : z"]), "utf-8")
    sentence = " ".join([*WORDS, "z"])
    return lambda name: run("parse", "-m", "odd.lex", "--format", name, sentence).stdout


def test_odd_words_stay_intact_in_text(odd):
    assert set(WORDS) <= set(odd("derivation").split())


def test_only_brackets_are_escaped_in_auto(odd):
    assert set(WORDS) - set(odd("auto").split()) == {"(", "\\input{x}"}
    assert {"-LRB-", "\\input-LCB-x-RCB-"} <= set(odd("auto").split())


def test_each_auto_tree_follows_its_own_id(run, tmp_path):
    (tmp_path / "bank.lex").write_text("bank := S : shore\nbank := S : firm")
    result = run("parse", "-m", "bank.lex", "--format", "auto", "--best", 2, "zzz", "bank")
    tree = ["ID=2 PARSER=ccglearn NUMPARSE=2", "(<L S XX XX bank S>)"]
    assert result.stdout.splitlines() == tree * 2


@pytest.mark.parametrize(
    ("first", "second", "written"),
    [
        ("NP[num=pl,case=nom]", r"S[dcl,t=past]\*NP[num=X]", r"S[dcl] NP S[dcl]\NP"),
        ("NP[a,b]", r"S[X]\NP[!a]", r"S NP S\NP[a]"),
        ("NP[3sg]", "S|NP", r"S NP S\NP"),
        ("X/X", "S[q]", "S[q] S[q]/S[q] S[q]"),
        ("S/(S/NP)", "S|NP", "S S/(S/NP) S/NP"),
        ("S/(NP/NP)", "X/X", "S S/(NP/NP) NP/NP"),
    ],
)
def test_auto_categories_are_as_plain_as_ccgbanks(first, second, written):
    grammar = ccglearn.Grammar(ccglearn.parse_lexicon(f"a := {first}\nb := {second}"))
    (text,) = ccglearn.answer_lines([ccglearn.answer(grammar, "a b")], "auto")
    assert re.findall(r"<[LT] (\S+)", text) == written.split()


@pytest.mark.parametrize("form", ["a\x01b", "\x1b[0m", "\ufffe", "<&]]>", "a\\", "x'\"", "\x7f"])
def test_graphs_and_pictures_are_well_formed_for_any_form(run, tmp_path, form):
    (tmp_path / "any.lex").write_text(f"{form} := S/N\nn := N", "utf-8")
    assert nx.parse_graphml(run("inspect", "-m", "any.lex", "--graph").stdout).has_edge("N", "S")
    ElementTree.fromstring(ccglearn.load(tmp_path / "any.lex").parse(f"{form} n")._repr_svg_())
    dot = run("inspect", "-m", "any.lex", "--graph", "--format", "dot").stdout
    assert json.loads(re.search(r"label=(.*)\];", dot)[1]) == form


def test_a_long_dot_label_comes_in_pieces():
    lexicon = ccglearn.parse_lexicon("\n".join(f"word{number} := S/N" for number in range(3000)))
    graph = ccglearn.category_graph(ccglearn.Grammar(lexicon))
    assert max(map(len, "".join(ccglearn.graph_lines(graph, "dot")).split('"'))) < 16_000


def test_odd_words_stay_intact_in_json_and_svg(odd):
    step, forms = json.loads(odd("json"))["parses"][0]["derivation"], []
    while "children" in step:
        leaf, step = step["children"]
        forms.append(leaf["form"])
    assert forms == WORDS
    assert set(WORDS) <= set(ElementTree.fromstring(odd("svg")).itertext())


def test_odd_words_are_escaped_in_latex(odd):
    latex = odd("latex")
    assert all(each in latex for each in (r"\$100", r"c\#", r"50\%", r"a\_b"))
    assert r"\input" not in latex


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles(odd, tmp_path):
    (tmp_path / "odd.tex").write_text(odd("latex"), "utf-8")
    subprocess.run(["pdflatex", "-halt-on-error", "odd.tex"], check=True, capture_output=True)
    assert (tmp_path / "odd.pdf").exists()


@pytest.mark.parametrize("width", [20, 47, 80])
def test_a_drawing_fits_its_width_and_loses_no_word(run, width):
    sentence = "Mary likes the article that I will file without reading"
    drawing = run("parse", "-m", ROOT / "grammars/english.lex", "--width", width, sentence).stdout
    assert max(map(cell_len, drawing.splitlines())) <= width
    assert set(sentence.split()) <= set(drawing.split())


def test_wide_and_combining_characters_keep_the_columns_straight():
    grammar = ccglearn.Grammar(ccglearn.parse_lexicon("日本語 := S/S\nq̇q̇q̇ := S"))
    words, rules, *_ = repr(grammar.parse("日本語 q̇q̇q̇")).splitlines()
    assert (words, rules) == ("日本語  q̇q̇q̇", "------  ---")


@pytest.mark.parametrize("name", ["meaning", "count", "json"])
def test_each_input_line_gets_one_output_line(run, name):
    result = run("parse", "-m", LIKES, "--format", name, stdin="\nzzz\nMary likes Peter\n")
    assert (result.exit_code, result.stdout.count("\n")) == (0, 3)


def test_generate_gives_one_line_for_each_meaning(run):
    result = run("generate", "-m", LIKES, stdin="like(peter, mary)\n\nlike(\nsnow\n")
    assert result.stdout == "Mary likes Peter\n\n\n\n"
    assert "<stdin>:3: this '('" in result.stderr


def test_the_graph_loads_in_networkx(run):
    graph = nx.parse_graphml(run("inspect", "-m", LIKES, "--graph").stdout)
    assert graph.has_edge("NP", "S") and graph.has_edge("NP", r"S\NP")


def test_a_parse_draws_itself_in_a_notebook():
    picture = ccglearn.load(LIKES).parse("Mary likes Peter")._repr_svg_()
    assert "likes" in ElementTree.fromstring(picture).itertext()
