"""Derivations as SVG."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from ccglearn.derivation.layout import Block, Kind, row_positions

CELL, LINE, RULE, MARGIN = 8.0, 18.0, 10.0, 8.0
_STYLES = {Kind.WORD: ' font-weight="bold"', Kind.CATEGORY: "", Kind.MEANING: ""}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def draw_svg(blocks: Iterable[Block]) -> str:
    """One picture, with the derivations one under another."""
    elements: list[str] = []
    width, height = 0.0, 0.0
    for block in blocks:
        tops = [height + MARGIN + top for top in row_positions(block, LINE, RULE)]
        elements += _elements(block, tops)
        width, height = max(width, CELL * block.width + 2 * MARGIN), tops[-1] + MARGIN
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}"'
        f' viewBox="0 0 {width:g} {height:g}" font-size="13" text-anchor="middle"'
        " font-family=\"'Times New Roman', 'Liberation Serif', Times, serif\">"
    )
    return "\n".join(
        [opening, '<rect width="100%" height="100%" fill="#fff"/>', *elements, "</svg>"]
    )


def _elements(block: Block, tops: list[float]) -> Iterator[str]:
    for mark in block.marks:
        row, column, cells, kind, text = mark
        left, right = MARGIN + CELL * column, MARGIN + CELL * (column + cells)
        middle = (tops[row] + tops[row + 1]) / 2
        if kind is Kind.RULE:
            yield f'<path d="M{left:g} {middle:g}H{right - CELL * len(text):g}" stroke="#000"/>'
            if text:
                place = f'x="{right:g}" y="{middle + 3.5:g}" text-anchor="end" font-size="10"'
                yield f"<text {place}>{_text(text)}</text>"
            continue
        shown, meaning = map(_text, mark.parts())
        if meaning:
            shown += f'<tspan font-style="italic">{meaning}</tspan>'
        yield f'<text x="{(left + right) / 2:g}" y="{middle + 4.5:g}"{_STYLES[kind]}>{shown}</text>'


def _text(text: str) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", text), quote=False)
