"""Heads that take any number of arguments, in no order. They are held as taking one conjunction."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from ccglearn.logic.reduction import apply, map_children
from ccglearn.logic.terms import AND, Application, Constant, Term, conjuncts, join
from ccglearn.logic.types import symbols

MANY_ARITIES = 3
"""Two are common enough, as with `capital(x)` and `capital(x, y)`."""


def conjoined(term: Term, heads: Collection[str]) -> Term:
    """`soup(leek, rice)` is `soup(leek & rice)`."""
    match term := map_children(term, lambda part: conjoined(part, heads)):
        case Application(Constant(name) as head, arguments) if name in heads:
            return apply(head, join(AND, arguments))
    return term


def flattened(term: Term, heads: Collection[str]) -> Term:
    """What `conjoined` undoes."""
    match term := map_children(term, lambda part: flattened(part, heads)):
        case Application(Constant(name) as head, (argument,)) if name in heads:
            return apply(head, *conjuncts(argument))
    return term


def variadic_heads(terms: Iterable[Term]) -> list[str]:
    """Those that are seen with many different numbers of arguments."""
    arities = defaultdict(set)
    for name, shape in {symbol for term in terms for symbol in symbols(term)}:
        if shape:
            arities[name].add(len(shape))
    return sorted(name for name, seen in arities.items() if len(seen) >= MANY_ARITIES)
