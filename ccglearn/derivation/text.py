"""Derivations drawn in plain text, as the slides draw them."""

from typing import NamedTuple

from rich.cells import cell_len

from ccglearn.derivation.tree import Derivation
from ccglearn.logic.notation import Notation

GAP = 2


class _Block(NamedTuple):
    lines: list[str]
    width: int


def draw_text(derivation: Derivation, notation: Notation) -> str:
    """The words in a row, and under them a line and a result for each step."""
    return "\n".join(line.rstrip() for line in _block(derivation, notation).lines)


def label(step: Derivation, notation: Notation) -> str:
    meaning = "" if step.meaning is None else f" : {notation.show(step.meaning)}"
    return f"{step.category}{meaning}"


def _block(step: Derivation, notation: Notation) -> _Block:
    if step.entry:
        above = _Block([step.entry.form], cell_len(step.entry.form))
    else:
        above = _side_by_side([_block(child, notation) for child in step.children])
    result = label(step, notation)
    symbol = step.rule.symbol if step.rule else ""
    width = max(above.width, cell_len(result), len(symbol) + 1)
    lines = [*above.lines, symbol.rjust(width, "-"), result]
    return _Block([_centred(line, width) for line in lines], width)


def _side_by_side(blocks: list[_Block]) -> _Block:
    height = max(len(block.lines) for block in blocks)
    columns = [block.lines + [" " * block.width] * (height - len(block.lines)) for block in blocks]
    lines = [(" " * GAP).join(row) for row in zip(*columns, strict=True)]
    return _Block(lines, sum(block.width + GAP for block in blocks) - GAP)


def _centred(text: str, width: int) -> str:
    spare = width - cell_len(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)
