r"""Syntactic features, such as agreement and the forms of verbs, learned from derivations.

For each atom, a table counts how often each head reaches each slot. A feature is a block of heads
H and slots T that never meet, though they would be expected to. It is kept if

    Σ over h in H and t in T of n(h) n(t) / n  >  the nats that it takes to name H and T

(minimum description length; Rissanen, 1978). It is named after a common head, and written
`N[dogs=+]` on the heads and `NP[dogs=-]` on the slots. Whatever is in no block is left open. No
block holds a pair that was seen, so every derivation stays valid.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, product

from ccglearn.grammar.categories import Atom, Category, Functor
from ccglearn.grammar.features import VARIABLE_NAMES
from ccglearn.grammar.lexicon import Entry
from ccglearn.semantic.refinement.blocks import Block, Table
from ccglearn.semantic.refinement.contrast import CONTRAST, contrasts, synonyms
from ccglearn.semantic.refinement.markers import NEARLY_ALWAYS, feature_name
from ccglearn.semantic.refinement.percolation import Network, Path, Port, Use, coordinates
from ccglearn.semantic.refinement.phrases import Analysis, regularity
from ccglearn.semantic.refinement.wildcards import modifiers_of_anything
from ccglearn.text.affixes import is_affix
from ccglearn.text.tokens import is_punctuation

MOST_ATTRIBUTES = 8
"""Each doubles the categories that a chart may meet, so the weakest of a large corpus must go."""

_Route = tuple[Port, ...]


@dataclass(eq=False)
class _Attribute:
    """A block, and perhaps its complement, which has the opposite values."""

    kind: Category
    block: Block[Port]
    values: dict[Port, str]
    carriers: set[Hashable] = field(default_factory=set)
    """The groups of ports that hand it on to a slot that asks."""
    atoms: set[Category] = field(default_factory=set)
    """Those that bear it. All their modifiers hand it on too."""

    def source(self, port: Port) -> Port | None:
        """Where a port has this attribute from, if it hands it on."""
        is_modifier = port.head and port.modified and port.atom in self.atoms
        return port.upstream(self.kind) if is_modifier or port.group in self.carriers else None


def add_features(analyses: Sequence[Analysis], roots: list[Category]) -> list[Category]:
    """Rewrite each phrase's entry with its features, and return the start categories."""
    network = Network(analyses, roots)
    trust = regularity(network.phrases)
    _promote_modifiers(network, trust)
    results = {entry: ports[0] for entry, ports in network.ports.items()}
    wildcards = modifiers_of_anything(entry for entry, it in results.items() if it.modified)
    marks = (entry for entry, it in results.items() if it.modified and is_punctuation(entry.form))
    unmarked = {port for entry in (*wildcards, *marks) for port in network.ports[entry]}
    kinds = dict.fromkeys(it.atom for it in results.values())
    found = [
        attribute
        for kind in kinds
        if isinstance(kind, Atom) and kind.name and not kind.features
        for attribute in _attributes(
            kind, [it for it in network.paths(kind) if it.slot not in unmarked], trust
        )
    ]
    found.sort(key=lambda it: -it.block.saving)
    named = _named(found[:MOST_ATTRIBUTES])
    written = {it: _written(it, ports, named) for it, ports in network.ports.items()} | wildcards
    for phrase in network.phrases:
        phrase.entry = written[phrase.entry]
    return list(dict.fromkeys(top.slots()[0].argument for top in network.tops))


def _table(counts: Counter[tuple[Port, Port]], trust: float) -> Table[Port]:
    contrasting = set(chain.from_iterable(synonyms(counts)))
    return Table(counts, lambda head: trust * (CONTRAST if head in contrasting else 1))


def _promote_modifiers(network: Network, trust: float) -> None:
    """A modifier is a head if what it modifies cannot go where it goes: `has gone`, `*gone`.

    An affix always is, since it decides which affixes may follow."""
    cells: defaultdict[Category, Counter[tuple[Port, Port]]] = defaultdict(Counter)
    for (_, slot), use in network.fillers.items():
        if (filler := network.supplier(use)).head:
            cells[filler.atom][filler, slot] += 1
    for counts in cells.values():
        table, fillers, places = _table(counts, trust), defaultdict(list), defaultdict(list)
        for filler, slot in counts:
            fillers[slot].append(filler)
            places[filler].append(slot)
        modifiers = {
            port: (fillers[port.modified], slots) for port, slots in places.items() if port.modified
        }
        heads = {
            port
            for port, block in modifiers.items()
            if is_affix(port.entry.form) or table.avoids(*block)
        }
        groups = {port.group for port in heads}
        for port, block in modifiers.items():
            # With no evidence either way, it is like the others of its category.
            if port in heads or (
                port.group in groups and counts.keys().isdisjoint(product(*block))
            ):
                port.modified = None


def _attributes(kind: Category, paths: list[Path], trust: float) -> list[_Attribute]:
    heads = [(it.origin[1].head, it) for it in paths if it.origin[1].atom == kind]
    counts = Counter((head, path.slot) for head, path in heads if head)
    attributes: list[_Attribute] = []
    for block in _table(counts, trust).blocks() if counts else ():
        if all(coordinates(it.entry) for it in block.columns):
            continue  # what happens never to be joined may yet be
        for known in attributes:
            is_single = len(known.values) == len(known.block.rows) + len(known.block.columns)
            if is_single and _are_complements(known.block, block, counts, paths):
                known.values |= _values(block, "-", "+")
                break
        else:
            attributes.append(_Attribute(kind, block, _values(block, "+", "-")))
    for block in contrasts(counts) if not attributes else ():
        attributes.append(_Attribute(kind, block, _values(block, "+", "-")))
    arrivals: defaultdict[Port, Counter[_Route]] = defaultdict(Counter)
    for _, path in heads:
        arrivals[path.slot][path.through] += 1
    # A word heard once may go anywhere, unless it contrasts with another.
    uses = Counter(head for head, _ in counts.elements())
    once = {it for it in uses if uses[it] == 1}.difference(*synonyms(counts))
    for attribute in attributes:
        attribute.values = {port: it for port, it in attribute.values.items() if port not in once}
        _find_carriers(attribute, arrivals)
    return attributes


def _find_carriers(attribute: _Attribute, arrivals: Mapping[Port, Counter[_Route]]) -> None:
    """A slot need not ask again for what its fillers nearly always ask of their own arguments."""
    values = dict(attribute.values)
    for slot in [it for it in attribute.values if it in arrivals]:
        routes = arrivals[slot]
        asked = sum(
            uses
            for through, uses in routes.items()
            if values[slot] in (values.get(it.upstream(attribute.kind) or it) for it in through)
        )
        if slot.atom != attribute.kind and asked >= NEARLY_ALWAYS * routes.total():
            del attribute.values[slot]
        else:
            attribute.atoms |= {attribute.kind, slot.atom}
            attribute.carriers |= {port.group for through in routes for port in through}


def _values(block: Block[Port], on_heads: str, on_slots: str) -> dict[Port, str]:
    return dict.fromkeys(block.rows, on_heads) | dict.fromkeys(block.columns, on_slots)


def _are_complements(
    first: Block[Port], second: Block[Port], counts: Counter[tuple[Port, Port]], paths: list[Path]
) -> bool:
    """Each one's typical head fills the other's slots, and nothing needs both values at once."""

    def origins(block: Block[Port]) -> set[Use]:
        slots = set(block.columns)
        return {it.origin for it in paths if it.slot in slots}

    return (
        any(counts[first.rows[0], slot] for slot in second.columns)
        and any(counts[second.rows[0], slot] for slot in first.columns)
        and set(first.rows).isdisjoint(second.rows)
        and origins(first).isdisjoint(origins(second))
    )


def _named(attributes: Iterable[_Attribute]) -> dict[str, _Attribute]:
    named: dict[str, _Attribute] = {}
    for attribute in attributes:
        forms = sorted(
            (it.entry.form for it in attribute.block.rows), key=lambda it: not it.isalpha()
        )
        words = [feature_name(form) for form in forms]
        names = chain(words, (f"{words[0]}{number}" for number in count(2)))
        named[next(it for it in names if it not in named)] = attribute
    return named


def _written(entry: Entry, ports: list[Port], attributes: dict[str, _Attribute]) -> Entry:
    features: dict[Port, list[str]] = {port: [] for port in ports}
    values = {
        (port, name): value
        for port, (name, attribute) in product(ports, attributes.items())
        if not port.modified and (value := attribute.values.get(port.head or port))
    }
    variables = chain(VARIABLE_NAMES, (f"X{number}" for number in count(1)))
    sources = {port: {name: it.source(port) for name, it in attributes.items()} for port in ports}
    takers = Counter(slot for each in sources.values() for slot in set(each.values()))
    for port in ports:
        borne = [name for name, it in attributes.items() if port.atom in it.atoms]
        slot = port.modified
        if slot and takers[slot] == 1 and {sources[port][name] for name in borne} == {slot}:
            rest = next(variables)  # a modifier hands on whatever it is given
            features[port], features[slot] = [rest], [rest]
            values |= {(port, it): values[slot, it] for it in borne if (slot, it) in values}
            continue
        for name, slot in sources[port].items():
            if slot:
                value = values.get((slot, name)) or next(variables)
                values[port, name] = values[slot, name] = value
    for (port, name), value in values.items():
        features[port].append(f"{name}={value}")
    return entry._replace(category=_with_features(entry.category, iter(features.values())))


def _with_features(category: Category, marks: Iterator[list[str]]) -> Category:
    if isinstance(category, Functor):
        result, argument = (
            _with_features(it, marks) for it in (category.result, category.argument)
        )
        return category._replace(result=result, argument=argument)
    assert isinstance(category, Atom)
    return Atom(category.name, tuple(sorted([*category.features, *next(marks)])))
