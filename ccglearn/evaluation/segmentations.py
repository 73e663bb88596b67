"""Boundary precision and recall against gold analyses, of which a word may have several."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import Any, NamedTuple

from ccglearn.evaluation.result import Result, f_score, percent, ratio
from ccglearn.io.segmentations import Analyses

COMMONEST = 10


class Miscut(NamedTuple):
    word: str
    gold: str
    predicted: str


@dataclass(frozen=True, repr=False)
class BoundaryScores(Result):
    total: int
    by_word: tuple[float, float]
    """Precision and recall, each against the analysis that suits it best: BPR."""
    by_boundary: tuple[float, float]
    errors: list[Miscut]
    confusions: Counter[str]

    @property
    def accuracy(self) -> float:
        return f_score(*self.by_word)

    def figures(self) -> dict[str, Any]:
        names = "precision", "recall", "f1"
        return {
            "total": self.total,
            **dict(zip(names, _with_f(self.by_word), strict=True)),
            **{
                f"boundary_{name}": it
                for name, it in zip(names, _with_f(self.by_boundary), strict=True)
            },
            "word_accuracy": 1 - ratio(len(self.errors), self.total),
            "commonest_errors": dict(self.confusions.most_common(COMMONEST)),
        }

    def lines(self) -> Iterator[str]:
        yield f"{'':18}precision  recall       F"
        for name, pair in (
            ("over words (BPR)", self.by_word),
            ("over boundaries", self.by_boundary),
        ):
            yield f"{name:21}{'  '.join(map(percent, _with_f(pair)))}"
        right = self.total - len(self.errors)
        yield f"{'word accuracy':21}{percent(ratio(right, self.total))}  ({right} of {self.total})"
        yield from ["", "commonest errors"] if self.confusions else []
        yield from (f"{count:6}  {it}" for it, count in self.confusions.most_common(COMMONEST))

    def error_lines(self) -> Iterator[str]:
        return (f"{word}\tgold: {gold}\tpredicted: {ours}" for word, gold, ours in self.errors)


def score_segmentations(
    gold: Analyses, predicted: Mapping[str, Sequence[Sequence[str]]]
) -> BoundaryScores:
    """A word with no prediction counts as uncut."""
    precisions, recalls, errors = [], [], []
    confusions: Counter[str] = Counter()
    hits = found = wanted = 0
    for word, analyses in gold.items():
        guesses = predicted.get(word) or [[word]]
        ours, theirs = list(map(_cuts, guesses)), list(map(_cuts, analyses))
        if len(word) > 1:
            precisions.append(_best_share(ours, theirs))
            recalls.append(_best_share(theirs, ours))
        nearest = min(theirs, key=lambda cuts: len(cuts ^ ours[0]))
        hits, found, wanted = (
            hits + len(nearest & ours[0]),
            found + len(ours[0]),
            wanted + len(nearest),
        )
        if nearest != ours[0]:
            errors.append(Miscut(word, ", ".join(map(" ".join, analyses)), " ".join(guesses[0])))
            confusions.update(_confusions(word, nearest, ours[0]))
    by_word = fmean(precisions or [1]), fmean(recalls or [1])
    by_boundary = ratio(hits, found), ratio(hits, wanted)
    return BoundaryScores(len(gold), by_word, by_boundary, errors, confusions)


def _cuts(morphs: Sequence[str]) -> set[int]:
    return set(accumulate(map(len, morphs[:-1])))


def _best_share(sought: list[set[int]], others: list[set[int]]) -> float:
    return max(
        len(cuts & other) / len(cuts) if cuts else 1.0 for cuts in sought for other in others
    )


def _with_f(pair: tuple[float, float]) -> tuple[float, float, float]:
    return *pair, f_score(*pair)


def _confusions(word: str, gold: set[int], predicted: set[int]) -> Iterator[str]:
    """Each stretch between agreed cuts that is cut wrongly. A word's first morph is `…`."""
    start = 0
    for end in sorted(gold & predicted | {len(word)}):
        inner = [cut for cut in gold | predicted if start < cut < end]
        if inner:
            shown = range(start or min(inner), end)
            versions = (
                "…" * (not start)
                + "".join("+" * (at in cuts and at > start) + word[at] for at in shown)
                for cuts in (gold, predicted)
            )
            yield " cut as ".join(versions)
        start = end
