"""Categories for the empty words that mark nothing, such as `is` in `Ada is awake`.

Each modifies a phrase that starts just after it or, if it is a suffix or ends the sentence, one
that ends just before it. Of those phrases it takes the kind that it most often could.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from ccglearn.grammar.categories import BACKWARD, FORWARD, Category, Functor, arity
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.terms import IDENTITY
from ccglearn.semantic.refinement.phrases import Analysis, Phrase
from ccglearn.text.affixes import is_suffix
from ccglearn.text.tokens import is_ignorable


class _Site(NamedTuple):
    """A head with its first arguments."""

    phrase: Phrase
    taken: int
    category: Category


class _Run(NamedTuple):
    """Empty words in a row, nearest first, and the phrases that they could modify, least first."""

    words: list[tuple[int, str]]
    slash: str
    sites: list[_Site]


def attach_empty_words(analyses: Sequence[Analysis]) -> None:
    runs = [run for analysis in analyses for run in _runs(analysis)]
    could = Counter(
        (word, slash, category)
        for words, slash, sites in runs
        for _, word in words
        for category in {site.category for site in sites}
    )
    chosen: defaultdict[Phrase, list[tuple[int, Phrase]]] = defaultdict(list)
    for words, slash, sites in runs:
        for place, word in words:
            site = max(sites, key=lambda it: (could[word, slash, it.category], -arity(it.category)))
            if is_ignorable(word) and slash == BACKWARD:  # a final mark ends the whole sentence
                site = sites[-1]
            sites = sites[sites.index(site) :]
            entry = Entry(word, Functor(site.category, slash, site.category), IDENTITY)
            chosen[site.phrase].append((site.taken, Phrase(entry, (place, place + 1))))
    for phrase, modifiers in chosen.items():
        done = 0
        for taken, modifier in sorted(modifiers, key=lambda it: it[0]):
            # The word takes the head with those arguments, and then takes the others itself.
            cut = taken - done
            inner = Phrase(phrase.entry, phrase.span, phrase.arguments[:cut])
            phrase.entry, phrase.span = modifier.entry, modifier.span
            phrase.arguments, done = [inner, *phrase.arguments[cut:]], taken - 1


def _runs(analysis: Analysis) -> Iterator[_Run]:
    if not (empty := analysis.empty_places()):
        return
    starting: defaultdict[int, list[_Site]] = defaultdict(list)
    ending: defaultdict[int, list[_Site]] = defaultdict(list)
    extents: dict[Phrase, tuple[int, int]] = {}
    for phrase in analysis.root.walk():
        start, end = len(analysis.tokens), 0
        spans = [phrase.span, *(it and extents[it] for it in phrase.arguments)]
        for taken, span in enumerate(spans):
            if span:
                extents[phrase] = start, end = min(start, span[0]), max(end, span[1])
            if span or (end and any(spans[taken:])):
                site = _Site(phrase, taken, phrase.category(taken))
                starting[start].append(site)
                ending[end].append(site)
    for is_empty, run in groupby(enumerate(analysis.tokens), lambda it: it[0] in empty):
        if is_empty and (words := list(run)):
            before, after = ending.get(words[0][0]), starting.get(words[-1][0] + 1)
            suffixes = list(takewhile(lambda it: is_suffix(it[1]), words))
            cut = len(suffixes if after else words) if before else 0
            if after and words[cut:]:
                yield _Run(words[cut:][::-1], FORWARD, after)
            if before and cut:
                yield _Run(words[:cut], BACKWARD, before)
