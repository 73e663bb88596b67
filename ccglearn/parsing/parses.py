"""The parses of one sentence, and the questions that can be asked of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from ccglearn.chart.forest import Forest
from ccglearn.derivation.layout import PAGE_WIDTH, Block, lay_out
from ccglearn.derivation.svg import draw_svg
from ccglearn.derivation.text import draw_text
from ccglearn.derivation.tree import Derivation
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.terms import Term
from ccglearn.text.tokens import Vocabulary


@dataclass(frozen=True)
class Parse:
    """One reading of a sentence. It prints as its derivation, and draws itself in a notebook."""

    derivation: Derivation
    score: float
    notation: Notation
    notes: tuple[str, ...] = ()
    """What had to be guessed."""
    confidence: float | None = None
    """The chance that its meaning is right, if the model was learned from meanings."""

    def __post_init__(self) -> None:
        self.derivation.check_depth()

    @property
    def term(self) -> Term | None:
        return self.derivation.meaning

    @property
    def meaning(self) -> str:
        """The term, in the notation that the model was given. Empty if there is none."""
        return "" if self.term is None else self.notation.show(self.term)

    @property
    def forms(self) -> list[str]:
        return [entry.form for entry in self.derivation.entries()]

    def is_surer_than(self, least: float) -> bool:
        """A written grammar has no doubts."""
        return self.confidence is None or self.confidence >= least

    def layout(self, width: int | None = None) -> Block:
        return lay_out(self.derivation, self.notation, width or PAGE_WIDTH)

    def __repr__(self) -> str:
        return draw_text(self.derivation, self.notation)

    def _repr_svg_(self) -> str:
        return draw_svg([self.layout()])


@dataclass(eq=False, repr=False)
class Parses:
    """Iterates over a sentence's readings, best first, one for each distinct meaning."""

    tokens: Sequence[str]
    forest: Forest
    vocabulary: Vocabulary
    readings: Callable[[], Iterator[Parse]]

    def __bool__(self) -> bool:
        return self.best is not None

    def __iter__(self) -> Iterator[Parse]:
        return self.readings() if self.forest else iter(())

    @cached_property
    def best(self) -> Parse | None:
        return next(iter(self), None)

    def top(self, count: int) -> list[Parse]:
        return list(islice(self, count))

    @property
    def count(self) -> int:
        """The number of derivations."""
        return self.forest.count()

    @property
    def failure(self) -> str:
        """Why there is no parse, or nothing if there is one."""
        if self:
            return ""
        if not self.tokens:
            return "the sentence is empty"
        covered = {place for start, end, _ in self.forest.leaves for place in range(start, end)}
        unknown = [f"'{token}'" for place, token in enumerate(self.tokens) if place not in covered]
        if unknown:
            return f"unknown word{'s' * (len(unknown) > 1)} {', '.join(dict.fromkeys(unknown))}"
        spans = self.forest.largest_pieces()
        pieces = " ".join(f"[{self.vocabulary.join(self.tokens[i:j])}]" for i, j in spans)
        if len(spans) > 1:
            return f"the largest pieces are {pieces}"
        start = " or ".join(map(str, self.forest.table.start or ()))
        return f"{pieces} is a phrase, but not of the category {start}"

    def __repr__(self) -> str:
        return repr(self.best) if self else f"no parse: {self.failure}"

    def _repr_svg_(self) -> str | None:
        return self.best._repr_svg_() if self.best else None


class RepairedParses(Parses):
    """Its readings may be repaired. Its count and its failure are those of the strict grammar."""

    def __init__(
        self,
        tokens: Sequence[str],
        vocabulary: Vocabulary,
        strictly: Callable[[], Parses],
        readings: Callable[[], Iterator[Parse]],
    ) -> None:
        self.tokens, self.vocabulary = tokens, vocabulary
        self._strictly, self.readings = strictly, readings

    @cached_property
    def forest(self) -> Forest:  # type: ignore[override]
        return self._strictly().forest

    def __iter__(self) -> Iterator[Parse]:
        return self.readings()
