"""The learned grammar as it prints: whether it parses, judges and generates with no other help."""

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import ccglearn
from benchmarks.measuring import Bench, Figure
from ccglearn.logic.terms import constants
from ccglearn.parsing.parser import MeaningParser
from ccglearn.semantic.templates import plain

SEEDS = range(5)
SURE = 0.8
FUNCTION_WORDS = {"the", "what", "which", "is", "are"}
CONTENT_WORDS = {
    *("largest", "biggest", "smallest", "highest", "lowest", "longest", "shortest", "major"),
    *("population", "populations", "people", "density", "area", "length", "elevation", "capital"),
    *("border", "borders", "bordering", "river", "rivers", "state", "states", "city", "cities"),
    *("point", "mountain", "lakes"),
}
LOGICAL_CONSTANTS = {"the", "exists", "equals:t"}
VERBS = {"border", "run", "flow"}


def figures(bench: Bench) -> Iterator[Figure]:
    for language in ("svo", "sov", "scrambling"):
        yield from _means(_made_up(bench, bench.data / "made-up" / language, it) for it in SEEDS)
    yield from _means(_inflected(bench, bench.data / "made-up/suffixing", it) for it in SEEDS)
    yield from _means(_geo880(bench, bench.data / "geo880", it) for it in SEEDS)


def _means(runs: Iterator[dict[str, float]]) -> Iterator[Figure]:
    values = defaultdict(list)
    for run in runs:
        for name, value in run.items():
            values[name].append(value)
    for name, each in values.items():
        yield Figure(name, f"{fmean(each):.1f} ({min(each):.1f} to {max(each):.1f})")


def _printed(bench: Bench, *options: object) -> tuple[MeaningParser, ccglearn.Grammar]:
    """A model, and the grammar that is read back from what `inspect` prints of it."""
    bench.run("train", "--semantic", *options)
    (bench.scratch / "printed.lex").write_text(bench.run("inspect").output, "utf-8")
    return ccglearn.load(bench.scratch / "model.ccg"), ccglearn.load(bench.scratch / "printed.lex")


def _made_up(bench: Bench, folder: Path, seed: int) -> dict[str, float]:
    _, grammar = _printed(bench, folder / "train.yaml", "--seed", seed)
    pairs, generator = ccglearn.read_pairs(folder / "test.tsv"), random.Random(0)
    kinds = defaultdict(list)
    for pair in pairs:
        kinds[pair.kind].append(_parses(grammar, pair.sentence, pair))
    adjectives = {it.form for it in grammar.lexicon if _is_adjective(it)}
    short = [_less_a_word(it.sentence, {*adjectives, "?"}, generator) for it in pairs]
    found = {
        "% parsed, of the worst kind": 100 * min(map(fmean, kinds.values())),
        "entries a word": len(grammar.lexicon) / len(grammar.lexicon.by_form),
        "% accepted": 100 * fmean(bool(grammar.judge(it.sentence)) for it in pairs),
        "% rejected with a word missing": 100 * fmean(not grammar.judge(it) for it in short),
    }
    if folder.name != "scrambling":
        fixed = (it for it in pairs if it.kind != "unheard orders" and " and " not in it.sentence)
        found["% generated"] = 100 * fmean(_say(grammar, it) == it.sentence for it in fixed)
    return {f"{folder.name}: {name}": value for name, value in found.items()}


def _inflected(bench: Bench, folder: Path, seed: int) -> dict[str, float]:
    _, grammar = _printed(bench, folder / "train.yaml", "--units", "letters", "--seed", seed)
    pairs = ccglearn.read_pairs(folder / "test.yaml")
    found = {
        "% parsed": 100 * fmean(_parses(grammar, it.sentence, it) for it in pairs),
        "% generated": 100 * fmean(_say(grammar, it) == it.sentence for it in pairs),
        "entries, for 126 morphs": len(grammar.lexicon),
    }
    return {f"{folder.name}: {name}": value for name, value in found.items()}


def _geo880(bench: Bench, folder: Path, seed: int) -> dict[str, float]:
    names = folder / "names.lex"
    model, grammar = _printed(bench, folder / "train.ccg", "--lexicon", names, "--seed", seed)
    pairs, listed = ccglearn.read_pairs(folder / "test.ccg"), ccglearn.read_lexicon(names).by_form
    generator, sentences = random.Random(0), [it.sentence.split() for it in pairs]
    shuffled = [generator.sample(it, len(it)) for it in sentences if len(it) >= 7]
    adverbs = [
        [*words[:place], adverb, *words[place:]]
        for words in sentences
        for place in [n for n, it in enumerate(words) if it in VERBS][:1]
        for adverb in ("never", "hardly")
    ]
    said = [(sentence, it) for it in pairs if (sentence := _say(model, it))]
    found = {
        "% right": 100 * fmean(_parses(model, it.sentence, it) for it in pairs),
        "% right by the lexicon alone": 100
        * fmean(_parses(grammar, it.sentence, it) for it in pairs),
        "learned entries": sum(it.form not in listed for it in grammar.lexicon)
        + len(grammar.lexicon.type_changes),
        "entries with a constant on the wrong word": sum(map(_is_misplaced, grammar.lexicon)),
        "% of shuffled questions answered surely": _sure(model, shuffled),
        "% of those with an unknown adverb": _sure(model, adverbs),
        "% of real ones": _sure(model, sentences),
        "% of meanings that get a sentence": 100 * len(said) / len(pairs),
        "% of those that parse back": 100 * fmean(_parses(model, *it) for it in said),
    }
    return {f"Geo880: {name}": value for name, value in found.items()}


def _parses(parser: MeaningParser, sentence: str, pair: ccglearn.Pair) -> bool:
    best = parser.parse(sentence).best
    return best is not None and best.term == pair.meanings[0]


def _say(grammar: MeaningParser, pair: ccglearn.Pair) -> str:
    try:
        return "".join(map(grammar.sentence, grammar.generate(pair.meanings[0])))
    except ccglearn.InputError:  # past the limit of the search
        return ""


def _sure(model: MeaningParser, sentences: list[list[str]]) -> float:
    parses = (model.parse(" ".join(words)).best for words in sentences)
    return 100 * fmean(it is not None and it.is_surer_than(SURE) for it in parses)


def _less_a_word(sentence: str, optional: set[str], generator: random.Random) -> str:
    words = sentence.split()
    del words[generator.choice([n for n, it in enumerate(words) if it not in optional])]
    return " ".join(words)


def _is_adjective(entry: ccglearn.Entry) -> bool:
    return bool(constants(entry.meaning)) and str(plain(entry.category)) in ("N/N", "N\\N")


def _is_misplaced(entry: ccglearn.Entry) -> bool:
    has_content = bool(set(constants(entry.meaning)) - LOGICAL_CONSTANTS)
    return entry.form in (FUNCTION_WORDS if has_content else CONTENT_WORDS)
