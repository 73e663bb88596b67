"""From text to terms, in any of the notations."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.dialect import Habits
from ccglearn.logic.notations.notation import FOREIGN, OWN, Notation, Style
from ccglearn.logic.notations.prolog import may_be_query
from ccglearn.logic.notations.s_expressions import is_list
from ccglearn.logic.notations.syntax import normalise, without_curly_quotes
from ccglearn.logic.terms import Constant, Term, within_depth

_QUOTED_OR_CURLY = re.compile(r""""(?:\\.|[^"\\])*"|[“”„]|(?<![^\s(,])‘(?=[^'()]*')""")
_STRAIGHT = {"“": '"', "”": '"', "„": '"', "‘": "'"}
_PLAIN_NAME = re.compile(r"(?!.*λ)\w[\w:'-]*")

_LISTS = Style.S_EXPRESSIONS, Style.TYPED_S_EXPRESSIONS, Style.UNDERSCORED_S_EXPRESSIONS
_CONNECTIVE = re.compile(r"\s(and|or)\s")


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
            if style in _LISTS and _is_list_or_formula(text):
                style = Style.S_EXPRESSIONS
            else:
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
    """Reads the meanings in a file of pairs. The first may show that all are foreign.

    `texts` are all of them. They settle what one alone cannot, such as whether
    `(buy salt and pepper)` is a list or a conjunction.
    """

    def __init__(self, texts: Iterable[object] = ()) -> None:
        super().__init__()
        self._style: Style | None = None
        self._texts = {it for it in texts if isinstance(it, str)}

    def read(self, text: str, style: Style | None = None) -> Term:
        self._style = self._style or self._style_after(text)
        return super().read(text, style or self._style)

    def _style_after(self, first: str) -> Style:
        for text in [first, *filter(may_be_query, self._texts if may_be_query(first) else ())]:
            if found := next((it for it in FOREIGN if it.dialect.recognises(text)), None):
                return found
        return _own_style(self._texts)


def _is_list_or_formula(text: str) -> bool:
    """Whether the text alone leaves that open."""
    may_join = _CONNECTIVE.search(text) and not Style.S_EXPRESSIONS.dialect.recognises(text)
    return bool(may_join) and is_list(text)


def _own_style(texts: set[str]) -> Style:
    """S-expressions, unless most of the meanings that can be told apart are formulas."""
    if not (unclear := set(filter(_is_list_or_formula, texts))):
        return Style.CALLS
    clear = [it for it in texts - unclear if not _PLAIN_NAME.fullmatch(it.strip())]
    return Style.S_EXPRESSIONS if 2 * sum(map(is_list, clear)) >= len(clear) else Style.CALLS


def _straightened(text: str) -> str:
    """Curly quotes may stand around a name, but would make one name of a whole formula."""
    inside = without_curly_quotes(text.strip())
    if inside != text.strip() and re.search(r"[(λ\\]", inside):
        raise InputError("remove the curly quotes around the meaning", column=1, source=text)
    return _QUOTED_OR_CURLY.sub(lambda it: _STRAIGHT.get(it[0], it[0]), normalise(text))
