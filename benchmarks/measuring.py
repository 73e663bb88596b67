"""Running a program as a user would, and measuring what it costs."""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from ccglearn import Pair
from ccglearn.logic.notations.conventions import signature_of
from ccglearn.logic.reduction import rename
from ccglearn.logic.terms import constants

ROOT = Path(__file__).parent.parent


class Figure(NamedTuple):
    name: str
    ours: str
    peer: str = ""


class Run(NamedTuple):
    output: str
    cpu: float
    wall: float
    megabytes: float

    @property
    def cost(self) -> str:
        return f"{self.cpu:.1f} CPU s, {self.megabytes:.0f} MB"


@dataclass(frozen=True)
class Bench:
    data: Path
    scratch: Path
    """Programs run here, so the model of the last `train` is the one that others read."""

    def python(self, *arguments: object, lines: Iterable[str] = ()) -> Run:
        """Run a whole process, with `lines` as its input."""
        with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as notes:
            given.write("".join(f"{line}\n" for line in lines).encode())
            given.seek(0)
            began = time.perf_counter()
            process = subprocess.Popen(
                [sys.executable, *map(str, arguments)],
                stdin=given,
                stdout=output,
                stderr=notes,
                cwd=self.scratch,
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - began
            output.seek(0)
            notes.seek(0)
            if process.returncode:
                raise RuntimeError(f"{arguments} failed:\n{notes.read().decode()}")
            cpu = usage.ru_utime + usage.ru_stime
            return Run(output.read().decode(), cpu, wall, usage.ru_maxrss / 1024)

    def run(self, *arguments: object, lines: Iterable[str] = ()) -> Run:
        return self.python("-m", "ccglearn", *arguments, lines=lines)

    def evaluate(self, *arguments: object) -> Any:
        return json.loads(self.run("evaluate", "--format", "json", *arguments).output)

    def write_pairs(self, name: str, pairs: Iterable[Pair]) -> Path:
        rows = [{"sentence": it.sentence, "meanings": list(map(repr, it.meanings))} for it in pairs]
        (self.scratch / name).write_text(json.dumps(rows, ensure_ascii=False, indent=1), "utf-8")
        return self.scratch / name

    def rate(self, *arguments: object, lines: list[str]) -> float:
        """Lines a CPU second, less the time that one line takes, which is start-up."""
        start_up = min(self.run(*arguments, lines=lines[:1]).cpu for _ in range(2))
        return (len(lines) - 1) / (self.run(*arguments, lines=lines).cpu - start_up)


def spread(shares: Sequence[float]) -> str:
    """The mean over seeds, with the range."""
    return f"{fmean(shares):.1%} ({min(shares):.1%} to {max(shares):.1%})"


def renamed(bench: Bench, *parts: list[Pair]) -> list[Path]:
    """Files of these pairs, in which each constant has a random name, the same in all."""
    names = sorted({it for part in parts for pair in part for it in constants(pair.meanings[0])})
    is_logical = signature_of(
        parts[0][0].notation, (it.meanings[0] for part in parts for it in part)
    ).is_logical
    numbers = random.Random(0).sample(range(len(names)), len(names))
    new = {
        name: f"k{number}"
        for name, number in zip(names, numbers, strict=True)
        if not is_logical(name)
    }
    return [
        bench.write_pairs(
            f"renamed{n}.yaml",
            [it._replace(meanings=(rename(it.meanings[0], new),)) for it in part],
        )
        for n, part in enumerate(parts)
    ]


def distracted(pairs: list[Pair], count: int) -> list[Pair]:
    """Each pair with the meanings of `count` random others among its candidates."""
    generator = random.Random(0)
    groups = ([pair, *generator.sample(pairs, count)] for pair in pairs)
    return [
        group[0]._replace(
            meanings=tuple(it.meanings[0] for it in generator.sample(group, len(group)))
        )
        for group in groups
    ]
