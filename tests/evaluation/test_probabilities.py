import json
from math import log2

import pytest

import ccglearn
from ccglearn.stats.kneser_ney import KneserNey

CHANCES = {"rain": 1 / 2, "snow": 1 / 8, "falls": 1 / 4}


class Unigrams(ccglearn.Grammar):
    """The end costs one bit, and an unknown word ten."""

    heard = frozendict({"rain falls": 5, "snow falls": 1})

    def log_probability(self, tokens):
        return sum(log2(CHANCES.get(it, 2**-10)) for it in tokens) - 1


MODEL = Unigrams(ccglearn.parse_lexicon("rain := NP\nsnow := NP\nfalls := S\\NP"))
TOO_LONG = "rain " * 251


@pytest.fixture
def evaluate(tmp_path):
    def score(text, name="gold.txt", **options):
        (tmp_path / name).write_text(text, "utf-8")
        return ccglearn.evaluate(MODEL, tmp_path / name, **options)

    return score


def test_judge_adds_a_score_to_each_line(run, monkeypatch):
    monkeypatch.setattr(ccglearn, "load", lambda *_, **__: MODEL)
    result = run("judge", "--score", stdin=f"Rain falls.\n\nhail falls\n{TOO_LONG}\n")
    assert result.stdout == f"Rain falls.\t-4.0000\n\n*hail falls\t-13.0000\n*{TOO_LONG}\t\n"


def test_bits_count_the_end_and_leave_out_unseen_words(evaluate, caplog):
    figures = evaluate(f"Rain falls #\nsnow!\n#\nhail falls\n{TOO_LONG}").figures()
    assert [figures[it] for it in ("sentences", "tokens", "sentences_left_out")] == [2, 5, 1]
    assert figures["bits_per_token"] == (4 + 4) / 5
    assert "1 of the sentences passed a limit" in caplog.text
    for name, order in ("bigram", 2), ("trigram", 3):
        bits = -sum(
            map(KneserNey(MODEL.heard, order).log_probability, [["rain", "falls"], ["snow"]])
        )
        assert figures[f"{name}_bits_per_token"] == pytest.approx(bits / 5)


def test_text_may_be_a_transcript_a_folder_or_lists_of_words(evaluate, tmp_path):
    result = evaluate("@UTF8\n@Begin\n*MOT:\train falls .\n*CHI:\tsnow .\n@End\n", "a.cha")
    assert result.figures()["bits_per_token"] == 4 / 3
    for gold in tmp_path, [["rain", "falls"]]:
        assert ccglearn.evaluate(MODEL, gold) == result
    assert "Kneser–Ney trigram" in ccglearn.report_page(MODEL, result)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.suite", "rain falls"),
        ("a.txt", "rain falls\n*falls rain"),
        ("a.txt", "1. rain falls\n2. ∗falls rain"),
        ("a.txt", "[weather]  # a comment\nrain falls"),
    ],
)
def test_a_suite_stays_a_suite(evaluate, name, text):
    assert evaluate(text, name).figures()["accuracy"] == 1


def test_minimal_pairs_go_by_probability_and_a_tie_is_wrong(evaluate):
    pairs = [
        ("Rain falls .", "snow falls ."),
        ("Rain falls .", "falls rain ."),
        ("snow falls", "hail falls"),
        ("snow falls", "snow falls falls"),
        ("falls", TOO_LONG),
    ]
    lines = (json.dumps({"sentence_good": good, "sentence_bad": bad}) for good, bad in pairs)
    result = evaluate("\n".join(lines))
    assert [it.place[-1] for it in result.errors] == ["2", "5"]
    assert result.figures()["bigram"] == 4 / 5
    assert result.figures()["all_foils"] == {"total": 2, "accuracy": 0.5, "bigram": 1, "trigram": 1}
    assert list(result.lines())[-1].split()[-4:] == ["2", "50.0%", "100.0%", "100.0%"]
    assert "all_foils" not in evaluate("snow\nrain", input_format="zorro").figures()
