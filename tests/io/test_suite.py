"""Suites as linguists number them, and minimal pairs on alternate lines."""

import pytest

import ccglearn
from ccglearn import InputError

GRAMMAR = ccglearn.Grammar(ccglearn.parse_lexicon("rain := NP\nfalls := S\\NP"))


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "x.suite").write_text(text, "utf-8")
        return tmp_path / "x.suite"

    return save


@pytest.mark.parametrize(
    "label", ["7. ", "7) ", "(7) ", "(7b)", "(7) b. ", "b. ", "(iv) ", "7\t", "2.7. ", "(7') "]
)
@pytest.mark.parametrize("bad", ["{}*falls rain", "{} ∗ falls rain", "*{}falls rain"])
def test_example_numbers_are_no_words(saved, label, bad):
    suite = ccglearn.read_suite(saved(f"{label}rain falls\n{bad.format(label)}"))
    assert [each[1:3] for each in suite] == [("rain falls", True), ("falls rain", False)]


def test_a_sentence_may_open_with_a_number(saved):
    lines = ["3 dogs bark", "3. sınıf geldi", "2 * 3", "3.5 is less"]
    assert [each.sentence for each in ccglearn.read_suite(saved("\n".join(lines)))] == lines


@pytest.mark.parametrize("line", ["?falls rain", "?*falls rain", "2 *falls rain", "- * falls"])
def test_a_judgement_is_never_taken_for_a_word(saved, line):
    with pytest.raises(InputError, match="suite:2: the only judgement"):
        ccglearn.read_suite(saved(f"rain falls\n{line}"))


def test_alternate_lines_are_minimal_pairs_when_so_named(saved, run, tmp_path):
    path = saved("falls rain\nrain falls\n")
    result = ccglearn.evaluate(GRAMMAR, path, input_format="zorro")
    assert (result.accuracy, result.figures()["total"]) == (1, 1)
    (tmp_path / "rain.lex").write_text("rain := S")
    assert "--input-format zorro" in run("evaluate", "-m", "rain.lex", path).stderr
    with pytest.raises(InputError, match="suite:3: no good sentence"):
        ccglearn.evaluate(GRAMMAR, saved("a\nb\nc"), input_format="zorro")
