"""The record of the five steps, and what it shows of online learning."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ccglearn import Grammar, Lexicon, parse_category, save, train_semantic
from ccglearn.semantic.grammar import LearnedGrammar
from tests.printed import underivable
from tests.samples import HANDFUL

STEPS = ["1. segment", "2. hypothesise", "3. parse", "4. pick", "5. update"]
UNSPELLED = [("Ida rows", "paddle(girl)"), ("Olu hugs Mary", "embrace(mary, boy)")]
LATER = [
    ("Mary likes Mary", "see(john, john)"),
    ("Is Peter awake", "q(awake(peter))"),
    ("every dog sleeps", "all(λx. dog(x), λx. sleep(x))"),
    ("John likes singing", "like(sing(john), john)"),
]


def reports(pairs, **options):
    printed = []
    train_semantic(pairs, trace=lambda trace: printed.append(str(trace)), **options)
    return printed


@pytest.mark.parametrize("online", [False, True])
def test_each_pair_is_shown_once_with_its_five_steps(online):
    printed = reports(HANDFUL, online=online, chains=1)
    assert [each.splitlines()[0] for each in printed] == [f"{a} : {b}" for a, b in HANDFUL]
    for report, (_, meaning) in zip(printed, HANDFUL, strict=True):
        assert re.findall(r"^\d\. \w+", report, re.MULTILINE) == STEPS
        assert f"S : {meaning}" in report.partition("4. pick")[2].partition("5. update")[0]


@pytest.fixture(scope="module")
def traces():
    found = []
    train_semantic([*HANDFUL, *UNSPELLED], online=True, trace=found.append)
    return found


def test_online_the_first_parse_is_picked_and_the_counts_of_its_entries_rise(traces):
    counts = Counter()
    for trace in traces:
        used = [entry for entry, _ in trace.updates]
        assert Counter(used) == Counter(trace.parses[0])
        counts.update(used)
        assert trace.updates == [(entry, counts[entry]) for entry in used]
    assert max(counts.values()) > 3


def test_the_heaviest_hypotheses_come_first(traces):
    for trace in traces:
        weights = [entry.weight for entry in trace.hypotheses]
        assert 1 < len(weights) <= trace.proposed and weights == sorted(weights, reverse=True)


def test_the_competing_parses_all_make_sense(traces):
    assert any(len(trace.parses) > 1 for trace in traces)
    for trace in traces:
        for entries in trace.parses:
            start = [parse_category("S")]
            grammar = Grammar(LearnedGrammar(Counter(entries), start, False, Lexicon()).lexicon())
            assert not underivable(grammar, [(trace.pair.sentence, *trace.pair.meanings)]), entries


@pytest.mark.parametrize("online", [False, True])
def test_tracing_does_not_change_the_model(online, tmp_path):
    for name, trace in ("plain", None), ("traced", str):
        save(train_semantic(HANDFUL, online=online, chains=1, trace=trace), tmp_path / name)
    assert (tmp_path / "plain").read_bytes() == (tmp_path / "traced").read_bytes()


@settings(max_examples=10)
@given(st.permutations(HANDFUL + LATER), st.integers(1, 8))
def test_online_learning_does_not_depend_on_later_pairs(pairs, count):
    assert reports(pairs, online=True)[:count] == reports(pairs[:count], online=True)
