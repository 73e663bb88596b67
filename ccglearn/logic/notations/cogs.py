"""COGS's variable-free meanings, whose roles are named and unordered.

`eat ( agent = * cat ( nmod . on = mat ) )` is `eat(agent=(nmod.on(*(cat), mat)))`. A verb has one
argument, the conjunction of its roles, so that it is the same constant in every frame.
"""

import re
from collections import deque

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.dialect import Conventions, Dialect
from ccglearn.logic.notations.syntax import MAX_DEPTH
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import (
    AND,
    Application,
    Constant,
    Junction,
    Term,
    Variable,
    bind,
    join,
    within_depth,
)

ROLE = "="
"""Ends the name of a role."""
_MODIFIER = "nmod."
_DEFINITE = Constant("*")


def read_cogs_term(text: str) -> Term:
    """
    >>> read_cogs_term("LAMBDA a . LAMBDA e . run . agent ( e , a )")
    λx. run(agent=(x))
    """
    if text.startswith("LAMBDA"):
        return within_depth(_primitive(text))
    if text.count("(") > MAX_DEPTH:
        raise InputError(f"the meaning has more than {MAX_DEPTH} brackets")
    tokens = deque(re.findall(r"[(),=*]|[^\s(),=*]+", re.sub(r"\s*\.\s*", ".", text)))
    term = _phrase(tokens)
    if tokens:
        raise InputError(f"unexpected '{tokens[0]}' in the meaning")
    return within_depth(term)


def show_cogs_term(term: Term) -> str:
    match term:
        case Constant(name):
            return name
        case Application(Constant("*"), (noun,)):
            return f"* {show_cogs_term(noun)}"
        case Application(Constant(name), (noun, other)) if name.startswith(_MODIFIER):
            return (
                f"{show_cogs_term(noun)} ( {name.replace('.', ' . ')} = {show_cogs_term(other)} )"
            )
        case Application(Constant(name), (value,)) if name.endswith(ROLE):
            return f"{name[:-1]} = {show_cogs_term(value)}"
        case Application(Constant(name), (roles,)):
            return f"{name} ( {show_cogs_term(roles)} )"
        case Junction(_, parts):
            return " , ".join(map(show_cogs_term, parts))
    return repr(term)


def _phrase(tokens: deque[str]) -> Term:
    is_definite = _takes(tokens, "*")
    head: Term = Constant(_name(tokens))
    head = apply(_DEFINITE, head) if is_definite else head
    roles: list[Term] = []
    is_open = _takes(tokens, "(")
    while is_open:
        role = _name(tokens)
        _expect(tokens, "=")
        if role.startswith(_MODIFIER):
            head = apply(Constant(role), head, _phrase(tokens))
        else:
            roles.append(apply(Constant(role + ROLE), _phrase(tokens)))
        if not (is_open := _takes(tokens, ",")):
            _expect(tokens, ")")
    return apply(head, join(AND, roles)) if roles else head


def _primitive(text: str) -> Term:
    """A lone noun or verb, which COGS gives in its other notation."""
    names = re.findall(r"LAMBDA (\w+) \.", text)
    roles = re.findall(r"(\S+) \. (\w+) \( (\w+) , (\w+) \)", text)
    if not roles and (noun := re.fullmatch(r"LAMBDA (\w+) \. (\S+) \( \1 \)", text.strip())):
        return Constant(noun[2])
    scope = [name for name in reversed(names) if roles and name != roles[0][2]]
    if not roles or any(value not in scope for *_, value in roles):
        raise InputError("expected the meaning of a lone noun or verb")
    parts = [apply(Constant(role + ROLE), Variable(scope.index(it))) for _, role, _, it in roles]
    return bind(len(scope), apply(Constant(roles[0][0]), join(AND, parts)))


def _takes(tokens: deque[str], sign: str) -> bool:
    return bool(tokens and tokens[0] == sign and tokens.popleft())


def _expect(tokens: deque[str], sign: str) -> None:
    if not _takes(tokens, sign):
        raise InputError(f"expected '{sign}' in the meaning")


def _name(tokens: deque[str]) -> str:
    if not tokens or tokens[0] in "(),=*":
        raise InputError("expected a name in the meaning")
    return tokens.popleft()


# `>=`, `_<=` and `==` are comparisons.
_CONVENTIONS = Conventions(is_role=lambda name: bool(re.fullmatch(r".+[^<>=!]=", name)))
COGS = Dialect(
    lambda text, _: read_cogs_term(text),
    lambda term, _: show_cogs_term(term),
    _CONVENTIONS,
    is_foreign=True,
)
