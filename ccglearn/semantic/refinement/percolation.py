r"""How features travel: from a filler to its slot, and through an entry from one atom to another.

A feature starts on atoms of one kind, such as `N`. An entry hands it on in three ways:

- a modifier's result has it from what is modified: `N[X]/N[X]`;
- a result of another kind has it from the last argument: `NP[X]/N[X]`, `S[X]\NP[X]`;
- a trace or open slot has it from the argument that the meaning puts there: `(N\N[X])/(S/↑NP[X])`.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, zip_longest
from typing import NamedTuple

from ccglearn.grammar.categories import FORWARD, Atom, Category, Functor, N, S, atoms, spine, target
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.terms import Application, Junction, Lambda, Term, Variable
from ccglearn.semantic.refinement.phrases import Analysis, Phrase
from ccglearn.semantic.refinement.scrambling import unscrambled


@dataclass(eq=False)
class Port:
    """One atom of an entry. It receives features, as a slot does, or gives them."""

    entry: Entry
    atom: Category
    group: Hashable
    """The same for this atom in all entries of the category."""
    receives: bool
    is_whole_slot: bool = False
    head: Port | None = None
    """For a result that may have features of its own: the port that stands for it."""
    modified: Port | None = None
    """Where it has features of its own kind from."""
    source: Port | None = None
    """Where it has the others from."""

    def upstream(self, kind: Category) -> Port | None:
        return self.modified if kind == self.atom else self.source


Use = tuple[Phrase, Port]


class Path(NamedTuple):
    """The way that features take to one use of a slot."""

    origin: Use
    through: tuple[Port, ...]
    """The ports that hand them on."""
    slot: Port


class Network:
    """Every entry's ports, and which port filled which in the derivations."""

    def __init__(self, analyses: Sequence[Analysis], roots: Sequence[Category]) -> None:
        """The root is a slot too, of a silent entry that takes the whole sentence."""
        self.tops = [
            Phrase(Entry("", Functor(Atom(""), FORWARD, root)), None, [analysis.root])
            for analysis, root in zip(analyses, roots, strict=True)
        ]
        self.phrases = [phrase for top in self.tops for phrase in top.walk()]
        self.ports = _ports_of_entries(Counter(it.entry for it in self.phrases))
        self.fillers: dict[Use, Use] = {}
        for top in self.tops:
            self._connect(top)

    def paths(self, kind: Category) -> Iterator[Path]:
        for (_, slot), origin in self.fillers.items():
            if slot.is_whole_slot or slot.atom == kind:
                through: tuple[Port, ...] = ()
                while (port := origin[1].upstream(kind)) and (origin[0], port) in self.fillers:
                    through, origin = (*through, origin[1]), self.fillers[origin[0], port]
                yield Path(origin, through, slot)

    def supplier(self, use: Use) -> Port:
        """The port itself or, if it only hands over what another slot took, that slot's filler."""
        phrase, port = use
        if not port.head and port.modified and (phrase, port.modified) in self.fillers:
            return self.supplier(self.fillers[phrase, port.modified])
        return port

    def _connect(self, phrase: Phrase) -> list[list[Use]]:
        """Returns the uses at each atom of what the phrase is, with its gaps last."""
        own = [(phrase, port) for port in self.ports[phrase.entry]]
        unfilled: list[list[Use]] = []
        passed: list[list[Use]] = []
        for slot, argument in zip(phrase.slots(), phrase.arguments, strict=True):
            size = _size(slot.argument)
            own, wanted = own[:-size], own[-size:]
            if not argument:
                unfilled[:0] = [[use] for use in wanted]
                continue
            offered = self._connect(argument)
            for use, others in zip(wanted, offered, strict=False):
                self.fillers.update((use, it) if use[1].receives else (it, use) for it in others)
            gaps = zip_longest(passed, offered[size:], fillvalue=list[Use]())
            passed = [left + right for left, right in gaps]  # across the board, they are one
        return [[use] for use in own] + unfilled + passed


def _ports_of_entries(counts: Counter[Entry]) -> dict[Entry, list[Port]]:
    """Entries that differ only in letter case, or in the order of marked slots, share ports."""
    reordered = unscrambled(counts)
    shared: dict[Entry, list[Port]] = {}
    found = {}
    for entry in counts:
        usual = reordered.get(entry, entry)._replace(form=entry.form.casefold())
        ports = shared.get(usual) or shared.setdefault(usual, _ports(usual))
        moved = {port.atom: port for port in ports}
        pairs = zip(ports, atoms(entry.category), strict=True)
        found[entry] = [port if port.atom == atom else moved[atom] for port, atom in pairs]
    # A word that can stand alone is the same head with a complement: `Peter`, `Peter who sings`.
    alone = {(it.form, it.category): ports[0] for it, ports in shared.items()}
    for entry, (result, *_) in shared.items():
        if result.head and not result.modified:
            result.head = alone.get((entry.form, result.atom), result)
    return found


def _ports(entry: Entry) -> list[Port]:
    """From left to right, so the result's is first."""
    signs = enumerate(_polarities(entry.category, False))
    ports = [Port(entry, atom, (entry.category, n), receives) for n, (atom, receives) in signs]
    result, slots = ports[0], list(spine(entry.category))
    parts = [ports[_size(it.result) : _size(it)] for it in slots]
    for first, *rest in parts:
        first.is_whole_slot = not rest
    if entry.meaning:
        _hand_over(entry.meaning, parts)
    if coordinates(entry):
        return ports
    result.head = result
    if parts and parts[-1][0].is_whole_slot and result.atom != N:
        result.source = parts[-1][0]
    modified = [n for n, it in enumerate(slots) if it.argument == it.result]
    modified += [n for n, it in enumerate(slots) if it.argument == result.atom != S]
    if modified:
        result.modified, *others = parts[modified[0]]
        for outer, inner in zip(ports[1:], others, strict=False):
            giver, receiver = (inner, outer) if outer.receives else (outer, inner)
            giver.modified = giver.source = receiver
    return ports


def _hand_over(meaning: Term, slots: list[list[Port]]) -> None:
    """`λP λx. P(x)` gives P the slot x, and `λP λQ λx. P(x) & Q(x)` gives it the noun Q."""
    calls = [it for it in _calls(meaning, (), count()) if it[0] < len(slots)]
    holders = {number: part[0] for number, part in enumerate(slots) if len(part) == 1}
    holders |= {given: holders[it] for it, _, given in calls if it in holders}
    for number, position, given in calls:
        supplied = slots[number][:0:-1]
        if position < len(supplied) and not supplied[position].receives:
            supplied[position].modified = supplied[position].source = holders.get(given)


def _calls(
    term: Term, scope: tuple[int, ...], numbers: Iterator[int]
) -> Iterator[tuple[int, int, int]]:
    """Each variable that is applied to a variable: the one, the position, and the other."""
    if isinstance(term, Lambda):
        yield from _calls(term.body, (next(numbers), *scope), numbers)
    elif isinstance(term, Junction):
        for part in term.parts:
            yield from _calls(part, scope, numbers)
    elif isinstance(term, Application):
        for position, argument in enumerate(term.arguments):
            if isinstance(term.head, Variable) and isinstance(argument, Variable):
                yield scope[term.head.distance], position, scope[argument.distance]
            yield from _calls(argument, scope, numbers)


def coordinates(entry: Entry) -> bool:
    body = entry.meaning
    while isinstance(body, Lambda):
        body = body.body
    conjuncts = [target(it.argument) for it in spine(entry.category)].count(target(entry.category))
    return isinstance(body, Junction) and conjuncts > 1


def _polarities(category: Category, receives: bool) -> Iterator[tuple[Category, bool]]:
    if isinstance(category, Functor):
        yield from _polarities(category.result, receives)
        yield from _polarities(category.argument, not receives)
    else:
        yield category, receives


def _size(category: Category) -> int:
    return _size(category.result) + _size(category.argument) if isinstance(category, Functor) else 1
