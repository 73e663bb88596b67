"""Morphology from meanings."""

from itertools import islice

import ccglearn

TABLE = [
    (stem, stem + ending, f"N;{tags}")
    for stem in ("ev", "el", "kedi", "tren", "deniz", "defter")
    for ending, tags in (
        ("ler", "NOM;PL"),
        ("de", "LOC;SG"),
        ("leri", "ACC;PL"),
        ("leri", "PL;PSS3S"),
    )
]


def test_the_slides_example():
    traces, seeds = [], ccglearn.parse_lexicon("adam := N : man")
    pair = ("a-dam-lar", "plural(man)", "N_plu")
    model = ccglearn.train_semantic(
        [pair], seeds, units="syllables", online=True, trace=traces.append
    )
    stem, plural = ":= N : man", ": λx. plural(x)"
    shown = [
        [f"adam {stem}", rf"lar := N[plu]\N {plural}"],
        [f"adam := N[plu]/N {plural}", f"lar {stem}"],
        [f"a {stem}", rf"damlar := N[plu]\N {plural}"],
        [f"a := N[plu]/N {plural}", f"damlar {stem}"],
    ]
    parses = [list(map(repr, entries)) for entries in islice(traces[0].parses(), 20)]
    assert parses[0] == shown[0]
    assert all(parse in parses for parse in shown)
    (adam, raised), (lar, _) = traces[0].changes()
    assert [repr(adam), repr(lar)] == shown[0]
    assert raised > adam.weight
    assert model.segment("a-dam-lar") == ["adam", "lar"]


def test_a_unimorph_table_gives_new_lemmas_and_keeps_ambiguity(tmp_path):
    (tmp_path / "table.tsv").write_text("\n".join(map("\t".join, TABLE)), "utf-8")
    model = ccglearn.train_semantic(tmp_path / "table.tsv")
    assert model.segment("Evleri") == ["Ev", "leri"]
    assert {each.meaning for each in model.parse("evleri").top(2)} == {
        "ACC+PL(ev:N)",
        "PL+PSS3S(ev:N)",
    }
    assert model.parse("kalemde").best.meaning == "LOC+SG(kalem:N)"
    assert ccglearn.evaluate(model, tmp_path / "table.tsv").figures()["among_4"] == 1
