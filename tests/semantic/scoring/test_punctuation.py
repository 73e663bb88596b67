import ccglearn

NAMES, STATES = ["Ada", "Ben", "Cem", "Dua"], ["calm", "tall", "late"]


def test_a_missing_final_mark_is_supplied():
    pairs = [(f"{name} is {it}.", f"{it}({name})") for name in NAMES for it in STATES]
    pairs += [(f"is {name} {it}?", f"q({it}({name}))") for name in NAMES for it in STATES]
    model = ccglearn.train_semantic(pairs, chains=2)
    asked, told = model.parse("is Ada late").best, model.parse("Ben is calm").best
    assert (asked.meaning, asked.notes) == ("q(late(Ada))", ("a final '?' was supplied",))
    assert (told.meaning, told.notes) == ("calm(Ben)", ("a final '.' was supplied",))
    assert model.parse("Ben is calm.").best.notes == ()
    assert not any(it.notes for it in model.without_repairs().parse("is Ada late"))


def test_none_is_supplied_where_training_often_had_none():
    pairs = [
        (f"{name} is {it}{'.' * (it == 'calm')}", f"{it}({name})")
        for name in NAMES
        for it in STATES
    ]
    assert ccglearn.train_semantic(pairs, chains=2).parse("Ben is tall").best.notes == ()
