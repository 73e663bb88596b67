"""What the commands make of a grammar with gaps, scrambling and type changes."""

import json
from xml.etree import ElementTree

import pytest

import ccglearn
from ccglearn import Grammar, parse_lexicon
from tests.samples import ROOT

GAPS, SCRAMBLING = ROOT / "grammars/gaps.lex", ROOT / "grammars/scrambling.lex"


def printed(run, output_format, grammar=GAPS, sentence="who pilots liked"):
    return run("parse", "-m", grammar, "--format", output_format, sentence).stdout


def test_auto_has_plain_slashes_and_steps_with_one_child(run):
    tree = printed(run, "auto")
    assert r"(<T NP 0 1> (<L N XX XX pilots N>) )" in tree
    assert r"(<T S/NP 1 2> " in tree and tree.isascii()


def test_json_names_each_rule_and_its_weight(run):
    (parse,) = json.loads(printed(run, "json"))["parses"]
    clause = parse["derivation"]["children"][1]
    assert (clause["rule"], clause["category"], parse["score"]) == ("<↑", "S/↑NP", -1)
    assert [(it["rule"], it.get("weight")) for it in clause["children"]] == [("⇒", -1), ("↑", None)]


def test_latex_has_commands_for_the_arrows(run):
    text = printed(run, "latex") + printed(run, "latex", SCRAMBLING, "hon o Taro ga yonda")
    assert all(name in text for name in (r"\uparrow", r"\Rightarrow", r"\leftrightarrow"))
    assert text.isascii()


def test_svg_labels_each_step(run):
    assert {"↑", "⇒", "<↑"} <= set(ElementTree.fromstring(printed(run, "svg")).itertext())


def test_only_the_whole_listing_has_the_type_changes(run):
    assert "N ⇒ NP : " in run("inspect", "-m", GAPS).stdout
    assert "⇒" not in run("inspect", "-m", GAPS, "pilots").stdout


@pytest.mark.parametrize("path", [GAPS, SCRAMBLING])
def test_a_sound_grammar_has_no_faults(path):
    assert ccglearn.check(ccglearn.load(path)) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("PP ⇒ NP", "no parse can use it"),
        ("which := S/(S/↑PP)", "no parse can use it"),
        ("NP ⇒ S : λx λy. f(x, y)", "its meaning's type does not fit its category"),
    ],
)
def test_a_faulty_line_is_listed(run, tmp_path, line, cause):
    (tmp_path / "g.lex").write_text(GAPS.read_text("utf-8") + line, "utf-8")
    assert run("inspect", "-m", "g.lex", "--check").stdout == f"{line}  # {cause}\n"


def test_the_graph_has_an_edge_for_a_type_change(run):
    assert (
        '"N" -> "NP" [label="N ⇒ NP"]'
        in run("inspect", "-m", GAPS, "--graph", "--format", "dot").stdout
    )
    assert ElementTree.fromstring(run("inspect", "-m", GAPS, "--graph").stdout) is not None


@pytest.mark.parametrize("rules", ["application", "composition", "all"])
def test_other_rules_leave_a_lexicon_its_gaps_and_its_scrambling(rules):
    assert ccglearn.load(GAPS, rules=rules).parse("who Ann said Ben liked")
    assert ccglearn.load(SCRAMBLING, rules=rules).parse("hon o Taro ga yonda")
    assert Grammar(parse_lexicon("rules: raising\na := S"), "application").lexicon.rules == (
        "application",
    )
