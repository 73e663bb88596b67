"""The meanings of the Eve and Adam corpora: `lambda $0_{r}.v|see(pro|I,det|a($1,n|cup($1)),$0)`.

Nearly every predicate of a clause has its event variable, which no word supplies. So that lambda is
read as the operator `CLAUSE`, and its variable as the constant `EVENT`: the event of the nearest
clause.
"""

import re
from collections import deque
from collections.abc import Iterable
from itertools import count

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.dialect import Conventions, Declaration, Dialect
from ccglearn.logic.notations.syntax import MAX_DEPTH
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import (
    Application,
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    children,
    free_variables,
    subterms,
)

CLAUSE, EVENT = Constant("∃ev"), Constant("∙ev")

_TOKEN = re.compile(r"lambda \$\d+(?:_\{[^}]*\})?\.|[(),]|[^\s(),]+")
_VARIABLE = re.compile(r"\$\d+")


def read_childes_term(text: str) -> Term:
    """A determiner binds its first argument.

    >>> read_childes_term("det|a($1,n|cup($1))")
    det|a(λx. n|cup(x))
    """
    if text.count("(") + text.count("lambda") > MAX_DEPTH:
        raise InputError(f"the meaning has more than {MAX_DEPTH} brackets")
    tokens = deque([*_TOKEN.findall(text), ""])
    term = _term(tokens, (), False)
    if tokens[0]:
        raise InputError(f"unexpected '{tokens[0]}' in the meaning")
    return term


def _term(tokens: deque[str], scope: tuple[str, ...], is_nested: bool = True) -> Term:
    if tokens[0] in ("", "(", ")", ","):
        raise InputError("expected a name in the meaning")
    token = tokens.popleft()
    if token.startswith("lambda $"):
        is_event = is_nested or token.endswith(("{r}.", "{ev}."))
        body = _term(tokens, (_VARIABLE.findall(token)[0], *scope), is_nested)
        return _clause(body) if is_event else Lambda(body)
    term: Term = Variable(scope.index(token)) if token in scope else Constant(token)
    while tokens[0] == "(":
        tokens.popleft()
        binds = bool(_VARIABLE.fullmatch(tokens[0])) and tokens[0] not in scope and tokens[1] == ","
        inner = (tokens.popleft(), *scope) if binds else scope
        arguments = [] if binds or tokens[0] == ")" else [_term(tokens, inner)]
        while tokens[0] == ",":
            tokens.popleft()
            arguments.append(_term(tokens, inner))
        if tokens[0] != ")":
            raise InputError("a '(' in the meaning is never closed")
        tokens.popleft()
        term = apply(term, *(map(Lambda, arguments) if binds else arguments))
    return term


def _clause(body: Term) -> Term:
    """A lambda stays one if its variable is used in a clause further in."""
    for part, depth in subterms(body):
        if isinstance(part, Application) and part.head == CLAUSE and depth in free_variables(part):
            return Lambda(body)
    return apply(CLAUSE, apply(Lambda(body), EVENT))


def has_event(term: Term) -> bool:
    """Whether it speaks of the event of a clause around it."""
    if isinstance(term, Application) and term.head == CLAUSE:
        return False
    return term == EVENT or any(map(has_event, children(term)))


class _Writer:
    def __init__(self, event_type: str) -> None:
        self._event_type = event_type
        self._names = (f"${number}" for number in count())

    def write(self, term: Term, scope: list[str], event: str) -> str:
        match term:
            case Constant(name):
                return event if term == EVENT else name
            case Variable(distance):
                return scope[distance]
            case Lambda(body):
                name = next(self._names)
                return f"lambda {name}_{{e}}.{self.write(body, [name, *scope], event)}"
            case Junction(connective, parts):
                return f"{connective}({self._listed(parts, scope, event)})"
            case Application(head, (body,)) if head == CLAUSE:
                name, type_ = next(self._names), self._event_type if event == EVENT.name else "e"
                return f"lambda {name}_{{{type_}}}.{self.write(body, scope, name)}"
        assert isinstance(term, Application)
        bodies = [each.body for each in term.arguments if isinstance(each, Lambda)]
        function = self.write(term.head, scope, event)
        if len(bodies) < len(term.arguments):
            return f"{function}({self._listed(term.arguments, scope, event)})"
        name = next(self._names)
        return f"{function}({name},{self._listed(bodies, [name, *scope], event)})"

    def _listed(self, parts: Iterable[Term], scope: list[str], event: str) -> str:
        return ",".join(self.write(part, scope, event) for part in parts)


def _declaration(name: str) -> Declaration | None:
    part_of_speech, _, stem = name.partition("|")
    return Declaration(stem, part_of_speech) if stem and part_of_speech else None


def _dialect(event_type: str) -> Dialect:
    return Dialect(
        lambda text, _: read_childes_term(text),
        lambda term, _: _Writer(event_type).write(term, [], EVENT.name),
        Conventions(
            is_binder=lambda name: name == CLAUSE.name,
            is_event=lambda name: name == EVENT.name,
            declaration=_declaration,
        ),
        is_foreign=True,
    )


EVE, ADAM = _dialect("ev"), _dialect("r")
