"""Glossed words as two aligned lines, in text and in LaTeX."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from rich.cells import cell_len

from ccglearn.derivation.glossing import Label, Word
from ccglearn.derivation.latex import DOCUMENT_CLASS, escape
from ccglearn.derivation.layout import GAP

_PREAMBLE = rf"""{DOCUMENT_CLASS}
% A word over its gloss. A long sentence breaks between words.
\newcommand{{\glossed}}[2]{{\leavevmode\vtop{{\hbox{{\strut\itshape#1}}\hbox{{\strut#2}}}}\hskip1em\relax}}
\begin{{document}}
\raggedright\setlength{{\parskip}}{{\bigskipamount}}\setlength{{\lineskip}}{{\smallskipamount}}"""


def text_lines(words: Sequence[Word]) -> list[str]:
    """The forms and the glosses, with each word starting in the same column of a terminal."""
    forms, glosses = [_form(it) for it in words], [_gloss(it, lambda it: it.text) for it in words]
    widths = [GAP + max(map(cell_len, pair)) for pair in zip(forms, glosses, strict=True)]
    return [
        "".join(
            it + " " * (width - cell_len(it)) for it, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in (forms, glosses)
    ]


def latex_lines(sentences: Iterable[Sequence[Word]]) -> Iterator[str]:
    """A whole document, with a paragraph for each sentence."""
    yield _PREAMBLE
    for words in sentences:
        yield ""
        for word in words:
            yield rf"\glossed{{{escape(_form(word))}}}{{{_gloss(word, _latex_label)}}}%"
    yield r"\end{document}"


def _form(word: Word) -> str:
    return word.before + "-".join(morph.form for morph in word.morphs) + word.after


def _gloss(word: Word, show: Callable[[Label], str]) -> str:
    return "-".join(".".join(map(show, morph.labels)) for morph in word.morphs)


def _latex_label(label: Label) -> str:
    if label.is_grammatical:
        return rf"\textsc{{{escape(label.text.replace('İ', 'i').lower())}}}"
    return escape(label.text)
