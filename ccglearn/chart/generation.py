"""From a meaning to its sentences: chart generation (Kay 1996), over the parser's table."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ccglearn.chart.table import CombinationTable
from ccglearn.core.errors import InputError
from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import Category, arity, spine
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import APPLICATION
from ccglearn.grammar.unification import matches
from ccglearn.logic.terms import (
    AND,
    OR,
    Application,
    Constant,
    Junction,
    Lambda,
    Term,
    children,
    free_variables,
    subterms,
    unbind,
)

MAX_STEPS = 200_000
"""Combinations tried for one meaning."""
SPARE_NODES = 12
"""How much larger than the whole meaning a part's may be, for its lambdas and variables."""

Facts = Counter[tuple[str, int, str]]


class _Item(NamedTuple):
    size: int
    """How many constants it has. No rule lowers this, so items are finished in its order."""
    cost: float
    length: int
    detours: int
    """Steps other than application."""
    forms: tuple[str, ...]
    tie: int
    state: int
    derivation: Derivation
    own: Counter[str]


def generate(
    table: CombinationTable, entries: Iterable[Entry], meaning: Term, wanted: int
) -> list[tuple[float, Derivation]]:
    """The best `wanted` derivations of `meaning` that differ in their words, with their scores."""
    search = _Search(table, meaning, wanted)
    search.offer_entries([entry for entry in entries if entry.meaning is not None])
    found: dict[tuple[str, ...], _Item] = {}
    for item in sorted(search.run(), key=lambda item: item[1:6]):
        found.setdefault(item.forms, item)
    return [(0.0 - item.cost, item.derivation) for item in list(found.values())[:wanted]]


class _Search:
    def __init__(self, table: CombinationTable, meaning: Term, wanted: int) -> None:
        self._table, self._meaning, self._wanted = table, meaning, wanted
        self._constants, self._links, nodes = _facts(meaning)
        self._max_nodes = nodes + SPARE_NODES
        self._agenda: list[_Item] = []
        self._kept: defaultdict[tuple[int, Term | None], set[tuple[str, ...]]] = defaultdict(set)
        self._chart: defaultdict[int, list[_Item]] = defaultdict(list)
        self._ties = count()
        self._results: dict[Hashable, tuple[Term | None, Counter[str] | None]] = {}
        self._steps = 0
        self._can_drop = False

    def offer_entries(self, entries: list[Entry]) -> None:
        """Those that could be part of the meaning, and those that such an entry would discard."""
        own = [self._constants_if_part(entry.meaning) for entry in entries]
        used = (entry for entry, each in zip(entries, own, strict=True) if each is not None)
        discarded = {slot for entry in used for slot in _discarded_slots(entry)}
        self._can_drop = bool(discarded)
        for entry, constants in zip(entries, own, strict=True):
            if constants is not None or any(matches(slot, entry.category) for slot in discarded):
                state = self._table.state(entry.category)
                self._push(state, Derivation.of_entry(entry), constants or Counter())

    def run(self) -> Iterator[_Item]:
        while self._agenda:
            item = heappop(self._agenda)
            kept = self._kept[item.state, item.derivation.meaning]
            if len(kept) == self._wanted or item.forms in kept:
                continue
            kept.add(item.forms)
            self._chart[item.state].append(item)
            if self._table.is_start[item.state] and item.derivation.meaning == self._meaning:
                yield item
            self._combine([item])
            for state in self._table.partners(item.state, self._chart):
                for other in self._chart[state]:
                    self._combine([item, other])
                    self._combine([other, item])

    def _combine(self, parts: list[_Item]) -> None:
        if len(parts) > 1 and not self._table.combines(parts[0].state, parts[1].state):
            return
        if len(parts) > 1 and not self._can_drop:
            others = parts[1].own
            if any(n + others[name] > self._constants[name] for name, n in parts[0].own.items()):
                return
        for rule, state in list(self._table.outcomes_of(*(part.state for part in parts))):
            self._steps += 1
            if self._steps > MAX_STEPS:
                raise InputError(f"the search passes the limit of {MAX_STEPS:,} steps")
            # Parts that differ only in features share their meanings, and so the work on them.
            category, steps = self._table.category(state), tuple(part.derivation for part in parts)
            key = rule, arity(category), *(id(step.meaning) for step in steps)
            if key not in self._results:
                meaning = Derivation.by_rule(rule, category, *steps).meaning
                self._results[key] = meaning, self._constants_if_part(meaning)
            meaning, constants = self._results[key]
            if constants is not None:
                self._push(state, Derivation(category, meaning, None, rule, steps), constants)

    def _constants_if_part(self, meaning: Term | None) -> Counter[str] | None:
        """Its constants, if it could be part of the whole meaning."""
        constants, links, nodes = _facts(meaning)
        fits = nodes <= self._max_nodes and constants <= self._constants and links <= self._links
        return constants if fits else None

    def _push(self, state: int, derivation: Derivation, constants: Counter[str]) -> None:
        entries = derivation.entries()
        cost, forms = -sum(entry.weight for entry in entries), tuple(it.form for it in entries)
        detours = sum(step.rule not in (None, *APPLICATION) for step in derivation.steps())
        order = constants.total(), cost, len(forms), detours, forms, next(self._ties)
        heappush(self._agenda, _Item(*order, state, derivation, constants))


@lru_cache(maxsize=1 << 14)
def _facts(term: Term) -> tuple[Counter[str], Facts, int]:
    """What no rule undoes: the constants, and which heads which argument. And the node count."""
    parts = [part for part, _ in subterms(term)]
    names = Counter(part.name for part in parts if isinstance(part, Constant))
    links = Counter(
        (part.head.name, place, head)
        for part in parts
        if isinstance(part, Application) and isinstance(part.head, Constant)
        for place, argument in enumerate(part.arguments)
        for head in _heads(argument)
        if part.head.name not in (AND, OR)
    )
    del names[AND], names[OR]  # they become junctions
    return names, links, len(parts)


def _heads(term: Term) -> list[str]:
    if isinstance(term, Lambda | Junction):
        return [head for child in children(term) for head in _heads(child)]
    head = term.head if isinstance(term, Application) else term
    return [head.name] if isinstance(head, Constant) else []


@lru_cache(maxsize=1 << 12)
def drops_an_argument(meaning: Term | None) -> bool:
    lambdas, body = unbind(meaning) if meaning else (0, None)
    return body is not None and len(free_variables(body)) < lambdas


def _discarded_slots(entry: Entry) -> Iterator[Category]:
    if entry.meaning is None or not drops_an_argument(entry.meaning):
        return
    lambdas, body = unbind(entry.meaning)
    used = free_variables(body)
    for distance, functor in zip(reversed(range(lambdas)), spine(entry.category), strict=False):
        if distance not in used:
            yield functor.argument
