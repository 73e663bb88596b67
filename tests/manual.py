"""The examples in the manual: `console` blocks are commands, each followed by its output."""

import re
import shlex

from tests.samples import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)


def commands(block):
    """Each command, with the output shown under it."""
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)


def output_of(command, run, folder):
    """Runs `ccglearn ...`, which may end in `| head -N` or `> FILE`."""
    command, _, head = command.partition(" | head -")
    command, _, destination = command.partition(" > ")
    result = run(*shlex.split(command)[1:])
    assert result.exit_code == 0, result.stderr
    if destination:
        (folder / destination).write_text(result.stdout, "utf-8")
        return ""
    return "\n".join(result.stdout.splitlines()[: int(head) if head else None]).strip("\n")


def furnish(folder):
    for name in ("corpora", "grammars"):
        (folder / name).symlink_to(ROOT / name)
