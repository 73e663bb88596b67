"""Exact match of meanings, up to variable names and the order of conjuncts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from ccglearn.evaluation.result import Result, f_score, percent, ratio
from ccglearn.io.answers import answer, tokens_within_limit
from ccglearn.logic.notations.reading import as_printed
from ccglearn.logic.terms import Term, constants
from ccglearn.parsing.parses import Parse
from ccglearn.protocols import CanParse
from ccglearn.semantic.pairs import Pair

WORD_ANALYSES = 4
"""A word is often ambiguous where its table gives one analysis, so this many are scored too."""
THRESHOLDS = (0.5, 0.6, 0.7, 0.8, 0.9, 0.95)


class Mistake(NamedTuple):
    place: str
    sentence: str
    gold: str
    predicted: str
    """Empty if the sentence was given no meaning."""
    notes: tuple[str, ...]


class Outcome(NamedTuple):
    is_parsed: bool
    is_right: bool
    is_among_best: bool
    confidence: float | None
    groups: list[str]


@dataclass(frozen=True, repr=False)
class MeaningScores(Result):
    outcomes: list[Outcome]
    errors: list[Mistake]
    best: int = 1

    @property
    def total(self) -> int:
        return len(self.outcomes)

    @property
    def parsed(self) -> int:
        """How many sentences were given a meaning."""
        return sum(each.is_parsed for each in self.outcomes)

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

    def shares(self) -> dict[str, float]:
        """Exact match in each group that is not the whole: unheard sentences, and each kind."""
        groups: defaultdict[str, list[bool]] = defaultdict(list)
        for outcome in self.outcomes:
            for group in outcome.groups:
                groups[group].append(outcome.is_right)
        return {name: fmean(it) for name, it in sorted(groups.items()) if len(it) < self.total}

    def trade_off(self) -> list[dict[str, float]]:
        """Precision and recall, were the model to abstain below each confidence."""
        rated = [(it.confidence, it.is_right) for it in self.outcomes if it.confidence is not None]
        rows = []
        for least in THRESHOLDS if rated else ():
            kept = [is_right for confidence, is_right in rated if confidence >= least]
            precision, recall = ratio(sum(kept), len(kept)), ratio(sum(kept), self.total)
            rows.append({"min_confidence": least, "precision": precision, "recall": recall})
        return rows

    def figures(self) -> dict[str, Any]:
        figures = {
            "total": self.total,
            "parsed": self.parsed,
            "correct": self.correct,
            "exact_match": self.accuracy,
            "precision": self.precision,
            "recall": self.accuracy,
            "f1": f_score(self.precision, self.accuracy),
            f"among_{self.best}": self._among_best() if self.best > 1 else None,
            "groups": self.shares() or None,
            "trade_off": self.trade_off() or None,
        }
        return {name: value for name, value in figures.items() if value is not None}

    def lines(self) -> Iterator[str]:
        yield f"exact match  {percent(self.accuracy)}  ({self.correct} of {self.total})"
        yield f"precision    {percent(self.precision)}  ({self.correct} of {self.parsed} parsed)"
        yield f"recall       {percent(self.accuracy)}"
        yield f"F            {percent(f_score(self.precision, self.accuracy))}"
        if self.best > 1:
            yield f"among {self.best:<7}{percent(self._among_best())}"
        if shares := self.shares():
            yield from ["", *(f"{percent(share)}  {name}" for name, share in shares.items())]
        if rows := self.trade_off():
            yield from ["", "confidence  precision  recall"]
        for least, precision, recall in map(dict.values, rows):
            yield f"    ≥ {least:.2f}     {percent(precision)}  {percent(recall)}"

    def error_lines(self) -> Iterator[str]:
        for error in self.errors:
            yield f"{error.place}: {error.sentence}"
            yield f"    gold       {error.gold}"
            yield f"    predicted  {error.predicted or '(nothing)'}"
            yield from (f"    note       {note}" for note in error.notes)

    def _among_best(self) -> float:
        return ratio(sum(each.is_among_best for each in self.outcomes), self.total)


def score_meanings(
    parser: CanParse, pairs: Sequence[Pair], count: int | None = None, min_confidence: float = 0
) -> MeaningScores:
    """A prediction is right if it equals the pair's meaning, or one of its candidates."""
    count = count or (WORD_ANALYSES if pairs and pairs[0].is_word else 1)
    outcomes, errors = [], []
    for pair in pairs:
        _, top, failure = answer(parser, pair.sentence, count, min_confidence)
        groups = [pair.kind] if pair.kind else []
        tokens = tokens_within_limit(parser, pair.sentence)
        if tokens and parser.heard and " ".join(tokens) not in parser.heard:
            is_known = all(map(parser.vocabulary.knows, tokens))
            groups += ["unheard", "unheard, of known words"][: 1 + is_known]
        best = top[0] if top else None
        is_right = best is not None and _is_right(best, pair)
        is_parsed, is_among = bool(best and best.term), any(_is_right(it, pair) for it in top)
        outcomes.append(
            Outcome(is_parsed, is_right, is_among, best.confidence if best else None, groups)
        )
        if not is_right:
            gold = pair.written_meanings()
            predicted, notes = (best.meaning, best.notes) if best else ("", (failure,))
            errors.append(Mistake(pair.place, pair.sentence, gold, predicted, notes))
    return MeaningScores(outcomes, errors, count)


def _is_right(parse: Parse, pair: Pair) -> bool:
    """Two terms are one meaning if the model, or the pair's file, would write them alike."""
    if parse.term is None or parse.term in pair.meanings:
        return parse.term is not None
    if pair.is_word:
        return _tags(parse.term) in map(_tags, pair.meanings)
    return any(
        as_printed(parse.term, notation) == as_printed(meaning, notation)
        for notation in {parse.notation, pair.notation}
        for meaning in pair.meanings
    )


def _tags(term: Term) -> list[str]:
    """A table says nothing of the order of its features, nor of which are one constant."""
    return sorted(tag for name in constants(term) for tag in name.split("+"))
