"""Pairs as Prolog facts: `parse([which,dogs,bark,?], answer(A,(dog(A),bark(A)))).`"""

import re

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.notation import Style
from ccglearn.logic.notations.prolog import QUOTED, unquote
from ccglearn.logic.notations.reading import TermReader
from ccglearn.semantic.pairs import Pair

_OPENING = re.compile(r"^[ \t]*parse\(\s*\[", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*(%.*|/\*(?s:.*?)(\*/|\Z))", re.MULTILINE)
# A word such as `what's` may lack the quotes that Prolog would want.
_WORD = re.compile(rf"{QUOTED}(?=\s*[,\]])|[^\s,\]]+")
_FACT = re.compile(
    rf"\s*parse\(\s*\[(?P<words>(?:{_WORD.pattern}|[\s,])*+)\]\s*,\s*"
    r"(?P<meaning>(?:(?!\n\s*parse\().)*?)\)\s*\.[ \t]*(%[^\n]*)?(?=\s*(\Z|\n|parse\())",
    re.DOTALL,
)


def is_prolog(text: str) -> bool:
    return bool(_OPENING.search(text[:100_000]))


def parse_pairs(text: str, name: str) -> list[Pair]:
    text = _COMMENT.sub(lambda comment: re.sub(".", " ", comment[0]), text).rstrip()
    terms, pairs, end = TermReader(), [], 0
    while end < len(text):
        start = len(text) - len(text[end:].lstrip())
        if not (fact := _FACT.match(text, start)) or not (words := _WORD.findall(fact["words"])):
            raise _placed("expected parse([WORD,...], MEANING).", text, name, start)
        try:
            term = terms.read(fact["meaning"], Style.PROLOG)
        except InputError as error:
            position = fact.start("meaning") + (error.column or 1) - 1
            raise _placed(error.cause, text, name, position) from None
        line, end = text.count("\n", 0, start) + 1, fact.end()
        pairs.append(Pair(" ".join(map(unquote, words)), (term,), place=f"{name}:{line}"))
    notation = terms.notation
    return [pair._replace(notation=notation) for pair in pairs]


def _placed(cause: str, text: str, name: str, position: int) -> InputError:
    above = text.count("\n", 0, position)
    column = position - text.rfind("\n", 0, position)
    return InputError(cause, name, above + 1, column, text.split("\n")[above])
