"""COGS's variable-free meanings: `eat ( agent = * cat ( nmod . on = mat ) )`.

Roles are named and unordered. `cogs_graph` says how such a meaning is held as a term.
"""

import re
from collections import deque

from ccglearn.core.errors import InputError
from ccglearn.logic.notations import cogs_graph as graph
from ccglearn.logic.notations.cogs_graph import DEFINITE, Edge, Node
from ccglearn.logic.notations.dialect import Conventions, Dialect, Habits
from ccglearn.logic.notations.syntax import MAX_DEPTH
from ccglearn.logic.terms import Term


def _read(text: str, habits: Habits) -> Term:
    if text.startswith("LAMBDA"):
        return graph.read_primitive(text)
    if text.count("(") > MAX_DEPTH:
        raise InputError(f"the meaning has more than {MAX_DEPTH} brackets")
    tokens = deque(re.findall(r"[(),=*]|[^\s(),=*]+", re.sub(r"\s*\.\s*", ".", text)))
    node = _phrase(tokens)
    if tokens:
        raise InputError(f"unexpected '{tokens[0]}' in the meaning")
    return graph.term_of(node)


def _phrase(tokens: deque[str]) -> Node:
    is_definite = _takes(tokens, DEFINITE)
    node = Node(_name(tokens), is_definite)
    is_open = _takes(tokens, "(")
    while is_open:
        label = _name(tokens)
        _expect(tokens, "=")
        node.edges.append(Edge(label, _phrase(tokens)))
        if not (is_open := _takes(tokens, ",")):
            _expect(tokens, ")")
    graph.link_copies(node)
    return node


def _takes(tokens: deque[str], sign: str) -> bool:
    return bool(tokens and tokens[0] == sign and tokens.popleft())


def _expect(tokens: deque[str], sign: str) -> None:
    if not _takes(tokens, sign):
        raise InputError(f"expected '{sign}' in the meaning")


def _name(tokens: deque[str]) -> str:
    if not tokens or tokens[0] in "(),=*":
        raise InputError("expected a name in the meaning")
    return tokens.popleft()


def _write(term: Term) -> str:
    if graph.is_function(term):
        return graph.show_function(term)
    return _listed(graph.edges_of(term), frozenset())


def _listed(edges: list[Edge], above: frozenset[Node]) -> str:
    """At the gap of its relative clause, a head is written without its modifiers."""
    parts = []
    for label, node in edges:
        text = f"{label.replace('.', ' . ')} = " * bool(label) + "* " * node.is_definite + node.name
        if node.edges and node not in above:
            text += f" ( {_listed(node.edges, above | {node})} )"
        parts.append(text)
    return " , ".join(parts)


COGS = Dialect(
    _read,
    lambda term, _: _write(term),
    Conventions(is_role=graph.is_role),
    is_foreign=True,
)
