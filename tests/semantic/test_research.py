"""Noise, confidence, resuming and learning curves."""

import csv
import random

import ccglearn
from ccglearn.semantic.induction.noise import find_noise
from tests.samples import ENGLISH, HANDFUL, write_pairs


def test_wrong_meanings_are_distrusted_and_cost_little(english_pairs):
    generator = random.Random(0)
    noisy = [
        pair._replace(meanings=generator.choice(english_pairs).meanings, kind="wrong")
        if n % 10 == 0
        else pair
        for n, pair in enumerate(english_pairs)
    ]
    model = ccglearn.train_semantic(noisy, chains=2)
    kinds = [pair.kind for pair in model.distrusted]
    assert kinds.count("wrong") >= 30 and kinds.count("") == 0
    assert ccglearn.evaluate(model, ENGLISH / "test.yaml").accuracy >= 0.95


def test_a_guess_is_less_sure_and_can_be_withheld(english_model):
    sure, unsure = (
        english_model.parse(it).best.confidence for it in ("Mary likes Peter", "zig zag zog")
    )
    assert 0 < unsure < sure < 1
    assert not ccglearn.answer(english_model, "zig zag zog", min_confidence=sure).parses
    assert len(ccglearn.answer(english_model, "Mary likes Peter", 5, sure).parses) == 1
    table = ccglearn.evaluate(english_model, ENGLISH / "test.yaml").trade_off()
    assert table[0]["recall"] > table[-1]["recall"]
    assert table[0]["precision"] <= table[-1]["precision"]


def test_online_two_halves_give_what_the_whole_gives(run, tmp_path):
    for name, pairs in (("a", HANDFUL[:4]), ("b", HANDFUL[4:]), ("all", HANDFUL)):
        write_pairs(tmp_path / f"{name}.yaml", pairs)
    run("train", "--semantic", "--online", "all.yaml", "-m", "whole.ccg")
    run("train", "--semantic", "--online", "a.yaml")
    run("train", "--semantic", "--resume", "b.yaml")
    assert (tmp_path / "model.ccg").read_bytes() == (tmp_path / "whole.ccg").read_bytes()


def test_curves_test_each_file_first_and_change_nothing(run, tmp_path):
    files = [
        write_pairs(tmp_path / "a.yaml", HANDFUL),
        write_pairs(tmp_path / "b.yaml", HANDFUL[:6]),
    ]
    run("train", "--semantic", "--online", *files, "-m", "plain.ccg")
    run(
        "train",
        "--semantic",
        "--online",
        *files,
        "--curves",
        "c.csv",
        "--watch",
        "Mary",
        "--object-first",
    )
    assert (tmp_path / "model.ccg").read_bytes() == (tmp_path / "plain.ccg").read_bytes()
    rows = list(csv.DictReader((tmp_path / "c.csv").read_text("utf-8").splitlines()))
    tested = [row for row in rows if row["measure"] == "exact match"]
    assert [(row["pairs"], row["file"], row["value"]) for row in tested] == [
        ("8", str(files[1]), "1.0")
    ]
    last = {row["item"]: float(row["value"]) for row in rows if row["pairs"] == "14"}
    assert last["SVO"] > 0.4 and last["Mary := NP : mary"] > 0.8


def test_a_word_heard_once_and_alone_is_never_distrusted(english_pairs):
    model = ccglearn.train_semantic([*english_pairs, ("hops", "λx. hop(x)")], chains=1)
    assert model.parse("Mary hops").best.notes == ()


def test_an_unseen_form_is_understood_from_its_stem(tmp_path):
    generator = random.Random(0)
    stems = ["".join(generator.choices("bdgklmnrst", k=2)).replace("", "a") for _ in range(60)]
    stems, endings = sorted(set(stems)), ["", "lim", "sun", "dik", "yor"]
    pairs = [
        (f"{name} {stem}{ending}", f"v{number}({name})")
        for number, stem in enumerate(stems)
        for ending, name in zip(
            endings[: 5 - (number == 0)], ["x", "y", "z", "x", "y"], strict=False
        )
    ]
    ccglearn.save(ccglearn.train_semantic(pairs, chains=1), tmp_path / "model.ccg")
    best = ccglearn.load(tmp_path / "model.ccg").parse(f"z {stems[0]}yor").best
    assert best.meaning == "v0(z)"
    assert f"a form of '{stems[0]}'" in best.notes[0]


def test_a_clean_corpus_keeps_its_odd_pair():
    sentences = [[f"name{n % 7}", f"verb{n % 5}"] for n in range(350)]
    meanings = [[f"thing{n % 7}", f"act{n % 5}"] for n in range(350)]
    meanings[0] = meanings[1]
    assert not find_noise(sentences, meanings).any()
    meanings[:20] = meanings[1:21]
    assert find_noise(sentences, meanings).nonzero()[0].tolist() == list(range(20))


def test_a_missing_final_mark_is_supplied():
    names, states = ["Ada", "Ben", "Cem", "Dua"], ["calm", "tall", "late"]
    pairs = [(f"{name} is {it}.", f"{it}({name})") for name in names for it in states]
    pairs += [(f"is {name} {it}?", f"q({it}({name}))") for name in names for it in states]
    model = ccglearn.train_semantic(pairs, chains=2)
    asked, told = model.parse("is Ada late").best, model.parse("Ben is calm").best
    assert (asked.meaning, asked.notes) == ("q(late(Ada))", ("a final '?' was supplied",))
    assert (told.meaning, told.notes) == ("calm(Ben)", ("a final '.' was supplied",))
    assert model.parse("Ben is calm.").best.notes == ()
