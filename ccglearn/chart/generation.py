"""From a meaning to its sentences: chart generation (Kay 1996), over the parser's table.

The search is A*. A phrase's cost is minus its score, and its priority is

    cost + Σ share(c), over the constants c of the whole meaning that it lacks,

where share(c) is the least that any entry or type change with c costs for each of its constants.
So the first sentence that is finished is the best. If some weight is above 0 there is no such
bound, and every phrase is built, those with fewer constants first.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from heapq import heappop, heappush, nsmallest
from itertools import count, islice
from typing import NamedTuple

from ccglearn.chart.pieces import Piece, Pieces
from ccglearn.chart.table import CombinationTable, Outcome
from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import Category, arity
from ccglearn.grammar.lexicon import Entry, discarded_slots, drops_an_argument
from ccglearn.grammar.rules import APPLICATION, Coordination, TypeChange
from ccglearn.grammar.unification import matches
from ccglearn.logic.terms import IDENTITY, Term

DIGITS = 9
"""Costs that agree this far are tied, in whatever order they were added."""
STEPS_A_PHRASE = 3
"""What putting a phrase on the agenda counts for, towards the limit."""

Priority = tuple[int, float]
"""How many constants it has, if the search is not bounded, and then its cost and its estimate."""


class _Phrase(NamedTuple):
    """It sorts as the agenda takes it. Its meaning is worked out only then."""

    priority: Priority
    length: int
    detours: int
    """Steps other than application."""
    spread: int
    """The sizes of all its phrases, which is least if short dependents stand nearest their head."""
    forms: tuple[str, ...]
    tie: int
    cost: float
    state: int
    source: Entry | int
    """Its entry, or the number of its rule."""
    parts: tuple[_Item, ...]


class _Item(NamedTuple):
    phrase: _Phrase
    piece: Piece
    counts: int
    """Those of its piece, or none if it may discard what it meets."""


class _Link(NamedTuple):
    """How the items of one state combine with those of another."""

    others: list[_Item]
    is_left: bool
    outcomes: list[Outcome]


def generate(
    table: CombinationTable, entries: Iterable[Entry], meaning: Term, wanted: int
) -> list[Derivation]:
    """The best `wanted` derivations of `meaning` that differ in their words."""
    search = _Search(table, entries, meaning, wanted)
    found = islice(search.sentences(), wanted if search.is_bounded else None)
    best: dict[tuple[str, ...], _Phrase] = {}
    for phrase in sorted(found, key=lambda it: (round(it.cost, DIGITS), *it[1:5])):
        best.setdefault(phrase.forms, phrase)
    return [_derivation(table, phrase) for phrase in islice(best.values(), wanted)]


def _derivation(table: CombinationTable, phrase: _Phrase) -> Derivation:
    if isinstance(phrase.source, Entry):
        return Derivation.of_entry(phrase.source)
    parts = (_derivation(table, part.phrase) for part in phrase.parts)
    return Derivation.by_rule(table.rules[phrase.source], table.category(phrase.state), *parts)


class _Search:
    def __init__(
        self, table: CombinationTable, entries: Iterable[Entry], meaning: Term, wanted: int
    ) -> None:
        self._table, self._wanted = table, wanted
        self._pieces = Pieces(meaning)
        self._words = _usable_words(entries, self._pieces, wanted)
        self._rules = dict(_usable_rules(table, self._pieces))
        self._can_drop = any(drops_an_argument(entry.meaning) for entry in self._words)
        self._is_detour = {number: table.rules[number] not in APPLICATION for number in self._rules}
        costs = [(piece, -entry.weight) for entry, piece in self._words.items()]
        costs += [(piece, -table.rules[number].weight) for number, piece in self._rules.items()]
        self.is_bounded = all(cost >= 0 for _, cost in costs)
        self._shares = _shares(costs)
        self._estimates: dict[int, float] = {}
        self._agenda: list[_Phrase] = []
        self._ties = count()
        self._kept: defaultdict[tuple[int, Piece], set[tuple[str, ...]]] = defaultdict(set)
        self._chart: dict[int, list[_Item]] = {}
        self._links: defaultdict[int, list[_Link]] = defaultdict(list)
        self._unary: dict[int, list[Outcome]] = {}
        self._results: dict[Hashable, Piece | None] = {}

    def sentences(self) -> Iterator[_Phrase]:
        """If the search is bounded they come best first, and no words come twice."""
        whole, said = self._pieces.whole, set()
        if sum(self._shares) != whole.names:  # some constant has no word
            return
        for entry, piece in self._words.items():
            cost, state = -entry.weight, self._table.state(entry.category)
            order = self._priority(cost, piece.names, piece.size), 1, 0, 0, (entry.form,)
            heappush(self._agenda, _Phrase(*order, next(self._ties), cost, state, entry, ()))
        while self._agenda:
            if item := self._finish(phrase := heappop(self._agenda)):
                is_sentence = item.piece is whole and self._table.is_start[phrase.state]
                if is_sentence and not (self.is_bounded and phrase.forms in said):
                    said.add(phrase.forms)
                    yield phrase
                self._extend(item)

    def _finish(self, phrase: _Phrase) -> _Item | None:
        """Its item, unless its meaning is of no use or has been said well enough."""
        if (piece := self._meaning(phrase)) is None:
            return None
        kept = self._kept[phrase.state, piece]
        if len(kept) == self._wanted or phrase.forms in kept:
            return None
        priority = self._priority(phrase.cost, piece.names, piece.size)
        if priority > phrase.priority:  # it has dropped or copied a part
            heappush(self._agenda, phrase._replace(priority=priority))
            return None
        kept.add(phrase.forms)
        may_drop = self._can_drop and drops_an_argument(piece.term)
        return _Item(phrase, piece, 0 if may_drop else piece.counts)

    def _meaning(self, phrase: _Phrase) -> Piece | None:
        if isinstance(phrase.source, Entry):
            return self._words[phrase.source]
        rule, category = self._table.rules[phrase.source], self._table.category(phrase.state)
        parts = [part.piece for part in phrase.parts]
        # Phrases that differ only in category share their meanings, and so the work on them.
        key = phrase.source, isinstance(rule, Coordination) and arity(category), *parts
        if key not in self._results:
            self._results[key] = self._pieces.made_by(rule, category, parts)
        return self._results[key]

    def _extend(self, item: _Item) -> None:
        state, has_room = item.phrase.state, self._pieces.has_room
        if state not in self._chart:
            self._open(state)
        self._chart[state].append(item)
        for rule, result in self._unary[state]:
            self._offer(rule, result, (item,))
        for others, is_left, outcomes in self._links[state]:
            self._pieces.spend(1 + len(others) // 4)
            for other in others:
                if has_room(item.counts + other.counts):
                    for rule, result in outcomes:
                        self._offer(rule, result, (item, other) if is_left else (other, item))

    def _open(self, state: int) -> None:
        self._chart[state] = []
        self._unary[state] = [it for it in self._table.outcomes_of(state) if it[0] in self._rules]
        for left, right in self._table.pairs_with(state, self._chart):
            outcomes = self._table.outcomes_of(left, right)
            self._links[left].append(_Link(self._chart[right], True, outcomes))
            self._links[right].append(_Link(self._chart[left], False, outcomes))

    def _offer(self, rule: int, state: int, parts: tuple[_Item, ...]) -> None:
        self._pieces.spend(STEPS_A_PHRASE)
        names, size, cost = self._rules[rule].names, 0, -self._table.rules[rule].weight
        detours, spread = int(self._is_detour[rule]), 0
        forms: tuple[str, ...] = ()
        for phrase, piece, counts in parts:
            names |= piece.names
            size += piece.size if counts else 0
            cost += phrase.cost
            detours += phrase.detours
            spread += phrase.spread
            forms += phrase.forms
        spread += len(forms) + detours
        order = self._priority(cost, names, size), len(forms), detours, spread, forms
        heappush(self._agenda, _Phrase(*order, next(self._ties), cost, state, rule, parts))

    def _priority(self, cost: float, names: int, size: int) -> Priority:
        if not self.is_bounded:
            return size, round(cost, DIGITS)
        if (estimate := self._estimates.get(names)) is None:
            lacking = (share for name, share in self._shares.items() if not name & names)
            estimate = self._estimates[names] = sum(lacking)
        return 0, round(cost + estimate, DIGITS)


def _usable_words(entries: Iterable[Entry], pieces: Pieces, wanted: int) -> dict[Entry, Piece]:
    """Those that could be part of the meaning, and the best that such an entry would discard."""
    words: dict[Entry, Piece] = {}
    others: defaultdict[Category, list[tuple[Entry, Term]]] = defaultdict(list)
    for entry in entries:
        if entry.meaning is not None:
            if piece := pieces.of(entry.meaning):
                words[entry] = piece
            else:
                others[entry.category].append((entry, entry.meaning))
    slots = {slot for entry in words for slot in discarded_slots(entry)}
    for category, fillers in others.items():
        if any(matches(slot, category) for slot in slots):
            best = nsmallest(wanted, fillers, key=lambda it: (-it[0].weight, it[0].form))
            words |= {entry: Piece(meaning) for entry, meaning in best}
    return words


def _usable_rules(table: CombinationTable, pieces: Pieces) -> Iterator[tuple[int, Piece]]:
    """The number of each, with the meaning that it adds."""
    nothing = Piece(IDENTITY)
    for number, rule in enumerate(table.rules):
        function = rule.function if isinstance(rule, TypeChange) else None
        if piece := (nothing if function is None else pieces.of(function)):
            yield number, piece


def _shares(costs: Iterable[tuple[Piece, float]]) -> dict[int, float]:
    """For the bit of each constant."""
    shares: dict[int, float] = {}
    for piece, cost in costs:
        left = piece.names
        while name := left & -left:
            share = cost / piece.names.bit_count()
            shares[name] = min(share, shares.get(name, share))
            left -= name
    return shares
