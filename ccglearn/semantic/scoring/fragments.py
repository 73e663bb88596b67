"""A meaning as small overlapping fragments, each an outcome in a context.

`like(the(λx. dog(x)), mary)` has `the` in the first slot of `like`, `dog` under both, and `mary`
beside `the`. For the sake of rare names, each is also seen by its *shape*, which says only what
kind of arguments it has, and by its *family*, the first part of a name such as `n|cup`.

Saved models hold these codes, so a kind of fragment can be added but never changed.
"""

import re
from functools import lru_cache

import numpy as np

from ccglearn.core.numeric import Ints, code, ints, kernel, mix
from ccglearn.logic.notations.childes import EVENT
from ccglearn.logic.terms import Application, Constant, Junction, Lambda, Term, Variable
from ccglearn.semantic.lexicon.templates import is_logical
from ccglearn.semantic.scoring.roles import kind_of

# The columns of a node. `SORT` is alike for all lexical names, and `BINDER` numbers a lambda.
PARENT, PLACE, LAMBDAS, NAME, SORT, FAMILY, BINDER = range(7)
NONE = -1
"""The parent of the root, the place of a junction's part, and the binder of a constant."""

# The columns of a fragment, and its kinds.
KIND, CONTEXT, OUTCOME, DEPTH = range(4)
IN_SLOT, SHARING, FRAME, BESIDE, IN_FAMILY, UNDER_FAMILY, BESIDE_FAMILY = 0, 7, 8, 10, 14, 17, 18

NO_FRAGMENTS = np.zeros((0, 4), np.int64)
_LEXICAL, _VARIABLE, _EVENT = code("#"), code("λ"), code(EVENT.name)


def fragments(meaning: Term) -> Ints:
    nodes: list[int] = []
    waiting: list[tuple[Term, int, int, tuple[int, ...]]] = [(meaning, NONE, 0, ())]
    for number, (term, parent, place, scope) in enumerate(waiting):
        lambdas = 0
        while isinstance(term, Lambda):
            term, scope, lambdas = term.body, (number << 8 | lambdas, *scope), lambdas + 1
        head, arguments = term if isinstance(term, Application) else (term, ())
        if isinstance(head, Constant):
            nodes += parent, place, lambdas, *_codes(head.name, not arguments), NONE
        elif isinstance(head, Variable):
            nodes += parent, place, lambdas, _VARIABLE, _VARIABLE, 0, scope[head.distance]
        else:
            assert isinstance(head, Junction)
            nodes += parent, place, lambdas, *[code(head.connective)] * 2, 0, NONE
            waiting += [(part, number, NONE, scope) for part in head.parts]
        for position, argument in enumerate(arguments):
            waiting.append((argument, number, position, scope))
    return _fragments(ints(nodes).reshape(len(waiting), -1))


@lru_cache(maxsize=1 << 16)
def _codes(name: str, is_bare: bool) -> tuple[int, int, int]:
    """The name, sort and family. A bare name that says what it is a name of stands for that."""
    if is_bare and kind_of(name) != name and name.rpartition(":")[2].isalnum():
        return code(kind_of(name)), _LEXICAL, 0
    family = re.match(r"[^\W_]+(?=[\W_])(?!:\w+$)", name)
    return (
        code(name),
        code(name) if is_logical(name) else _LEXICAL,
        code(family[0]) if family else 0,
    )


@kernel
def _shapes(nodes: Ints) -> tuple[Ints, Ints]:
    """Each node's sort, with which arguments are variables or bind them; and their shapes."""
    shapes, frames = nodes[:, SORT].copy(), np.zeros(len(nodes), np.int64)
    for node in range(len(nodes) - 1, 0, -1):
        parent, place, sort = nodes[node, PARENT], nodes[node, PLACE], nodes[node, SORT]
        if place != NONE:
            is_bound = sort in (_VARIABLE, _EVENT) and not frames[node]
            shapes[parent] = mix(shapes[parent], sort if is_bound else nodes[node, LAMBDAS])
        frames[parent] += mix(shapes[node], place)
    return shapes, frames


@kernel
def _slots(nodes: Ints, shapes: Ints) -> Ints:
    """Each node's slot, by its parent's name, shape and family; the slot above; and its depth.

    The parts of a junction stand in the junction's own slot.
    """
    slots = np.zeros((len(nodes), 5), np.int64)
    for node in range(len(nodes)):
        parent, place = nodes[node, PARENT], nodes[node, PLACE]
        named, shaped, related, above, depth = slots[parent]  # the root reads zeros
        if node and place != NONE:
            named, shaped, above, depth = nodes[parent, NAME], shapes[parent], named, depth + 1
            related = mix(nodes[parent, FAMILY], shaped) if nodes[parent, FAMILY] else named
        place += 16 * nodes[node, LAMBDAS]
        slots[node] = mix(named, place), mix(shaped, place), mix(related, place), above, depth
    return slots


@kernel
def _fragments(nodes: Ints) -> Ints:
    shapes, frames = _shapes(nodes)
    slots = _slots(nodes, shapes)
    found = [(0, 0, 0, 0)]  # so that the array has its columns, should there be no others
    for node in range(len(nodes)):
        parent, place, _, name, _, family, binder = nodes[node]
        named, shaped, related, above, depth = slots[node]
        shape = shapes[node]
        for other in range(node if binder != NONE else 0):
            if nodes[other, BINDER] == binder:
                found.append((SHARING, min(named, slots[other, 0]), max(named, slots[other, 0]), 0))
        if shape in (_VARIABLE, _EVENT):
            continue
        for kind, (context, outcome) in enumerate(
            (
                (named, name),
                (named, shape),
                (shaped, name),
                (shaped, shape),
                (above, name),
                (mix(above, named), name),
                (mix(above, shaped), shape),
            )
        ):
            found.append((IN_SLOT + kind, context, outcome, depth))
        if frames[node]:
            found.append((FRAME, name, shape, depth))
            found.append((FRAME + 1, name, mix(frames[node], 0), depth))
        if family:
            for kind, context in enumerate((named, related, mix(above, related))):
                found.append((IN_FAMILY + kind, context, mix(family, shape), depth))
        if node and nodes[parent, FAMILY]:
            found.append((UNDER_FAMILY, related, name, depth))
        for other in range(len(nodes)):
            is_beside = other != node and nodes[other, PARENT] == parent
            if is_beside and shapes[other] not in (_VARIABLE, _EVENT):
                kind, context = (BESIDE + 1, name) if place == NONE else (BESIDE, mix(named, name))
                found.append((kind, context, nodes[other, NAME], depth))
                found.append((kind + 2, context, shapes[other], depth))
                if family and nodes[other, FAMILY]:
                    found.append((BESIDE_FAMILY, mix(related, family), nodes[other, FAMILY], depth))
    return np.array(found)[1:]
