"""Formulas: calls, as in `like(peter, mary)`, and the slides' `like mary peter`."""

import re
from collections.abc import Iterable
from typing import Any

from lark import Token, Tree

from ccglearn.logic.names import Scope, quote
from ccglearn.logic.notations.dialect import Dialect, Habits, Spelling
from ccglearn.logic.notations.syntax import error_at, read_name, read_tree
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import (
    AND,
    OR,
    Application,
    CallsWriter,
    Constant,
    Term,
    bind,
    join,
)

_LIKE_AN_INFIX = re.compile(r"(?i:and|or)|\W+")
"""Between two operands, such a name was surely meant to join them."""


def _read(text: str, habits: Habits) -> Term:
    return _Reader(habits).formula(read_tree(text, __package__, "terms.lark", "formula", "meaning"))


def _write_calls(term: Term, spelling: Spelling) -> str:
    return CallsWriter(term, spelling.lambda_sign, spelling.and_sign).write(term)


def _write_slides(term: Term, spelling: Spelling) -> str:
    return _SlidesWriter(term, spelling.lambda_sign, spelling.and_sign).write(term)


CALLS = Dialect(_read, _write_calls)
SLIDES = Dialect(_read, _write_slides)


class _Reader:
    def __init__(self, habits: Habits) -> None:
        self._habits = habits

    def formula(self, tree: Tree[Any], scope: Scope = ()) -> Term:
        parts = tree.children
        match tree.data:
            case "name":
                return read_name(parts[0], scope)  # type: ignore[arg-type]
            case "conjunction" | "disjunction":
                connective = AND if tree.data == "conjunction" else OR
                return join(connective, self._formulas(parts, scope))
            case "abstraction":
                return self._abstraction(tree, scope)
            case "group":
                if len(parts) > 1:
                    first = next(tree.scan_values(lambda _: True))
                    raise error_at(first, "these arguments follow no function")
                return self.formula(parts[0], scope)
        function = self.formula(parts[0], scope)
        if tree.data == "call":
            self._habits.dialects.add(CALLS)
            if function == Constant(AND):
                self._habits.and_sign = self._habits.and_sign or AND
            return apply(function, *self._formulas(parts[1:], scope))
        _refuse_unknown_connectives(parts)
        arguments = [
            argument
            for part in parts[1:]
            for argument in (part.children if part.data == "group" else [part])
        ]
        self._habits.dialects.add(SLIDES if len(arguments) < len(parts) else CALLS)
        return apply(function, *self._formulas(arguments, scope))

    def _formulas(self, trees: Iterable[Any], scope: Scope) -> list[Term]:
        return [self.formula(tree, scope) for tree in trees]

    def _abstraction(self, tree: Tree[Any], scope: Scope) -> Term:
        marks: list[Any] = tree.children[:-1]
        body = tree.children[-1]
        self._habits.lambda_sign = self._habits.lambda_sign or str(marks[0])
        names = [str(mark) for mark in marks if mark.type == "NAME"]
        if not scope:
            _refuse_run_together_variables(tree)
        return bind(len(names), self.formula(body, (*reversed(names), *scope)))


def _refuse_unknown_connectives(operands: list[Any]) -> None:
    """`p(a) AND q(a)` and `x = y` would silently be one function with its arguments."""
    head, *rest = operands
    for place, operand in enumerate(rest, 1):
        first = next(operand.scan_values(lambda _: True))
        if operand.data == "name" and first.type == "NAME" and _LIKE_AN_INFIX.fullmatch(first):
            if place < len(rest) or head.data == "call":
                advice = f'write & or ∨, a call such as equals(a, b), or "{first}" for a name'
                raise error_at(first, f"'{first}' is not a connective; {advice}")
        elif head.data == operand.data == "call":
            raise error_at(first, "expected & or ∨ between this call and the one before it")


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


class _SlidesWriter(CallsWriter):
    def application(self, term: Application, scope: Scope) -> str:
        arguments = (self._argument(part, scope) for part in term.arguments)
        return " ".join([self.operand(term.head, scope), *arguments])

    def _argument(self, term: Term, scope: Scope) -> str:
        if isinstance(term, Constant) and _LIKE_AN_INFIX.fullmatch(term.name):
            return quote(term.name)
        text = self.operand(term, scope)
        return f"({text})" if isinstance(term, Application) else text
