"""The values of features: a variable, or a set such as `a|ı|o|u`, which means any one of them.

A feature is kept as it is written, with each set in order, so that equal categories compare equal.
"""

from collections.abc import Iterable
from functools import lru_cache

from ccglearn.logic.notations.syntax import normalise

VARIABLE_NAMES = ("X", "Y", "Z")
OTHER = "`"
"""Marks the variables of the second of two categories. No written value has it."""
ANY_OF = "|"


def is_variable(value: str) -> bool:
    return value.rstrip(OTHER + "0123456789") in VARIABLE_NAMES


def any_of(values: Iterable[str]) -> str:
    """The set of these values, of which there must be one at least. None is taken for a variable.

    >>> any_of("uoa"), any_of("a"), any_of("X")
    ('a|o|u', 'a', 'X|X')
    """
    written = ANY_OF.join(sorted(set(values)))
    return written + ANY_OF + written if is_variable(written) else written


@lru_cache(maxsize=1 << 14)
def members(value: str) -> frozenset[str]:
    return frozenset(value.split(ANY_OF))


def read_feature(typed: str) -> str:
    """One spelling for a feature, however its values were spaced, ordered and accented."""
    attribute, sign, value = typed.rpartition("=")
    values = [normalise(it.strip()) for it in value.split(ANY_OF)]
    return attribute + sign + (any_of(values) if len(values) > 1 else values[0])
