"""Child-directed speech. A score on Adam is for test sentences that training never heard."""

import csv
from collections.abc import Iterator

import ccglearn
from benchmarks.measuring import Bench, Figure, distracted, renamed

KNOWN = "unheard, of known words"


def figures(bench: Bench) -> Iterator[Figure]:
    bench.run(
        "train",
        "--semantic",
        "--online",
        *sorted((bench.data / "eve").glob("*.txt")),
        "--curves",
        "eve.csv",
    )
    rows = csv.DictReader((bench.scratch / "eve.csv").read_text("utf-8").splitlines())
    shares = (f"{100 * float(row['value']):.0f}" for row in rows if row["item"] == "all")
    yield Figure(
        "Eve, online: % right in recordings 2 to 20, before learning from each", " ".join(shares)
    )

    train, test = bench.data / "adam/train.txt", bench.data / "adam/test.txt"
    run = bench.run("train", "--semantic", train)
    scores = bench.evaluate(test)["groups"]
    yield Figure(
        "Adam", f"{scores['unheard']:.1%} ({run.cost})", "a published learner, on 338: 19.6%"
    )
    pairs = ccglearn.read_pairs(train)
    files = renamed(bench, pairs, ccglearn.read_pairs(test))
    bench.run("train", "--semantic", files[0])
    shares = f"{scores[KNOWN]:.1%}, {bench.evaluate(files[1])['groups'][KNOWN]:.1%}"
    yield Figure("those of known words: as given, and with the constants renamed", shares)
    run = bench.run("train", "--semantic", "--online", train)
    share = bench.evaluate(test)["groups"]["unheard"]
    online = f"{share:.1%}, at {len(pairs) / run.cpu:.0f} utterances/s"
    yield Figure("Adam, `--online`", online, "the same learner: 2.7/s")
    for count in (0, 2, 4, 6):
        bench.run(
            "train", "--semantic", bench.write_pairs("noisy.yaml", distracted(pairs[-2000:], count))
        )
        share = bench.evaluate(test)["groups"]["unheard"]
        yield Figure(f"Adam's last 2,000 utterances, with {count} distractors", f"{share:.1%}")
