"""Morphology from meanings."""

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
    picked = ["adam := N : man", r"lar := N[plu]\N : λx. plural(x)"]
    (trace,) = traces
    assert list(map(repr, trace.parses[0])) == picked and len(trace.parses) > 1
    assert {repr(entry): count for entry, count in trace.updates} == dict.fromkeys(picked, 1)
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
