"""From rules to categories: in each rule one word is the functor, and the rest are its
arguments."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import log

from ccglearn.grammar.categories import BACKWARD, FORWARD, Atom, Category, Functor, S, arity
from ccglearn.syntax.reduction.search import SENTENCE, Rules

MAX_ARGUMENTS = 6
_PLAIN = 0x800
"""Added to a class's symbol, for the class less the rules that may not repeat."""
_FIRST_CHUNK = 0x1000

Categories = dict[int, dict[Category, float]]
"""For each word class, its categories and their log probabilities."""


def without_repeats(rules: Rules, barred: set[str]) -> Rules:
    """`x → should x` becomes `x → should x'`, where `x'` has only the other rules of `x`."""
    limited = {rule[0]: chr(ord(rule[0]) + _PLAIN) for rule in barred}
    kept = {}
    for rule, count in rules.items():
        if rule not in barred:
            kept[rule] = kept[limited.get(rule[0], rule[0]) + rule[1:]] = count
        elif rule[0] == rule[1]:
            kept[rule[0] + limited[rule[0]] + rule[2:]] = count
        else:
            kept[rule[:-1] + limited[rule[0]]] = count
    return kept


def lexicalise(rules: Rules, atoms: Mapping[int, Atom], sizes: Mapping[int, int]) -> Categories:
    """`atoms` names the word classes, and `sizes` says how many words each has."""
    plain = {number + _PLAIN: Atom(it.name + "0", it.features) for number, it in atoms.items()}
    atoms, sizes = {**atoms, **plain}, {**sizes, **{it: sizes[it - _PLAIN] for it in plain}}
    writer = _Writer(rules, atoms, sizes)
    writer.assign(SENTENCE, S, 0.0)
    return writer.categories


class _Writer:
    def __init__(self, rules: Rules, atoms: Mapping[int, Atom], sizes: Mapping[int, int]) -> None:
        self.categories: Categories = defaultdict(dict)
        self._atoms = {chr(number): atom for number, atom in atoms.items()} | {SENTENCE: S}
        self._sizes = {chr(number): size for number, size in sizes.items()}
        self._expansions: defaultdict[str, Rules] = defaultdict(dict)
        self._counts: Counter[str] = Counter()
        for rule, count in self._chunked(rules).items():
            self._expansions[rule[0]][rule[1:]] = count
            for symbol in rule[1:]:
                self._counts[symbol] += count
        self._assigned: set[tuple[str, Category]] = set()

    def assign(self, symbol: str, category: Category, weight: float) -> None:
        """Let whatever `symbol` derives have this category."""
        if (symbol, category) in self._assigned or arity(category) > MAX_ARGUMENTS:
            return
        self._assigned.add((symbol, category))
        expansions = self._expansions.get(symbol, {})
        expanded = sum(expansions.values())
        total = max(self._counts[symbol], expanded) + 1
        if symbol in self._sizes:
            chance = log((total - expanded) / total)
            self.categories[ord(symbol) % _PLAIN][category] = weight + chance
        for body, count in expansions.items():
            head, functor = self._head(symbol, body), category
            for slash, arguments in ((BACKWARD, body[:head]), (FORWARD, body[:head:-1])):
                for argument in arguments:
                    functor = Functor(functor, slash, self._atoms[argument])
                    self.assign(argument, self._atoms[argument], 0.0)
            self.assign(body[head], functor, weight + log(count / total))

    def _head(self, symbol: str, body: str) -> int:
        """A lone word rather than a phrase, and of those the most selective: a closed class."""

        def rank(place: int) -> tuple[bool, bool, int]:
            each = body[place]
            is_modified = ord(each) % _PLAIN == ord(symbol) % _PLAIN or each not in self._sizes
            return is_modified, each in self._expansions, self._sizes.get(each, 0)

        return min(range(len(body)), key=rank)

    def _chunked(self, rules: Rules) -> Rules:
        """Name the pairs that recur, as `the newt` does. The language stays the same."""
        for symbol in map(chr, range(_FIRST_CHUNK, _FIRST_CHUNK + 200)):
            pairs = Counter(rule[at : at + 2] for rule in rules for at in range(1, len(rule) - 1))
            ends = Counter(each for rule in rules for each in rule[1:])
            # A pair is a phrase if one of its words hardly occurs without the other.
            owns = {
                pair: count
                for pair, count in pairs.items()
                if count > 1
                and set(pair) <= self._sizes.keys()
                and any(count == ends[it] - self._recursions(rules, it) for it in pair)
            }
            if not owns:
                return rules
            pair = max(owns, key=lambda pair: owns[pair])
            content = self._atoms[max(pair, key=lambda each: self._sizes[each])]
            atom = Atom(content.name + "P", content.features)
            while atom in self._atoms.values():
                atom = Atom(atom.name + "'", atom.features)
            self._atoms[symbol] = atom
            uses = sum(count * rule[1:].count(pair) for rule, count in rules.items())
            rules = {rule[0] + rule[1:].replace(pair, symbol): n for rule, n in rules.items()}
            rules[symbol + pair] = uses
        return rules

    @staticmethod
    def _recursions(rules: Rules, symbol: str) -> int:
        return sum(rule[0] == symbol and symbol in (rule[1], rule[-1]) for rule in rules)
