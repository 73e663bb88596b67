"""What the file of a notation supplies."""

from collections.abc import Callable
from typing import NamedTuple


class Declaration(NamedTuple):
    stem: str
    type: str


class Conventions(NamedTuple):
    """What a notation says of a constant by its spelling. `Signature` explains each part."""

    is_role: Callable[[str], bool] = lambda _: False
    is_binder: Callable[[str], bool] = lambda _: False
    is_event: Callable[[str], bool] = lambda _: False
    declaration: Callable[[str], Declaration | None] = lambda _: None
