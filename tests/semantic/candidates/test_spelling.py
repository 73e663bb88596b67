"""Open values: what training never had is spelled as the corpus spells its own constants."""

import pytest

from ccglearn import train_semantic
from tests.printed import misread

PORTS = [
    "brest",
    "cadiz",
    "genoa",
    "split",
    "varna",
    "malmo",
    "sandy cove",
    "east quay",
    "old dock",
]
NOTES = ["buy more rope", "tide turns early", "mend both sails", "fog ahead", "call harbour master"]
NOTES += ["check our fuel", "gulls everywhere", "paint that hull soon"]


def ferries(port):
    return f"ferries to {port}", f"λx. ferry(x) & to(x, {port.replace(' ', '_')}:pt)"


def cabins(price):
    return f"cabins under {price}", f"λx. cabin(x) & under(x, {price}:eur)"


def note(text):
    return f"jot down {text}", f"jot({text.replace(' ', '_').upper()})"


@pytest.fixture(scope="module")
def travel():
    return train_semantic([*map(ferries, PORTS), *map(cabins, [40, 55, 70, 120, 95, 230])])


@pytest.mark.parametrize(
    "pair",
    [ferries("tunis"), cabins(365), ferries("long reach")],
    ids=["a name", "a number", "several words"],
)
def test_a_new_value_gets_the_type_and_the_joiner_of_its_like(travel, pair):
    assert misread(travel, [pair]) == []
    assert "taken to name something new" in travel.parse(pair[0]).best.notes[0]
    assert not travel.without_repairs().parse(pair[0])


def test_free_text_is_copied_in_the_corpus_s_letter_case():
    model = train_semantic(list(map(note, NOTES)))
    assert misread(model, [note("wind is rising"), note("buy fuel")]) == []


def test_without_spelling_no_constant_is_made_up():
    model = train_semantic(list(map(ferries, PORTS)), without=["spelling"])
    assert not any("tunis" in it.meaning for it in model.parse("ferries to tunis"))
