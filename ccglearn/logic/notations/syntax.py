"""Reading text with a lark grammar, as people type it."""

import re
import unicodedata
from functools import cache
from typing import Any
lazy from importlib.resources import files

lazy from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from ccglearn.core.errors import InputError
from ccglearn.logic.names import Scope
from ccglearn.logic.names import quote as quote
from ccglearn.logic.names import unquote as unquote
from ccglearn.logic.terms import Constant, Term, Variable

MAX_DEPTH = 100
"""Brackets nested deeper than this are refused."""

# A closing single quote is an apostrophe too, so it may stand inside.
_CURLY_QUOTED = re.compile(r"[“”„«»][^“”„«»]+[“”«»\"]|[‘‚][^‘‚]+[’‘']")


@cache
def _parser(package: str, grammar: str, start: str) -> Lark:
    return Lark(files(package).joinpath(grammar).read_text("utf-8"), parser="lalr", start=start)


def read_tree(text: str, package: str, grammar: str, start: str, what: str) -> Tree[Any]:
    """Parse `text`, which should be a `what`; an error gives the column and the cause."""
    _check_brackets(text, what)
    try:
        return _parser(package, grammar, start).parse(text)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            cause = f"the {what} ends too soon" if text.strip() else f"the {what} is empty"
            raise InputError(cause, column=len(text.rstrip()) + 1, source=text) from None
        position = error.pos_in_stream or 0
        cause = f"unexpected '{text[position]}' in the {what}"
        raise InputError(cause, column=position + 1, source=text) from None


def error_at(token: Token, cause: str) -> InputError:
    return InputError(cause, column=(token.start_pos or 0) + 1)


def read_name(token: Token, scope: Scope) -> Term:
    if token.type == "QUOTED":
        return Constant(unquote(token))
    return Variable(scope.index(token)) if token in scope else Constant(str(token))


def _check_brackets(text: str, what: str) -> None:
    opened: list[int] = []
    for mark in re.finditer(r'"(?:\\.|[^"\\])*"|[()]', text):
        column = mark.start() + 1
        if mark[0] == "(":
            opened.append(column)
            if len(opened) > MAX_DEPTH:
                cause = f"the {what} is nested more than {MAX_DEPTH} deep"
                raise InputError(cause, column=column, source=text)
        elif mark[0] == ")":
            if not opened:
                raise InputError(f"this ')' in the {what} closes nothing", None, None, column, text)
            opened.pop()
    if opened:
        raise InputError(f"this '(' in the {what} is never closed", None, None, opened[-1], text)


def normalise(text: str) -> str:
    """One spelling for accents and apostrophes, however they were typed."""
    return unicodedata.normalize("NFC", text).replace("’", "'")


def without_curly_quotes(text: str) -> str:
    """Less the quotes around the whole of it, where a word processor has curled them."""
    return text[1:-1].strip() if _CURLY_QUOTED.fullmatch(text) else text
