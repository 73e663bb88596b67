import pytest

import ccglearn
from tests.samples import LIKES

LINES = ["Mary likes Peter", "", "likes Mary", "Mary " * 300, "  ", "?!", "Peter likes Mary"]


@pytest.mark.parametrize(("newline", "last"), [("\n", "\n"), ("\n", ""), ("\r\n", "\r\n")])
def test_each_line_gets_one_meaning(run, newline, last):
    result = run("parse", "-m", LIKES, "--format", "meaning", stdin=newline.join(LINES) + last)
    assert result.exit_code == 0
    assert result.stdout == "like(peter, mary)\n\n\n\n\n\nlike(mary, peter)\n"
    assert "<stdin>:3: no parse: [likes Mary] is a phrase" in result.stderr
    assert "<stdin>:4: no parse: the sentence has 300 tokens" in result.stderr


def test_each_line_gets_one_count(run):
    result = run("parse", "-m", LIKES, "--format", "count", stdin="\n".join(LINES))
    assert result.exit_code == 0
    assert result.stdout.splitlines() == ["1", "0", "0", "", "0", "0", "1"]


@pytest.mark.parametrize("output_format", ["meaning", "count"])
def test_a_learned_model_also_gives_one_line_for_each(run, handful_file, output_format):
    arguments = "-m", handful_file, "--format", output_format, "--best", 3
    result = run("parse", *arguments, stdin="\n".join(LINES))
    assert (result.exit_code, result.stdout.count("\n")) == (0, len(LINES))


def test_alternatives_are_separated_by_tabs_best_first(run, tmp_path):
    (tmp_path / "bank.lex").write_text("bank := S : c\nbank := S : a @ 2\nbank := S : b @ 1\n")
    for best, expected in (1, "a\n"), (2, "a\tb\n"), (9, "a\tb\tc\n"):
        result = run("parse", "bank", "-m", "bank.lex", "--format", "meaning", "--best", best)
        assert result.stdout == expected


def test_the_derivation_is_drawn_by_default(run):
    lines = run("parse", "-m", LIKES, "Mary likes Peter").stdout.strip().splitlines()
    assert lines[0].split() == ["Mary", "likes", "Peter"]
    assert [line.rstrip()[-2:] for line in lines[3::2]] == ["->", "-<"]
    assert lines[-1].strip() == "S : like(peter, mary)"


def test_a_guess_is_noted_on_standard_error(run, handful_file):
    result = run("parse", "-m", handful_file, "--format", "meaning", "Mary sings", "Zoe sings")
    assert result.stdout == "sing(mary)\nsing(zoe)\n"
    assert result.stderr.startswith("argument 2: 'Zoe' is unknown")


def test_input_in_another_encoding_must_be_declared(run, tmp_path):
    (tmp_path / "plain.lex").write_text("a := S\n")
    arguments, text = ("parse", "-m", "plain.lex", "--format", "count"), "a\nçöl\n".encode("cp1254")
    refused = run(*arguments, stdin=text)
    assert refused.exit_code == 2
    assert refused.stderr.startswith("<stdin>:2:")
    assert run(*arguments, "--encoding", "cp1254", stdin=text).stdout == "1\n0\n"


@pytest.mark.parametrize(("output_format", "status"), [("derivation", 0), ("count", 2)])
def test_strict_changes_nothing_for_constructions(run, output_format, status):
    ccglearn.save(ccglearn.train_constructions([["once", "upon", "a", "time"]] * 20), "model.ccg")
    arguments = "parse", "--format", output_format, "once upon a time"
    plain, strict = run(*arguments), run(*arguments, "--strict")
    assert (strict.exit_code, strict.output) == (status, plain.output)


def test_a_batch_is_answered_as_each_of_its_sentences_is(handful_model):
    alone = [ccglearn.answer(handful_model, it, 2) for it in LINES]
    assert ccglearn.answers(handful_model, iter(LINES), 2, jobs=2) == alone
