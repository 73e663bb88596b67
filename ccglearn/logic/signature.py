"""What a corpus's notation says about its constants, so that no learner looks inside a name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from ccglearn.logic.terms import Term


class Printer(Protocol):
    def show(self, term: Term) -> str: ...


@dataclass(frozen=True)
class Signature:
    notation: Printer
    roles: frozenset[str] = frozenset()
    """Named argument places, such as `agent=`. A predicate takes its roles in no order."""
    binders: frozenset[str] = frozenset()
    """Existential closures, such as `exists`. They bind a variable, and need no word."""
    events: frozenset[str] = frozenset()
    """Constants that stand for the variable of the nearest binder, as a clause's event does."""
    unordered: frozenset[str] = frozenset()
    """Heads that take any number of arguments, in no order, as one conjunction."""
    types: Mapping[str, str] = field(default_factory=dict)
    """The type that a name declares: `s` for `texas:s`, and `n` for `n|cup`."""
    stems: Mapping[str, str] = field(default_factory=dict)
    """What is left of such a name without its type: `texas` and `cup`."""

    def is_logical(self, name: str) -> bool:
        """Whether the constant is structure, as conjunction is, and so belongs to no word."""
        return name in self.roles or name in self.binders or name in self.events

    def declared_type(self, name: str) -> str:
        """Also of a new name, if it is spelled around its stem as a known one is."""
        if name in self.types:
            return self.types[name]
        fitting = (it for it in self._frames if name.startswith(it[0]) and name.endswith(it[1]))
        return next((self._frames[it] for it in fitting), "")

    @cached_property
    def _frames(self) -> dict[tuple[str, str], str]:
        """The type that goes with what stands before and after a stem, longest first."""
        frames = {name.rpartition(self.stem(name))[::2]: it for name, it in self.types.items()}
        return dict(sorted(frames.items(), key=lambda it: -len("".join(it[0]))))

    def stem(self, name: str) -> str:
        return self.stems.get(name, name)
