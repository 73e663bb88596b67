"""From text to terms, in any of the notations."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from lark import Token, Tree

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.childes import read_childes_term
from ccglearn.logic.notations.cogs import read_cogs_term
from ccglearn.logic.notations.nltk import read_nltk_term
from ccglearn.logic.notations.notation import BINDERS, Notation, Style
from ccglearn.logic.notations.syntax import (
    LIKE_AN_INFIX,
    error_at,
    normalise,
    read_tree,
    unquote,
    without_curly_quotes,
)
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import AND, OR, Constant, Lambda, Term, Variable, bind, join

Scope = tuple[str, ...]
"""The names of the bound variables, innermost first."""

_QUOTED_OR_TYPE = re.compile(r'"(?:\\.|[^"\\])*"|:<[\w<>,*]+>')
_QUOTED_OR_CURLY = re.compile(r""""(?:\\.|[^"\\])*"|[“”„]|(?<![^\s(,])‘(?=[^'()]*')""")
_STRAIGHT = {"“": '"', "”": '"', "„": '"', "‘": "'"}
_SIGN_OF_A_FORMULA = re.compile(r"[λ\\∧∨,]|\s(&|\||and|or)\s")
_FOREIGN_READERS = {
    Style.NLTK: read_nltk_term,
    Style.COGS: read_cogs_term,
    Style.EVE: read_childes_term,
    Style.ADAM: read_childes_term,
}
_PLAIN_NAME = re.compile(r"(?!.*λ)\w[\w:'-]*")


def parse_term(text: str, notation: Notation | None = None) -> Term:
    r"""Read a term in any notation, and reduce it. Only a foreign one must be named, as `notation`.

    >>> parse_term(r"(\x y. like x y) peter")
    λx. like(peter, x)
    """
    return TermReader().read(text, notation.style if notation else None)


@dataclass
class TermReader:
    """Reads the terms of one file, and notes the notation that they are written in."""

    _styles: set[Style] = field(default_factory=set)
    _binders: set[str] = field(default_factory=set)
    _lambda_sign: str | None = None
    _and_sign: str | None = None

    def read(self, text: str, style: Style | None = None) -> Term:
        text = text if text.isascii() else _straightened(text)
        if (
            _PLAIN_NAME.fullmatch(text) and style not in _FOREIGN_READERS
        ):  # name lists hold thousands of these
            return Constant(text)
        try:
            if style and style in _FOREIGN_READERS:
                return _FOREIGN_READERS[style](text)
            if _is_s_expression(text):
                tree = read_tree(text, __package__, "terms.lark", "expression", "meaning")
                return self._list(tree.children, ())
            return self._formula(read_tree(text, __package__, "terms.lark", "formula", "meaning"))
        except InputError as error:
            raise InputError(error.cause, column=error.column, source=text) from None
        except RecursionError:
            raise InputError("the meaning is nested too deeply", column=1, source=text) from None
        finally:
            if "∧" in text or "&" in text:
                self._and_sign = self._and_sign or ("∧" if "∧" in text else "&")

    @property
    def notation(self) -> Notation:
        style = next((style for style in Style if style in self._styles), Style.CALLS)
        binders = tuple(sorted(self._binders))
        return Notation(style, self._lambda_sign or "λ", self._and_sign or "&", binders)

    def _formula(self, tree: Tree[Any], scope: Scope = ()) -> Term:
        parts = tree.children
        match tree.data:
            case "name":
                return _name(parts[0], scope)  # type: ignore[arg-type]
            case "conjunction" | "disjunction":
                connective = AND if tree.data == "conjunction" else OR
                return join(connective, self._formulas(parts, scope))
            case "abstraction":
                return self._abstraction(tree, scope)
            case "group":
                if len(parts) > 1:
                    first = next(tree.scan_values(lambda _: True))
                    raise error_at(first, "these arguments follow no function")
                return self._formula(parts[0], scope)
        function = self._formula(parts[0], scope)
        if tree.data == "call":
            self._styles.add(Style.CALLS)
            if function == Constant(AND):
                self._and_sign = self._and_sign or AND
            return apply(function, *self._formulas(parts[1:], scope))
        _refuse_unknown_connectives(parts)
        arguments = [
            argument
            for part in parts[1:]
            for argument in (part.children if part.data == "group" else [part])
        ]
        self._styles.add(Style.SLIDES if len(arguments) < len(parts) else Style.CALLS)
        return apply(function, *self._formulas(arguments, scope))

    def _formulas(self, trees: Iterable[Any], scope: Scope) -> list[Term]:
        return [self._formula(tree, scope) for tree in trees]

    def _abstraction(self, tree: Tree[Any], scope: Scope) -> Term:
        marks: list[Any] = tree.children[:-1]
        body = tree.children[-1]
        self._lambda_sign = self._lambda_sign or str(marks[0])
        names = [str(mark) for mark in marks if mark.type == "NAME"]
        if not scope:
            _refuse_run_together_variables(tree)
        return bind(len(names), self._formula(body, (*reversed(names), *scope)))

    def _item(self, item: Any, scope: Scope) -> Term:
        if isinstance(item, Token):
            return _name(item, scope)
        self._styles.add(Style.S_EXPRESSIONS)
        return self._list(item.children, scope)

    def _list(self, items: list[Any], scope: Scope) -> Term:
        head, *rest = items
        word = str(head) if isinstance(head, Token) and head.type == "WORD" else ""
        if word == "lambda":
            return self._lambda(head, rest, scope)
        if ":<" in word:
            self._styles.add(Style.TYPED_S_EXPRESSIONS)
        if word.partition(":")[0] in (AND, OR) and len(rest) > 1:
            return join(word.partition(":")[0], [self._item(item, scope) for item in rest])
        if word and word not in scope and _binds_without_lambda(word, rest, scope):
            self._binders.add(word)
            inner = (str(rest[0]), *scope)
            return apply(Constant(word), *[Lambda(self._item(item, inner)) for item in rest[1:]])
        return apply(self._item(head, scope), *[self._item(item, scope) for item in rest])

    def _lambda(self, keyword: Token, rest: list[Any], scope: Scope) -> Term:
        if len(rest) not in (2, 3) or not all(isinstance(item, Token) for item in rest[:-1]):
            raise error_at(keyword, "write (lambda $0 e BODY) or (lambda $0:e BODY)")
        name, is_typed, _ = rest[0].partition(":")
        if is_typed:
            self._styles.add(Style.TYPED_S_EXPRESSIONS)
        return Lambda(self._item(rest[-1], (name, *scope)))


def _straightened(text: str) -> str:
    """Curly quotes may stand around a name, but would make one name of a whole formula."""
    inside = without_curly_quotes(text.strip())
    if inside != text.strip() and re.search(r"[(λ\\]", inside):
        raise InputError("remove the curly quotes around the meaning", column=1, source=text)
    return _QUOTED_OR_CURLY.sub(lambda it: _STRAIGHT.get(it[0], it[0]), normalise(text))


def _is_s_expression(text: str) -> bool:
    words = " ".join(_QUOTED_OR_TYPE.sub('""', text).split())
    bare = words.replace("( ", "(").replace(" )", ")")
    if not bare.startswith("("):
        return False
    has_call = re.search(r"\w\(", bare) and not re.search(r" \$\d", bare)
    return "(lambda " in bare or not (has_call or _SIGN_OF_A_FORMULA.search(bare))


def _refuse_unknown_connectives(operands: list[Any]) -> None:
    """`p(a) AND q(a)` and `x = y` would silently be one function with its arguments."""
    head, *rest = operands
    for place, operand in enumerate(rest, 1):
        first = next(operand.scan_values(lambda _: True))
        if operand.data == "name" and first.type == "NAME" and LIKE_AN_INFIX.fullmatch(first):
            if place < len(rest) or head.data == "call":
                advice = f'write & or ∨, a call such as equals(a, b), or "{first}" for a name'
                raise error_at(first, f"'{first}' is not a connective; {advice}")
        elif head.data == operand.data == "call":
            raise error_at(first, "expected & or ∨ between this call and the one before it")


def _name(token: Token, scope: Scope) -> Term:
    if token.type == "QUOTED":
        return Constant(unquote(token))
    return Variable(scope.index(token)) if token in scope else Constant(str(token))


def _binds_without_lambda(head: str, rest: list[Any], scope: Scope) -> bool:
    """Whether this is a list like `(count $0 (river $0))`."""
    if len(rest) < 2 or not isinstance(rest[0], Token) or not re.fullmatch(r"\$\d+", rest[0]):
        return False
    if head in BINDERS:
        return True
    trees = [item for item in rest[1:] if isinstance(item, Tree)]
    is_used = any(any(tree.scan_values(lambda word: word == rest[0])) for tree in trees)
    return is_used and rest[0] not in scope


def _refuse_run_together_variables(tree: Tree[Any]) -> None:
    """The slides print `like' x y` as `like' xy`, which would silently be a constant."""
    bound = {
        str(mark)
        for lambda_ in tree.find_data("abstraction")
        for mark in lambda_.children
        if isinstance(mark, Token) and mark.type == "NAME"
    }
    used: list[Any] = [name.children[0] for name in tree.find_data("name")]
    unused = sorted(bound - set(map(str, used)), key=lambda name: (-len(name), name))
    for token in used if unused else ():
        spelled = re.findall("|".join(map(re.escape, unused)), token)
        is_run_together = "".join(spelled) == token and 1 < len(spelled) == len(set(spelled))
        if is_run_together and token not in bound:
            raise error_at(token, f"'{token}' is not bound; did you mean '{' '.join(spelled)}'?")
