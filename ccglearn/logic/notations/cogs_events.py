"""COGS's original meanings: `* cat ( x _ 1 ) ; eat . agent ( x _ 2 , x _ 1 )`.

They are held as the variable-free ones are, so the names of their variables do not matter.
"""

import re

from ccglearn.core.errors import InputError
from ccglearn.logic.notations import cogs_graph as graph
from ccglearn.logic.notations.cogs import COGS
from ccglearn.logic.notations.cogs_graph import Edge, Node
from ccglearn.logic.notations.dialect import Dialect, Habits
from ccglearn.logic.terms import MAX_DEPTH, Constant, Term

EVENT_VARIABLE = re.compile(r"[(,] x _ \d+ [,)]")

_VARIABLE = r"x\s*_\s*\d+"
_FACT = re.compile(
    r"\s*(?P<star>\*\s*)?(?P<name>[^\s().,;*]+)(?P<label>(?:\s*\.\s*[^\s().,;]+)*)\s*"
    rf"\(\s*(?P<first>{_VARIABLE})\s*(?:,\s*(?P<second>{_VARIABLE}|[^\s(),;]+)\s*)?\)"
    r"\s*(?:;|AND\s|$)\s*"
)


def _read(text: str, habits: Habits) -> Term:
    if text.startswith("LAMBDA") or "(" not in text:
        return COGS.read(text, habits)
    facts = _facts(text)
    nodes: dict[str, Node] = {}
    for fact in facts:
        node = nodes.setdefault(_joined(fact["first"]), Node(fact["name"]))
        if node.name != fact["name"]:
            cause = f"'{fact['first']}' is both '{node.name}' and '{fact['name']}'"
            raise InputError(cause, column=fact.start("first") + 1)
        node.is_definite |= bool(fact["star"])
    for fact in facts:
        if value := fact["second"]:
            if re.fullmatch(_VARIABLE, value) and _joined(value) not in nodes:
                raise InputError(f"nothing says what '{value}' is", column=fact.start("second") + 1)
            target = nodes.get(_joined(value)) or Node(value)
            nodes[_joined(fact["first"])].edges.append(Edge(_joined(fact["label"])[1:], target))
    return graph.term_of(_root(list(nodes.values())))


def _facts(text: str) -> list[re.Match[str]]:
    facts: list[re.Match[str]] = []
    end = 0
    while end < len(text):
        if not (fact := _FACT.match(text, end)) or bool(fact["label"]) != bool(fact["second"]):
            cause = "expected 'noun ( x _ 1 )' or 'verb . role ( x _ 2 , x _ 1 )' in the meaning"
            raise InputError(cause, column=end + 1)
        if len(facts) == MAX_DEPTH:
            raise InputError(f"the meaning has more than {MAX_DEPTH} conjuncts", column=end + 1)
        facts.append(fact)
        end = fact.end()
    return facts


def _joined(text: str) -> str:
    return "".join(text.split())


def _root(nodes: list[Node]) -> Node:
    """The main verb or, in a lone phrase, the noun, to which its relative clause leads back."""
    targets = {edge.target for node in nodes for edge in node.edges}
    for node in sorted(nodes, key=lambda it: (it in targets, _is_verb(it))):
        if _reached(node, {}).keys() >= set(nodes):
            return node
    raise InputError("the parts of this meaning are not all under one verb or noun")


def _reached(node: Node, found: dict[Node, None]) -> dict[Node, None]:
    if node not in found:
        found[node] = None
        for edge in node.edges:
            _reached(edge.target, found)
    return found


def _is_verb(node: Node) -> bool:
    return any(edge.label and not edge.is_modifier for edge in node.edges)


def _is_name(node: Node) -> bool:
    """`Emma` and `?` have no variable."""
    return not (node.edges or node.is_definite) and node.name[:1] == node.name[:1].upper()


def _write(term: Term) -> str:
    if graph.is_function(term):
        return graph.show_function(term)
    if isinstance(term, Constant):
        return term.name if _is_name(Node(term.name)) else f"LAMBDA a . {term.name} ( a )"
    top = Node("", edges=graph.edges_of(term))
    if any(edge.label for edge in top.edges):  # roles that have yet to meet their verb
        return repr(term)
    nodes = list(_reached(top, {}))[1:]
    roles = {edge.target for node in nodes for edge in node.edges if edge.label}
    nodes = [node for node in nodes if not (node in roles and _is_name(node))]
    names = {node: f"x _ {number}" for number, node in enumerate(nodes)}
    definites = [f"* {it.name} ( {names[it]} )" for it in nodes if it.is_definite]
    facts = []
    for node in nodes:
        if not (node.is_definite or _is_verb(node)):
            facts.append(f"{node.name} ( {names[node]} )")
        for label, it in node.edges:
            if label:
                head = " . ".join([node.name, *label.split(".")])
                facts.append(f"{head} ( {names[node]} , {names.get(it, it.name)} )")
    return " ; ".join(filter(None, [*definites, " AND ".join(facts)]))


EVENTS = Dialect(_read, lambda term, _: _write(term), COGS.conventions, is_foreign=True)
