"""A meaning as a tree with named variables, in which equal subterms are one node."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ccglearn.grammar.categories import NP, S
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import Application, Constant, Junction, Lambda, Term, Variable, children
from ccglearn.logic.types import Symbol
from ccglearn.semantic.induction.types import UTTERANCE, Types

CONSTANT, JUNCTION, LAMBDA, VARIABLE = "cjlv"
_NONE: frozenset[str] = frozenset()


class Unlearnable(Exception):
    """A well-formed pair cannot be learned from. The message says why."""


@dataclass(eq=False, slots=True)
class Node:
    kind: str
    name: str
    """Of the constant, the connective or the variable."""
    children: tuple[Node, ...]
    free: frozenset[str]
    atom: str
    described: frozenset[str]
    """The free variables that it gives a kind, as `dog(x) & big(x)` does."""
    has_event: bool
    is_phrase: bool
    """Whether words could say it. A variable or a role is only part of what is above it."""

    def walk(self) -> list[Node]:
        nodes = [self]
        for child in self.children:
            nodes += child.walk()
        return nodes


class Nodes:
    """Makes the nodes of one pair."""

    def __init__(self, signature: Signature, types: Types) -> None:
        self.signature = signature
        self.widest_junction = 0
        """The most parts that any junction has had."""
        self._types = types
        self._made: dict[tuple[str, str, tuple[Node, ...]], Node] = {}

    def of(self, term: Term, scope: tuple[str, ...] = ()) -> Node:
        """A variable is named for its lambda's height, so that inner ones sort first."""
        if isinstance(term, Lambda):
            name = f"{_height(term):03}"
            return self.make(LAMBDA, name, (self.of(term.body, (name, *scope)),))
        if isinstance(term, Junction):
            self.widest_junction = max(self.widest_junction, len(term.parts))
            return self.make(
                JUNCTION, term.connective, tuple([self.of(it, scope) for it in term.parts])
            )
        head, arguments = term if isinstance(term, Application) else (term, ())
        below = tuple([self.of(it, scope) for it in arguments])
        if isinstance(head, Variable):
            return self.make(VARIABLE, scope[head.distance], below)
        if not isinstance(head, Constant):
            raise Unlearnable("its meaning applies a conjunction to an argument")
        return self.make(CONSTANT, head.name, below)

    def make(self, kind: str, name: str, below: tuple[Node, ...] = ()) -> Node:
        if (node := self._made.get((kind, name, below))) is None:
            node = self._made[kind, name, below] = self._describe(kind, name, below)
        return node

    def replace(self, node: Node, old: Node, new: Node) -> Node:
        if node is old or not node.children:
            return new if node is old else node
        below = tuple([self.replace(child, old, new) for child in node.children])
        if node.name == old.name and node.kind == old.kind and not old.children:
            # As in `cup(that(… cup))`.
            return replace(self.make(VARIABLE, new.name, below), atom=node.atom)
        return node if below == node.children else self.make(node.kind, node.name, below)

    def replacing_one(self, node: Node, old: Node, new: Node) -> Iterator[Node]:
        """The node with each occurrence of `old` replaced in turn, outside any lambda."""
        if node is old:
            yield new
        for at, child in enumerate(node.children if node.kind != LAMBDA else ()):
            for changed in self.replacing_one(child, old, new):
                yield self.make(
                    node.kind, node.name, (*node.children[:at], changed, *node.children[at + 1 :])
                )

    def typing(self, node: Node) -> tuple[str, bool] | None:
        """What the types say of a constant: its atom, and whether it is a noun."""
        if node.kind != CONSTANT:
            return None
        symbol = _symbol(node.name, node.children)
        return self._types.atom(symbol), len(node.children) == 1 and self._types.is_noun(symbol)

    def _describe(self, kind: str, name: str, below: tuple[Node, ...]) -> Node:
        signature, free, described, has_event = self.signature, _NONE, _NONE, False
        for child in below:
            if child.free:
                free, described = free | child.free, described | child.described
            has_event |= child.has_event
        if kind == LAMBDA:
            return Node(kind, name, below, free - {name}, below[0].atom, _NONE, has_event, False)
        if kind == VARIABLE:
            atom, free, is_phrase = (S if below else NP).name, free | {name}, bool(below)
        elif kind == JUNCTION:
            is_list = all(it.atom == below[0].atom for it in below)
            atom, is_phrase = (
                below[0].atom if is_list else S.name,
                below[0].name not in signature.roles,
            )
        else:
            symbol = _symbol(name, below)
            atom, is_phrase = self._types.atom(symbol), name not in signature.roles
            if name in signature.events:
                return Node(kind, name, below, free, NP.name, _NONE, True, False)
            has_event &= not (name in signature.binders and symbol.shape == (0,))
            if len(below) == 1 and below[0].kind == VARIABLE and self._types.is_noun(symbol):
                described = free
            elif atom != S.name:
                described = _NONE
        if signature.events and (has_event or atom == S.name):
            atom = S.name if has_event else UTTERANCE
        return Node(kind, name, below, free, atom, described, has_event, is_phrase)


def _height(term: Term) -> int:
    return isinstance(term, Lambda) + max(map(_height, children(term)), default=0)


def _symbol(name: str, below: tuple[Node, ...]) -> Symbol:
    return Symbol(name, tuple(map(_lambdas, below)))


def _lambdas(node: Node) -> int:
    return 1 + _lambdas(node.children[0]) if node.kind == LAMBDA else 0
