"""From text to terms, in any of the notations."""

import re
from dataclasses import dataclass, field

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.dialect import Habits
from ccglearn.logic.notations.notation import FOREIGN, OWN, Notation, Style
from ccglearn.logic.notations.syntax import normalise, without_curly_quotes
from ccglearn.logic.terms import Constant, Term, within_depth

_QUOTED_OR_CURLY = re.compile(r""""(?:\\.|[^"\\])*"|[“”„]|(?<![^\s(,])‘(?=[^'()]*')""")
_STRAIGHT = {"“": '"', "”": '"', "„": '"', "‘": "'"}
_PLAIN_NAME = re.compile(r"(?!.*λ)\w[\w:'-]*")


def parse_term(text: str, notation: Notation | None = None) -> Term:
    r"""Read a term in any notation, and reduce it. Only a foreign one must be named, as `notation`.

    >>> parse_term(r"(\x y. like x y) peter")
    λx. like(peter, x)
    """
    if notation is None:
        return TermReader().read(text)
    return notation.held(TermReader().read(text, notation.style))


def as_printed(term: Term, notation: Notation) -> Term | str:
    """What two terms share if they print alike: the term that reads back, or else the text."""
    if notation.style in OWN:
        return notation.held(term)
    text = notation.show(term)
    try:
        return parse_term(text, notation)
    except InputError:
        return text


@dataclass
class TermReader:
    """Reads the terms of one file, and notes the notation that they are written in."""

    _habits: Habits = field(default_factory=Habits)

    def read(self, text: str, style: Style | None = None) -> Term:
        text = text if text.isascii() else _straightened(text)
        if style not in FOREIGN:
            if _PLAIN_NAME.fullmatch(text):  # name lists hold thousands of these
                return Constant(text)
            style = next((it for it in OWN if it.dialect.recognises(text)), Style.CALLS)
        try:
            return within_depth(style.dialect.read(text, self._habits))
        except InputError as error:
            raise InputError(error.cause, column=error.column, source=text) from None
        except RecursionError:
            raise InputError("the meaning is nested too deeply", column=1, source=text) from None
        finally:
            if "∧" in text or "&" in text:
                self._habits.and_sign = self._habits.and_sign or ("∧" if "∧" in text else "&")

    @property
    def notation(self) -> Notation:
        habits = self._habits
        style = next((it for it in Style if it.dialect in habits.dialects), Style.CALLS)
        return Notation(
            style,
            habits.lambda_sign or "λ",
            habits.and_sign or "&",
            tuple(sorted(habits.binders)),
            max(habits.brackets, key=habits.brackets.__getitem__, default=Notation.brackets),
            habits.not_sign or Notation.not_sign,
        )


class MeaningReader(TermReader):
    """Reads the meanings in a file of pairs. The first may show that all are foreign."""

    _style: Style | None = None

    def read(self, text: str, style: Style | None = None) -> Term:
        foreign = (it for it in FOREIGN if it.dialect.recognises(text))
        self._style = self._style or next(foreign, Style.CALLS)
        return super().read(text, style or self._style)


def _straightened(text: str) -> str:
    """Curly quotes may stand around a name, but would make one name of a whole formula."""
    inside = without_curly_quotes(text.strip())
    if inside != text.strip() and re.search(r"[(λ\\]", inside):
        raise InputError("remove the curly quotes around the meaning", column=1, source=text)
    return _QUOTED_OR_CURLY.sub(lambda it: _STRAIGHT.get(it[0], it[0]), normalise(text))
