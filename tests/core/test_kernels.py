"""Kernels give the same answers from the cache, freshly compiled, and not compiled at all."""

import importlib
import os
import subprocess
import sys

import pytest

from tests.samples import LIKES

HEADER = "from typing import NamedTuple\nfrom ccglearn.core.numeric import kernel\n"
SOURCES = {
    "toy_far": "RATE = 2\nUNUSED = 0\nclass Span(NamedTuple):\n    start: int; end: int\n",
    "toy_near": "import numpy as np, toy_far\n@kernel\ndef scale(x):\n"
    "    return len(np.zeros(x + 5)[5:]) * toy_far.RATE + 1\n",
    "toy_top": "from toy_near import scale\n@kernel\ndef top(span):\n    return scale(span.end)\n",
}


def test_a_kernel_is_compiled_again_only_if_something_in_it_changed(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    sources = dict(SOURCES)

    def after_editing(old, new):
        """The kernel's answer, and whether its code came from the cache."""
        for name in sources:
            sources[name] = sources[name].replace(old, new)
            (tmp_path / f"{name}.py").write_text(HEADER + sources[name])
            sys.modules.pop(name, None)
        importlib.invalidate_caches()
        far, _, top = map(importlib.import_module, sources)
        return top.top(far.Span(start=5, end=10)), bool(top.top.stats.cache_hits)

    assert after_editing("", "") == (21, False)
    assert after_editing("UNUSED = 0", "UNUSED = 1") == (21, True)
    assert after_editing("+ 1", "+ 3") == (23, False)
    assert after_editing("RATE = 2", "RATE = 4") == (43, False)
    assert after_editing("start: int; end: int", "end: int; start: int") == (43, False)
    assert after_editing("[5:]", "[6:]") == (39, False)


SHARED_KERNELS = """
import numpy as np
from ccglearn.core.numeric import PairTable, draw, find, ints, mix

print([int(mix(a, b)) for a in (0, 7, 2**30 - 1, np.int64(2**29)) for b in (-5, 1, 2**30 - 1)])
random = ints([12345])
print([int(draw(np.array([1.0, 0.0, 2.0, 4.0]), 4, random)) for _ in range(20)], random)
table, firsts = PairTable(), ints(range(0, 2**30, 2**20))
table.add(firsts, firsts // 3, 1.5)
print(table.keys.tolist(), table.get(firsts, firsts // 3).sum(), int(find(table.keys, 2**30, 9)))
"""
PARSING = f"""
import ccglearn
parses = ccglearn.load({str(LIKES)!r}).parse("Mary likes Peter")
print(parses.best, parses.count)
ambiguous = ccglearn.Grammar(ccglearn.parse_lexicon("a := S\\na := S/S\\na := S/S/S"))
print(ambiguous.parse("a " * 45).count)  # more than a float can count
"""


@pytest.mark.parametrize("script", [SHARED_KERNELS, PARSING], ids=["numeric", "parsing"])
def test_with_the_compiler_off_the_answers_are_the_same(script, capsys):
    exec(script, {})
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.stdout, done.stderr) == (capsys.readouterr().out, "")


def test_a_command_says_once_that_it_compiles_and_only_if_it_does(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "CCGLEARN_COMPILE_QUIETLY": ""}
    command = [sys.executable, "-m", "ccglearn", "judge", "-m", LIKES, "Mary likes Peter"]
    first, second = (
        subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
        for _ in range(2)
    )
    assert [line.split()[0] for line in first.stderr.splitlines()] == ["Compiling"]
    assert (second.stdout, second.stderr) == (first.stdout, "")


def test_parsing_with_kept_kernels_imports_no_learner_and_no_other_task(handful_file):
    script = (
        f"import ccglearn, sys; ccglearn.load({str(handful_file)!r}).parse('Mary sleeps').best;"
        "print(*sys.modules)"
    )
    for _ in range(2):  # the first may have to compile
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    unused = "semantic.training", "evaluation", "inflection", "syntax", "constructions"
    unwanted = {"scipy.linalg", "scipy.sparse", *(f"ccglearn.{it}" for it in unused)}
    assert not unwanted & set(done.stdout.decode().split())
