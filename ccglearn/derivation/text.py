"""Derivations drawn in plain text, as the slides draw them."""

from rich.cells import cell_len

from ccglearn.derivation.layout import Kind, lay_out
from ccglearn.derivation.tree import Derivation
from ccglearn.logic.notations.notation import Notation


def draw_text(derivation: Derivation, notation: Notation, width: int | None = None) -> str:
    block = lay_out(derivation, notation, width)
    lines, used = [""] * block.height, [0] * block.height
    for row, column, cells, kind, text in block.marks:
        if kind is Kind.RULE:
            text = text.rjust(cells, "-")
        length = cell_len(text)
        start = column + (cells - length) // 2
        lines[row] += " " * (start - used[row]) + text
        used[row] = start + length
    return "\n".join(lines)
