"""A made-up language with harmony, prefixes, a separate word, umlaut and two declensions."""

import random
from itertools import product

import pytest

import ccglearn

FRONT = str.maketrans("aou", "eöü")
CELLS = list(product(["SG", "PL"], ["NOM", "DAT", "ABL"], ["", "PSS1", "PSS2"], ["", "NEG"]))


def form_of(lemma, number, case, possessor, polarity):
    """A lemma in -x drops it, and fronts its last vowel for the plural."""
    stem = lemma.removesuffix("x")
    harmonic = (lambda it: it.translate(FRONT)) if stem[-2] in "eöü" else str
    plural = "" if number == "SG" else harmonic("lar")
    if plural and stem != lemma:
        stem, plural = stem[:-2] + stem[-2:].translate(FRONT), "ik"
        harmonic = lambda it: it.translate(FRONT)  # noqa: E731
    before = {"": "", "NEG": "ei "}[polarity] + {"": "", "PSS1": "shi", "PSS2": "ni"}[possessor]
    return before + stem + plural + harmonic({"NOM": "", "DAT": "ga", "ABL": "don"}[case])


def rows_of(lemmas):
    return [
        (lemma, form_of(lemma, *cell), ";".join(filter(None, ("N", *cell))))
        for lemma, cell in product(lemmas, CELLS)
    ]


@pytest.fixture(scope="package")
def language():
    """Rows to learn from, the other rows of their lemmas, and those of new lemmas."""
    draw, lemmas = random.Random(0), set()
    while len(lemmas) < 110:
        vowels = draw.choice(["aou", "aou", "eöü"])
        letters = [draw.choice(it) for it in ("bdfkpstv", vowels, "bdfmpstv", vowels, "mpst")]
        lemmas.add("".join(letters) + "x" * (vowels == "aou" and draw.random() < 0.4))
    lemmas = draw.sample(sorted(lemmas), len(lemmas))
    rows = draw.sample(rows_of(lemmas[:100]), 100 * len(CELLS))
    known = {lemma for lemma, _, _ in rows[:700]}
    return rows[:700], [it for it in rows[700:1200] if it[0] in known], rows_of(lemmas[100:])


@pytest.fixture(scope="package")
def table(language, tmp_path_factory):
    path = tmp_path_factory.mktemp("table") / "table.tsv"
    path.write_text("".join("\t".join(row) + "\n" for row in language[0]), "utf-8")
    return path


@pytest.fixture(scope="package")
def model(table):
    return ccglearn.train_semantic(table)
