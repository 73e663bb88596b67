"""Morphology from raw words, side by side with Morfessor Baseline."""

from collections.abc import Iterator

from benchmarks.measuring import ROOT, Bench, Figure
from ccglearn.io.segmentations import read_segmentations


def figures(bench: Bench) -> Iterator[Figure]:
    folder, small = bench.data / "morphology", ROOT / "corpora/turkish"
    bench.run("train", "--morphology", small / "words.txt", "--labelled", small / "dev.gold")
    lines = (folder / "tur.words").read_text("utf-8").splitlines()
    listed = {line.split()[1] for line in lines}
    unseen = [
        it for it in (folder / "tur-98k.words").read_text("utf-8").split() if it not in listed
    ]
    gold = folder / "tur.test.gold"
    tested = read_segmentations(gold)

    def score(words: object, *options: object, gold: object = gold) -> tuple[str, str]:
        run = bench.run("train", "--morphology", words, *options)
        return f"{100 * bench.evaluate(gold)['f1']:.1f}", run.cost

    ours, cost = score(folder / "tur.words")
    rate = bench.rate("segment", lines=unseen * 5)
    peer = bench.python(
        ROOT / "benchmarks/peers/morfessor_baseline.py",
        folder / "tur.words",
        lines=[*tested, *unseen],
    )
    seconds, peer_rate, *cut = peer.output.splitlines()
    (bench.scratch / "theirs").write_text("\n".join(cut), "utf-8")
    theirs = bench.evaluate(gold, "--predictions", "theirs")["f1"]
    yield Figure("Turkish", ours, f"Morfessor: {100 * theirs:.1f}")
    yield Figure("training on its 52K words", cost, f"Morfessor: {float(seconds):.0f} CPU s")
    yield Figure(
        "segmenting unseen words", f"{rate:,.0f} words/s", f"Morfessor: {float(peer_rate):,.0f}"
    )
    for name, code, recorded in (("Finnish", "fin", 64.0), ("English", "eng", 77.7)):
        ours, _ = score(folder / f"{code}.words", gold=folder / f"{code}.test.gold")
        yield Figure(name, ours, f"Morfessor, recorded: {recorded}")
    rest = [line for line in lines if line.split()[1] not in tested]
    (bench.scratch / "rest.words").write_text("\n".join(rest), "utf-8")
    yield Figure("Turkish, with the test words left out", score("rest.words")[0])
    labelled, _ = score(folder / "tur.words", "--labelled", folder / "tur.dev.gold")
    yield Figure("Turkish, with 1,000 labels", labelled, "Morfessor, recorded: 86.0")
    yield Figure("training on 98K words", score(folder / "tur-98k.words")[1])
