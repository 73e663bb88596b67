"""Lexical hypotheses as a table of integers, so that the learning loop touches no term."""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache
from math import factorial
from typing import Any, NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering, ints
from ccglearn.grammar.categories import BACKWARD, FORWARD, Category, Functor
from ccglearn.logic.notations.childes import EVENT
from ccglearn.logic.reduction import rename
from ccglearn.logic.terms import Term, constants
from ccglearn.logic.types import Symbol
from ccglearn.semantic.induction.splitting import MAX_ARGUMENTS, Unlearnable, functions, splits
from ccglearn.semantic.induction.types import Sorts, outline_of_unit
from ccglearn.semantic.lexicon.templates import is_logical, placeholder

MAX_HYPOTHESES = 100_000
"""For one pair, before they are paired with forms."""

# The columns of a hypothesis. The units that it takes as arguments follow, in order.
KIND, FRAME, LEXEME, RIGHTWARD, ARITY, ARGUMENTS = range(6)
_PADDING = (-1,) * MAX_ARGUMENTS
_NO_ROWS = np.zeros((0, ARGUMENTS + MAX_ARGUMENTS), np.int32)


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


class _Block(NamedTuple):
    """A skeleton's rows, one for each order and side of its arguments, which they name by place."""

    rows: Ints
    prior: float
    symbols: list[tuple[int, tuple[int, ...]]]
    """The lexeme, as the place and shape of each name."""


class Catalogue:
    """Numbers everything that is counted, and remembers how each pattern of unit splits."""

    def __init__(self, sorts: Sorts, node_price: float) -> None:
        self.numbers: Numbering[Any] = Numbering([None])
        self._templates: Numbering[Term] = Numbering()
        self._sorts = sorts
        self._node_price = node_price
        self._expansions: dict[_Unit, _Expansion] = {}
        self._blocks: dict[Hashable, _Block] = {}

    def frame(self, number: int) -> Frame:
        rightward, template, *kinds = self.numbers.in_order[number]
        outline, *slots = (self.numbers.in_order[kind][1] for kind in kinds)
        for place in reversed(range(len(slots))):
            outline = Functor(outline, FORWARD if place < rightward else BACKWARD, slots[place])
        return Frame(outline, self._templates.in_order[template], len(slots))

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
                rows[:, LEXEME] = ints(own)[rows[:, LEXEME]]
                rows[:, ARGUMENTS:] = ints([*arguments, -1])[rows[:, ARGUMENTS:]]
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
        kind = self.numbers["kind", unit.category or outline_of_unit(unit.pattern, unit.nouns)]
        lexemes: Numbering[tuple[tuple[str, tuple[int, ...]], ...]] = Numbering()
        arguments: Numbering[Term] = Numbering()
        kinds: list[int] = []
        blocks, fillings = [], []
        for skeleton, names, units in splits(unit.pattern):
            taken = [arguments[argument] for argument in units]
            for argument in arguments.in_order[len(kinds) :]:
                kinds.append(self.numbers["kind", outline_of_unit(argument, unit.nouns)])
            key = skeleton, kind, tuple([kinds[number] for number in taken])
            if (block := self._blocks.get(key)) is None:
                block = self._blocks[key] = self._block(*key)
            lexeme = lexemes[tuple([(names[place], shape) for place, shape in block.symbols])]
            blocks.append(block)
            fillings.append([*taken, *_PADDING[len(taken) :], lexeme, -1])
        sizes = [len(block.rows) for block in blocks]
        rows = np.concatenate([_NO_ROWS, *(block.rows for block in blocks)])
        filled = np.repeat(ints(fillings).reshape(-1, MAX_ARGUMENTS + 2), sizes, 0)
        rows[:, LEXEME] = filled[:, MAX_ARGUMENTS]
        rows[:, ARGUMENTS:] = filled[np.arange(len(rows))[:, None], rows[:, ARGUMENTS:]]
        return _Expansion(
            rows,
            np.repeat([block.prior for block in blocks], sizes),
            [tuple([(_place(name), shape) for name, shape in each]) for each in lexemes],
            [_nested(argument, unit.nouns) for argument in arguments],
        )

    def _block(self, skeleton: Term, kind: int, slots: tuple[int, ...]) -> _Block:
        symbols, templates = functions(skeleton, arity := len(slots))
        rows = []
        for order, template in templates.items():
            key = self._templates[template], kind, *[slots[number] for number in order]
            # Arguments on the right come first, so that no derivation is counted twice.
            for rightward in range(arity + 1):
                frame = self.numbers[rightward, *key]
                rows.append((kind, frame, 0, rightward, arity, *order, *_PADDING[arity:]))
        # The prior falls with each constant and argument, and is shared among the orders.
        nodes = (
            sum(name != EVENT.name for name in constants(templates[tuple(range(arity))])) + arity
        )
        prior = self._node_price**nodes / factorial(arity + 1)
        places = [(_place(name), shape) for name, shape in symbols]
        return _Block(np.array(rows, np.int32), prior, places)


@lru_cache(maxsize=1 << 16)
def _nested(argument: Term, nouns: frozenset[str]) -> tuple[_Unit, tuple[int, ...]]:
    """The pattern of a part of a pattern, and the places of the outer one that fill it."""
    unit, names = _abstract(argument, nouns)
    return unit, tuple(map(_place, names))


def _abstract(term: Term, nouns: frozenset[str]) -> tuple[_Unit, tuple[str, ...]]:
    """A term's pattern, and the constants that fill it."""
    names = tuple(name for name in dict.fromkeys(constants(term)) if not is_logical(name))
    renamed = {name: placeholder(place) for place, name in enumerate(names)}
    pattern_nouns = frozenset(renamed[name] for name in names if name in nouns)
    return _Unit(rename(term, renamed), pattern_nouns), names


@cache
def _place(name: str) -> int:
    return int(name[1:])
