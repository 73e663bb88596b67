"""Unordered heads and prenex meanings, from the file to the saved model."""

import json

import pytest

import ccglearn
from ccglearn import parse_term, read_pairs
from ccglearn.io.pairs.habits import advise_on_unordered
from tests.samples import write_pairs

SOUPS = [
    (f"soup with {' and '.join(it.split())}", f"soup({', '.join(it.split())})")
    for it in ("leek", "rice", "ham", "leek rice", "ham leek", "rice ham", "leek rice ham")
]
FLAT = "exists(λx. exists(λy. see(x) & agent(x, y) & cat(y)))"
NESTED = "exists(λx. see(x) & exists(λy. agent(x, y) & cat(y)))"


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("soup(leek, soup(ham), rice)", "soup(leek & soup(ham) & rice)"),
        ("soup leek ham", "soup(ham & leek)"),
        ("(order (soup (with leek ) ham ) tea )", "order(soup(with(leek) & ham), tea)"),
        ("answer(A,(soup(leek,ham),hot(A)))", "λx. soup(leek & ham) & hot(x)"),
    ],
)
def test_unordered_arguments_are_held_as_a_conjunction(tmp_path, text, held):
    write_pairs(tmp_path / "a.yaml", [("soup", text)])
    (pair,) = read_pairs(tmp_path / "a.yaml", unordered=["soup"])
    assert (pair.meanings, pair.written_meanings()) == ((parse_term(held),), text)
    assert parse_term(pair.notation.for_files.show(pair.meanings[0])) == parse_term(held)


@pytest.mark.parametrize(
    ("texts", "held"), [([FLAT, "a", "exists(λx. f(x))"], NESTED), ([FLAT, NESTED, NESTED], FLAT)]
)
def test_scopes_are_narrowed_where_most_meanings_are_prenex(tmp_path, texts, held):
    write_pairs(tmp_path / "a.yaml", [("it", text) for text in texts])
    pairs = read_pairs(tmp_path / "a.yaml")
    assert pairs[0].meanings == (parse_term(held),)
    assert [pair.written_meanings() for pair in pairs] == texts
    assert parse_term(pairs[0].notation.for_files.show(parse_term(held))) == parse_term(held)


@pytest.mark.parametrize(
    ("unordered", "advice"),
    [
        (None, ["give --unordered soup"]),
        ("soup", []),
        ("soup, stew", ["stew, which no meaning has."]),
    ],
)
def test_advice_on_unordered_heads(tmp_path, caplog, unordered, advice):
    write_pairs(tmp_path / "a.yaml", SOUPS)
    advise_on_unordered(read_pairs(tmp_path / "a.yaml", unordered=unordered))
    assert all(it.endswith(end) for it, end in zip(caplog.messages, advice, strict=True))


def test_a_model_keeps_its_unordered_heads(run, tmp_path):
    (tmp_path / "a.json").write_text("\n".join(json.dumps({"s": s, "m": m}) for s, m in SOUPS))
    write_pairs(tmp_path / "b.yaml", [("soup with leek and rice", "soup(rice, leek)")])
    run("train", "--semantic", "a.json", "--columns", "s,m", "--unordered", "soup")
    assert run("evaluate", "b.yaml", "--min-accuracy", 1).exit_code == 0
    assert run("evaluate", "a.json", "--columns", "s,m").exit_code == 0
    assert run("generate", "soup(rice, leek)").stdout.strip()
    run("train", "--semantic", "b.yaml", "--resume")
    model = ccglearn.load(tmp_path / "model.ccg")
    assert model.signature.unordered == {"soup"}
    assert model.record.rows[-1].meanings == ["soup(rice & leek)"]
    printed = ccglearn.parse_lexicon("\n".join(ccglearn.inspect(model)))
    assert set(printed) == set(model.lexicon)


def test_a_plan_names_columns_and_unordered_heads(tmp_path):
    for part in "dev", "test":
        rows = (f"{sentence}\t{meaning}\n" for sentence, meaning in SOUPS)
        (tmp_path / f"{part}.tsv").write_text(f"{part}.S\t{part}.M\n{''.join(rows)}")
    (tmp_path / "plan.yaml").write_text(
        "soups: {learner: semantic, train: dev.tsv, test: test.tsv, sizes: [7],"
        " options: {columns: [S, M], unordered: soup, chains: 1}}"
    )
    outcome = ccglearn.run_experiment(tmp_path / "plan.yaml")
    assert ",total,0,0,7" in (outcome.folder / "results.csv").read_text("utf-8")
