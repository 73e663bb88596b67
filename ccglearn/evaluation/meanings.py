"""Exact match of meanings, up to variable names and the order of conjuncts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ccglearn.errors import InputError
from ccglearn.evaluation.result import Result, f_score, percent, ratio
from ccglearn.model.pairs import Pair
from ccglearn.model.parser import Parser

WORD_ANALYSES = 4
"""A word is often ambiguous where its table gives one analysis, so this many are scored too."""


class Mistake(NamedTuple):
    place: str
    sentence: str
    gold: str
    predicted: str
    """Empty if the sentence was given no meaning."""
    notes: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class MeaningScores(Result):
    total: int
    parsed: int
    """How many sentences were given a meaning."""
    errors: list[Mistake]
    best: int = 1
    among_best: int = 0
    """How many had the right meaning among their `best` best."""

    @property
    def correct(self) -> int:
        return self.total - len(self.errors)

    @property
    def accuracy(self) -> float:
        """The share of exact matches, which is also the recall."""
        return ratio(self.correct, self.total)

    @property
    def precision(self) -> float:
        return ratio(self.correct, self.parsed)

    def figures(self) -> dict[str, Any]:
        return {
            "total": self.total,
            "parsed": self.parsed,
            "correct": self.correct,
            "exact_match": self.accuracy,
            "precision": self.precision,
            "recall": self.accuracy,
            "f1": f_score(self.precision, self.accuracy),
        } | ({f"among_{self.best}": ratio(self.among_best, self.total)} if self.best > 1 else {})

    def lines(self) -> Iterator[str]:
        yield f"exact match  {percent(self.accuracy)}  ({self.correct} of {self.total})"
        yield f"precision    {percent(self.precision)}  ({self.correct} of {self.parsed} parsed)"
        yield f"recall       {percent(self.accuracy)}"
        yield f"F            {percent(f_score(self.precision, self.accuracy))}"
        if self.best > 1:
            yield f"among {self.best:<7}{percent(ratio(self.among_best, self.total))}"

    def error_lines(self) -> Iterator[str]:
        for error in self.errors:
            yield f"{error.place}: {error.sentence}"
            yield f"    gold       {error.gold}"
            yield f"    predicted  {error.predicted or '(nothing)'}"
            yield from (f"    note       {note}" for note in error.notes)


def score_meanings(
    parser: Parser, pairs: Sequence[Pair], count: int | None = None
) -> MeaningScores:
    """A prediction is right if it equals the pair's meaning, or one of its candidates."""
    count = count or (WORD_ANALYSES if pairs and pairs[0].is_word else 1)
    total = parsed = among = 0
    errors = []
    for pair in pairs:
        total += 1
        try:
            parses = parser.parse(pair.sentence)
            best, failure = parses.best, parses.failure
            among += count > 1 and any(each.term in pair.meanings for each in parses.top(count))
        except InputError as error:  # past a limit: a miss, not the end of the run
            best, failure = None, error.cause
        parsed += best is not None and best.term is not None
        if best is None or best.term not in pair.meanings:
            gold = "  or  ".join(map(pair.notation.show, pair.meanings))
            predicted, notes = (best.meaning, best.notes) if best else ("", (failure,))
            errors.append(Mistake(pair.place, pair.sentence, gold, predicted, notes))
    return MeaningScores(total, parsed, errors, count, among)
