"""Forms of several words, in place of an empty word that could vanish from any sentence.

A content word that adds nothing joins its neighbour: `population density`, `capital city`. So does
a word that is never heard without that neighbour, or that tells its meanings apart: `new york`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ccglearn.semantic.refinement.phrases import Analysis, Phrase, Span
from ccglearn.semantic.templates import Factoring, Lexeme

CONTENT = 2 / 3
"""A content word has a constant in at least this share of its uses."""
MOST_PARTNERS = 5
"""A word that would need more compounds than this is better left empty."""
MOST_IDIOMS = 2
"""A word that tells apart the meanings of more neighbours than this is part of the syntax."""
REACH = 2
"""How far it may stand from the word that it joins."""


class _Compound(NamedTuple):
    form: str
    span: Span
    head: Phrase
    sense: tuple[str, Lexeme]


def join_compounds(analyses: Sequence[Analysis], factoring: Factoring) -> None:
    """Each word joins the neighbour that it most often could."""
    uses = Counter(token for it in analyses for token in it.tokens)
    entries = (phrase.entry for it in analyses for phrase in it.root.walk())
    senses = Counter((it.form, factoring.lexeme(it)) for it in entries)
    full = Counter(form for form, lexeme in senses.elements() if lexeme)
    idle, found = [], []
    for analysis in analyses:
        for place in sorted(empty := analysis.empty_places()):
            idle.append((analysis, place))
            word = analysis.tokens[place]
            found.append((word, list(_compounds(analysis, place, empty, factoring))))
    possible = [it for _, compounds in found for it in compounds]
    could, with_sense = Counter(it.form for it in possible), Counter(it[::3] for it in possible)

    def is_fixed(word: str, it: _Compound) -> bool:
        is_only_here = uses[word] == could[it.form] or full[it.sense[0]] > senses[it.sense]
        return is_only_here and 1 < could[it.form] == with_sense[it[::3]] == senses[it.sense]

    def best(compounds: Iterable[_Compound]) -> _Compound | None:
        return max(compounds, key=lambda it: (could[it.form], -len(range(*it.span))), default=None)

    needed = {(word, it.form) for word, compounds in found if (it := best(compounds))}
    partners = Counter(word for word, _ in needed)
    fixed = {(word, it.form) for word, each in found for it in each if is_fixed(word, it)}
    fixes = Counter(word for word, _ in fixed)
    for analysis, place in idle:
        word = analysis.tokens[place]
        is_content = full[word] >= CONTENT * uses[word] and partners[word] <= MOST_PARTNERS
        is_idiom = 0 < fixes[word] <= MOST_IDIOMS
        if not (is_content or is_idiom):
            continue
        left = _compounds(analysis, place, analysis.empty_places(), factoring)
        if compound := best(it for it in left if is_content or (word, it.form) in fixed):
            form, span, head, _ = compound
            head.entry, head.span = head.entry._replace(form=form), span


def _compounds(
    analysis: Analysis, place: int, empty: set[int], factoring: Factoring
) -> Iterator[_Compound]:
    for head in analysis.root.walk():
        if head.span and head.span[0] - REACH <= place < head.span[1] + REACH:
            start, end = min(place, head.span[0]), max(place + 1, head.span[1])
            added = set(range(start, end)).difference(range(*head.span))
            if added and added <= empty and (lexeme := factoring.lexeme(head.entry)):
                form = " ".join(analysis.tokens[start:end])
                yield _Compound(form, (start, end), head, (head.entry.form, lexeme))
