"""From rules to categories: in each rule one symbol is the head, and the rest are its arguments."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import count
from math import log

from ccglearn.grammar.categories import BACKWARD, FORWARD, Atom, Category, Functor, S
from ccglearn.syntax.reduction.repeats import BARE
from ccglearn.syntax.reduction.rules import FIRST_PHRASE, SENTENCE, Rules, is_adjunction, uses

MAX_ARGUMENTS = 4
"""On each side."""
_FIRST_CHUNK = ord(FIRST_PHRASE) + 2 * BARE

Categories = dict[int, dict[Category, float]]
"""For each word class, its categories and their log probabilities."""


def lexicalise(rules: Rules, atoms: Mapping[int, Atom], sizes: Mapping[int, int]) -> Categories:
    """`atoms` names the word classes, and `sizes` says how many words each has."""
    writer = _Writer(_chunked(rules, {*map(chr, atoms)}), atoms, sizes)
    writer.assign(SENTENCE, S, "", "", 0.0)
    return writer.categories


class _Writer:
    def __init__(self, rules: Rules, atoms: Mapping[int, Atom], sizes: Mapping[int, int]) -> None:
        self.categories: Categories = defaultdict(dict)
        self._atoms = {chr(number): atom for number, atom in atoms.items()} | {SENTENCE: S}
        self._sizes = {chr(it + bare): size for it, size in sizes.items() for bare in (0, BARE)}
        self._expansions: defaultdict[str, Rules] = defaultdict(dict)
        for rule, times in rules.items():
            self._expansions[rule[0]][rule[1:]] = times
        self._uses = uses(rules)
        self._assigned: set[tuple[str, Atom, str, str]] = set()

    def assign(self, symbol: str, result: Atom, left: str, right: str, weight: float) -> None:
        """Let the head of whatever `symbol` derives give `result`, between these arguments."""
        key = symbol, result, left, right
        if key in self._assigned or max(len(left), len(right)) > MAX_ARGUMENTS:
            return
        self._assigned.add(key)
        expansions = self._expansions.get(symbol, {})
        expanded = sum(expansions.values())
        total = max(self._uses[symbol], expanded) + 1
        if symbol in self._sizes:
            category: Category = result
            for slash, arguments in ((BACKWARD, left), (FORWARD, right[::-1])):
                for argument in arguments:
                    category = Functor(category, slash, self._atom(argument))
            chance = log((total - expanded) / total)
            self.categories[ord(symbol) % BARE][category] = weight + chance
        for body, times in expansions.items():
            head = self._head(symbol, body)
            before, after = body[:head], body[head + 1 :]
            for argument in before + after:
                self.assign(argument, self._atom(argument), "", "", 0.0)
            self.assign(
                body[head], result, left + before, after + right, weight + log(times / total)
            )

    def _head(self, symbol: str, body: str) -> int:
        """A lone word rather than a phrase, and of those the most selective: a closed class."""

        def rank(place: int) -> tuple[bool, bool, int, int]:
            each = body[place]
            is_modified = _whole(each) == _whole(symbol)
            longest = max(map(len, self._expansions.get(each, ())), default=1)
            return is_modified, each not in self._sizes, longest, self._sizes.get(each, 0)

        return min(range(len(body)), key=rank)

    def _atom(self, symbol: str) -> Atom:
        """A phrase is named after its typical word class, with `P`, and a bare symbol adds `0`."""
        if symbol not in self._atoms:
            is_bare = _whole(symbol) != symbol
            base = self._atom(_whole(symbol) if is_bare else self._typical(symbol, symbol))
            atom = Atom(base.name + ("0" if is_bare else "P"), base.features)
            while atom in self._atoms.values():
                atom = Atom(atom.name + "'", atom.features)
            self._atoms[symbol] = atom
        return self._atoms[symbol]

    def _typical(self, symbol: str, above: str) -> str:
        """The largest word class in the commonest form of a phrase."""
        if symbol in self._sizes:
            return _whole(symbol)
        forms = self._expansions.get(symbol, {})
        body = max((it for it in forms if not {*it} & {*above}), key=forms.__getitem__, default="")
        classes = (self._typical(each, above + each) for each in body)
        return max(classes, key=lambda each: self._sizes.get(each, 0), default=SENTENCE)


def _whole(symbol: str) -> str:
    return chr(ord(symbol) & ~BARE)


def _chunked(rules: Rules, classes: set[str]) -> Rules:
    """Name the pairs that recur, as `the newt` does, and cut long rules. The language stays."""
    for symbol in map(chr, count(_FIRST_CHUNK)):
        pairs = Counter(rule[at : at + 2] for rule in rules for at in range(1, len(rule) - 1))
        places = Counter(each for rule in rules for each in rule[1:])
        places.subtract(rule[0] for rule in rules if is_adjunction(rule))
        # A pair is a phrase if one of its words hardly occurs without the other.
        phrases = [
            pair
            for pair, times in pairs.most_common()
            if times > 1 and {*pair} <= classes and any(times == places[it] for it in pair)
        ]
        phrases += [rule[-3:] for rule in rules if len(rule) > MAX_ARGUMENTS + 1]
        if not phrases or _whole(symbol) != symbol:
            break
        phrase, chunked = phrases[0], Counter[str]()
        for rule, times in rules.items():
            chunked[rule[0] + rule[1:].replace(phrase, symbol)] += times
            chunked[symbol + phrase] += times * rule[1:].count(phrase)
        rules = chunked
    return rules
