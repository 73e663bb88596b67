"""Splitting a meaning into an entry's share and the phrases that the entry takes as arguments.

A *unit* is what some phrase could mean: a subterm, or some of a junction's parts, with its free
variables bound. A split keeps a fragment at the top of a unit, and cuts out the rest as holes.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, islice, product
from operator import attrgetter

from ccglearn.core.numeric import Numbering
from ccglearn.grammar.categories import NP, Atom, Category, N
from ccglearn.semantic.induction.nodes import (
    CONSTANT,
    JUNCTION,
    LAMBDA,
    VARIABLE,
    Node,
    Nodes,
    Unlearnable,
)
from ccglearn.semantic.induction.schemas import AGAIN, HOLE, MAX_SLOTS, NAME, Catalogue, Shape, Use
from ccglearn.semantic.induction.types import UTTERANCE
from ccglearn.semantic.induction.voices import FREE_CONJUNCTS, Voices

TRACE = -1
"""In place of a unit: the slot is left empty."""
QUESTION = "Q"
"""The atom of a whole sentence that means a property, as `who sleeps` does."""
USUAL_SLOTS = 3
"""Only a constant with more arguments than this has more slots."""
MOST_KEPT = 3
"""Of the parts of a wide junction, in one entry."""
LIFT_DEPTH = 3
"""From how many functions down an entry may take an argument that belongs to another word."""
MAX_SPLITS = 50_000

# The columns of a split. The unit that fills each slot follows.
SCHEMA, KIND, LEXEME, SLOTS, LAST, ARGUMENTS = range(6)


@dataclass(eq=False, slots=True)
class Fragment:
    shape: Shape
    names: tuple[str, ...]
    holes: tuple[Node, ...]
    speakers: int
    """A bit for each form that could say all of its constants."""
    variables: frozenset[str] = frozenset()
    """Those that it has outside its holes."""


class Splitter:
    """The table of one pair's splits. A unit's arguments have lower numbers than it has."""

    def __init__(self, nodes: Nodes, catalogue: Catalogue, voices: Voices) -> None:
        self.rows: list[tuple[int, ...]] = []
        self.offsets = [0]
        self.lexemes: Numbering[tuple[tuple[str, ...], tuple[str, ...] | int]] = Numbering()
        """Constants with their types or, where there are none, the schema."""
        self.silent: set[int] = set()
        """The lexemes that only put a filler in its gap, which is no word's doing."""
        self._nodes, self._catalogue = nodes, catalogue
        self._voices = voices
        self._units: dict[tuple[Node, tuple[str, ...], str | None], int] = {}
        self._filling: dict[tuple[Node, str | None], int] = {}
        """The unit of each hole, by the gap that passes into it."""
        self._tops: dict[Node, list[Fragment]] = {}
        self._holes: dict[Node, list[Fragment]] = {}

    def root(self, node: Node, category: Category | None) -> int:
        variables: tuple[str, ...] = ()
        atom = str(category) if isinstance(category, Atom) else None
        while node.kind == LAMBDA:
            variables, node = (*variables, node.name), node.children[0]
        if len(variables) == 1 and not category and not node.described:
            use = Use(QUESTION, variables, (), None)
            return self._add([self._row(_hole(node, variables), use, {})])
        if len(variables) > 2 and not atom:
            raise Unlearnable("its meaning opens with more than two lambdas")
        return self._unit(
            node, variables, atom if category and (atom or variables) else _atom(node, variables)
        )

    def _unit(self, node: Node, variables: tuple[str, ...], atom: str | None) -> int:
        """With no `atom`, its first variable is a gap, and any second is its head's last slot."""
        if (unit := self._units.get((node, variables, atom))) is None:
            rows = list(self._splits(node, variables, atom))
            unit = self._units[node, variables, atom] = self._add(rows)
        return unit

    def _add(self, rows: list[tuple[int, ...]]) -> int:
        self.rows += rows
        self.offsets.append(len(self.rows))
        if len(self.rows) > MAX_SPLITS:
            raise Unlearnable(f"its meaning splits in more than {MAX_SPLITS:,} ways")
        return len(self.offsets) - 2

    def _splits(
        self, node: Node, variables: tuple[str, ...], atom: str | None
    ) -> Iterator[tuple[int, ...]]:
        kept, traces = (variables, ()) if atom else ((), variables)
        for fragment in self._repetitions(node) if len(traces) == 1 else ():
            yield self._row(fragment, Use(f"{node.atom}/{NP}", traces, (), None), {})
        last = traces[1] if traces[1:] else None
        for fragments, lifted in self._fragments(node, len(variables) < 2):
            fillers: dict[str, Node | None] = dict.fromkeys(traces) | lifted
            slotted = tuple([(name, it.atom if it else NP.name) for name, it in fillers.items()])
            uses = [Use(atom or node.atom, kept, slotted, None)]
            if traces:
                uses.append(Use(node.atom, kept, slotted[1:], traces[0]))
            for fragment, use in product(fragments, uses):
                slots = len(fragment.holes) + len(use.slotted)
                fits = slots <= USUAL_SLOTS or slots <= min(MAX_SLOTS, len(fragment.shape[2]))
                if fits and (not use.passed or _can_pass(fragment, use.passed, not use.slotted)):
                    yield self._row(fragment, use, fillers, last)

    def _fragments(
        self, node: Node, may_lift: bool
    ) -> Iterator[tuple[list[Fragment], dict[str, Node]]]:
        """In groups, each with the argument that they take on behalf of a hole, if they take one.

        So `will` takes the subject of the verb after it, and `wants` shares its own.
        """
        yield self._top(node), {}
        name = "-" + "".join(node.free)
        for lifted in dict.fromkeys(self._liftable(node, LIFT_DEPTH)) if may_lift else ():
            variable = self._nodes.make(VARIABLE, name)
            if node.kind == JUNCTION and not node.free:  # `Ada likes and Ben sees the owl`
                ways = (self._nodes.replacing_one(it, lifted, variable) for it in node.children)
                wholes = (self._nodes.make(JUNCTION, node.name, it) for it in product(*ways))
                yield [_hole(it, (name,)) for it in islice(wholes, 8)], {name: lifted}
            singly = islice(self._nodes.replacing_one(node, lifted, variable), 2)
            for gapped in dict.fromkeys([self._nodes.replace(node, lifted, variable), *singly]):
                if lifted.name in self._voices.movable and not (lifted.children or node.free):
                    (own,) = self._top(lifted)
                    shape = HOLE, _atom(gapped, (name,)) or gapped.atom, (own.shape,)
                    yield [replace(own, shape=shape, holes=(gapped,))], {}
                if lifting := [it for it in self._top(gapped) if _can_lift(it, name)]:
                    yield lifting, {name: lifted}

    def _repetitions(self, node: Node) -> Iterator[Fragment]:
        """`f(f(x))`, for a word such as `twice` that takes `f` and is left wanting `x`."""
        rest, times = node, 0
        while rest.kind == CONSTANT and rest.name == node.name and len(rest.children) == 1:
            rest, times = rest.children[0], times + 1
        if times > 1 and rest.kind == VARIABLE and not rest.children:
            once = self._nodes.make(CONSTANT, node.name, (rest,))
            shape: Shape = (VARIABLE, rest.name, ())
            for _ in range(times - 1):
                shape = AGAIN, "", (shape,)
            yield Fragment((HOLE, once.atom, (shape,)), (), (once,), -1, rest.free)

    def _liftable(self, node: Node, depth: int) -> Iterator[Node]:
        if node.kind == LAMBDA or not (depth and node.children):
            return
        is_predicate = node.kind == CONSTANT and not self._nodes.signature.is_logical(node.name)
        is_list = node.name in self._nodes.signature.unordered or (
            node.kind == JUNCTION and node.atom == NP.name
        )
        for child in node.children if not is_list else ():
            is_argument = child.is_phrase and child.atom == NP.name and not child.free
            if is_argument:
                yield child
            if not is_argument or (len(child.children) == 1 and not self._is_tag(child)):
                yield from self._liftable(child, depth - is_predicate)

    def _row(
        self,
        fragment: Fragment,
        use: Use,
        fillers: Mapping[str, Node | None],
        last: str | None = None,
    ) -> tuple[int, ...]:
        number, sources = self._catalogue.schema(fragment.shape, use)
        units = [TRACE] * MAX_SLOTS
        for slot, source in enumerate(sources):
            if isinstance(source, int):
                units[slot] = self._filler(fragment.holes[source], use.passed)
            elif filler := fillers[source]:
                units[slot] = self._unit(filler, (), filler.atom)
        types = self._catalogue.schemas.in_order[number].types
        lexeme = self.lexemes[fragment.names, types or number]
        if fragment.shape[0] == HOLE and any(fillers.values()):
            self.silent.add(lexeme)
        kind = self._catalogue.numbers["kind", use.result]
        return number, kind, lexeme, len(sources), sources.index(last) if last else -1, *units

    def _filler(self, hole: Node, passed: str | None) -> int:
        if (unit := self._filling.get((hole, passed))) is None:
            variables = _variables(hole, passed)
            unit = self._filling[hole, passed] = self._unit(hole, variables, _atom(hole, variables))
        return unit

    def _top(self, node: Node) -> list[Fragment]:
        """The fragments that keep the node itself."""
        if (found := self._tops.get(node)) is None:
            is_grouped = node.kind == JUNCTION and node.is_phrase
            found = self._of_junction(node) if is_grouped else self._of_head(node)
            self._tops[node] = found
        return found

    def _of_head(self, node: Node) -> list[Fragment]:
        if node.kind == CONSTANT and not self._nodes.signature.is_logical(node.name):
            type_ = f"{node.atom}({' '.join([it.atom for it in node.children])})"
            head = Fragment((NAME, type_, ()), (node.name,), (), self._voices.speakers[node.name])
        else:
            variables = frozenset([node.name] if node.kind == VARIABLE else ())
            head = Fragment((node.kind, node.name, ()), (), (), -1, variables)
        if not node.children:
            return [head]
        if self._is_tag(node):
            return self._combine(head, [self._top(node.children[0])])
        return self._combine(head, [self._cut_out(it) + self._top(it) for it in node.children])

    def _cut_out(self, node: Node) -> list[Fragment]:
        """The node as a hole, if it can be one."""
        if (found := self._holes.get(node)) is None:
            can_be = node.is_phrase and len(node.free) <= 2
            found = self._holes[node] = [_hole(node, sorted(node.free))] if can_be else []
        return found

    def _is_tag(self, node: Node) -> bool:
        """Whether it only marks a value, as Prolog's `const` does, and so stays with it."""
        is_mark = node.name in self._nodes.signature.binders or node.name in self._voices.tags
        is_unary = len(node.children) == 1 and not node.free
        return is_mark and is_unary and node.children[0].kind == CONSTANT and node.atom != UTTERANCE

    def _of_junction(self, node: Node) -> list[Fragment]:
        head, found, parts = Fragment((JUNCTION, node.name, ()), (), (), -1), [], node.children
        for kept, groups in _divisions(len(parts)):
            choices = [self._top(parts[number]) for number in kept]
            for group in groups:
                rest = tuple([parts[number] for number in group])
                hole = rest[0] if len(rest) == 1 else self._nodes.make(JUNCTION, node.name, rest)
                choices.append(self._cut_out(hole))
            # A modifier takes its noun, and never the noun its modifier.
            if not (groups and node.described) or any(
                parts[n].described for it in groups for n in it
            ):
                found += self._combine(head, choices)
        return found

    def _combine(self, head: Fragment, choices: list[list[Fragment]]) -> list[Fragment]:
        """The head over one fragment from each list, in every way that one form could say."""
        most_names = self._voices.most_constants
        most_holes = max(USUAL_SLOTS, min(MAX_SLOTS, len(choices)))
        ways: list[tuple[tuple[Fragment, ...], int, int, int]]
        ways = [((), len(head.names), 0, head.speakers)]
        for fragments in choices:
            ways = [
                ((*parts, it), names + len(it.names), holes + len(it.holes), speakers & it.speakers)
                for parts, names, holes, speakers in ways
                for it in fragments
                if speakers & it.speakers
                and names + len(it.names) <= most_names
                and holes + len(it.holes) <= most_holes
            ]
        found = []
        (kind, name, _), is_unordered = head.shape, head.shape[0] == JUNCTION
        for parts, _, _, speakers in ways:
            names, holes, variables, shapes = head.names, head.holes, head.variables, []
            for part in sorted(parts, key=attrgetter("shape")) if is_unordered else parts:
                shapes.append(part.shape)
                names, holes = names + part.names, holes + part.holes
                if part.variables:
                    variables |= part.variables
            found.append(Fragment((kind, name, tuple(shapes)), names, holes, speakers, variables))
        return found


def _hole(node: Node, variables: Sequence[str]) -> Fragment:
    below = tuple([(VARIABLE, name, ()) for name in variables])
    return Fragment((HOLE, _atom(node, variables) or node.atom, below), (), (node,), -1)


def _atom(node: Node, variables: Sequence[str]) -> str | None:
    """The unit's atom, or None for one with a gap."""
    if len(variables) == 1 and node.described:
        return N.name
    return None if variables else node.atom


def _variables(hole: Node, passed: str | None) -> tuple[str, ...]:
    """Innermost first, but a gap that passes is before any other."""
    return tuple(sorted(hole.free, key=lambda name: "" if name == passed else name))


def _can_lift(fragment: Fragment, name: str) -> bool:
    """One hole wants the variable, and the entry shares it or else has no other hole."""
    if name in fragment.variables:
        return sum([name in hole.free for hole in fragment.holes]) == 1
    return len(fragment.holes) == 1 and bool(fragment.names) and name in fragment.holes[0].free


def _can_pass(fragment: Fragment, gap: str, is_alone: bool) -> bool:
    """Into one hole that is no noun, or into all the parts of a coordination."""
    takers = [hole for hole in fragment.holes if gap in hole.free]
    if gap in fragment.variables or any(hole.described for hole in takers):
        return False
    is_coordination = is_alone and fragment.shape[0] == JUNCTION and not fragment.names
    return len(takers) == 1 or (is_coordination and len(takers) == len(fragment.holes) == 2)


@cache
def _divisions(count: int) -> list[tuple[Sequence[int], list[Sequence[int]]]]:
    """The parts of a junction that an entry keeps, and the one or two groups that it takes."""
    parts = range(count)
    found: list[tuple[Sequence[int], list[Sequence[int]]]] = []
    if count > FREE_CONJUNCTS:
        for start, end in combinations(range(count + 1), 2):
            if end - start <= MOST_KEPT:
                found.append((parts[start:end], [it for it in (parts[:start], parts[end:]) if it]))
        return found + [((), [parts[:cut], parts[cut:]]) for cut in parts[1:]]
    for size in range(count + 1):
        for kept in combinations(parts, size):
            rest = [it for it in parts if it not in kept]
            if kept:
                found.append((kept, [rest] if rest else []))
            for taken in range(len(rest) - 1):
                for others in combinations(rest[1:], taken):
                    first = [rest[0], *others]
                    found.append((kept, [first, [it for it in rest if it not in first]]))
    return found
