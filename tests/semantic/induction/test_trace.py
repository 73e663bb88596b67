"""The record of the five steps, and what it shows of online learning."""

import re
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ccglearn import parse_term, save, train_semantic
from ccglearn.grammar.rules import APPLICATION
from tests import brute_force
from tests.samples import HANDFUL

STEPS = ["1. segment", "2. hypothesise", "3. parse", "4. pick", "5. update"]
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


def test_online_the_best_parse_is_picked_and_gains_weight():
    def check(trace):
        changes = trace.changes()
        assert [entry for entry, _ in changes] == next(trace.parses())
        assert sum(new - entry.weight for entry, new in changes) > 0
        checked.append(trace)

    checked = []
    train_semantic(HANDFUL, online=True, trace=check)
    assert len(checked) == len(HANDFUL)


def test_the_competing_parses_all_make_sense_and_come_best_first():
    def check(trace):
        if trace.example.pair.sentence == "Mary likes Peter":
            competing.extend(islice(trace.parses(), 10))

    competing = []
    train_semantic(HANDFUL, online=True, trace=check)
    scores = [sum(entry.weight for entry in entries) for entries in competing]
    assert len(scores) == 10
    assert scores == pytest.approx(sorted(scores, reverse=True))
    for entries in competing:
        leaves = [(place, place + 1, entry) for place, entry in enumerate(entries)]
        found = brute_force.derivations(leaves, len(leaves), APPLICATION)
        assert parse_term("like(peter, mary)") in [each.meaning for each in found]


@pytest.mark.parametrize("online", [False, True])
def test_tracing_does_not_change_the_model(online, tmp_path):
    for name, trace in ("plain", None), ("traced", str):
        save(train_semantic(HANDFUL, online=online, chains=1, trace=trace), tmp_path / name)
    assert (tmp_path / "plain").read_bytes() == (tmp_path / "traced").read_bytes()


@settings(max_examples=10)
@given(st.permutations(HANDFUL + LATER), st.integers(1, 8))
def test_online_learning_does_not_depend_on_later_pairs(pairs, count):
    assert reports(pairs, online=True)[:count] == reports(pairs[:count], online=True)
