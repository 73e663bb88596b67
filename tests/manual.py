"""The examples in the manual: `console` blocks are commands, each followed by its output."""

import os
import re
import shlex
import subprocess
import sys

from tests.samples import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)


def commands(block):
    """Each command, with the output shown under it."""
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)


def output_of(command, folder):
    """Runs `ccglearn ...`, which may end in `| head -N` or `> FILE`, in a new process."""
    command, _, head = command.partition(" | head -")
    command, _, destination = command.partition(" > ")
    result = subprocess.run(
        [sys.executable, "-m", *shlex.split(command)],
        cwd=folder,
        env={name: value for name, value in os.environ.items() if name != "COLUMNS"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    if destination:
        (folder / destination).write_text(result.stdout, "utf-8")
        return ""
    return "\n".join(result.stdout.splitlines()[: int(head) if head else None]).strip("\n")


def check(text, folder):
    """Runs a page's commands in order. Each must print just what the page shows under it."""
    for block in BLOCK.findall(text):
        for command, shown in commands(block):
            expected, printed = shown.strip("\n"), output_of(command, folder)
            assert printed == expected, f"$ {command}\n{printed}\n\nThe page shows:\n{expected}"


def furnish(folder):
    for name in ("corpora", "grammars"):
        (folder / name).symlink_to(ROOT / name)
