"""Lexical hypotheses as a table of integers, so that the learning loop touches no term."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from math import factorial
from typing import NamedTuple

import numpy as np

from ccglearn.grammar.categories import BACKWARD, FORWARD, Category, Functor
from ccglearn.learn.semantic.sorts import Sorts, outline_of_unit
from ccglearn.learn.semantic.splitting import MAX_ARGUMENTS, Split, Unlearnable, splits
from ccglearn.logic.childes import EVENT
from ccglearn.logic.reduction import rename
from ccglearn.logic.terms import Term, constants
from ccglearn.logic.types import Symbol
from ccglearn.model.templates import factor, is_logical, placeholder
from ccglearn.numeric import Floats, Ints, Numbering

MAX_HYPOTHESES = 100_000
"""For one pair, before they are paired with forms."""

# The columns of a hypothesis. The units that it takes as arguments follow, in order.
KIND, FRAME, LEXEME, RIGHTWARD, ARITY, ARGUMENTS = range(6)


class Frame(NamedTuple):
    """A template whose category has blanks, as a way of making one kind of unit."""

    outline: Category
    meaning: Term
    arity: int
    """How many arguments it takes before it is that unit."""


class Hypotheses(NamedTuple):
    """Every way to build a pair's meanings. A unit's arguments have lower numbers than it has."""

    rows: Ints
    """`KIND` and `FRAME` are the catalogue's numbers, and `LEXEME` indexes `lexemes`."""
    priors: Floats
    """Each row's frame's probability before any evidence."""
    offsets: Ints
    """A unit's rows run from `offsets[unit]` to `offsets[unit + 1]`."""
    roots: Ints
    """The unit of each candidate meaning."""
    lexemes: list[tuple[Symbol, ...]]


class _Unit(NamedTuple):
    """A unit with placeholders for constants. Units of one pattern split in the same ways."""

    pattern: Term
    nouns: frozenset[str]
    category: Category | None = None


class _Expansion(NamedTuple):
    """A pattern's rows, in which lexemes and arguments index the lists here."""

    rows: Ints
    priors: Floats
    lexemes: list[tuple[tuple[int, tuple[int, ...]], ...]]
    arguments: list[tuple[_Unit, tuple[int, ...]]]


class Catalogue:
    """Numbers everything that is counted, and remembers how each pattern of unit splits."""

    def __init__(self, sorts: Sorts, node_price: float) -> None:
        self.numbers: Numbering[Hashable] = Numbering([None])
        self._sorts = sorts
        self._node_price = node_price
        self._expansions: dict[_Unit, _Expansion] = {}

    def frame(self, number: int) -> Frame:
        frame = self.numbers.in_order[number]
        assert isinstance(frame, Frame)
        return frame

    def hypotheses(self, meanings: Sequence[Term], category: Category | None) -> Hypotheses:
        lexemes: Numbering[tuple[Symbol, ...]] = Numbering()
        units: dict[tuple[int, tuple[str, ...]], int] = {}
        blocks: list[Ints] = []
        priors: list[Floats] = []
        offsets = [0]

        def visit(unit: _Unit, names: tuple[str, ...]) -> int:
            expansion = self._expand(unit)
            key = id(expansion), names
            if key not in units:
                arguments = [
                    visit(argument, tuple([names[place] for place in places]))
                    for argument, places in expansion.arguments
                ]
                own = [
                    lexemes[tuple([Symbol(names[place], shape) for place, shape in lexeme])]
                    for lexeme in expansion.lexemes
                ]
                rows = expansion.rows.copy()
                rows[:, LEXEME] = np.take(own, rows[:, LEXEME])
                rows[:, ARGUMENTS:] = np.take([*arguments, -1], rows[:, ARGUMENTS:])
                units[key] = len(blocks)
                blocks.append(rows)
                priors.append(expansion.priors)
                offsets.append(offsets[-1] + len(rows))
                if offsets[-1] > MAX_HYPOTHESES:
                    raise Unlearnable(f"its meaning gives more than {MAX_HYPOTHESES:,} hypotheses")
            return units[key]

        roots = []
        for meaning in meanings:
            nouns = frozenset(filter(self._sorts.is_noun, constants(meaning)))
            unit, names = _abstract(meaning, nouns)
            roots.append(visit(unit._replace(category=category), names))
        rows, all_priors = np.concatenate(blocks), np.concatenate(priors)
        return Hypotheses(rows, all_priors, np.array(offsets), np.array(roots), lexemes.in_order)

    def _expand(self, unit: _Unit) -> _Expansion:
        if unit not in self._expansions:
            self._expansions[unit] = self._split(unit)
        return self._expansions[unit]

    def _split(self, unit: _Unit) -> _Expansion:
        outline = unit.category or outline_of_unit(unit.pattern, unit.nouns)
        kind = self.numbers["kind", outline]
        lexemes: Numbering[tuple[tuple[int, tuple[int, ...]], ...]] = Numbering()
        arguments: Numbering[Term] = Numbering()
        rows, priors = [], []
        for split in dict.fromkeys(splits(unit.pattern)):
            symbols, meaning = factor(split.function)
            lexeme = lexemes[tuple((_place(name), shape) for name, shape in symbols)]
            taken = [arguments[argument] for argument in split.arguments]
            arity = len(taken)
            slots = [outline_of_unit(argument, unit.nouns) for argument in split.arguments]
            prior = self._prior(split)
            # Arguments on the right come first, so that no derivation is counted twice.
            for rightward in range(arity + 1):
                frame = self.numbers[Frame(_functor(outline, slots, rightward), meaning, arity)]
                padding = [-1] * (MAX_ARGUMENTS - arity)
                rows.append([kind, frame, lexeme, rightward, arity, *taken, *padding])
                priors.append(prior)
        abstracted = [_abstract(argument, unit.nouns) for argument in arguments]
        return _Expansion(
            np.array(rows, np.int32).reshape(-1, ARGUMENTS + MAX_ARGUMENTS),
            np.array(priors),
            lexemes.in_order,
            [(argument, tuple(map(_place, names))) for argument, names in abstracted],
        )

    def _prior(self, split: Split) -> float:
        """Falls with each constant and argument, and is shared among the arguments' orders."""
        nodes = _size(split.function) + len(split.arguments)
        return self._node_price**nodes / factorial(len(split.arguments) + 1)


@lru_cache(maxsize=1 << 16)
def _size(function: Term) -> int:
    return sum(name != EVENT.name for name in constants(function))


@lru_cache(maxsize=1 << 16)
def _abstract(term: Term, nouns: frozenset[str]) -> tuple[_Unit, tuple[str, ...]]:
    """A term's pattern, and the constants that fill it."""
    names = tuple(name for name in dict.fromkeys(constants(term)) if not is_logical(name))
    renamed = {name: placeholder(place) for place, name in enumerate(names)}
    pattern_nouns = frozenset(renamed[name] for name in names if name in nouns)
    return _Unit(rename(term, renamed), pattern_nouns), names


def _place(name: str) -> int:
    return int(name[1:])


def _functor(result: Category, slots: Sequence[Category], rightward: int) -> Category:
    for number in reversed(range(len(slots))):
        result = Functor(result, FORWARD if number < rightward else BACKWARD, slots[number])
    return result
