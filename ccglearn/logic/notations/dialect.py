"""What the file of a notation supplies: a `Dialect`, which `notation.Style` lists."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ccglearn.logic.terms import Term


class Declaration(NamedTuple):
    stem: str
    type: str


class Conventions(NamedTuple):
    """What a notation says of a constant by its spelling. `Signature` explains each part."""

    is_role: Callable[[str], bool] = lambda _: False
    is_binder: Callable[[str], bool] = lambda _: False
    is_event: Callable[[str], bool] = lambda _: False
    declaration: Callable[[str], Declaration | None] = lambda _: None
    is_portable: bool = True
    """Whether they hold in other notations too, to which a corpus may have been converted."""


class Spelling(Protocol):
    """The choices that a writer is given. They are fields of `Notation`."""

    @property
    def lambda_sign(self) -> str: ...

    @property
    def and_sign(self) -> str: ...

    @property
    def not_sign(self) -> str: ...

    @property
    def binders(self) -> tuple[str, ...]: ...

    @property
    def brackets(self) -> tuple[str, str]: ...


@dataclass
class Habits:
    """What readers have noticed of how one file is written, so that it can be answered in kind."""

    dialects: set[Dialect] = field(default_factory=set)
    binders: set[str] = field(default_factory=set)
    lambda_sign: str | None = None
    and_sign: str | None = None
    not_sign: str | None = None
    brackets: Counter[tuple[str, str]] = field(default_factory=Counter)


@dataclass(frozen=True, eq=False)
class Dialect:
    read: Callable[[str, Habits], Term]
    write: Callable[[Term, Spelling], str]
    conventions: Conventions = Conventions()  # noqa: RUF009
    recognises: Callable[[str], bool] = lambda _: False
    """Whether a text is in this notation, where none is named. What none claims is a formula.

    A foreign notation is asked only of the first meaning in a file of pairs.
    """
    is_foreign: bool = False
    """Another project's notation cannot write every term, and is read only in its own files."""
