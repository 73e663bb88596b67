"""NLTK's logic notation. Its operators are constants here: `-P` is `not(P)`."""

from typing import Any

from ccglearn.logic.notations.syntax import read_tree
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import AND, OR, Constant, Lambda, Term, Variable, bind, join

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


def _term(tree: Any, scope: tuple[str, ...]) -> Term:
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
