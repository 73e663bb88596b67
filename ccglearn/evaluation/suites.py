"""Grammaticality: suites of good and starred sentences, and minimal pairs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from ccglearn.core.progress import log
from ccglearn.evaluation.result import Result, percent
from ccglearn.io.answers import tokens_within_limit
from ccglearn.io.suite import Judgement, MinimalPair
from ccglearn.protocols import CanJudge
from ccglearn.stats.ngrams import NGrams

Row = dict[str, float]


class Failure(NamedTuple):
    place: str
    sentence: str
    cause: str


@dataclass(frozen=True, repr=False)
class SuiteScores(Result):
    sections: dict[str, list[Row]]
    """For each item, 1 or 0 under each column."""
    errors: list[Failure]

    @property
    def accuracy(self) -> float:
        """Of the worst section."""
        return min(fmean(row["accuracy"] for row in rows) for rows in self.sections.values())

    def figures(self) -> dict[str, Any]:
        rows = [row for rows in self.sections.values() for row in rows]
        return _means(rows) | {"sections": {name: _means(it) for name, it in self.sections.items()}}

    def lines(self) -> Iterator[str]:
        table = self.figures()
        rows = [*table.pop("sections").items(), ("all", table)]
        width = max(len(name) for name, _ in rows)
        yield " " * width + "".join(f"{column:>10}" for column in table)
        for name, row in rows:
            shares = (percent(share).rjust(10) for share in list(row.values())[1:])
            yield f"{name:{width}}{row['total']:10}{''.join(shares)}"

    def error_lines(self) -> Iterator[str]:
        return (f"{place}: {cause}: {sentence}" for place, sentence, cause in self.errors)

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
        for name, order in (("bigram", 2), ("trigram", 3)) if model.heard else ():
            row[name] = control.accepts(tokens, order) == is_good
        sections[section or "unnamed"].append(row)
        if is_accepted != is_good:
            errors.append(Failure(place, sentence, "accepted" if is_accepted else "rejected"))
    return SuiteScores(sections, errors)


def score_minimal_pairs(model: CanJudge, pairs: Sequence[MinimalPair]) -> SuiteScores:
    """A pair is right if the good sentence scores higher. A tie is wrong."""
    _warn_of_overlap(model, [each.good for each in pairs])
    control = NGrams(model.heard)
    sections: defaultdict[str, list[Row]] = defaultdict(list)
    errors = []
    for section, good, bad, place in pairs:
        tokens = tokens_within_limit(model, good), tokens_within_limit(model, bad)
        row: Row = {"accuracy": all(tokens) and model.judge(good).score > model.judge(bad).score}
        if model.heard:
            row["trigram"] = control.score(tokens[0]) > control.score(tokens[1])
        sections[section].append(row)
        if not row["accuracy"]:
            errors.append(Failure(place, good, f"not preferred to '{bad}'"))
    return SuiteScores(sections, errors)


def _means(rows: list[Row]) -> dict[str, Any]:
    return {"total": len(rows)} | {name: fmean(row[name] for row in rows) for name in rows[0]}


def _warn_of_overlap(model: CanJudge, sentences: list[str]) -> None:
    if heard := [it for it in sentences if " ".join(tokens_within_limit(model, it)) in model.heard]:
        log.warning(
            f"{len(heard):,} test sentences occur in the training data, such as '{heard[0]}'."
        )
