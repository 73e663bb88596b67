"""The sets of rules that a lexicon or a command can ask for by name."""

from collections.abc import Iterable, Sequence

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import CROSSED, FORWARD
from ccglearn.grammar.displacement import EXTRACTION, SCRAMBLING
from ccglearn.grammar.rules import (
    APPLICATION,
    Composition,
    Coordination,
    Raising,
    Rule,
    Substitution,
    both_ways,
)

RULE_SETS: dict[str, tuple[Rule, ...]] = {
    "application": APPLICATION,
    "composition": both_ways(Composition, "composition", "B", 1),
    "crossed-composition": both_ways(Composition, "crossed composition", "Bx", 1, CROSSED),
    "generalised-composition": both_ways(Composition, "composition of degree 2", "B2", 2),
    "type-raising": both_ways(Raising, "type raising", "T"),
    "substitution": (
        *both_ways(Substitution, "substitution", "S"),
        *both_ways(Substitution, "crossed substitution", "Sx", CROSSED),
    ),
    "coordination": (Coordination("coordination", "&", FORWARD),),
    "extraction": EXTRACTION,
    "scrambling": SCRAMBLING,
}
DISPLACEMENTS = frozenset({"extraction", "scrambling"})
"""A lexicon that declares one of these has categories that are written for it."""
_NOT_IN_ALL = {"scrambling"}
"""It is a fact about some languages, and no theorem of categorial grammar."""
_SHORT_NAMES = {
    "harmonic": "composition",
    "crossed": "crossed-composition",
    "generalised": "generalised-composition",
    "raising": "type-raising",
}


def rule_set_names(names: str | Iterable[str]) -> tuple[str, ...]:
    """The full names, in order, of the rule sets in a list such as `"composition, raising"`."""
    asked = {"application"}
    for name in names.replace(",", " ").split() if isinstance(names, str) else names:
        name = name.lower().replace("_", "-")
        if name != "all" and _SHORT_NAMES.get(name, name) not in RULE_SETS:
            raise InputError(f"'{name}' is not a set of rules ({', '.join(RULE_SETS)}, all)")
        asked |= RULE_SETS.keys() - _NOT_IN_ALL if name == "all" else {_SHORT_NAMES.get(name, name)}
    return tuple(name for name in RULE_SETS if name in asked)


def rules_named(names: str | Iterable[str]) -> Sequence[Rule]:
    return [rule for name in rule_set_names(names) for rule in RULE_SETS[name]]
