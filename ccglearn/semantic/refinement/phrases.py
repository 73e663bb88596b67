"""A derivation as heads with their arguments."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ccglearn.grammar.categories import Atom, Category, Functor, spine
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.terms import Term
from ccglearn.semantic.templates import plain

Span = tuple[int, int]

ODDITY, LEAST_REGULARITY = 500, 0.25


@dataclass(eq=False)
class Phrase:
    entry: Entry
    """A silent head has no form. It is a type change, from its first argument to the rest."""
    span: Span | None
    """Of its own form."""
    arguments: list[Phrase | None] = field(default_factory=list)
    """In the order taken. `None` is a trace, or a slot that whatever takes the phrase supplies."""

    def walk(self) -> list[Phrase]:
        """Arguments before their head."""
        phrases = []
        for argument in self.arguments:
            if argument:
                phrases += argument.walk()
        phrases.append(self)
        return phrases

    def extent(self) -> Span:
        """From the start of its first form to the end of its last."""
        spans = [it.span for it in self.walk() if it.span]
        return min(spans)[0], max(spans)[1]

    def slots(self) -> list[Functor]:
        return list(_spine(self.entry.category)[: len(self.arguments)])

    def category(self, taken: int | None = None) -> Category:
        """Once it has taken so many arguments, or all."""
        slots = _spine(self.entry.category)[: len(self.arguments)][:taken]
        return slots[-1].result if slots else self.entry.category

    def rewrite(self, slots: list[Functor], result: Category | None = None) -> None:
        """Give its entry these slashes and arguments."""
        category = result or self.category()
        for slot in reversed(slots):
            category = slot if slot.result == category else slot._replace(result=category)
        if category != self.entry.category:  # or it can go on sharing its entry
            self.entry = self.entry._replace(category=category)


@lru_cache(maxsize=1 << 14)
def _spine(category: Category) -> tuple[Functor, ...]:
    return tuple(spine(category))


class Analysis(NamedTuple):
    """A pair, with the meaning that the learner settled on and the derivation that gave it."""

    tokens: list[str]
    meaning: Term
    root: Phrase

    def empty_places(self) -> set[int]:
        """Of the tokens that no head covers."""
        spans = [range(*it.span) for it in self.root.walk() if it.span]
        return set(range(len(self.tokens))).difference(*spans)


def with_feature(category: Category, feature: str, slot: int | None = None) -> Category:
    """On the atom that it gives, or on the one that a slot's filler does."""
    if isinstance(category, Functor):
        if slot == 0:
            return category._replace(argument=with_feature(category.argument, feature))
        return category._replace(result=with_feature(category.result, feature, slot and slot - 1))
    if isinstance(category, Atom):
        return category._replace(features=tuple(sorted([*category.features, feature])))
    return category


def regularity(phrases: Iterable[Phrase]) -> float:
    """How far to trust that what a corpus never does is ruled out: 1 if it has no odd category.

    Real text comes in bursts and set phrases, and shows it by the categories that it uses once.
    """
    counts = Counter(plain(phrase.entry.category) for phrase in phrases)
    odd = sum(count == 1 for count in counts.values()) / counts.total()
    return max(LEAST_REGULARITY, 1 / (1 + ODDITY * odd))
