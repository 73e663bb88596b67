"""Running a program as a user would, and measuring what it costs."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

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

    def rate(self, *arguments: object, lines: list[str]) -> float:
        """Lines a CPU second, less the time that one line takes, which is start-up."""
        start_up = min(self.run(*arguments, lines=lines[:1]).cpu for _ in range(2))
        return (len(lines) - 1) / (self.run(*arguments, lines=lines).cpu - start_up)
