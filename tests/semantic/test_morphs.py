"""Morphology from meanings."""

import ccglearn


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
