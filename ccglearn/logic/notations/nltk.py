"""NLTK's logic notation. Its operators are constants here: `-P` is `not(P)`."""

from typing import Any

from ccglearn.logic.names import Scope
from ccglearn.logic.notations.dialect import Dialect
from ccglearn.logic.notations.syntax import read_tree
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import (
    AND,
    OR,
    Application,
    CallsWriter,
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    bind,
    join,
)

INFIXES = {"equals": "=", "implies": "->", "iff": "<->"}
QUANTIFIERS = ("exists", "all", "iota")
NOT = "not"
_SYNONYMS = {"exist": "exists", "some": "exists", "forall": "all"}


def read_nltk_term(text: str) -> Term:
    r"""
    >>> read_nltk_term(r"\P. all x.(dog(x) -> -P(x))")
    λP. all(λx. implies(dog(x), not(P(x))))
    """
    return _term(read_tree(text, __package__, "nltk.lark", "formula", "meaning"), ())


def _term(tree: Any, scope: Scope) -> Term:
    if isinstance(tree, str):
        return Variable(scope.index(tree)) if tree in scope else Constant(str(tree))
    if tree.data == "abstraction":
        *names, body = tree.children
        return bind(len(names), _term(body, (*reversed(names), *scope)))
    if tree.data == "quantification":
        word, *names, body = tree.children
        term = _term(body, (*reversed(names), *scope))
        for _ in names:
            term = apply(Constant(_SYNONYMS.get(word, str(word))), Lambda(term))
        return term
    parts = [_term(child, scope) for child in tree.children]
    match tree.data:
        case "conjunction" | "disjunction":
            return join(AND if tree.data == "conjunction" else OR, parts)
        case "negation":
            return apply(Constant(NOT), *parts)
        case "differs":
            return apply(Constant(NOT), apply(Constant("equals"), *parts))
        case "name" | "call" | "predication":
            return apply(*parts)
    return apply(Constant(str(tree.data)), *parts)


class _Writer(CallsWriter):
    def write(self, term: Term, scope: Scope = ()) -> str:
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

    def _bound(self, body: Term, scope: Scope) -> str:
        name = self.new_name(body, scope)
        return f"{name}.{self.write(body, (name, *scope))}"

    def _infix(self, sign: str, parts: tuple[Term, ...], scope: Scope) -> str:
        written = (self.write(part, scope) for part in parts)
        # A quantifier's scope would swallow an equals sign.
        sides = (f"({it})" if sign == "=" and "." in it else it for it in written)
        return f"({f' {sign} '.join(sides)})"


NLTK = Dialect(
    lambda text, _: read_nltk_term(text), lambda term, _: _Writer(term).write(term), is_foreign=True
)
