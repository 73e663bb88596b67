"""Guesses for a form that training met seldom or never."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ccglearn.logic.signature import Signature
from ccglearn.semantic.candidates.lending import FactoredLexicon, Use, largest
from ccglearn.text.tokens import shared_length

RARE = 2
"""A new word is like those that were heard no more often than this."""
DISCOUNT = 0.8
"""Of the words that share a use. What only one word does, a new one will hardly do."""
LEAST_LIKENESS = 0.4
LONGEST_ENDING = 3
SHAPES = "digit", "capital", "small"
OTHER_SHAPE = 0.05
"""How far words of another shape count, since people do not always type a name's capital."""
GUESSES = 6
"""Of each kind."""


class Guess(NamedTuple):
    use: Use
    chance: float
    kind: str
    """The weights learn how far to trust each."""
    reason: str


class _Spelling(NamedTuple):
    """How a constant spells its form: `cups` drops `s`, and gains `n|` and `-pl`."""

    dropped: str
    before: str
    after: str
    is_lowered: bool
    template: int

    def constant(self, form: str) -> str:
        kept = form.removesuffix(self.dropped)
        return self.before + (kept.lower() if self.is_lowered else kept) + self.after


class Guesser:
    def __init__(self, lexicon: FactoredLexicon, signature: Signature) -> None:
        self._lexicon = lexicon
        self._with_trigram: defaultdict[str, list[str]] = defaultdict(list)
        self._spellings: defaultdict[tuple[str, str], defaultdict[_Spelling, float]]
        self._spellings = defaultdict(lambda: defaultdict(float))
        self._rare: defaultdict[Use, float] = defaultdict(float)
        self._rare_total = new = spelled = 1.0
        forms: Counter[Use] = Counter()
        for form, uses in lexicon.counts.items():
            if not form or form in lexicon.listed or " " in form:
                continue
            for trigram in _trigrams(form):
                self._with_trigram[trigram].append(form)
            total = sum(uses.values())
            for use, count in uses.items():
                weight = count / total**2  # the more a word is heard, the less it is like a new one
                self._rare_total += weight
                if spelling := _spelling(form, use, signature):
                    spelled += weight
                    new += weight * (lexicon.lexeme_count(use.lexeme) <= total)
                    for ending in _endings(form):
                        self._spellings[_shape(form), ending][spelling] += weight
                else:
                    self._rare[use] += weight
                    forms[use] += 1
        for use, count in forms.items():
            self._rare[use] *= 1 - DISCOUNT / count
        self._new_share = new / spelled
        self._usual = largest(self._rare, 3 * GUESSES)
        self._totals = {key: sum(it.values()) for key, it in self._spellings.items()}
        self._likeliest = {key: largest(it, 4 * GUESSES) for key, it in self._spellings.items()}

    def share_of(self, use: Use) -> float:
        """Among the uses of rare words."""
        return self._rare.get(use, 0) / self._rare_total

    def like_other_words(self, word: str) -> Iterator[Guess]:
        trigrams = _trigrams(word)
        shared = Counter(chain.from_iterable(self._with_trigram.get(it, ()) for it in trigrams))
        alike = {it: 2 * n / (len(word) + len(it) + 2) for it, n in shared.items() if it != word}
        for other, likeness in largest(alike, GUESSES // 2).items():
            if likeness >= LEAST_LIKENESS and (heard := self._lexicon.heard(other)):
                unlike = min(3, min(len(word), len(other)) - shared_length(word, other))
                kind, likeness = f"like {unlike}", likeness * 0.6**unlike
                for use, chance in largest(self._lexicon.chances(heard, GUESSES), GUESSES).items():
                    yield Guess(use, chance * likeness**2, kind, f"read like '{other}'")

    def like_rare_words(self) -> Iterator[Guess]:
        for use in self._usual:
            yield Guess(use, self.share_of(use), "rare", "guessed from context")

    def from_spelling(self, form: str) -> Iterator[Guess]:
        """By the forms that end alike, each ending smoothed towards the next shorter."""
        chances: defaultdict[_Spelling, float] = defaultdict(float)
        for shape in SHAPES:
            left = self._totals.get((shape, ""), 0) / self._rare_total
            left *= 1 if shape == _shape(form) else OTHER_SHAPE
            for ending in reversed(_endings(form)):
                if total := self._totals.get((shape, ending)):
                    scale = left / (total + 3 * bool(ending))
                    left -= scale * total
                    for spelling, weight in self._likeliest[shape, ending].items():
                        if form[1:].endswith(spelling.dropped):
                            chances[spelling] += scale * weight
        known: dict[Use, float] = {}
        new: dict[Use, float] = {}
        for spelling, chance in chances.items():
            use = Use((spelling.constant(form),), spelling.template)
            (known if self._lexicon.lexeme_count(use.lexeme) > 0 else new)[use] = chance
        for found, kind in ((known, "known"), (new, "new")):
            total, reason = sum(found.values()), f"taken to name something {kind}"
            heard = {use: 0.1 * it / total for use, it in largest(found, 2 * GUESSES).items()}
            chosen = self._lexicon.chances(heard, 2 * GUESSES)
            mixed = {use: (found.get(use, 0) + total * it) / 2 for use, it in chosen.items()}
            for use, chance in largest(mixed, 3 * GUESSES).items():
                yield Guess(use, chance * (self._new_share if kind == "new" else 1), kind, reason)


def _trigrams(word: str) -> list[str]:
    marked = f"^^{word.casefold()}$"
    return sorted({marked[start : start + 3] for start in range(len(marked) - 2)})


def _endings(word: str) -> list[str]:
    """From the empty one up."""
    return [word[len(word) - length :] for length in range(min(LONGEST_ENDING, len(word)) + 1)]


def _shape(word: str) -> str:
    return "digit" if word[:1].isdigit() else "capital" if word[:1].isupper() else "small"


def _spelling(form: str, use: Use, signature: Signature) -> _Spelling | None:
    if len(use.lexeme) != 1:
        return None
    name = use.lexeme[0]
    start = name.rfind(signature.stem(name))
    for is_lowered, spelled in ((True, form.lower()), (False, form)):
        shared = shared_length(spelled, name[start:])
        if shared >= max(min(2, len(form)), len(form) - LONGEST_ENDING, len(form) / 2):
            return _Spelling(
                form[shared:], name[:start], name[start + shared :], is_lowered, use.template
            )
    return None
