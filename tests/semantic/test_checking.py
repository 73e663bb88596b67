"""`train --check` foretells what training does."""

from dataclasses import replace
from itertools import count

import pytest

from ccglearn import InputError, Pair, check_pairs, parse_lexicon, parse_term, train_semantic
from ccglearn.semantic import checking
from tests.languages import Language
from tests.samples import HANDFUL, write_pairs

WIDE = "it is everything", " & ".join(f"p{number}(it)" for number in range(25))
FAULTY = [WIDE, ("very " * 300 + "long", "long(it)"), ("gives", "λx λy λz. give(x, y, z)"), WIDE]


def rows(printed):
    found = (line.partition("  ") for line in str(printed).splitlines())
    return {name: value.strip() for name, _, value in found}


@pytest.fixture
def steady_clock(monkeypatch):
    """Each look at it takes a tenth of a second, so the sample is small and always the same."""
    monkeypatch.setattr(checking, "thread_time", count(step=0.1).__next__)


def test_it_lists_the_pairs_that_training_skips_and_writes_nothing(run, tmp_path):
    write_pairs(tmp_path / "pairs.yaml", HANDFUL + FAULTY)
    checked = run("train", "--semantic", "--check", "pairs.yaml", "--online", "--curves", "c.csv")
    assert (checked.exit_code, checked.stderr) == (0, "")
    assert [it.name for it in tmp_path.iterdir()] == ["pairs.yaml"]
    listed = [it for it in checked.stdout.splitlines() if it.startswith("pairs.yaml:")]
    assert [it.split(":")[1] for it in listed] == ["17", "19", "21", "23"]
    warnings = run("train", "--semantic", "pairs.yaml").stderr.splitlines()[:-2]
    assert listed == sorted(it.replace("skipped this pair", "would be skipped") for it in warnings)


def test_it_says_how_the_meanings_are_read(run, tmp_path):
    (tmp_path / "meals.csv").write_text(
        "said,meant\n"
        'Ida eats a pie,"exists(λx. pie(x) & eat(agent=(ida) & theme=(x)))"\n'
        'Ida eats stew,"eat(agent=(ida) & theme=(stew(bean, okra)))"\n',
        "utf-8",
    )
    options = "--columns", "said,meant", "--unordered", "stew"
    found = rows(run("train", "--semantic", "--check", "meals.csv", *options).stdout)
    assert (found["pairs"], found["notation"], found["unordered"]) == ("2", "calls", "stew")
    assert (found["binders"], found["roles"]) == ("exists", "agent=, theme=")
    assert (found["atom N"], found["atom S"]) == ("pie", "eat")
    assert found["atom NP"] == "ida, bean, okra, stew"
    assert found["split"] == "all 2 distinct pairs"


def test_a_seed_entry_names_an_atom():
    seeds = parse_lexicon(r"sings := VP\NP : λx. sing(x)")
    assert check_pairs(HANDFUL, seeds).atoms["VP"] == ["sing"]


def test_it_lists_the_noise_that_training_leaves_out(english_pairs):
    pairs = english_pairs[:150]
    pairs[:10] = [it._replace(meanings=pairs[-n].meanings) for n, it in enumerate(pairs[:10], 1)]
    found = check_pairs(pairs)
    assert found.noise and found.noise == train_semantic(pairs, chains=1, passes=2).distrusted
    assert f"{found.noise[0].place}: would be left out as noise" in str(found)
    assert not check_pairs(pairs, online=True).noise


def test_a_sample_is_owned_up_to_and_the_largest_meaning_is_in_it(steady_clock):
    wide = Pair("it is " * 20, (parse_term("λx λy λz. " + WIDE[1]),))
    found = check_pairs([*Language(is_verb_final=True).corpus(400), wide])
    assert found.split < found.distinct / 4
    assert "Training may skip others too" in rows(found)["split"]
    assert [it.pair for it in found.skipped] == [wide]


def test_more_work_is_foreseen_to_take_longer(steady_clock):
    pairs = Language(is_verb_final=True).corpus(400)
    times = [check_pairs(pairs, **it).seconds for it in ({"online": True}, {"chains": 1}, {})]
    assert check_pairs(pairs[:50]).seconds < times[0] < times[1] < times[2]


@pytest.mark.parametrize(
    ("seconds", "shown"),
    [(0.2, "a few seconds"), (57, "about 60 CPU seconds"), (1300, "about 20 CPU minutes")],
)
def test_the_time_is_given_to_one_figure(seconds, shown):
    assert rows(replace(check_pairs(HANDFUL), seconds=seconds))["training"].startswith(shown)


def test_resuming_counts_the_saved_pairs(handful_model):
    assert check_pairs(HANDFUL[:2], resume=handful_model).pairs == len(HANDFUL) + 2


def test_having_nothing_to_learn_from_is_foretold():
    assert "would fail" in rows(check_pairs(FAULTY[1:2]))["training"]
    with pytest.raises(InputError, match="no pairs"):
        check_pairs([])


def test_only_pairs_are_checked(run):
    result = run("train", "--syntax", "--check", "sentences.txt")
    assert result.exit_code == 2 and "--check does not go with --syntax" in result.stderr
