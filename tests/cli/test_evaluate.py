import json

import pytest

from tests.samples import LIKES, write_pairs


@pytest.fixture
def evaluate(run, tmp_path):
    sentences = "Mary likes Peter", "Peter likes Mary", "Mary likes Zoe", "likes"
    write_pairs(tmp_path / "gold.yaml", [(each, "like(peter, mary)") for each in sentences])
    return lambda *arguments: run("evaluate", "-m", LIKES, "gold.yaml", *arguments)


def test_text_gives_the_four_figures(evaluate):
    result = evaluate()
    assert result.exit_code == 0
    assert [" ".join(line.split()) for line in result.stdout.splitlines()] == [
        "exact match 25.0% (1 of 4)",
        "precision 50.0% (1 of 2 parsed)",
        "recall 25.0%",
        "F 33.3%",
    ]


def test_errors_come_before_the_figures(evaluate):
    printed = evaluate("--errors").stdout
    assert printed.endswith(evaluate().stdout)
    assert [" ".join(line.split()) for line in printed.splitlines()[:7]] == [
        "gold.yaml:3: Peter likes Mary",
        "gold like(peter, mary)",
        "predicted like(mary, peter)",
        "gold.yaml:5: Mary likes Zoe",
        "gold like(peter, mary)",
        "predicted (nothing)",
        "note unknown word 'Zoe'",
    ]


def test_json_lists_errors_only_on_request(evaluate):
    plain = json.loads(evaluate("--format", "json").stdout)
    full = json.loads(evaluate("--format", "json", "--errors").stdout)
    assert (plain["total"], plain["exact_match"], plain["precision"]) == (4, 0.25, 0.5)
    assert [error["place"] for error in full.pop("errors")] == [f"gold.yaml:{n}" for n in (3, 5, 7)]
    assert full == plain


def test_several_files_are_scored_together(evaluate):
    assert json.loads(evaluate("gold.yaml", "--format", "json").stdout)["total"] == 8


def test_a_malformed_gold_file_gives_no_figures(evaluate, tmp_path):
    write_pairs(tmp_path / "bad.yaml", [("Mary", "like(")])
    result = evaluate("bad.yaml")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("bad.yaml:2:")
