"""Which meanings could be part of a whole one. The generator builds no others.

No rule undoes what a meaning says. Rules fill its variables, give it more arguments, and join more
conjuncts to its top. So a useful meaning matches a connected piece of the whole, with the variables
of its outer lambdas as wild cards.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import Category
from ccglearn.grammar.rules import Rule
from ccglearn.logic.reduction import shift
from ccglearn.logic.terms import (
    AND,
    OR,
    Application,
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    constants,
    free_variables,
    subterms,
    unbind,
)

MAX_STEPS = 1_000_000
"""For one meaning: phrases that are tried together, and nodes that are built or compared."""
SPARE_NODES = 12
"""How much larger than the whole meaning a part's may be, for its lambdas and variables."""

Values = dict[int, Term]
"""What each wild card stands for."""


@dataclass(frozen=True, eq=False)
class Piece:
    """One for each distinct meaning, so that the search compares no terms."""

    term: Term
    nodes: int = 0
    """None are counted in a meaning that serves only to be discarded."""
    names: int = 0
    """A bit for each constant that it has."""
    counts: int = 0
    """How often it has each, in one field of bits a constant. Adding two adds their fields."""
    size: int = 0
    """How many constants it has in all."""


class Pieces:
    def __init__(self, whole: Term) -> None:
        parts = [part for part, _ in subterms(whole)]
        self._max_nodes = len(parts) + SPARE_NODES
        self._places: defaultdict[str, list[Term]] = defaultdict(list)
        for part in parts:
            if isinstance(part, Junction):
                self._places[part.connective].append(part)
            elif isinstance(part, Application) and isinstance(part.head, Constant):
                self._places[part.head.name].append(part)
        counts = Counter(name for name in constants(whole) if name not in (AND, OR))
        width = self._max_nodes.bit_length() + 2
        self._units = {name: 1 << width * place for place, name in enumerate(counts)}
        self._carries = sum(self._units.values()) << width - 1
        self._room = self._carries - sum(self._units[it] * (n + 1) for it, n in counts.items())
        self._free: dict[int, set[int]] = {}
        self._steps = 0
        self.whole = self._measured(whole)
        self._known = {whole: self.whole}

    def of(self, term: Term) -> Piece | None:
        """None if `term` can be no part of the whole."""
        if not self._occurs(term):
            return None
        if (piece := self._known.get(term)) is None:
            piece = self._known[term] = self._measured(term)
        return piece if piece.nodes <= self._max_nodes and self.has_room(piece.counts) else None

    def made_by(self, rule: Rule, category: Category, parts: Sequence[Piece]) -> Piece | None:
        self.spend(sum(part.nodes for part in parts))
        term = rule.meaning(category, *(part.term for part in parts))
        for part in parts:
            if term is part.term:  # as after a trace or an empty word
                return part if part.nodes else None
        return self.of(term)

    def has_room(self, counts: int) -> bool:
        """Whether the whole has each constant this often."""
        return not (counts + self._room) & self._carries

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise InputError(f"the search passes the limit of {MAX_STEPS:,} steps")

    def _measured(self, term: Term) -> Piece:
        parts = [part for part, _ in subterms(term)]
        self.spend(len(parts))
        units = [self._units.get(it.name, 0) for it in parts if isinstance(it, Constant)]
        return Piece(term, len(parts), sum(set(units)), sum(units), sum(map(bool, units)))

    def _occurs(self, term: Term) -> bool:
        """Whether it matches anywhere, if it may yet take arguments and conjuncts."""
        _, body = unbind(term)
        if isinstance(body, Variable):
            return True
        if isinstance(body, Constant):
            return body.name in self._units or body.name in (AND, OR)
        if isinstance(body, Junction):
            if any(isinstance(part, Lambda) for part in body.parts):  # each takes the arguments
                return all(map(self._occurs, body.parts))
            ways = (self._junction(body, it, 0, {}, True) for it in self._places[body.connective])
        else:
            assert isinstance(body, Application)
            if not isinstance(body.head, Constant) or body.head.name in (AND, OR):
                return self._parts_occur(body)
            ways = (
                self._each(body.arguments, place.arguments, 0, {})
                for place in self._places[body.head.name]
                if isinstance(place, Application) and len(place.arguments) >= len(body.arguments)
            )
        return any(next(way, None) is not None for way in ways)

    def _parts_occur(self, term: Term) -> bool:
        """A wild card may be any function, so its arguments may end up anywhere."""
        return not isinstance(term, Application) or all(
            map(self._occurs, (term.head, *term.arguments))
        )

    def _match(self, term: Term, place: Term, depth: int, values: Values) -> Iterator[Values]:
        """Each way for `term` to become `place`, under `depth` lambdas that they share."""
        self.spend(1)
        if isinstance(term, Variable) and term.distance >= depth:
            value = self._outside(place, depth)
            if value is not None and values.get(term.distance - depth, value) == value:
                yield {**values, term.distance - depth: value}
        elif _is_open(term, depth):
            if self._parts_occur(term):
                yield values
        elif isinstance(term, Application) and isinstance(place, Application):
            if term.head == place.head and len(term.arguments) == len(place.arguments):
                yield from self._each(term.arguments, place.arguments, depth, values)
        elif isinstance(term, Lambda) and isinstance(place, Lambda):
            yield from self._match(term.body, place.body, depth + 1, values)
        elif isinstance(term, Junction):
            yield from self._junction(term, place, depth, values, False)
        elif term == place:
            yield values

    def _outside(self, place: Term, depth: int) -> Term | None:
        """As it reads outside that many lambdas, or None if it needs one of them."""
        if not depth or isinstance(place, Constant):
            return place
        if isinstance(place, Variable):
            return Variable(place.distance - depth) if place.distance >= depth else None
        if not (free := self._free_variables(place)):
            return place
        return shift(place, -depth) if min(free) >= depth else None

    def _free_variables(self, place: Term) -> set[int]:
        if id(place) not in self._free:
            self._free[id(place)] = free_variables(place)
        return self._free[id(place)]

    def _each(
        self, terms: Sequence[Term], places: Sequence[Term], depth: int, values: Values
    ) -> Iterator[Values]:
        if len(terms) == 1:
            yield from self._match(terms[0], places[0], depth, values)
            return
        for found in self._match(terms[0], places[0], depth, values):
            yield from self._each(terms[1:], places[1:], depth, found)

    def _junction(
        self, term: Junction, place: Term, depth: int, values: Values, may_grow: bool
    ) -> Iterator[Values]:
        """A part that is open stands for one part of `place` or for several."""
        if not isinstance(place, Junction) or place.connective != term.connective:
            return
        fixed = [part for part in term.parts if not _is_open(part, depth)]
        spare = len(place.parts) - len(term.parts)
        if spare < 0 or (spare and not may_grow and len(fixed) == len(term.parts)):
            return
        if all(self._parts_occur(part) for part in term.parts if _is_open(part, depth)):
            yield from self._among(fixed, list(place.parts), depth, values)

    def _among(
        self, terms: list[Term], places: list[Term], depth: int, values: Values
    ) -> Iterator[Values]:
        """Each term matches a place of its own."""
        if not terms:
            yield values
            return
        for index, place in enumerate(places):
            for found in self._match(terms[0], place, depth, values):
                if place in places[:index]:
                    break
                yield from self._among(
                    terms[1:], places[:index] + places[index + 1 :], depth, found
                )


def _is_open(term: Term, depth: int) -> bool:
    """Whether it could reduce to anything, once its wild cards are filled."""
    head = term.head if isinstance(term, Application) else term
    if isinstance(head, Variable):
        return head.distance >= depth
    return head is not term and isinstance(head, Junction)
