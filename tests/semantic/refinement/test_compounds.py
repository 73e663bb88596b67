import ccglearn
from tests.printed import entries

PLACES = ["avalon", "brill", "corin", "dunmore", "elstow", "farley"]
MEASURES = {"crowd": "people", "acreage": "area", "altitude": "height"}
PAIRS = [
    *((f"{word} of {it}", f"{name}({it})") for it in PLACES for word, name in MEASURES.items()),
    *((f"density of {it}", f"density({it})") for it in PLACES),
    *((f"crowd density of {it}", f"density({it})") for it in PLACES[:2]),
]


def test_a_content_word_that_adds_nothing_joins_its_neighbour():
    model = ccglearn.train_semantic(PAIRS)
    (compound,), (alone,) = entries(model, "crowd density"), entries(model, "crowd")
    assert "density(x)" in compound and "people(x)" in alone
    best = model.parse("crowd density of farley").best
    assert (best.meaning, best.notes) == ("density(farley)", ())
    assert not model.judge("crowd altitude of farley")


def test_otherwise_it_could_vanish_from_any_sentence():
    model = ccglearn.train_semantic(PAIRS, without=("compounds",))
    assert model.judge("crowd altitude of farley")
