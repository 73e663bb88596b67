"""A meaning within the limit of depth can be used in every way, and one past it gets a note."""

import copy
import json

import pytest

import ccglearn
from ccglearn.io.output import WRITERS
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import MAX_DEPTH, Constant, within_depth
from tests.samples import write_pairs

LEXICON = rf"""
rain   := S : rain
twice  := S/S : λp. again(again(p))
deeply := S/S : λp. {"deep(" * 90}p{")" * 90}
"""
TOO_DEEP = "deeply " * 30 + "rain"
NOTE = f"the limit is {MAX_DEPTH} levels"


@pytest.fixture(autouse=True)
def lexicon(tmp_path):
    (tmp_path / "model.ccg").write_text(LEXICON, "utf-8")


@pytest.mark.parametrize("output_format", WRITERS)
def test_a_batch_goes_on_in_each_format(run, output_format):
    result = run("parse", "--format", output_format, TOO_DEEP, "deeply " * 5 + "rain", "twice rain")
    (note,) = result.stderr.splitlines()
    assert note.startswith("argument 1:") and NOTE in note
    assert result.exit_code == 0 and ("twice" in result.stdout or "again" in result.stdout)


def test_the_other_commands_go_on(run, tmp_path):
    judged = run("judge", "--explain", TOO_DEEP, "twice rain")
    assert NOTE in judged.stderr and "again(again(rain))" in judged.stdout
    write_pairs(tmp_path / "gold.yaml", [(TOO_DEEP, "rain"), ("rain", "rain")])
    assert json.loads(run("evaluate", "gold.yaml", "--format", "json").stdout)["exact_match"] == 0.5
    assert run("report", "gold.yaml").exit_code == 0


def test_the_longest_sentence_may_have_two_levels_a_token(run):
    result = run("parse", "--format", "json", "--best", 2, "twice " * 249 + "rain")
    assert json.loads(result.stdout)["parses"][0]["meaning"].count("again") == 498


@pytest.mark.parametrize("layer", ["λp. f(p)", "λp. f(a & p)", "λp. f(λx. g(x, p))"])
def test_the_deepest_term_prints_compares_and_copies(layer):
    function, term = ccglearn.parse_term(layer), Constant("core")
    with pytest.raises(ccglearn.InputError, match=NOTE):
        for _ in range(MAX_DEPTH + 1):
            term = within_depth(apply(function, term))
    assert all("core" in Notation(style).show(term) for style in Style)
    assert {term} == {copy.deepcopy(term)}


def test_lambdas_count_as_levels():
    with pytest.raises(ccglearn.InputError, match="nested too deeply"):
        ccglearn.parse_term("λx " * 9000 + ". x")


def test_the_limit_is_exact():
    assert ccglearn.parse_term("λx " * MAX_DEPTH + ". x")
    with pytest.raises(ccglearn.InputError, match=NOTE):
        ccglearn.parse_term("λx " * (MAX_DEPTH + 1) + ". x")
