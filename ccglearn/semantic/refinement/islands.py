r"""Slots that are never left empty, though others of their kind often are.

Such a slot is written `\*`, for application only, and so takes no trace. In a verb-final language
that decides which of several subjects in a row is the missing one.
"""

from collections import Counter
from collections.abc import Sequence

from ccglearn.grammar.categories import APPLICATION_ONLY, Atom, Category, Functor
from ccglearn.logic.terms import IDENTITY
from ccglearn.semantic.refinement.phrases import Phrase
from ccglearn.semantic.templates import plain

EVIDENCE = 30
"""How many traces a slot would have had by chance."""

Place = tuple[Category, int]
"""A category without features, and one of its slots."""


def mark_islands(phrases: Sequence[Phrase]) -> None:
    phrases = [it for it in phrases if it.span and it.entry.meaning != IDENTITY]
    slots = [
        ((plain(phrase.entry.category), number), plain(slot.argument), filler is None)
        for phrase in phrases
        for number, (slot, filler) in enumerate(zip(phrase.slots(), phrase.arguments, strict=False))
        if isinstance(slot.argument, Atom) and plain(slot.argument) != plain(slot.result)
    ]
    uses, of_atom = Counter(it[:2] for it in slots), Counter(atom for _, atom, _ in slots)
    gaps = Counter(atom for _, atom, is_empty in slots if is_empty)
    expected = {place: n * gaps[atom] / of_atom[atom] for (place, atom), n in uses.items()}
    islands = {place for place, count in expected.items() if count > EVIDENCE}
    islands -= {place for place, _, is_empty in slots if is_empty}
    for phrase in phrases if islands else ():
        category = _marked(phrase.entry.category, plain(phrase.entry.category), 0, islands)
        phrase.entry = phrase.entry._replace(category=category)


def _marked(part: Category, whole: Category, number: int, islands: set[Place]) -> Category:
    if not isinstance(part, Functor):
        return part
    mode = APPLICATION_ONLY if (whole, number) in islands else part.mode
    return part._replace(result=_marked(part.result, whole, number + 1, islands), mode=mode)
