"""Splitting a meaning into a function and the arguments that it could be applied to.

A *unit* is a closed term that some phrase could mean: a subterm, or some of the parts of a
junction, with its free variables bound. A split keeps the top of a unit and cuts out the rest.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import count, islice, permutations
from typing import NamedTuple

from ccglearn.logic.notations.childes import CLAUSE, EVENT, has_event
from ccglearn.logic.reduction import apply, close, rewrite
from ccglearn.logic.terms import (
    Application,
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    bind,
    children,
    free_variables,
    join,
    subterms,
    unbind,
)
from ccglearn.logic.types import Symbol
from ccglearn.semantic.lexicon.templates import factor, is_logical, is_role, placeholder

MAX_CONSTANTS = 3
"""That an entry may keep."""
MAX_ARGUMENTS = 3
MAX_SIZE = 5
"""Of the two together."""
MAX_VARIABLES = 2
"""That an argument may leave for its functor to supply."""
MAX_LIFT = 3
"""How many functions deep an argument may be taken out of another."""
MAX_CUTS = 3000
"""Ways of cutting one unit."""

_HOLE, _NAME = Constant(""), Constant("#")


class Unlearnable(Exception):
    """A well-formed pair cannot be learned from. The message says why."""


class Split(NamedTuple):
    """Few skeletons recur in many splits, so what follows from one can be worked out once."""

    skeleton: Term
    """What is kept, with a blank for each name and a hole, applied to the variables that it
    needs, for each argument. Its junctions are applications, so that their parts keep their order.
    """
    names: tuple[str, ...]
    arguments: tuple[Term, ...]


def splits(unit: Term) -> Iterator[Split]:
    """Every split of a unit. A variable that is free in a skeleton is the last argument."""
    lambdas, body = unbind(unit)
    for kept, names, arguments in _cuts_below_top(body):
        yield Split(bind(lambdas, kept), names, arguments)
    for lifted in dict.fromkeys(_liftable(body, MAX_LIFT)):
        for kept, names, arguments in _cuts_below_top(_put_variable(body, lifted, lambdas)):
            if names and _needs_lifting(kept, len(arguments), lambdas):
                yield Split(bind(lambdas, kept), names, (*arguments, lifted))


@lru_cache(maxsize=1 << 16)
def functions(skeleton: Term, arity: int) -> tuple[list[Symbol], dict[tuple[int, ...], Term]]:
    """A skeleton, factored: its symbols, and its template for each order of its arguments.

    A symbol's name is a placeholder for one of the split's names, counted from the left.
    """
    in_place = tuple(range(arity))
    symbols, template = factor(_function(skeleton, in_place, map(placeholder, count())))
    numbers = sorted(range(len(symbols)), key=lambda number: symbols[number].name)
    names, templates = list(map(placeholder, numbers)), {in_place: template}
    for order in islice(permutations(in_place), 1, None):
        templates[order] = _function(skeleton, order, iter(names))
    return list(symbols), templates


def _function(skeleton: Term, order: Sequence[int], names: Iterator[str]) -> Term:
    distances = [order[::-1].index(number) for number in range(len(order))]
    holes = iter(distances)

    def replace(leaf: Variable | Constant, depth: int) -> Term:
        if leaf == _HOLE:
            return Variable(next(holes) + depth)
        if leaf == _NAME:
            return Constant(next(names))
        return Variable(distances[-1] + depth) if leaf == Variable(depth) else leaf

    return bind(len(order), rewrite(skeleton, replace))


@lru_cache(maxsize=1 << 14)
def _cuts(term: Term) -> list[Split]:
    if isinstance(term, Lambda):
        return [Split(Lambda(kept), names, units) for kept, names, units in _cuts(term.body)]
    if isinstance(term, Variable) or term == EVENT:
        return [Split(term, (), ())]
    return _cuts_below_top(term) if _is_roles(term) else _cut_out(term) + _cuts_below_top(term)


def _is_roles(term: Term) -> bool:
    """Named roles are their predicate's argument places, and so are no unit apart from it."""
    first = term.parts[0] if isinstance(term, Junction) else term
    return isinstance(first, Application) and is_role(getattr(first.head, "name", ""))


@lru_cache(maxsize=1 << 14)
def _cut_out(term: Term) -> list[Split]:
    variables = sorted(free_variables(term))
    if not variables:
        return [Split(_HOLE, (), (term,))]
    if len(variables) > MAX_VARIABLES:
        return []
    return [Split(apply(_HOLE, *map(Variable, variables)), (), (close(term, variables),))]


@lru_cache(maxsize=1 << 14)
def _cuts_below_top(term: Term) -> list[Split]:
    if isinstance(term, Constant):
        return [Split(term, (), ()) if is_logical(term.name) else Split(_NAME, (term.name,), ())]
    if isinstance(term, Application):
        is_named = isinstance(term.head, Constant)
        head = _cuts_below_top(term.head)[0] if is_named else Split(term.head, (), ())
        return _combine(head, map(_cuts, term.arguments))
    if not isinstance(term, Junction):
        return []
    cuts, connective, parts = [], Split(Constant(term.connective), (), ()), term.parts

    @cache
    def choices(group: tuple[int, ...]) -> list[Split]:
        joined = join(term.connective, [parts[number] for number in group])
        return _cuts(joined) if len(group) == 1 else _cut_out(joined)

    singly = [[(number,) for number in range(len(parts))]]
    for groups in singly if _is_roles(term) else _groupings(len(parts)):
        cuts += _combine(connective, map(choices, groups))
        _check_size(cuts)
    return cuts


def _combine(head: Split, choices: Iterable[list[Split]]) -> list[Split]:
    """The head applied to one cut from each list, in every way that stays within the limits."""
    combined: list[tuple[tuple[Term, ...], tuple[str, ...], tuple[Term, ...]]]
    combined = [((), head.names, ())]
    for cuts in choices:
        combined = [
            ((*kept, more_kept), names + more_names, units + more_units)
            for kept, names, units in combined
            for more_kept, more_names, more_units in cuts
            if len(units) + len(more_units) <= MAX_ARGUMENTS
            and len(names) + len(more_names) <= MAX_CONSTANTS
            and len(units) + len(more_units) + len(names) + len(more_names) <= MAX_SIZE
        ]
        _check_size(combined)
    return [
        Split(Application(head.skeleton, kept), names, units) for kept, names, units in combined
    ]


@cache
def _groupings(parts: int) -> list[list[tuple[int, ...]]]:
    """The partitions of so many parts into two or more groups."""
    groupings: list[list[tuple[int, ...]]] = [[]]
    for part in range(parts):
        groupings = [
            [*groups[:place], (*joined, part), *groups[place + 1 :]]
            for groups in groupings
            for place, joined in enumerate([*groups, ()])
            if place < MAX_SIZE
        ]
        _check_size(groupings)
    return [groups for groups in groupings if len(groups) > 1]


def _check_size(cuts: Sequence[object]) -> None:
    if len(cuts) > MAX_CUTS:
        raise Unlearnable(f"a part of its meaning splits in more than {MAX_CUTS:,} ways")


def _liftable(term: Term, reach: int) -> Iterator[Term]:
    """The closed arguments near the top of `term`, such as `peter` in `q(awake(peter))`."""
    if not isinstance(term, Application):
        for child in children(term):
            yield from _liftable(child, reach)
    elif reach:
        for argument in term.arguments:
            if not (
                isinstance(argument, Lambda)
                or free_variables(argument)
                or _is_roles(argument)
                or has_event(argument)
            ):
                yield argument
            yield from _liftable(argument, reach - (term.head != CLAUSE))


def _put_variable(term: Term, lifted: Term, distance: int) -> Term:
    if term == lifted:
        return Variable(distance)
    if isinstance(term, Lambda):
        return Lambda(_put_variable(term.body, lifted, distance + 1))
    if isinstance(term, Junction):
        return join(term.connective, [_put_variable(part, lifted, distance) for part in term.parts])
    if isinstance(term, Application):
        parts = [_put_variable(part, lifted, distance) for part in term.arguments]
        return Application(term.head, tuple(parts))
    return term


@lru_cache(maxsize=1 << 16)
def _needs_lifting(kept: Term, arguments: int, distance: int) -> bool:
    """Whether the cut uses the lifted argument twice, or hands it to its only other argument."""
    uses = handed_on = 0
    for part, depth in subterms(kept):
        uses += part == Variable(distance + depth)
        if isinstance(part, Application) and part.head == _HOLE:
            handed_on += Variable(distance + depth) in part.arguments
    return arguments < MAX_ARGUMENTS and (uses > 1 or handed_on == arguments == 1)
