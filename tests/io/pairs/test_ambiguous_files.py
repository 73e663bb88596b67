"""Files that could be taken for something else."""

import json

import pytest

from ccglearn import InputError, parse_term, read_pairs
from ccglearn.logic.notations.notation import Notation, Style

LAYOUTS = {
    "a.tsv": lambda it: f"words\t{it}\n",
    "a.ccg": lambda it: f"words\n{it}\n\n",
    "a.yaml": lambda it: f"- sentence: words\n  meaning: {it}\n",
    "a.jsonl": lambda it: json.dumps({"sentence": "words", "meaning": it}) + "\n",
}


def read(folder, name, *meanings):
    (folder / name).write_text("".join(map(LAYOUTS[name], meanings)), "utf-8")
    return read_pairs(folder / name)


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("others", [[], ["(ask (and (hot tea) (cold milk)))"]])
def test_among_lists_a_connective_after_the_head_is_a_word(tmp_path, name, others):
    first, *_ = read(tmp_path, name, "(note fish and chips or rice )", *others)
    assert first.meanings == (parse_term('note(fish, "and", chips, "or", rice)'),)


@pytest.mark.parametrize("name", LAYOUTS)
def test_among_formulas_it_joins_even_in_the_first_meaning(tmp_path, name):
    first, _ = read(tmp_path, name, "(hot tea and cold milk)", "hot(soup)")
    assert first.meanings == (parse_term("hot(tea) & cold(milk)"),)


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("query", ["answer(Dog,dog(Dog))", "answer ( A , dog ( A ) )"])
def test_prolog_is_known_with_long_variables_and_with_spaces(tmp_path, name, query):
    (pair,) = read(tmp_path, name, query)
    assert pair.meanings == (parse_term("λx. dog(x)"),)


def test_a_later_query_shows_that_a_word_is_a_variable(tmp_path):
    first, second = read(tmp_path, "a.tsv", "answer(Who,dog(Who))", "answer(A,dog(A))")
    assert first.meanings == second.meanings


def test_funql_is_not_prolog(tmp_path):
    (pair,) = read(tmp_path, "a.tsv", "answer(river(all))")
    assert pair.notation.style == Style.CALLS


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("A<3", "operator '<'"),
        ("A = rex", "operator '='"),
        ("age(A,B+1)", r"operator '\+'"),
        ("among(A,[rex,fido])", "list"),
        ("const(A,[rex])", "list"),
    ],
)
def test_prologs_operators_and_lists_are_refused(tmp_path, goal, cause):
    text = f"parse([a], answer(A,dog(A))).\nparse([b], answer(A,(dog(A),{goal})))."
    (tmp_path / "a.pl").write_text(text)
    with pytest.raises(InputError, match=f":2:.*{cause} is not read"):
        read_pairs(tmp_path / "a.pl")


@pytest.mark.parametrize("goal", ["const(A,c++)", "const(A,tcp/ip)", "f(A,-2.5)", "f(A,'a=b')"])
def test_signs_in_values_are_still_read(tmp_path, goal):
    (pair,) = read(tmp_path, "a.tsv", f"answer(A,{goal})")
    assert pair.notation.show(pair.meanings[0]) == f"answer(A,{goal})"


def test_the_identity_is_no_query():
    assert Notation(Style.PROLOG).show(parse_term("λx. x")) == "λx. x"


def test_named_columns_leave_a_data_sets_own_fields_alone(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"q": "hi", "a": "f", "category": "hard", "kind": "k"}')
    (pair,) = read_pairs(tmp_path / "a.jsonl", columns="q,a")
    assert pair.category is None and not pair.kind


@pytest.mark.parametrize("sentence", ["good 🐕", r"good \ud83d\udc15", "good \\🐕"])
def test_a_json_array_may_escape_any_character(tmp_path, sentence):
    (tmp_path / "a.json").write_text(json.dumps([{"sentence": sentence, "meaning": "f(a)"}]))
    assert read_pairs(tmp_path / "a.json")[0].sentence == sentence
