"""A whole grammar as two sparse matrices, if its slots are sets and its one rule is application.

Such a grammar makes no category but those on its entries' spines, and a functor combines only with
atoms. So it needs no table of all pairs of categories, which a learned lexicon would overflow.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
lazy from scipy.sparse import csr_array

from ccglearn.core.numeric import Floats, Numbering, ints
from ccglearn.grammar.categories import (
    EITHER,
    Atom,
    Category,
    Functor,
    atoms,
    has_gap,
    is_set,
    names_in,
    spine,
    target,
)
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.grammar.rules import APPLICATION
from ccglearn.grammar.unification import matches


class FirstOrder:
    """`takes[f, a]` is 1 if functor f takes atom a, and `gives[c, f]` if f then becomes c."""

    def __init__(self, lexical: Sequence[Category], start: Sequence[Category]) -> None:
        self._lexical = lexical
        self.categories: Numbering[Category] = Numbering(
            [*lexical, *(functor.result for each in lexical for functor in spine(each))]
        )
        named = {it.name: number for it, number in self.categories.items() if isinstance(it, Atom)}
        takes: defaultdict[int, list[int]] = defaultdict(list)
        gives: defaultdict[int, list[int]] = defaultdict(list)
        for category, number in self.categories.items():
            if isinstance(category, Functor) and isinstance(category.argument, Atom):
                takes[number] = [named[it] for it in names_in(category.argument) if it in named]
                gives[self.categories[category.result]].append(number)
        self.takes, self.gives = self._matrix(takes), self._matrix(gives)
        self.roots = ints(
            [at for it, at in self.categories.items() if any(matches(each, it) for each in start)]
        )

    @classmethod
    def of(cls, lexicon: Lexicon) -> FirstOrder | None:
        """None if the lexicon has no set, or needs more than names to be matched."""
        lexical = lexicon.all_categories()
        has_sets = any(is_set(atom) for each in lexical for atom in atoms(each))
        if has_sets and tuple(lexicon.all_rules()) == APPLICATION and all(map(_is_plain, lexical)):
            return cls(lexical, lexicon.start)
        return None

    def inside(self, weights: Mapping[Category, float], longest: int) -> Floats:
        """inside[n, c] = Σ inside[k, f] · inside[n − k, a], over each functor f that gives c and
        atom a that it takes. It sums the phrases of n entries, from lexical log `weights`."""
        inside = np.zeros((longest + 1, len(self.categories)))
        fillers = np.zeros_like(inside)
        logs = np.array(list(weights.values()))
        inside[1:2, [self.categories[it] for it in weights]] = np.exp(logs - logs.max())
        for length in range(2, longest + 1):
            fillers[length - 1] = self.takes @ inside[length - 1]
            inside[length] = self.gives @ (inside[1:length] * fillers[length - 1 : 0 : -1]).sum(0)
        return inside

    def usable(self) -> set[Category]:
        """Those that some sentence's derivation has: made from entries, and reached from a root."""
        is_made, is_used = np.zeros((2, len(self.categories)), np.bool_)
        is_made[: len(self._lexical)] = True
        while True:
            applies = is_made & (self.takes @ is_made > 0)
            if not (new := (self.gives @ applies > 0) & ~is_made).any():
                break
            is_made |= new
        is_used[self.roots] = is_made[self.roots]
        while True:
            functors = applies & (self.gives.T @ is_used > 0)
            if not (new := (functors | (self.takes.T @ functors > 0)) & is_made & ~is_used).any():
                return {self.categories.in_order[it] for it in np.flatnonzero(is_used)}
            is_used |= new

    def _matrix(self, rows: Mapping[int, list[int]]) -> csr_array:
        cells = ints([(row, column) for row in rows for column in rows[row]]).reshape(-1, 2)
        return csr_array((np.ones(len(cells)), tuple(cells.T)), (len(self.categories),) * 2)


def _is_plain(category: Category) -> bool:
    """Its slots and its result are atoms with no features, and its slashes lean one way."""
    parts = [target(category), *(functor.argument for functor in spine(category))]
    return all(isinstance(it, Atom) and not it.features for it in parts) and not any(
        functor.slash == EITHER or has_gap(functor) for functor in spine(category)
    )
