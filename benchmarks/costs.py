"""Every command and its API call, on a small input, a usual one and ten times the usual.

The inputs are sampled from the English fragment, on which nothing was tuned, or are from the long
Turkish list. Each cell is CPU seconds for the command, then for the API, and the command's
megabytes.
"""

import shlex
from collections.abc import Iterator

import ccglearn
from benchmarks.measuring import ROOT, Bench, Figure

USUAL = 100
WORDS_A_SENTENCE = 20
_EACH = "m = c.load('{}'); [m.{} for s in open('{}').read().splitlines()]"
# The command, the file on its standard input, and the same through the API.
JOBS = [
    ("train --semantic pairs.yaml", "", "c.train_semantic('pairs.yaml')"),
    ("train --morphology words.txt -m m.ccg", "", "c.train_morphology('words.txt')"),
    ("train --syntax text.txt -m s.ccg", "", "c.train_syntax('text.txt')"),
    ("train --constructions text.txt -m c.ccg", "", "c.train_constructions('text.txt')"),
    ("parse", "text.txt", _EACH.format("model.ccg", "parse(s).best.__repr__()", "text.txt")),
    ("parse -m c.ccg", "text.txt", _EACH.format("c.ccg", "analyse(s)", "text.txt")),
    (
        "segment -m m.ccg",
        "words.txt",
        "c.load('m.ccg').segment_all(open('words.txt').read().split())",
    ),
    ("judge", "text.txt", _EACH.format("model.ccg", "judge(s)", "text.txt")),
    ("generate", "meanings.txt", _EACH.format("model.ccg", "generate(s)", "meanings.txt")),
    ("evaluate pairs.yaml", "", "c.evaluate(c.load('model.ccg'), 'pairs.yaml')"),
    ("inspect", "", "list(c.inspect(c.load('model.ccg')))"),
    ("report", "", "c.report_page(c.load('model.ccg'))"),
    ("experiment plan.yaml", "", "c.run_experiment('plan.yaml', 'elsewhere')"),
]
PLAN = "a: {learner: constructions, train: text.txt, test: text.txt, seeds: [0, 1]}"


def figures(bench: Bench) -> Iterator[Figure]:
    grammar = ccglearn.load(ROOT / "grammars/english.lex", rules="application")
    words = (bench.data / "morphology/tur-98k.words").read_text("utf-8").split()[::4]
    cells: dict[str, list[str]] = {command: [] for command, *_ in JOBS}
    for round_, size in enumerate((9, 10, USUAL, 10 * USUAL)):  # the first compiles the kernels
        drawn = grammar.sample(size)
        for name, lines in {
            "pairs.yaml": ccglearn.sample_lines(grammar, drawn),
            "text.txt": map(grammar.sentence, drawn),
            "meanings.txt": (parse.meaning for parse in drawn),
            "words.txt": words[: WORDS_A_SENTENCE * size],
            "plan.yaml": [PLAN],
        }.items():
            ccglearn.write_lines(bench.scratch / name, lines)
        for command, given, call in JOBS:
            lines = (bench.scratch / given).read_text("utf-8").splitlines() if given else []
            run = bench.run(*shlex.split(command), lines=lines)
            if round_:
                api = bench.python("-c", f"import ccglearn as c; {call}")
                cells[command].append(f"{run.cpu:.1f}, {api.cpu:.1f} s, {run.megabytes:.0f} MB")
    yield from (Figure(f"`{command}`", " → ".join(each)) for command, each in cells.items())
