"""From terms to text. Whatever is printed reads back as the same term."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import count

from ccglearn.logic.notations.childes import show_childes_term
from ccglearn.logic.notations.cogs import show_cogs_term
from ccglearn.logic.notations.nltk import INFIXES, NOT, QUANTIFIERS
from ccglearn.logic.notations.syntax import LIKE_AN_INFIX, MAX_DEPTH, quote
from ccglearn.logic.terms import (
    AND,
    OR,
    Application,
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    constants,
    free_variables,
    subterms,
)
from ccglearn.logic.types import TRUTH, Arrow, Inference, Type, symbols

BINDERS = ("argmax", "argmin", "count", "exists", "forall", "sum", "the")
"""In an s-expression these bind a leading `$n` even where it shadows another."""

_BARE_NAME = re.compile(r"-?\d+\.\d+|(?![$'‘|]|//|:=)(:<[\w<>,*]+>|[^\s(),.λ\\&∧∨\"“”„\[\]{};#@])+")
_LIKE_VARIABLES = re.compile(r"([xyzuvwPQR]\d*)+")
_KEYWORD = re.compile(r"lambda|(and|or)(:.*)?|:")


class Style(StrEnum):
    """A file that mixes styles counts as written in the first of these that it uses."""

    TYPED_S_EXPRESSIONS = "typed s-expressions"
    CALLS = "calls"
    S_EXPRESSIONS = "s-expressions"
    SLIDES = "slides"
    NLTK = "nltk"
    COGS = "cogs"
    EVE = "eve"
    ADAM = "adam"


FOREIGN = (Style.NLTK, Style.COGS, Style.EVE, Style.ADAM)
"""Other projects' notations, which cannot write every term and are read only in their own files."""


@dataclass(frozen=True)
class Notation:
    """A way of writing terms."""

    style: Style = Style.CALLS
    lambda_sign: str = "λ"
    and_sign: str = "&"
    binders: tuple[str, ...] = ()
    """The constants that bind a variable with no `lambda`, in s-expressions."""

    @property
    def for_files(self) -> "Notation":
        """This one, if every file can hold it."""
        return Notation() if self.style in FOREIGN else self

    def show(self, term: Term) -> str:
        if self.style is Style.COGS:
            return show_cogs_term(term)
        if self.style in (Style.EVE, Style.ADAM):
            return show_childes_term(term, "ev" if self.style is Style.EVE else "r")
        if self.style is Style.NLTK:
            return _NltkWriter(self, term).write(term, ())
        if self.style in (Style.CALLS, Style.SLIDES):
            return _FormulaWriter(self, term).write(term, ())
        return _ListWriter(self, term).write(term, ())


@lru_cache(maxsize=1 << 14)
def _constant(name: str) -> str:
    return name if _BARE_NAME.fullmatch(name) and not _KEYWORD.fullmatch(name) else quote(name)


class _FormulaWriter:
    def __init__(self, notation: Notation, whole: Term) -> None:
        self.notation = notation
        self._whole = whole

    @cached_property
    def _taken(self) -> list[str]:
        """The constants that could be mistaken for variables."""
        return list(filter(_LIKE_VARIABLES.fullmatch, constants(self._whole)))

    def write(self, term: Term, scope: tuple[str, ...]) -> str:
        match term:
            case Constant(name):
                return _constant(name)
            case Variable(distance):
                return scope[distance] if distance < len(scope) else f"↑{distance - len(scope)}"
            case Lambda(body):
                name = self._new_name(body, scope)
                dot = "" if isinstance(body, Lambda) else "."
                return f"{self.notation.lambda_sign}{name}{dot} {self.write(body, (name, *scope))}"
            case Junction(connective, parts) if self.notation.and_sign == AND:
                return f"{connective}({', '.join(self.write(part, scope) for part in parts)})"
            case Junction(connective, parts):
                sign = " ∨ " if connective == OR else f" {self.notation.and_sign} "
                return sign.join(self._operand(part, scope) for part in parts)
        head = self._operand(term.head, scope)
        if self.notation.style is Style.CALLS:
            return f"{head}({', '.join(self.write(part, scope) for part in term.arguments)})"
        return " ".join([head, *(self._operand(part, scope, True) for part in term.arguments)])

    def _operand(self, term: Term, scope: tuple[str, ...], is_argument: bool = False) -> str:
        if is_argument and isinstance(term, Constant) and LIKE_AN_INFIX.fullmatch(term.name):
            return quote(term.name)
        is_loose = isinstance(term, Lambda | Junction)
        needs_brackets = is_loose or (is_argument and isinstance(term, Application))
        return f"({self.write(term, scope)})" if needs_brackets else self.write(term, scope)

    def _new_name(self, body: Term, scope: tuple[str, ...]) -> str:
        is_function = any(
            isinstance(part, Application) and part.head == Variable(depth)
            for part, depth in subterms(body)
        )
        # A constant such as `xy` would read as two unused variables run together.
        return next(
            name
            for name in _names("PQR" if is_function else "xyzuvw")
            if name not in scope and not any(name in other for other in self._taken)
        )


class _NltkWriter(_FormulaWriter):
    def write(self, term: Term, scope: tuple[str, ...]) -> str:
        match term:
            case Constant(name):
                return name
            case Lambda(body):
                return "\\" + self._bound(body, scope)
            case Junction(connective, parts):
                return self._infix("|" if connective == OR else "&", parts, scope)
            case Application(Constant(name), (Lambda(body),)) if name in QUANTIFIERS:
                return f"{name} {self._bound(body, scope)}"
            case Application(Constant(name), (negated,)) if name == NOT:
                return f"-{self.write(negated, scope)}"
            case Application(Constant(name), (_, _) as sides) if name in INFIXES:
                return self._infix(INFIXES[name], sides, scope)
            case Application(head, arguments):
                listed = ",".join(self.write(part, scope) for part in arguments)
                return f"{self.write(head, scope)}({listed})"
        return super().write(term, scope)

    def _bound(self, body: Term, scope: tuple[str, ...]) -> str:
        name = self._new_name(body, scope)
        return f"{name}.{self.write(body, (name, *scope))}"

    def _infix(self, sign: str, parts: tuple[Term, ...], scope: tuple[str, ...]) -> str:
        written = (self.write(part, scope) for part in parts)
        # A quantifier's scope would swallow an equals sign.
        sides = (f"({it})" if sign == "=" and "." in it else it for it in written)
        return f"({f' {sign} '.join(sides)})"


def _names(letters: str) -> Iterator[str]:
    for round_ in count():
        for letter in letters:
            yield f"{letter}{round_ or ''}"


class _ListWriter:
    def __init__(self, notation: Notation, whole: Term) -> None:
        self.binders = notation.binders
        self.is_typed = notation.style is Style.TYPED_S_EXPRESSIONS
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

    def write(self, term: Term, scope: tuple[str, ...]) -> str:
        match term:
            case Constant(name):
                return _constant(name)
            case Variable(distance):
                return scope[distance]
            case Lambda(body):
                name = f"${next(self.numbers)}"
                type_ = self._type_name(self.inference.resolve(next(self.variable_types)))
                mark = ":" if self.is_typed else " "
                return f"(lambda {name}{mark}{type_} {self.write(body, (name, *scope))})"
            case Junction(connective, parts):
                head = f"{connective}:<t*,t>" if self.is_typed else connective
                return f"({head} {' '.join(self.write(part, scope) for part in parts)})"
        words = [self.write(term.head, scope)]
        bodies = [part.body for part in term.arguments if isinstance(part, Lambda)]
        if len(bodies) == len(term.arguments) and self._reads_as_binder(words[0], bodies):
            words.append(f"${next(self.numbers)}")
            for body in bodies:
                next(self.variable_types)
                words.append(self.write(body, (words[1], *scope)))
        else:
            words.extend(self.write(part, scope) for part in term.arguments)
            if words[0] in BINDERS and len(words) > 2 and isinstance(term.arguments[0], Variable):
                words[0] = quote(words[0])  # or it would bind that variable anew
        return f"({' '.join(words)})"

    def _reads_as_binder(self, head: str, bodies: list[Term]) -> bool:
        """Outside `BINDERS`, a binder is known only by a list that uses its variable."""
        if head not in self.binders:
            return False
        lists = (body for body in bodies if not isinstance(body, Variable))
        return head in BINDERS or any(0 in free_variables(body) for body in lists)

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
