"""Written grammars, side by side with nltk.ccg. Both read one lexicon, in NLTK's format."""

import time
from collections.abc import Iterator

import ccglearn
from benchmarks.measuring import ROOT, Bench, Figure
from ccglearn.grammar.nltk_notation import NOTATION

PEER = ROOT / "benchmarks/peers/nltk_ccg.py"
CLASSES = {
    "NP {WORD}": "Mary John Anna Peter",
    r"NP/N {\P.WORD(P)}": "the this",
    "N {WORD}": "man dog park hill book cat",
    r"N/N {\x.WORD(x)}": "old big red",
    r"S\NP {\x.WORD(x)}": "slept ran",
    r"(S\NP)/NP {\x y.WORD(y,x)}": "saw liked found",
    r"(NP\.NP)/.NP {\x y.WORD(y,x)}": "with near",
    r"((S\NP)\.(S\NP))/.NP {\x P y.WORD(P(y),x)}": "with near",
}


def figures(bench: Bench) -> Iterator[Figure]:
    lines = [":- S, NP, N"]
    for entry, words in CLASSES.items():
        lines += [f"{word} => {entry.replace('WORD', word.lower())}" for word in words.split()]
    (bench.scratch / "model.ccg").write_text("\n".join(lines), "utf-8")
    grammar = ccglearn.load(bench.scratch / "model.ccg")
    drawn = (parse.forms for parse in grammar.sample(45_000, longest=16))
    sentences = list(dict.fromkeys(" ".join(words) for words in drawn if len(words) >= 7))
    bench.run("parse", "--format", "count", sentences[0])  # compiles the kernels
    bench.run("parse", sentences[0])
    grammar.parse(sentences[0]).top(grammar.parse(sentences[0]).count)

    long = "Mary saw the man" + " with the dog" * 12
    began = time.process_time()
    count = grammar.parse(long).count
    counted = time.process_time()
    grammar.parse(long).top(1)
    times = [f"{1000 * spent:.1f} ms" for spent in (counted - began, time.process_time() - counted)]
    yield Figure("40 words", f"{count:,} derivations in {times[0]}; the best in {times[1]}")

    many, few = sentences[:20_000], [each for each in sentences if each.count(" ") < 9][:500]
    ours = bench.run("parse", "--format", "count", lines=many)
    theirs = bench.python(PEER, "count", lines=many)
    _agree(ours.output.split(), theirs.output.split())
    yield _ratio(
        f"counting, {len(many):,} sentences of 7 to 16 words, application", ours.cpu, theirs.cpu
    )

    rules = "composition,crossed,raising,substitution"
    ours = bench.run("parse", "--format", "meaning", "--best", 999, "--rules", rules, lines=few)
    theirs = bench.python(PEER, "meanings", lines=few)
    # No sentence here needs more than application, so that says which meanings are right.
    right = [{parse.term for parse in grammar.parse(sentence)} for sentence in few]
    found = _meanings(theirs.output)
    _agree(_meanings(ours.output), right)
    _agree(list(map(set.intersection, found, right, strict=True)), right)
    yield Figure(
        "sentences given a wrong meaning too",
        "0",
        f"nltk: {sum(map(set.__ne__, found, right, strict=True))}",
    )
    yield _ratio(
        f"every meaning, {len(few):,} sentences of 7 to 9 words, all of nltk's rules",
        ours.cpu,
        theirs.cpu,
    )


def _meanings(output: str) -> list[set]:
    rows = (filter(None, line.split("\t")) for line in output.splitlines())
    return [{ccglearn.parse_term(text, NOTATION) for text in row} for row in rows]


def _agree(ours: list, theirs: list) -> None:
    if differing := sum(mine != other for mine, other in zip(ours, theirs, strict=True)):
        raise AssertionError(f"the parsers disagree on {differing} sentences")


def _ratio(name: str, ours: float, theirs: float) -> Figure:
    return Figure(
        name, f"{ours:.1f} CPU s: {theirs / ours:.0f}× as fast", f"nltk: {theirs:.0f} CPU s"
    )
