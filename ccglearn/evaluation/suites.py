"""Grammaticality: suites of good and starred sentences, and minimal pairs."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from math import nan
from statistics import fmean
from typing import Any

from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.evaluation.result import Failure, Result, percent
from ccglearn.io.answers import tokens_within_limit
from ccglearn.io.suite import Judgement, MinimalPair
from ccglearn.protocols import CanJudge, CanScore, ReadsSentences, require
from ccglearn.stats.kneser_ney import KneserNey
from ccglearn.stats.ngrams import NGrams

Row = dict[str, float]
BASELINES = {"bigram": 2, "trigram": 3}
TIE = 1e-4
"""Log probabilities that are closer than this differ only by rounding."""


@dataclass(frozen=True, repr=False)
class SuiteScores(Result):
    sections: dict[str, list[Row]]
    """For each item, 1 or 0 under each column."""
    errors: list[Failure]
    all_foils: Sequence[Row] = ()
    """For each good sentence that has several bad twins, whether it beat them all."""

    @property
    def accuracy(self) -> float:
        """Of the worst section."""
        return min(fmean(row["accuracy"] for row in rows) for rows in self.sections.values())

    def figures(self) -> dict[str, Any]:
        rows = [row for rows in self.sections.values() for row in rows]
        sections = {name: _means(it) for name, it in self.sections.items()}
        foils = {"all_foils": _means(self.all_foils)} if self.all_foils else {}
        return _means(rows) | {"sections": sections} | foils

    def lines(self) -> Iterator[str]:
        table = self.figures()
        rows = [*table.pop("sections").items(), ("all", table)]
        rows += [("beats all its foils", table.pop("all_foils"))] if self.all_foils else []
        width = max(len(name) for name, _ in rows)
        yield " " * width + "".join(f"{column:>10}" for column in table)
        for name, row in rows:
            shares = (percent(share).rjust(10) for share in list(row.values())[1:])
            yield f"{name:{width}}{row['total']:10}{''.join(shares)}"

    def as_text(self, errors: bool = False) -> str:
        if errors or not self.errors:
            return super().as_text(errors)
        more = [f"and {len(self.errors) - 10} more; see --errors"] * (len(self.errors) > 10)
        return "\n".join([*self.lines(), "", *list(self.error_lines())[:10], *more])


def score_suite(model: CanJudge, suite: Sequence[Judgement]) -> SuiteScores:
    """Beside the grammar's accuracy stands that of accepting just what has no new n-gram."""
    _warn_of_overlap(model, [each.sentence for each in suite])
    control = NGrams(model.heard)
    sections: defaultdict[str, list[Row]] = defaultdict(list)
    errors = []
    for section, sentence, is_good, place in suite:
        tokens = tokens_within_limit(model, sentence)
        is_accepted = bool(tokens and model.judge(sentence))
        row: Row = {
            "accepted": is_accepted,
            "rejected": not is_accepted,
            "accuracy": is_accepted == is_good,
        }
        for name, order in BASELINES.items() if model.heard else ():
            row[name] = control.accepts(tokens, order) == is_good
        sections[section or "unnamed"].append(row)
        if is_accepted != is_good:
            errors.append(Failure(place, sentence, "accepted" if is_accepted else "rejected"))
    return SuiteScores(sections, errors)


def score_minimal_pairs(model: object, pairs: Sequence[MinimalPair]) -> SuiteScores:
    """A pair is right if the good sentence scores higher. A tie is wrong."""
    reader = model if isinstance(model, CanScore) else require(model, CanJudge)
    _warn_of_overlap(reader, list(dict.fromkeys(each.good for each in pairs)))
    scores = _scorer(reader)
    sections: defaultdict[str, list[Row]] = defaultdict(list)
    all_foils: list[Row] = []
    errors = []
    for good, twins in groupby(pairs, lambda pair: pair.good):
        foils: dict[str, Row] = {}
        for section, _, bad, place in twins:
            foils[bad] = {name: it > scores(bad)[name] + TIE for name, it in scores(good).items()}
            sections[section].append(foils[bad])
            if not foils[bad]["accuracy"]:
                errors.append(Failure(place, good, f"not preferred to '{bad}'"))
        if len(foils) > 1:
            all_foils.append({it: all(row[it] for row in foils.values()) for it in scores(good)})
    return SuiteScores(sections, errors, all_foils)


def _scorer(model: CanScore | CanJudge) -> Callable[[str], Row]:
    """A sentence's score for each column. NaN, which beats nothing and which nothing beats, is the
    score of one that is empty or past a limit."""
    controls = {name: KneserNey(model.heard, it) for name, it in BASELINES.items() if model.heard}

    @cache
    def scores(sentence: str) -> Row:
        row = dict.fromkeys(["accuracy", *controls], nan)
        if tokens := tokens_within_limit(model, sentence):
            row |= {name: it.log_probability(tokens) for name, it in controls.items()}
            with suppress(InputError):
                if isinstance(model, CanScore):
                    row["accuracy"] = model.log_probability(tokens)
                else:
                    row["accuracy"] = model.judge(sentence).score
        return row

    return scores


def _means(rows: Sequence[Row]) -> dict[str, Any]:
    return {"total": len(rows)} | {name: fmean(row[name] for row in rows) for name in rows[0]}


def _warn_of_overlap(model: ReadsSentences, sentences: list[str]) -> None:
    if heard := [it for it in sentences if " ".join(tokens_within_limit(model, it)) in model.heard]:
        log.warning(
            f"{len(heard):,} test sentences occur in the training data, such as '{heard[0]}'."
        )
