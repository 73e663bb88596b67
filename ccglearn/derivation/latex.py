"""Derivations as LaTeX. Each is a `picture`, which needs no package and can be pasted anywhere."""

import unicodedata
from collections.abc import Iterable, Iterator

from ccglearn.derivation.layout import Block, Kind, Mark, row_positions

CELL, LINE, RULE = 5.8, 13.0, 7.0

DOCUMENT_CLASS = r"""\documentclass{article}
\usepackage{iftex}
\ifPDFTeX\usepackage[T1]{fontenc}\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}\fi"""
_PREAMBLE = r"""\ifLuaTeX\let\pdfpagewidth\pagewidth\let\pdfpageheight\pageheight\fi
\hoffset=-1in \voffset=-1in
% Each derivation gets a page of its own size.
\newcommand{\derivation}[1]{\sbox0{\setlength{\fboxrule}{0pt}\setlength{\fboxsep}{6pt}\fbox{#1}}%
  \pdfpagewidth=\wd0 \pdfpageheight=\dimexpr\ht0+\dp0\relax\shipout\box0}
\begin{document}"""

_SIGNS = {"\\": "backslash", "λ": "lambda", "∧": "wedge", "∨": "vee", "∃": "exists", "∀": "forall"}
_SIGNS |= {"¬": "neg", "→": "rightarrow", "…": "ldots", "|": "vert", "~": "sim", "*": "ast"}
_SIGNS |= {"↑": "uparrow", "⇒": "Rightarrow", "↔": "leftrightarrow", "∅": "emptyset"}
_ESCAPES = {
    **{sign: rf"\{sign}" for sign in "#$%&_{}"},
    **{sign: rf"\ensuremath{{\{name}}}" for sign, name in _SIGNS.items()},
    **{sign: rf"\ensuremath{{{sign}}}" for sign in "<>"},
    **{sign: f"{sign}{{}}" for sign in "-'`"},  # or two would make one ligature
    "^": r"\textasciicircum{}",
    '"': r"\texttt{\char34}",
}
_LATIN = range(0x17F)
_LACKING_IN_T1 = "ĦħĸĿŀŉŦŧ"


def draw_latex(blocks: Iterable[Block]) -> Iterator[str]:
    """The lines of a whole document."""
    yield DOCUMENT_CLASS
    yield _PREAMBLE
    for block in blocks:
        yield "\\derivation{%"
        yield from _picture(block)
        yield "}"
    yield r"\end{document}"


def _picture(block: Block) -> Iterator[str]:
    tops = row_positions(block, LINE, RULE)
    yield rf"\setlength{{\unitlength}}{{1pt}}\begin{{picture}}({CELL * block.width:g},{tops[-1]:g})"
    for mark in block.marks:
        row, column, cells, kind, text = mark
        middle = tops[-1] - (tops[row] + tops[row + 1]) / 2
        if kind is Kind.RULE:
            symbol = rf"\raisebox{{-2pt}}{{\scriptsize {escape(text)}}}"
            height, content = middle, rf"\hrulefill{symbol}"
        else:
            height, content = middle - 3, _styled(mark)
        yield rf"\put({CELL * column:g},{height:g}){{\makebox[{CELL * cells:g}pt]{{{content}}}}}"
    yield r"\end{picture}%"


def _styled(mark: Mark) -> str:
    upright, meaning = map(escape, mark.parts())
    if mark.kind is Kind.WORD:
        return rf"\textbf{{{upright}}}"
    return upright + (rf"\textit{{{meaning}}}" if meaning else "")


def escape(text: str) -> str:
    return "".join(_ESCAPES.get(character) or _character(character) for character in text)


def _character(character: str) -> str:
    """pdfTeX has no glyph beyond the Latin letters, so there it shows the code point."""
    code = f"[U+{ord(character):04X}]"
    if unicodedata.category(character)[0] == "C":
        return code
    if ord(character) in _LATIN and character not in _LACKING_IN_T1:
        return character
    return rf"\ifdefined\Umathcode{{{character}}}\else{code}\fi{{}}"
