"""Empty words that go with so many categories that they are written `X/X`."""

from collections import defaultdict
from collections.abc import Iterable

from ccglearn.grammar.categories import Functor
from ccglearn.grammar.lexicon import Entry, empty_word
from ccglearn.logic.terms import IDENTITY

MANY_CATEGORIES = 3
"""An empty word that modifies so many categories modifies any."""


def modifiers_of_anything(entries: Iterable[Entry]) -> dict[Entry, Entry]:
    modifiers: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        form, category, meaning, _ = entry
        is_empty = form and meaning == IDENTITY
        if is_empty and isinstance(category, Functor) and category.result == category.argument:
            modifiers[form, category.slash].append(entry)
    return {
        entry: empty_word(*key)
        for key, alike in modifiers.items()
        if len(alike) >= MANY_CATEGORIES
        for entry in alike
    }
