"""A derivation as heads with their arguments, in which empty words have concrete categories."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ccglearn.grammar.categories import BACKWARD, FORWARD, Category, Functor
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.terms import IDENTITY


@dataclass(eq=False)
class Phrase:
    entry: Entry
    start: int
    """Of the entry's own form."""
    arguments: list[Phrase] = field(default_factory=list)

    def category(self, taken: int | None = None) -> Category:
        """Once it has taken so many arguments, or all."""
        category = self.entry.category
        for _ in self.arguments[:taken]:
            assert isinstance(category, Functor)
            category = category.result
        return category

    def walk(self) -> Iterator[Phrase]:
        """Arguments before their head."""
        for argument in self.arguments:
            yield from argument.walk()
        yield self


def phrase_of(heads: Sequence[tuple[int, int, Entry, int]], tokens: Sequence[str]) -> Phrase:
    """`heads` has each entry's start, end and number of arguments, before those arguments."""
    empty = set(range(len(tokens))).difference(*(range(start, end) for start, end, *_ in heads))
    waiting = iter(heads)

    def read() -> Phrase:
        start, _, entry, arity = next(waiting)
        return Phrase(entry, start, [read() for _ in range(arity)])

    def under(place: int, slash: str, phrase: Phrase, taken: int) -> Phrase:
        """The empty word takes the head with its first arguments, and then takes the others."""
        empty.remove(place)
        category, inner = (
            phrase.category(taken),
            Phrase(phrase.entry, phrase.start, phrase.arguments[:taken]),
        )
        entry = Entry(tokens[place], Functor(category, slash, category), IDENTITY)
        return Phrase(entry, place, [inner, *phrase.arguments[taken:]])

    def attach(phrase: Phrase) -> Phrase:
        """An empty word takes the largest constituent that starts just after it."""
        starts = [phrase.start]
        for argument in phrase.arguments:
            starts.append(min(starts[-1], *(each.start for each in argument.walk())))
        for taken in reversed(range(len(starts))):
            if starts[taken] - 1 in empty:
                return attach(under(starts[taken] - 1, FORWARD, phrase, taken))
        phrase.arguments = list(map(attach, phrase.arguments))
        return phrase

    root = attach(read())
    for place in sorted(empty):
        root = under(place, BACKWARD, root, len(root.arguments))
    return root
