"""Where each word, line and label of a derivation goes, on a grid of character cells.

Text, SVG and LaTeX all draw this one layout.
"""

from enum import Enum, auto
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from ccglearn.derivation.tree import Derivation
from ccglearn.logic.notations.notation import Notation

GAP = 2
NARROWEST = 20
PAGE_WIDTH = 120


class Kind(Enum):
    WORD = auto()
    RULE = auto()
    """A line, with the rule's symbol at its right end."""
    CATEGORY = auto()
    MEANING = auto()


class Mark(NamedTuple):
    """Text to be centred in `width` cells."""

    row: int
    column: int
    width: int
    kind: Kind
    text: str

    def parts(self) -> tuple[str, str]:
        """What is set upright, and the meaning, which is set in italics."""
        if self.kind is not Kind.CATEGORY:
            return ("", self.text) if self.kind is Kind.MEANING else (self.text, "")
        category, colon, meaning = self.text.partition(" : ")
        return category + colon, meaning


class Block(NamedTuple):
    marks: list[Mark]
    width: int
    height: int


def lay_out(derivation: Derivation, notation: Notation, width: int | None = None) -> Block:
    """The words in a row, and under them a line and a result for each step.

    What does not fit in `width` is drawn first, under a number that stands for it afterwards.
    """
    layout = _Layout(notation, max(width, NARROWEST) if width else 1 << 30)
    whole = layout.block(derivation)
    marks, row = [], 0
    for block in [*layout.set_aside, whole]:
        marks += _moved(block, row, 0)
        row += block.height + 1
    return Block(marks, max(block.width for block in [*layout.set_aside, whole]), row - 1)


class _Layout:
    def __init__(self, notation: Notation, width: int) -> None:
        self._notation = notation
        self._width = width
        self._half = (width - GAP) // 2
        self.set_aside: list[Block] = []

    def block(self, step: Derivation, limit: int = 0) -> Block:
        if step.entry:
            limit = limit or self._width
            return self._under(_lines(Kind.WORD, step.entry.form, limit), step, "", limit)
        assert step.rule
        blocks = [self.block(child) for child in step.children]
        for place in sorted(range(len(blocks)), key=lambda place: -blocks[place].width):
            if sum(block.width + GAP for block in blocks) - GAP > self._width:
                blocks[place] = self._narrowed(step.children[place], blocks[place])
        return self._under(_beside(blocks), step, step.rule.symbol, self._width)

    def _narrowed(self, step: Derivation, block: Block) -> Block:
        if step.entry:
            return self.block(step, self._half)
        number = f"[{len(self.set_aside) + 1}]"
        self.set_aside.append(_stack([block, _lines(Kind.WORD, number, self._width)]))
        words = [entry.form for entry in step.entries()]
        phrase = " ".join(words if len(words) <= 3 else [words[0], "…", words[-1]])
        return self._under(
            _lines(Kind.WORD, f"{number} {phrase}", self._half), step, "", self._half
        )

    def _under(self, above: Block, step: Derivation, symbol: str, limit: int) -> Block:
        rule = Block([Mark(0, 0, len(symbol) + 1, Kind.RULE, symbol)], len(symbol) + 1, 1)
        category = str(step.category)
        if step.meaning is None:
            return _stack([above, rule, _lines(Kind.CATEGORY, category, limit)])
        meaning = self._notation.show(step.meaning)
        if self._width > 1 << 20 or cell_len(f"{category} : {meaning}") <= min(above.width, limit):
            return _stack([above, rule, _lines(Kind.CATEGORY, f"{category} : {meaning}", 1 << 30)])
        label = _lines(Kind.CATEGORY, category, limit), _lines(Kind.MEANING, f": {meaning}", limit)
        return _stack([above, rule, *label])


def _lines(kind: Kind, text: str, limit: int) -> Block:
    lines = [text]
    if cell_len(text) > limit:
        lines = []
        for piece in (piece for word in text.split(" ") for piece in chop_cells(word, limit)):
            if lines and cell_len(f"{lines[-1]} {piece}") <= limit:
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
    width = max(map(cell_len, lines))
    return Block([Mark(row, 0, width, kind, it) for row, it in enumerate(lines)], width, len(lines))


def _stack(blocks: list[Block]) -> Block:
    """One above another, centred. A block of one line is stretched to the full width."""
    width, marks, row = max(block.width for block in blocks), [], 0
    for block in blocks:
        if len(block.marks) == 1:
            marks.append(Mark(row, 0, width, *block.marks[0][3:]))
        else:
            marks += _moved(block, row, (width - block.width) // 2)
        row += block.height
    return Block(marks, width, row)


def _beside(blocks: list[Block]) -> Block:
    marks, column = [], 0
    for block in blocks:
        marks += _moved(block, 0, column)
        column += block.width + GAP
    return Block(marks, column - GAP, max(block.height for block in blocks))


def _moved(block: Block, rows: int, columns: int) -> list[Mark]:
    if not rows and not columns:
        return block.marks
    return [
        Mark(row + rows, at + columns, width, kind, text)
        for row, at, width, kind, text in block.marks
    ]


def row_positions(block: Block, line: float, rule: float) -> list[float]:
    """The top of each row, and the bottom of the last, where a row of rules alone is thinner."""
    has_text = {mark.row for mark in block.marks if mark.kind is not Kind.RULE}
    has_rule = {mark.row for mark in block.marks} - has_text
    tops = [0.0]
    for row in range(block.height):
        tops.append(tops[-1] + (rule if row in has_rule else line))
    return tops
