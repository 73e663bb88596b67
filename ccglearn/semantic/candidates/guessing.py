"""Guesses for a form that training met seldom or never."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ccglearn.logic.signature import Signature
from ccglearn.semantic.candidates.lending import FactoredLexicon, Use, largest
from ccglearn.semantic.candidates.spelling import Speller
from ccglearn.text.tokens import shared_length

RARE = 2
"""A word that was heard no more often than this may still be guessed at."""
DISCOUNT = 0.8
"""Of the words that share a use. What only one word does, a new one will hardly do."""
LEAST_LIKENESS = 0.4
UNLIKE_LETTER = 0.6
"""What is left of a likeness for each of the shorter word's last three letters that differs."""
GUESSES = 6
"""Of each kind."""


class Guess(NamedTuple):
    use: Use
    chance: float
    kind: str
    """The weights learn how far to trust each."""
    reason: str


class Guesser:
    def __init__(self, lexicon: FactoredLexicon, signature: Signature) -> None:
        self._lexicon, self.speller = lexicon, Speller(lexicon, signature)
        self._with_trigram: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._longer: defaultdict[str, dict[str, None]] = defaultdict(dict)
        rare: defaultdict[Use, list[float]] = defaultdict(list)
        total = 1.0
        for form, use, weight, _ in lexicon.rarities():
            if lexicon.is_long(form):
                # `pm` says nothing of which hour it follows.
                for word in () if any(map(str.isdigit, form)) else form.split(" "):
                    self._longer[word][form] = None
            else:
                total += weight
                for trigram in _trigrams(form):
                    self._with_trigram[trigram][form] = None
                if (form, use) not in self.speller.spelled:
                    rare[use].append(weight)
        self._rare = {use: sum(it) * (1 - DISCOUNT / len(it)) / total for use, it in rare.items()}
        self._usual = largest(self._rare, 3 * GUESSES)

    def share_of(self, use: Use) -> float:
        """Among the uses of rare words."""
        return self._rare.get(use, 0)

    def like_other_words(self, word: str) -> Iterator[Guess]:
        trigrams = _trigrams(word)
        shared = Counter(chain.from_iterable(self._with_trigram.get(it, ()) for it in trigrams))
        alike = {it: 2 * n / (len(word) + len(it) + 2) for it, n in shared.items() if it != word}
        for other, likeness in largest(alike, GUESSES // 2).items():
            if (
                likeness >= LEAST_LIKENESS
                and word[0].casefold() == other[0].casefold()
                and (heard := self._lexicon.heard(other))
            ):
                unlike = min(3, min(len(word), len(other)) - shared_length(word, other))
                share = (likeness * UNLIKE_LETTER**unlike) ** 2
                for use, chance in largest(self._lexicon.chances(heard, GUESSES), GUESSES).items():
                    yield Guess(use, chance * share, f"like {unlike}", f"read like '{other}'")

    def like_longer_forms(self, word: str) -> Iterator[Guess]:
        """`vegas` may stand for `las vegas`."""
        counts = {it: self._lexicon.count(it) for it in self._longer.get(word, ())}
        for form, count in largest(counts, 2).items():
            chances = self._lexicon.chances(self._lexicon.heard(form), GUESSES) if count else {}
            share = count / (1 + sum(counts.values())) / len(form.split(" "))
            for use, chance in largest(chances, GUESSES).items():
                yield Guess(use, chance * share, "part", f"read like '{form}'")

    def like_rare_words(self) -> Iterator[Guess]:
        for use, share in self._usual.items():
            yield Guess(use, share, "rare", "guessed from context")

    def from_spelling(self, form: str) -> Iterator[Guess]:
        """The constants that it may spell, each with the templates that go with its likely ones."""
        kinds: defaultdict[str, dict[Use, float]] = defaultdict(dict)
        for use, chance in self.speller.uses(form).items():
            kinds["known" if self._lexicon.lexeme_count(use.lexeme) > 0 else "new"][use] = chance
        is_long = self._lexicon.is_long(form)
        for kind, found in kinds.items():
            total, reason = sum(found.values()), f"taken to name something {kind}"
            heard = {use: 0.1 * it / total for use, it in largest(found, 2 * GUESSES).items()}
            chosen = self._lexicon.chances(heard, 2 * GUESSES)
            mixed = {use: (found.get(use, 0) + total * it) / 2 for use, it in chosen.items()}
            share = self.speller.new_share if kind == "new" else 1
            for use, chance in largest(mixed, GUESSES * (1 if is_long else 3)).items():
                yield Guess(use, chance * share, kind + " words" * is_long, reason)


def _trigrams(word: str) -> list[str]:
    marked = f"^^{word.casefold()}$"
    return sorted({marked[start : start + 3] for start in range(len(marked) - 2)})
