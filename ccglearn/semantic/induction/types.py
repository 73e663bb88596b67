"""Atomic categories from how the corpus uses each constant.

A constant takes the atom of the slots that it fills, and a slot that of its fillers. Each goes by
the majority, so a few ill-typed meanings cannot make things and clauses one type.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable

from ccglearn.grammar.categories import NP, Atom, Category, S, arity, target
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import Application, Junction, Term, Variable, unbind
from ccglearn.logic.types import Symbol, head_symbol

NOUN_SHARE = 0.9
"""A predicate is a noun if so many of its uses are of a variable, as in `the(λx. dog(x))`."""
KNOWN_ROOTS = 0.1
"""If this share of the roots have heads that also fill slots, the other roots are like them."""
UTTERANCE = "U"
"""The atom of a whole sentence, where a clause needs something more to be one."""
_ROOT, _CONJUNCT = "root", "conjunct"


class Types:
    def __init__(self, signature: Signature) -> None:
        self._signature = signature
        self._places: defaultdict[Symbol, Counter[Hashable]] = defaultdict(Counter)
        self._plain_fillers: defaultdict[Hashable, Counter[str]] = defaultdict(Counter)
        self._of_variables: Counter[Symbol] = Counter()
        self._take_clauses: set[Symbol] = set()
        """As `order` does in `order(count(1) & drink(tea))`."""
        self._declared: dict[Symbol, str] = {}
        self._atoms: dict[Hashable, str] = {_CONJUNCT: S.name}
        """Of each symbol and each slot."""

    def atom(self, symbol: Symbol) -> str:
        return self._declared.get(symbol) or self._atoms.get(symbol, NP.name)

    def is_noun(self, symbol: Symbol) -> bool:
        return self._of_variables[symbol] > NOUN_SHARE * self._places[symbol].total()

    def declare(self, meaning: Term, category: Category) -> None:
        """A given category names the atom of its meaning's head."""
        lambdas, body = unbind(meaning)
        result, symbol = target(category), head_symbol(body)
        if symbol and isinstance(result, Atom) and lambdas == arity(category):
            self._declared.setdefault(symbol, str(result))

    def observe(self, term: Term, place: Hashable = _ROOT) -> None:
        """Count a meaning's uses. A new constant has the atom of its slot, until `settle`."""
        lambdas, term = unbind(term)
        place = _CONJUNCT if lambdas and place == _ROOT else place
        symbol = head_symbol(term)
        if isinstance(term, Junction):
            is_list = isinstance(place, tuple) and place[0].name in self._signature.unordered
            self._plain_fillers[place][S.name] += not is_list
            is_of_roles = (
                head_symbol(term.parts[0]) or Symbol("", ())
            ).name in self._signature.roles
            if isinstance(place, tuple) and not (lambdas or is_list or is_of_roles):
                self._take_clauses.add(place[0])
            for part in term.parts:
                self.observe(part, place if is_list else _CONJUNCT)
        elif isinstance(term, Variable) or (symbol and not symbol.shape):
            atom = self._declared.get(symbol, NP.name) if symbol else NP.name
            self._plain_fillers[place][atom] += place != _ROOT
        if symbol:
            self._places[symbol][place] += 1
            is_clause = symbol.shape and place == _ROOT
            self._atoms.setdefault(symbol, self._atoms.get(place, S.name if is_clause else NP.name))
        if isinstance(term, Application):
            if symbol and len(term.arguments) == 1:
                self._of_variables[symbol] += isinstance(term.arguments[0], Variable)
            for number, argument in enumerate(term.arguments):
                self.observe(argument, (symbol or Symbol("", ()), number))

    def settle(self) -> None:
        """Spread atoms from variables, names and conjuncts, and only then from the roots."""
        atoms: dict[Hashable, str] = {_CONJUNCT: S.name}
        self._spread(atoms)
        roots = {it: places[_ROOT] for it, places in self._places.items() if self._is_root(it)}
        known = [it for it in roots if it in atoms]
        if sum(map(roots.__getitem__, known)) > KNOWN_ROOTS * sum(roots.values()):
            atoms[_ROOT] = _majority(Counter(map(atoms.__getitem__, known))) or S.name
        else:  # a few lone noun phrases do not make every sentence one
            atoms[_ROOT] = UTTERANCE if roots and roots.keys() <= self._take_clauses else S.name
        self._spread(atoms)
        self._atoms = atoms

    def _is_root(self, symbol: Symbol) -> bool:
        return bool(symbol.shape) and self._places[symbol][_ROOT] > 0

    def _spread(self, atoms: dict[Hashable, str]) -> None:
        known = 0
        while known < len(atoms):
            known = len(atoms)
            plain = {at: +it for at, it in self._plain_fillers.items() if at not in atoms}
            fillers = defaultdict(Counter, plain)
            for symbol, places in self._places.items():
                if symbol.shape and (atom := self._declared.get(symbol) or atoms.get(symbol)):
                    for place, count in places.items():
                        if place not in atoms:
                            fillers[place][atom] += count
            for place, votes in fillers.items():
                if place != _ROOT and (atom := _majority(votes)):
                    atoms[place] = atom
            for symbol in [it for it in self._places if it not in atoms]:
                votes = Counter()
                for place, count in self._places[symbol].items():
                    if place in atoms and (symbol.shape or place != _ROOT):
                        votes[atoms[place]] += count
                if atom := _majority(votes):
                    atoms[symbol] = atom


def _majority(votes: Counter[str]) -> str | None:
    return max(sorted(votes), key=lambda atom: votes[atom], default=None)
