import os
from contextlib import contextmanager

import pytest

import ccglearn
from ccglearn import protocols
from tests.samples import LIKES, ROOT

MODELS = {
    "lexicon": LIKES,
    **{
        kind: ROOT / f"tests/saved/1-{kind}.ccg"
        for kind in ("semantic", "syntax", "morphology", "constructions")
    },
}
ABILITIES = {
    "lexicon": "List Sample Parse Judge Generate Segment",
    "semantic": "List Sample Parse Judge Generate Segment",
    "syntax": "List Sample Parse Judge",
    "morphology": "List Sample Parse Judge Segment",
    "constructions": "List Sample Analyse ListConstructions CountBits",
}


@pytest.mark.parametrize("kind", MODELS)
def test_a_model_meets_just_the_protocols_of_its_abilities(kind):
    model = ccglearn.load(MODELS[kind])
    every = {name[3:]: it for name, it in vars(protocols).items() if name.startswith("Can")}
    met = {name for name, protocol in every.items() if isinstance(model, protocol)}
    assert met == set(ABILITIES[kind].split())
    for protocol in every.values():
        with pytest.raises(ccglearn.InputError, match="this model cannot"):
            protocols.require(object(), protocol)


@pytest.mark.parametrize(
    ("kind", "command", "lack"),
    [
        ("constructions", "judge Mary", "judge"),
        ("constructions", "parse --format meaning Mary", "give derivations"),
        ("constructions", "parse --format count Mary", "give derivations"),
        ("lexicon", "judge --score Mary", "give a sentence's probability"),
        ("syntax", "generate mary", "generate"),
        ("morphology", "generate mary", "generate"),
        ("syntax", "segment Mary", "segment"),
        ("lexicon", "segment Mary Peter", "segment"),
        ("semantic", "inspect --examples", "list constructions"),
    ],
)
def test_a_command_that_the_model_cannot_serve_gets_one_line(
    run, kind, command, lack, handful_file
):
    result = run(*command.split(), "-m", (MODELS | {"semantic": handful_file})[kind])
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert result.stderr.startswith(f"error: this model cannot {lack}")


@pytest.mark.parametrize("kind", MODELS)
def test_every_model_has_a_report(kind):
    page = ccglearn.report_page(ccglearn.load(MODELS[kind]), sentences=["Mary likes Peter"])
    assert "Mary likes Peter</" in page


@pytest.mark.parametrize("best", [1, 2])
def test_a_word_past_a_limit_stays_whole_and_the_batch_goes_on(run, tmp_path, best):
    (tmp_path / "a.lex").write_text(
        "units: letters\nev := S : ev\nler := S\\S : λx. pl(x)\n"
        "m := S\\S : λx. f(f(f(f(f(f(f(f(f(f(x))))))))))\n",
        "utf-8",
    )
    too_deep, too_long = "ev" + "m" * 60, "ev" + "ler" * 100
    result = run("segment", "-m", "a.lex", "--best", best, too_deep, too_long, "evler")
    assert (result.exit_code, result.stdout.splitlines()) == (0, [too_deep, too_long, "ev ler"])
    assert result.stderr.count("stays whole") == 2


@contextmanager
def pipe_of(text):
    reading, writing = os.pipe()
    os.write(writing, text.encode())
    os.close(writing)
    try:
        yield f"/dev/fd/{reading}"
    finally:
        os.close(reading)


@pytest.mark.parametrize(
    ("kind", "gold"),
    [
        ("lexicon", "- sentence: Mary likes Peter\n  meaning: like(peter, mary)\n"),
        ("lexicon", '{"sentence_good": "Mary likes Peter", "sentence_bad": "Mary likes"}\n'),
        ("syntax", "Mary sleeps\n*sleeps Mary\n"),
        ("morphology", "kediler\tkedi ler\n"),
    ],
    ids=["pairs", "minimal pairs", "suite", "segmentations"],
)
def test_the_gold_file_is_read_once_and_so_may_be_a_pipe(kind, gold):
    with pipe_of(gold) as path:
        assert ccglearn.evaluate(ccglearn.load(MODELS[kind]), path).accuracy == 1
