"""Splitting a meaning into a function and the arguments that it could be applied to.

A *unit* is a closed term that some phrase could mean: a subterm, or some of the parts of a
junction, with its free variables bound. A split keeps the top of a unit and cuts out the rest.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ccglearn.logic.childes import CLAUSE, EVENT, has_event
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
from ccglearn.model.templates import is_logical, is_role

MAX_CONSTANTS = 3
"""That an entry may keep."""
MAX_ARGUMENTS = 3
MAX_VARIABLES = 2
"""That an argument may leave for its functor to supply."""
MAX_LIFT = 3
"""How many functions deep an argument may be taken out of another."""
MAX_CUTS = 3000
"""Ways of cutting one unit."""

_HOLE = Constant("")


class Unlearnable(Exception):
    """A well-formed pair cannot be learned from. The message says why."""


class Split(NamedTuple):
    """`function` applied to `arguments` is the unit again."""

    function: Term
    arguments: tuple[Term, ...]


class _Cut(NamedTuple):
    kept: Term
    """With a hole, applied to the variables that it needs, for each unit cut out."""
    units: tuple[Term, ...]
    constants: int


def splits(unit: Term) -> Iterator[Split]:
    """Every split of a unit, with its arguments in every order."""
    lambdas, body = unbind(unit)
    for cut in _cuts_below_top(body):
        yield from _orders(lambdas, cut.kept, cut.units)
    for lifted in dict.fromkeys(_liftable(body, MAX_LIFT)):
        for cut in _cuts_below_top(_put_variable(body, lifted, lambdas)):
            if _needs_lifting(cut, lambdas):
                yield from _orders(lambdas, cut.kept, (*cut.units, lifted))


def _orders(lambdas: int, kept: Term, units: Sequence[Term]) -> Iterator[Split]:
    """Bind the holes in each order. A variable that is free in `kept` stands for the last unit."""
    for order in permutations(range(len(units))):
        distances = [lambdas + order[::-1].index(number) for number in range(len(units))]
        function = bind(len(units) + lambdas, _fill_holes(kept, distances, lambdas))
        yield Split(function, tuple(units[number] for number in order))


def _fill_holes(kept: Term, distances: list[int], lambdas: int) -> Term:
    holes = iter(distances)

    def replace(leaf: Variable | Constant, depth: int) -> Term:
        if leaf == _HOLE:
            return Variable(next(holes) + depth)
        return Variable(distances[-1] + depth) if leaf == Variable(lambdas + depth) else leaf

    return rewrite(kept, replace)


def _cuts(term: Term) -> list[_Cut]:
    if isinstance(term, Lambda):
        return [cut._replace(kept=Lambda(cut.kept)) for cut in _cuts(term.body)]
    if isinstance(term, Variable) or term == EVENT:
        return [_Cut(term, (), 0)]
    return _cuts_below_top(term) if _is_roles(term) else _cut_out(term) + _cuts_below_top(term)


def _is_roles(term: Term) -> bool:
    """Named roles are their predicate's argument places, and so are no unit apart from it."""
    first = term.parts[0] if isinstance(term, Junction) else term
    return isinstance(first, Application) and is_role(getattr(first.head, "name", ""))


def _cut_out(term: Term) -> list[_Cut]:
    variables = sorted(free_variables(term))
    if len(variables) > MAX_VARIABLES:
        return []
    return [_Cut(apply(_HOLE, *map(Variable, variables)), (close(term, variables),), 0)]


@lru_cache(maxsize=1 << 14)
def _cuts_below_top(term: Term) -> list[_Cut]:
    if isinstance(term, Constant):
        return [_Cut(term, (), 1)]
    if isinstance(term, Application):
        counts = isinstance(term.head, Constant) and not is_logical(term.head.name)
        return [
            _Cut(apply(term.head, *kept), units, constants)
            for kept, units, constants in _combine(list(map(_cuts, term.arguments)), int(counts))
        ]
    if not isinstance(term, Junction):
        return []
    cuts = []
    for groups in [[[part] for part in term.parts]] if _is_roles(term) else _groupings(term.parts):
        choices = [
            _cuts(group[0]) if len(group) == 1 else _cut_out(join(term.connective, group))
            for group in groups
        ]
        for kept, units, constants in _combine(choices, 0):
            cuts.append(_Cut(join(term.connective, kept), units, constants))
        _check_size(cuts)
    return cuts


def _combine(
    choices: list[list[_Cut]], constants: int
) -> list[tuple[tuple[Term, ...], tuple[Term, ...], int]]:
    """One cut from each list, in every way that stays within the limits."""
    combined: list[tuple[tuple[Term, ...], tuple[Term, ...], int]] = [((), (), constants)]
    for cuts in choices:
        combined = [
            ((*kept, cut.kept), units + cut.units, constants + cut.constants)
            for kept, units, constants in combined
            for cut in cuts
            if len(units) + len(cut.units) <= MAX_ARGUMENTS
            and constants + cut.constants <= MAX_CONSTANTS
        ]
        _check_size(combined)
    return combined


def _groupings(parts: Sequence[Term]) -> list[list[list[Term]]]:
    """The partitions of `parts` into two or more groups."""
    groupings: list[list[list[Term]]] = [[]]
    for part in parts:
        groupings = [
            [*groups[:place], [*joined, part], *groups[place + 1 :]]
            for groups in groupings
            for place, joined in enumerate([*groups, []])
            if place < MAX_CONSTANTS + MAX_ARGUMENTS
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
        return apply(term.head, *[_put_variable(part, lifted, distance) for part in term.arguments])
    return term


def _needs_lifting(cut: _Cut, distance: int) -> bool:
    """Whether the cut uses the lifted argument twice, or hands it to its only other argument."""
    if not cut.constants or len(cut.units) == MAX_ARGUMENTS:
        return False
    uses = handed_on = 0
    for part, depth in subterms(cut.kept):
        uses += part == Variable(distance + depth)
        if isinstance(part, Application) and part.head == _HOLE:
            handed_on += Variable(distance + depth) in part.arguments
    return uses > 1 or handed_on == len(cut.units) == 1
