"""The scores that a chart takes from outside, and how they add up at each step.

A derivation scores the sum of its leaves, its root and its *attachments*. Every constituent
carries the roles of the thing that it describes: `river` and `loc(_, texas)` give it two.
When it fills a slot, each of those roles meets each role of the slot, and adds their affinity.
"""

from typing import NamedTuple

from ccglearn.core.numeric import Floats, Ints

NO_ROLE = 0
"""Pads a list of roles."""

APART, SHARED, LAST = range(3)
"""How a slot stands to what its constituent describes. `APART`: it is another thing, with roles
of its own. `SHARED`: it is the same thing, which gains the argument's roles. `LAST`: it is the
same thing, but once it is filled the constituent describes something new, as `capital(x)` does."""

HANDS_ON = 0
"""The key of a leaf that hands on its argument unchanged."""


class Scores(NamedTuple):
    leaves: Floats
    roots: Floats
    keys: Ints
    """Derivations that combine the same keys in the same way count as one: the best is kept."""
    roles: Ints
    """[leaf, 0] lists the roles of what a leaf describes, and [leaf, n] those of the other thing
    that its nth slot brings in."""
    links: Ints
    """[leaf, n] is `APART`, `SHARED` or `LAST` for the nth slot."""
    root_roles: Ints
    affinity: Floats
    slack: float
    """How much an attachment may be hoped to add. With 0, and no roles, the search is exact."""
