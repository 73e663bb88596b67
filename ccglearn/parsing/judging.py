"""A strict grammar's verdict on a sentence, and the reason for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from ccglearn.grammar.categories import Atom, Category, Functor
from ccglearn.grammar.rules import APPLICATION
from ccglearn.parsing.parses import Parses

SHOWN = 3
"""Categories, for each piece."""
PIECE = -100.0
"""The score of each piece of a rejected sentence."""


@dataclass(frozen=True, repr=False)
class Verdict:
    """True if the grammar accepts the sentence. It prints as `judge --explain` does."""

    parses: Parses

    def __bool__(self) -> bool:
        return bool(self.parses.forest)

    @property
    def score(self) -> float:
        """The log of the summed weights of its derivations, which for a raw-text model is its
        probability. Rejected sentences score less, the more pieces they fall into."""
        forest = self.parses.forest
        if not forest:
            return PIECE * (len(self.parses.tokens) + len(forest.largest_pieces()))
        weights = np.exp([leaf.entry.weight for leaf in forest.leaves])
        totals = forest.inside(weights, np.exp(forest.table.weights))
        return float(np.log(totals[forest.offsets[-2] :].sum() + 1e-300))

    def __repr__(self) -> str:
        return repr(self.parses.best) if self else "\n".join(self._reasons())

    def _reasons(self) -> Iterator[str]:
        parses = self.parses
        yield parses.failure
        pieces = [
            (
                f"[{parses.vocabulary.join(parses.tokens[start:end])}]",
                parses.forest.categories_over(start, end),
            )
            for start, end in parses.forest.largest_pieces()
        ]
        for words, categories in pieces:
            if categories:
                shown = [*map(str, categories[:SHOWN]), *["…"] * (len(categories) > SHOWN)]
                yield f"  {words} is {', '.join(shown)}"
        for (left_words, lefts), (right_words, rights) in pairwise(pieces):
            for rule, left, right in product(APPLICATION, lefts, rights):
                functor, argument = rule.primary_first(left, right)
                if isinstance(functor, Functor) and _nearly_fits(functor, rule.slash, argument):
                    head, other = rule.primary_first(left_words, right_words)
                    yield f"clash: {head} wants {functor.argument}, but {other} is {argument}"
                    break


def _nearly_fits(functor: Functor, slash: str, argument: Category) -> bool:
    """Whether it looks this way for the same shape of category, with other atoms or features."""
    return functor.slash == slash and _bare(functor.argument) == _bare(argument)


def _bare(category: Category) -> Category:
    if isinstance(category, Functor):
        return category._replace(result=_bare(category.result), argument=_bare(category.argument))
    return Atom("")
