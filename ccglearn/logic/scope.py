"""The scope of existential quantifiers in a conjunction.

`∃e ∃x. see(e) & agent(e, x) & cat(x)` is prenex: its quantifiers all come first. At their narrowest
it is `∃e. see(e) & ∃x. (agent(e, x) & cat(x))`, in which each phrase has a subterm of its own.
"""

from collections.abc import Mapping
from itertools import count

from ccglearn.logic.reduction import abstract, apply, map_children
from ccglearn.logic.terms import (
    AND,
    Application,
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    conjuncts,
    free_variables,
    join,
    subterms,
)

EXISTS = Constant("exists")

Prefix = Mapping[int, Term]
"""Free variables that are to be bound, outermost first, each with its quantifier."""


def is_existential(name: str) -> bool:
    return name.removeprefix("_").partition(":")[0] in ("exists", "∃")


def quantified(term: Term) -> tuple[Constant, Lambda] | None:
    """The two parts of `exists(λx. …)`."""
    match term:
        case Application(Constant(name) as head, (Lambda() as function,)) if is_existential(name):
            return head, function
    return None


def narrowest(parts: list[Term], prefix: Prefix) -> Term:
    """The conjunction of `parts`. Each variable, innermost first, binds just those that have it."""
    for variable, quantifier in reversed(list(prefix.items())):
        places = [place for place, part in enumerate(parts) if variable in free_variables(part)]
        if places:
            body = join(AND, [parts[place] for place in places])
            later = [part for place, part in enumerate(parts) if place not in places][places[0] :]
            parts = [*parts[: places[0]], apply(quantifier, abstract(body, variable)), *later]
    return join(AND, parts)


def narrowed(term: Term) -> Term:
    """Quantifiers move through conjunctions alone, so the meaning is the same."""
    parts, prefix = _opened(term)
    return narrowest([map_children(part, narrowed) for part in parts], prefix)


def prenex(term: Term) -> Term:
    """What `narrowed` undoes: each quantifier stands before the whole of its conjunction."""
    parts, prefix = _opened(term)
    term = join(AND, [map_children(part, prenex) for part in parts])
    for variable, quantifier in reversed(list(prefix.items())):
        term = apply(quantifier, abstract(term, variable))
    return term


def looks_prenex(term: Term) -> bool | None:
    """`None` if it has too few quantifiers to tell."""
    parts = [part for part, _ in subterms(term) if isinstance(part, Application | Junction)]
    found = list(filter(None, map(quantified, parts)))
    if len(found) < 2:
        return None
    conjoined = (it for part in parts if isinstance(part, Junction) for it in part.parts)
    return any(quantified(it.body) for _, it in found) and not any(map(quantified, conjoined))


def _opened(term: Term) -> tuple[list[Term], Prefix]:
    """Its conjuncts, with the quantifiers among them taken off and their variables left free."""
    if not any(map(quantified, conjuncts(term))):
        return conjuncts(term), {}
    unused = count(max(free_variables(term), default=-1) + 1)
    parts, prefix, waiting = [], {}, conjuncts(term)[::-1]
    while waiting:
        if found := quantified(part := waiting.pop()):
            variable = next(unused)
            prefix[variable] = found[0]
            waiting += conjuncts(apply(found[1], Variable(variable)))[::-1]
        else:
            parts.append(part)
    return parts, prefix
