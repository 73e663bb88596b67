"""What COGS's two notations both write: things and events, joined by labelled edges.

As a term, a verb has one argument, the conjunction of its roles, so that it is the same constant in
every frame. A modifier takes the noun and what modifies it, and `*` marks the noun itself:
`eat(agent=(nmod.on(*(cat), mat)))`. A relative clause has the term of its head again at its gap:
`nmod(*(cat), eat(agent=(*(cat))))`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from ccglearn.core.errors import InputError
from ccglearn.logic.reduction import MAX_WORK, apply
from ccglearn.logic.terms import (
    AND,
    Application,
    Constant,
    Junction,
    Term,
    Variable,
    bind,
    conjuncts,
    join,
    subterms,
    unbind,
)

ROLE = "="
"""Ends the name of a role."""
DEFINITE = "*"
RELATIVE, CONTROLLED, SUBJECT = "nmod", "xcomp", "agent"


@dataclass(eq=False)
class Node:
    name: str
    is_definite: bool = False
    edges: list[Edge] = field(default_factory=list)


class Edge(NamedTuple):
    label: str
    """Empty at the top, and where a term gives an argument no role."""
    target: Node

    @property
    def is_modifier(self) -> bool:
        return _is_modifier(self.label)


def is_role(name: str) -> bool:
    """`>=`, `_<=` and `==` are comparisons."""
    return bool(re.fullmatch(r".+[^<>=!]=", name))


def _is_modifier(name: str) -> bool:
    return name.partition(".")[0] == RELATIVE


def term_of(node: Node) -> Term:
    term = _term(node, {})
    if next(islice(subterms(term), MAX_WORK, None), None):  # each copy may double it
        raise InputError(f"this meaning has more than {MAX_WORK:,} parts")
    return term


def _term(node: Node, terms: dict[Node, Term]) -> Term:
    """A node that is met again inside itself stands for as much of it as is built."""
    if node not in terms:
        noun = Constant(node.name)
        terms[node], roles = apply(Constant(DEFINITE), noun) if node.is_definite else noun, []
        for label, target in node.edges:
            if _is_modifier(label):
                terms[node] = apply(Constant(label), terms[node], _term(target, terms))
            else:
                roles.append(apply(Constant(label + ROLE), _term(target, terms)))
        if roles:
            terms[node] = apply(terms[node], join(AND, roles))
    return terms[node]


def edges_of(term: Term) -> list[Edge]:
    """The graph of any term with no variables, in whichever order its parts were put together."""
    if isinstance(term, Junction):
        return [edge for part in term.parts for edge in edges_of(part)]
    if not isinstance(term, Application):
        return [Edge("", Node(term.name))] if isinstance(term, Constant) else []
    name = term.head.name if isinstance(term.head, Constant) else ""
    parts = list(map(edges_of, term.arguments))
    is_modified = _is_modifier(name) and len(parts) > 1
    if not is_modified and (_is_modifier(name) or is_role(name)):
        return [Edge(name.removesuffix(ROLE), it.target) for part in parts for it in part]
    heads = parts.pop(0) if is_modified or name == DEFINITE else edges_of(term.head)
    node = heads[-1].target
    if is_modified:
        parts[0] = [Edge(name, it.target) for it in parts[0]]
    node.edges += [edge for part in parts for edge in part]
    node.is_definite |= name == DEFINITE
    link_copies(node)
    return heads


def link_copies(node: Node) -> None:
    """Make one node of what is written twice: a control verb's subject, or the head of a relative
    clause, whose copy may lack its modifiers."""
    subject = _subject(node)
    for place, (label, clause) in enumerate(node.edges):
        if label == CONTROLLED:
            if subject and (copy := _subject(clause)) and _is_alike(copy, subject):
                _replace(clause, copy, subject)
        elif label == RELATIVE:
            inside = [edge.target for verb in _clauses(clause, node) for edge in verb.edges]
            forms = [Node(node.name, node.is_definite, node.edges[:end]) for end in (place, 0)]
            copies = (it for form in forms for it in inside if _is_alike(it, form))
            if node not in inside and (copy := next(copies, None)):
                _replace(clause, copy, node)


def _subject(verb: Node) -> Node | None:
    return next((target for label, target in verb.edges if label == SUBJECT), None)


def _replace(clause: Node, copy: Node, head: Node) -> None:
    for node in list(_clauses(clause, head)):
        node.edges = [Edge(label, head if it is copy else it) for label, it in node.edges]


def _clauses(node: Node, head: Node) -> Iterator[Node]:
    """This verb, and those in its complements."""
    if node is not head and not any(edge.is_modifier for edge in node.edges):
        yield node
        for edge in node.edges:
            yield from _clauses(edge.target, head)


def _is_alike(first: Node, second: Node) -> bool:
    return first.name == second.name and _term(first, {}) == _term(second, {})


def read_primitive(text: str) -> Term:
    """A lone noun or verb, which both notations write with `LAMBDA`."""
    names = re.findall(r"LAMBDA (\w+) \.", text)
    roles = re.findall(r"(\S+) \. (\w+) \( (\w+) , (\w+) \)", text)
    if not roles and (noun := re.fullmatch(r"LAMBDA (\w+) \. (\S+) \( \1 \)", text.strip())):
        return Constant(noun[2])
    scope = [name for name in reversed(names) if roles and name != roles[0][2]]
    if not roles or any(value not in scope for *_, value in roles):
        raise InputError("expected the meaning of a lone noun or verb")
    parts = [apply(Constant(role + ROLE), Variable(scope.index(it))) for _, role, _, it in roles]
    return bind(len(scope), apply(Constant(roles[0][0]), join(AND, parts)))


def show_function(term: Term) -> str:
    """A lone verb. COGS has no notation for any other function."""
    count, body = unbind(term)
    names, facts = "abcd"[:count], []
    match body:
        case Application(Constant(verb), (roles,)) if count == len(names):
            for role in conjuncts(roles):
                match role:
                    case Application(Constant(name), (Variable(it),)) if (
                        is_role(name) and it < count
                    ):
                        facts.append(f"{verb} . {name[:-1]} ( e , {names[~it]} )")
                    case _:
                        return repr(term)
            return "".join(f"LAMBDA {name} . " for name in f"{names}e") + " AND ".join(facts)
    return repr(term)


def is_function(term: Term) -> bool:
    return any(not isinstance(it, Constant | Application | Junction) for it, _ in subterms(term))
