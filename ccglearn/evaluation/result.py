"""What every evaluation gives: figures and errors, as text or as data."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple


class Failure(NamedTuple):
    place: str
    sentence: str
    cause: str


class Result(ABC):
    errors: Sequence[Any]
    """Named tuples, one for each thing that the model got wrong."""

    @property
    @abstractmethod
    def accuracy(self) -> float:
        """The one figure that `--min-accuracy` looks at."""

    @abstractmethod
    def figures(self) -> dict[str, Any]:
        """The figures by name. Shares run from 0 to 1."""

    @abstractmethod
    def lines(self) -> Iterator[str]: ...

    def error_lines(self) -> Iterator[str]:
        """For errors that are `Failure`s."""
        return (f"{place}: {cause}: {sentence}" for place, sentence, cause in self.errors)

    def as_data(self, errors: bool = False) -> dict[str, Any]:
        listed = {"errors": [error._asdict() for error in self.errors]} if errors else {}
        return self.figures() | listed

    def as_text(self, errors: bool = False) -> str:
        listed = [*self.error_lines(), ""] if errors and self.errors else []
        return "\n".join([*listed, *self.lines()])

    def __repr__(self) -> str:
        return self.as_text()


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def f_score(precision: float, recall: float) -> float:
    return ratio(2 * precision * recall, precision + recall)


def percent(share: float) -> str:
    return f"{share:6.1%}"
