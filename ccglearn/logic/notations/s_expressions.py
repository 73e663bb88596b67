"""S-expressions, as the Geo corpora write them: `(lambda $0 e (state:t $0))`.

Some corpora put an underscore before every head, as in `( _lambda $0 e ( _flight $0 ) )`. It stays
in the name of a constant, and is no part of its stem.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, count
from typing import Any

from lark import Token, Tree

from ccglearn.logic.names import Scope, quote, written
from ccglearn.logic.notations.dialect import Conventions, Declaration, Dialect, Habits, Spelling
from ccglearn.logic.notations.syntax import MAX_DEPTH, error_at, read_name, read_tree
from ccglearn.logic.reduction import apply
from ccglearn.logic.scope import is_existential
from ccglearn.logic.terms import (
    AND,
    OR,
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    free_variables,
    join,
)
from ccglearn.logic.types import TRUTH, Arrow, Inference, Type, symbols

BINDERS = ("argmax", "argmin", "count", "exists", "forall", "sum", "the")
"""In an s-expression these bind a leading `$n` even where it shadows another."""

_QUOTED_OR_TYPE = re.compile(r'"(?:\\.|[^"\\])*"|:<[\w<>,*]+>')
_SIGN_OF_A_FORMULA = re.compile(r"[λ\\∧∨,]|\s(&|\||and|or)\s")


def _read(text: str, habits: Habits) -> Term:
    tree = read_tree(text, __package__, "terms.lark", "expression", "meaning")
    bare = text.strip()
    habits.brackets[
        "( " if bare.startswith("( ") else "(", " )" if bare.endswith(" )") else ")"
    ] += 1
    return _Reader(habits).listed(tree.children, ())


def _write(term: Term, spelling: Spelling, is_typed: bool = False, prefix: str = "") -> str:
    return _Writer(term, spelling, is_typed, prefix).write(term, ())


def _is_s_expression(text: str) -> bool:
    words = " ".join(_QUOTED_OR_TYPE.sub('""', text).split())
    bare = words.replace("( ", "(").replace(" )", ")")
    if not bare.startswith("("):
        return False
    has_call = re.search(r"\w\(", bare) and not re.search(r" \$\d", bare)
    has_lambda = "(lambda " in bare or "(_lambda " in bare
    return has_lambda or not (has_call or _SIGN_OF_A_FORMULA.search(bare))


def is_list(text: str) -> bool:
    """Whether it is one s-expression, given that `and` and `or` are plain words after a head."""
    bare = _QUOTED_OR_TYPE.sub('""', text).strip()
    depths = list(accumulate(1 if it == "(" else -1 for it in re.findall(r"[()]", bare)))
    is_one = bare.endswith(")") and all(depths[:-1])
    return is_one and _is_s_expression(re.sub(r"(?<=\s)(and|or)(?=\s)", "_", bare))


def _declaration(name: str) -> Declaration | None:
    bare = name.removeprefix("_")
    stem, _, type_ = bare.rpartition(":")
    if "|" in type_:  # the colon of `pro:dem|that` is inside a part of speech
        return None
    if stem and type_:
        return Declaration(stem, type_)
    return Declaration(bare, "") if bare and bare != name else None


def _always_binds(head: str) -> bool:
    return head.removeprefix("_") in BINDERS


_CONVENTIONS = Conventions(is_binder=is_existential, declaration=_declaration)
PLAIN = Dialect(_read, _write, _CONVENTIONS, _is_s_expression)
TYPED = Dialect(_read, lambda term, spelling: _write(term, spelling, is_typed=True))
"""`(lambda $0:e (state:<e,t> $0))`. It is recognised as `PLAIN` is, and shares its conventions."""
UNDERSCORED = Dialect(_read, lambda term, spelling: _write(term, spelling, prefix="_"))
"""`(_lambda $0 e (_and (_flight $0) (_nonstop $0)))`. Likewise."""


class _Reader:
    def __init__(self, habits: Habits) -> None:
        self._habits = habits

    def _item(self, item: Any, scope: Scope) -> Term:
        if isinstance(item, Token):
            return read_name(item, scope)
        self._habits.dialects.add(PLAIN)
        return self.listed(item.children, scope)

    def listed(self, items: list[Any], scope: Scope) -> Term:
        head, *rest = items
        word = str(head) if isinstance(head, Token) and head.type == "WORD" else ""
        if word in ("_lambda", "_and", "_or"):
            self._habits.dialects.add(UNDERSCORED)
            word = word.removeprefix("_")
        if word == "lambda":
            return self._lambda(head, rest, scope)
        if ":<" in word:
            self._habits.dialects.add(TYPED)
        if word.partition(":")[0] in (AND, OR) and len(rest) > 1:
            return join(word.partition(":")[0], [self._item(item, scope) for item in rest])
        if word and word not in scope and _binds_without_lambda(word, rest, scope):
            self._habits.binders.add(word)
            inner = (str(rest[0]), *scope)
            return apply(Constant(word), *[Lambda(self._item(item, inner)) for item in rest[1:]])
        return apply(self._item(head, scope), *[self._item(item, scope) for item in rest])

    def _lambda(self, keyword: Token, rest: list[Any], scope: Scope) -> Term:
        if len(rest) not in (2, 3) or not all(isinstance(item, Token) for item in rest[:-1]):
            raise error_at(keyword, "write (lambda $0 e BODY) or (lambda $0:e BODY)")
        name, is_typed, _ = rest[0].partition(":")
        if is_typed:
            self._habits.dialects.add(TYPED)
        return Lambda(self._item(rest[-1], (name, *scope)))


def _binds_without_lambda(head: str, rest: list[Any], scope: Scope) -> bool:
    """Whether this is a list like `(count $0 (river $0))`."""
    if len(rest) < 2 or not isinstance(rest[0], Token) or not re.fullmatch(r"\$\w+", rest[0]):
        return False
    if _always_binds(head):
        return True
    trees = [item for item in rest[1:] if isinstance(item, Tree)]
    is_used = any(any(tree.scan_values(lambda word: word == rest[0])) for tree in trees)
    return is_used and rest[0] not in scope


class _Writer:
    def __init__(self, whole: Term, spelling: Spelling, is_typed: bool, prefix: str) -> None:
        self.spelling = spelling
        self.prefix = prefix
        self.is_typed = is_typed
        self.numbers = count()
        self.inference = Inference()
        for symbol in symbols(whole):
            declared = re.findall(r"[<>]|\w+", symbol.name.partition(":<")[2])
            if 0 < len(declared) <= MAX_DEPTH:
                type_ = self._declared_type(iter(["<", *declared]))
                self.inference.unify(self.inference.symbol_type(symbol), type_)
        types: list[Type] = []
        self.inference.type_of(whole, types.append)
        self.variable_types = iter(types)

    def write(self, term: Term, scope: Scope) -> str:
        match term:
            case Constant(name):
                return written(name)
            case Variable(distance):
                return scope[distance]
            case Lambda(body):
                name = f"${next(self.numbers)}"
                type_ = self._type_name(self.inference.resolve(next(self.variable_types)))
                mark = ":" if self.is_typed else " "
                head = f"{self.prefix}lambda {name}{mark}{type_}"
                return self._list(head, self.write(body, (name, *scope)))
            case Junction(connective, parts):
                head = f"{connective}:<t*,t>" if self.is_typed else self.prefix + connective
                return self._list(head, *(self.write(part, scope) for part in parts))
        words = [self.write(term.head, scope)]
        bodies = [part.body for part in term.arguments if isinstance(part, Lambda)]
        if len(bodies) == len(term.arguments) and self._reads_as_binder(words[0], bodies):
            words.append(f"${next(self.numbers)}")
            for body in bodies:
                next(self.variable_types)
                words.append(self.write(body, (words[1], *scope)))
        else:
            words.extend(self.write(part, scope) for part in term.arguments)
            is_variable_first = len(words) > 2 and isinstance(term.arguments[0], Variable)
            if is_variable_first and _always_binds(words[0]):
                words[0] = quote(words[0])  # or it would bind that variable anew
        return self._list(*words)

    def _list(self, *words: str) -> str:
        return " ".join(words).join(self.spelling.brackets)

    def _reads_as_binder(self, head: str, bodies: list[Term]) -> bool:
        """Outside `BINDERS`, a binder is known only by a list that uses its variable."""
        if head not in self.spelling.binders:
            return False
        lists = (body for body in bodies if not isinstance(body, Variable))
        return _always_binds(head) or any(0 in free_variables(body) for body in lists)

    def _declared_type(self, marks: Iterator[str]) -> Type:
        mark = next(marks, "")
        if mark != "<":
            return TRUTH if mark == "t" else self.inference.fresh()
        arrow = Arrow(self._declared_type(marks), self._declared_type(marks))
        next(marks, ">")
        return arrow

    def _type_name(self, type_: Type) -> str:
        if isinstance(type_, Arrow):
            return f"<{self._type_name(type_.argument)},{self._type_name(type_.result)}>"
        return "t" if type_ == TRUTH else "e"
