"""Words that training never met."""

import random

import ccglearn


def test_an_unknown_verb_may_spell_a_new_constant(handful_model):
    parses = handful_model.parse("Mary dances")
    assert "'dances' is unknown" in " ".join(parses.best.notes)
    assert "dance(mary)" in [parse.meaning for parse in parses.top(10)]


def test_an_unknown_word_is_not_taken_for_a_known_name(english):
    assert english.parse("Mary likes zoe").best.meaning == "like(zoe, mary)"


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
    assert f"read like '{stems[0]}" in best.notes[0]
