"""Guessing the stem and the lemma of a word that the lexicon does not derive.

    score = P(lemma) · P(rewriting | the stem's last letters) · P(ending | part of speech)

A rewriting turns a stem into its lemma, as `b` to `p` does. Known stems show which there are.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from math import log
from typing import NamedTuple

from ccglearn.inflection.grammar import Ending, State, Stem
from ccglearn.inflection.table import Lexeme, edges
from ccglearn.stats.counts import smoothed
from ccglearn.stats.ngrams import NGrams

NOVELTY = 0.3
"""The chance that a word's lemma is new."""
REWRITINGS = 6
"""How many are tried on a stem."""


class Rewriting(NamedTuple):
    old_start: str
    new_start: str
    old_end: str
    new_end: str

    @classmethod
    def between(cls, stem: str, lemma: str) -> Rewriting:
        old, new, size = SequenceMatcher(None, stem, lemma, False).find_longest_match()
        return cls(stem[:old], lemma[:new], stem[old + size :], lemma[new + size :])

    def lemma(self, stem: str) -> str | None:
        core = stem.removeprefix(self.old_start).removesuffix(self.old_end)
        lemma = self.new_start + core + self.new_end
        fits = core and self.old_start + core + self.old_end == stem
        return lemma if fits and lemma == lemma.strip() else None


class Guess(NamedTuple):
    start: int
    stem: Stem
    score: float


class Lemmatiser:
    def __init__(self, stems: Sequence[Stem], vowels: frozenset[str]) -> None:
        self._vowels, self._known = vowels, {it.lexeme for it in stems}
        self._sizes = Counter(it.part_of_speech for it in self._known)
        self._spelling = {
            kind: NGrams({it.lemma: 1 for it in self._known if it[1] == kind}, 4, letters=True)
            for kind in sorted(self._sizes)
        }
        self._rewritings: defaultdict[object, Counter[Rewriting]] = defaultdict(Counter)
        for form, (lemma, kind), _ in stems:
            rewriting = Rewriting.between(form, lemma)
            for context in self._contexts(form, kind):
                self._rewritings[context][rewriting] += 1
        takers: Counter[tuple[str, Ending]] = Counter()
        models: dict[tuple[str, Ending], State] = {}
        for state, count in Counter(it.state for it in stems).most_common():
            for ending in sorted(state.endings):
                takers[state.part_of_speech, ending] += count
                models.setdefault((state.part_of_speech, ending), state)
        self._states: defaultdict[tuple[str, str], Counter[State]] = defaultdict(Counter)
        for key, state in models.items():
            states = self._states[edges(key[1].affixes)]
            states[state] = max(states[state], takers[key])

    def guesses(self, word: str) -> Iterator[Guess]:
        for start, end in combinations(range(len(word) + 1), 2):
            form = word[start:end]
            for state, takers in self._states.get((word[:start], word[end:]), {}).items():
                fit = log(takers / self._sizes[state.part_of_speech])
                for lexeme, score in self._lexemes(form, state.part_of_speech):
                    yield Guess(start, Stem(form, lexeme, state), score + fit)

    def part_of_speech(self, lemma: str) -> str:
        return max(self._spelling, key=lambda it: self._prior(Lexeme(lemma, it)))

    def _prior(self, lexeme: Lexeme) -> float:
        if lexeme in self._known:
            return log((1 - NOVELTY) / len(self._known))
        lemma, kind = lexeme
        share = self._sizes[kind] / len(self._known)
        return log(NOVELTY * share) + self._spelling[kind].score(lemma)

    def _lexemes(self, stem: str, kind: str) -> Iterator[tuple[Lexeme, float]]:
        tables = [self._rewritings.get(it) for it in self._contexts(stem, kind)]
        seen = [(table, table.total()) for table in tables if table]
        likely = (it for table, _ in seen for it, _ in table.most_common(REWRITINGS))
        chances: Counter[str] = Counter()
        for rewriting in dict.fromkeys(likely):
            chance = 0.0
            for table, total in seen:
                chance = smoothed(table[rewriting], total, chance, len(table))
            if lemma := rewriting.lemma(stem):
                chances[lemma] += chance  # type: ignore[assignment]
        for lemma, chance in chances.most_common(REWRITINGS):
            yield Lexeme(lemma, kind), log(chance) + self._prior(Lexeme(lemma, kind))

    def _contexts(self, stem: str, kind: str) -> list[tuple[str, ...]]:
        """The widest first."""
        vowel = next((it for it in reversed(stem) if it in self._vowels), "")
        return [(kind,), (kind, vowel), *((kind, vowel, stem[-it:]) for it in (1, 2, 3))]
