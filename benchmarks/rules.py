"""Whether a learned lexicon gains from composition and type raising, on held-out training pairs."""

from collections.abc import Iterator

import ccglearn
from benchmarks.measuring import Bench, Figure

RULES = ("application", "composition", "composition,crossed", "composition,type-raising")
LONGEST = 7
"""Words. With raising, the charts of longer sentences take minutes."""


def figures(bench: Bench) -> Iterator[Figure]:
    for folder, name in (("geo880", "train.ccg"), ("geo880-funql", "train.yaml")):
        pairs = ccglearn.read_pairs(bench.data / folder / name)
        training = bench.write_pairs("train.yaml", [it for n, it in enumerate(pairs) if n % 3])
        short = [it for it in pairs[::3] if len(it.sentence.split()) <= LONGEST]
        held_out = bench.write_pairs("held-out.yaml", short)
        bench.run("train", "--semantic", training, "--lexicon", bench.data / folder / "names.lex")
        # The lexicon alone ranks, since the ranking model knows only application.
        (bench.scratch / "learned.lex").write_text(bench.run("inspect").output, "utf-8")
        for rules in RULES:
            scores = bench.evaluate(held_out, "-m", "learned.lex", "--rules", rules, "--best", 20)
            shares = f"{scores['exact_match']:.1%}, {scores['among_20']:.1%}"
            yield Figure(f"{folder}, {len(short)} short sentences, {rules}", shares)
