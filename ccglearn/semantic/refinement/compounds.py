"""Forms of several words, where a content word adds nothing: `population density`, `capital city`.

The sampler leaves such a word empty. As an entry, that would let it vanish from any sentence.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from ccglearn.semantic.refinement.phrases import Analysis, Phrase, Span
from ccglearn.semantic.templates import Factoring

CONTENT = 2 / 3
"""A content word has a constant in at least this share of its uses."""
REACH = 2
"""How far it may stand from the word that it joins."""


def join_compounds(analyses: Sequence[Analysis], factoring: Factoring) -> None:
    """Each joins the neighbour that it most often could."""
    uses = Counter(token for it in analyses for token in it.tokens)
    phrases = (phrase for it in analyses for phrase in it.root.walk())
    full = Counter(it.entry.form for it in phrases if factoring.lexeme(it.entry))
    idle = [
        (analysis, place)
        for analysis in analyses
        for place in sorted(analysis.empty_places())
        if full[analysis.tokens[place]] >= CONTENT * uses[analysis.tokens[place]]
    ]
    could = Counter(form for each in idle for form, _, _ in _compounds(*each, factoring))
    for analysis, place in idle:
        if found := list(_compounds(analysis, place, factoring)):
            form, span, phrase = max(found, key=lambda it: (could[it[0]], it[1][0] - it[1][1]))
            phrase.entry, phrase.span = phrase.entry._replace(form=form), span


def _compounds(
    analysis: Analysis, place: int, factoring: Factoring
) -> Iterator[tuple[str, Span, Phrase]]:
    empty = analysis.empty_places()
    for phrase in analysis.root.walk():
        if phrase.span and factoring.lexeme(phrase.entry):
            start, end = min(place, phrase.span[0]), max(place + 1, phrase.span[1])
            added = set(range(start, end)).difference(range(*phrase.span))
            if 0 < len(added) <= REACH and added <= empty:
                yield " ".join(analysis.tokens[start:end]), (start, end), phrase
