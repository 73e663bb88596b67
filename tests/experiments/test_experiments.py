import csv
import json
import threading
import time

import pytest

import ccglearn
from ccglearn.experiments import running, trial
from ccglearn.experiments.code import code_digest
from ccglearn.experiments.plan import read_plan
from tests.samples import HANDFUL, NEW_COMBINATIONS, write_pairs

PLAN = """
handful:
  learner: semantic
  train: pairs.yaml
  folds: 2
  sizes: [3, 6]
  options: {chains: 1}
  settings:
    batch:
    online: {online: true}
"""


@pytest.fixture
def plan(tmp_path):
    write_pairs(tmp_path / "pairs.yaml", HANDFUL + NEW_COMBINATIONS)
    (tmp_path / "plan.yaml").write_text(PLAN)
    return tmp_path / "plan.yaml"


def scores(outcome, table="results"):
    rows = csv.DictReader((outcome.folder / f"{table}.csv").read_text("utf-8").splitlines())
    return [row for row in rows if row["measure"] == "score"]


def test_a_plan_gives_tables_a_plot_and_a_record(plan):
    outcome = ccglearn.run_experiment(plan)
    values = [float(row["value"]) for row in scores(outcome)]
    assert len(values) == 8
    first = scores(outcome, "means")[0]
    assert float(first["mean"]) == pytest.approx(sum(values[:2]) / 2)
    assert float(first["high"]) - float(first["mean"]) == pytest.approx(
        12.706 * abs(values[0] - values[1]) / 2, 1e-3
    )
    difference = float(scores(outcome, "comparisons")[0]["difference"])
    assert difference == pytest.approx((sum(values[4:6]) - sum(values[:2])) / 2)
    assert (outcome.folder / "curve-1.svg").exists()
    assert list(json.loads((outcome.folder / "record.json").read_text())["sha256"]) == [
        str(plan.with_name("pairs.yaml"))
    ]


def test_an_interrupted_plan_repeats_no_finished_run_until_the_data_change(plan, monkeypatch):
    attempted, attempt = [], running.attempt

    def interrupted(key, run):
        attempted.append(key)
        if len(attempted) == 4:
            raise KeyboardInterrupt
        return attempt(key, run)

    monkeypatch.setattr(running, "attempt", interrupted)
    with pytest.raises(KeyboardInterrupt):
        ccglearn.run_experiment(plan)
    assert len(scores(ccglearn.run_experiment(plan))) == 8
    assert len(attempted) == 9
    write_pairs(plan.with_name("pairs.yaml"), NEW_COMBINATIONS + HANDFUL)
    ccglearn.run_experiment(plan)
    assert len(attempted) == 17


def test_a_failed_run_loses_no_other(plan, run):
    plan.write_text(PLAN.replace("[3, 6]", "[3, 99]"))
    result = run("experiment", plan, "--jobs", 2)
    assert result.exit_code == 1
    assert result.stderr.count("only") == 4 and result.stdout.count("handful") == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("folds", "fold", ":5:.*did you mean folds"),
        ("online: true", "online: flase", ":10:.*like False"),
        ("chains", "chain", ":7:.*did you mean chains"),
        ("pairs.yaml", "none", ":4:.*no file"),
        ("[3, 6]", "[a]", ":6:.*whole"),
    ],
)
def test_a_slip_in_a_plan_is_placed(plan, old, new, message):
    plan.write_text(PLAN.replace(old, new))
    with pytest.raises(ccglearn.InputError, match=message):
        ccglearn.run_experiment(plan)


def test_a_cluster_that_loses_a_worker_midway_gives_the_same_results(plan):
    from distributed import LocalCluster

    expected = scores(ccglearn.run_experiment(plan, plan.with_name("here")))
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        victim, was_ended = next(iter(cluster.workers.values())), threading.Event()

        def end_a_worker(stage, done, total):
            if not was_ended.is_set():
                victim.process.process._process.kill()
                was_ended.set()
                time.sleep(0.1)

        outcome = ccglearn.run_experiment(
            plan, scheduler=cluster.scheduler_address, progress=end_a_worker
        )
    assert was_ended.is_set()
    assert (outcome.failures, scores(outcome)) == ([], expected)


def test_runs_made_by_other_code_are_made_again(plan, monkeypatch):
    for code, score, expected in [("old", 0.25, 0.25), ("old", 0.5, 0.25), ("new", 0.5, 0.5)]:
        monkeypatch.setattr(running, "CODE", code)
        monkeypatch.setattr(running, "attempt", lambda key, _, it=score: (key, {"score": it}))
        assert {float(row["value"]) for row in scores(ccglearn.run_experiment(plan))} == {expected}


def test_a_worker_with_other_code_declines_a_run(plan):
    assert "other ccglearn code" in running._attempt_with("other", "key", read_plan(plan)[0])[1]


def test_the_digest_of_the_code_follows_its_text_alone(tmp_path):
    (tmp_path / "part").mkdir()
    (tmp_path / "part/a.py").write_bytes(b"RATE = 1\n")
    first = code_digest(tmp_path)
    (tmp_path / "part/a.pyc").write_bytes(b"compiled")
    (tmp_path / "part/a.py").write_bytes(b"RATE = 1\r\n")
    assert code_digest(tmp_path) == first
    (tmp_path / "part/a.py").write_bytes(b"RATE = 2\n")
    assert code_digest(tmp_path) != first


def test_a_run_is_not_charged_for_other_threads(plan, monkeypatch, handful_model):
    def spin():
        while time.thread_time() < 0.2:
            pass

    def wait_for_a_busy_neighbour(*_, **__):
        neighbour = threading.Thread(target=spin)
        neighbour.start()
        neighbour.join()
        return handful_model

    run = read_plan(plan)[0]
    run = run._replace(size=None, test=run.train)
    monkeypatch.setitem(trial.LEARNERS, "semantic", wait_for_a_busy_neighbour)
    assert trial.attempt("key", run)[1]["cpu_seconds"] < 0.2
