import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from morphoeval import AnalysisSet, bpr

from ccglearn.evaluation.segmentations import score_segmentations
from ccglearn.text.tokens import cut_like

WORDS = ["a", "abc", "evlerde", "kitaplar"]


def analyses_of(word):
    cuts = st.sets(st.integers(0, len(word))).map(lambda places: cut_like(word, sorted(places)))
    return st.lists(cuts, min_size=1, max_size=3)


tables = st.fixed_dictionaries({word: analyses_of(word) for word in WORDS})


def as_morphoeval(table):
    found = AnalysisSet()
    for word, analyses in table.items():
        for morphs in analyses:
            found.add(word, morphs)
    return found


@given(tables, tables)
def test_bpr_is_morphoevals(gold, predicted):
    expected = bpr(as_morphoeval(gold), as_morphoeval(predicted))
    assert score_segmentations(gold, predicted).by_word == pytest.approx(expected)


def test_another_tools_output_is_scored(run, tmp_path):
    (tmp_path / "gold").write_text("evlerde\tev ler de\nelde\tel de\n")
    (tmp_path / "theirs").write_text("ev lerde\nel de\n")
    figures = json.loads(
        run("evaluate", "gold", "--predictions", "theirs", "--format", "json").stdout
    )
    assert (figures["recall"], figures["boundary_recall"], figures["word_accuracy"]) == (
        0.75,
        2 / 3,
        0.5,
    )
    assert figures["commonest_errors"] == {"ler+de cut as lerde": 1}
