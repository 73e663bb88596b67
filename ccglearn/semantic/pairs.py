"""What the semantic learner learns from."""

from typing import NamedTuple

from ccglearn.grammar.categories import Category
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.terms import Term


class Pair(NamedTuple):
    """A sentence with its meaning, or with candidates of which at most one is right."""

    sentence: str
    meanings: tuple[Term, ...]
    category: Category | None = None
    place: str = ""
    """Where the pair was read, as `file:line`."""
    notation: Notation = Notation()
    """How its file writes meanings."""
    is_word: bool = False
    """Whether the sentence is known to be one word, so that its units are letters."""
    kind: str = ""
    """The group under which evaluation reports it."""

    def written_meanings(self) -> str:
        return "  or  ".join(map(self.notation.show, self.meanings))
