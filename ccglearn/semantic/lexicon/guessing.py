"""Entries for forms that training met seldom or never."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from ccglearn.logic.terms import Constant
from ccglearn.morphology.model import Morphology
from ccglearn.semantic.lexicon.factored import NOTHING, FactoredLexicon, Use, empty_use, use_order
from ccglearn.semantic.lexicon.templates import Lexeme, Template

RARE = 2.5
"""A word heard fewer times than this also borrows from words that are spelled like it."""
NEIGHBOURS = 3
MIN_LIKENESS = 0.4
MIN_LIKENESS_TO_A_NAME = 0.7
WORDS_COMPARED = 400
TRUST_STRENGTH = 5
BORROWED = 6
"""Entries borrowed from each neighbour."""
OPEN_CLASSES = 12
WORD_SHAPES = ("small", "capital", "digit")
ENDING_SMOOTHING = 5e6
LONGEST_ENDING = 3
SHORTEST_STEM = 3
COMMON_ENTRIES = 20
_WORD = "\0"


class Guess(NamedTuple):
    use: Use
    probability: float
    source: str
    """The kind of guess, which the ranking model learns how far to trust."""
    reason: str


class _Spelling(NamedTuple):
    """A way in which a constant spells its word, and the template that it was met in."""

    pattern: str
    is_lowered: bool
    ending: str
    """What the word has and the constant lacks: `s`, for `sleeps` and `sleep`."""
    signature: str
    template: Template


class Guesser:
    """Guesses from stems, from spelling, from longer forms, and from how rare words have
    behaved."""

    def __init__(self, lexicon: FactoredLexicon, morphology: Morphology | None = None) -> None:
        self._lexicon = lexicon
        self._stem = cache(morphology.stem) if morphology else None
        self._with_stem: defaultdict[str, list[str]] = defaultdict(list)
        self._with_trigram: defaultdict[str, list[str]] = defaultdict(list)
        self._longer_forms: defaultdict[str, list[str]] = defaultdict(list)
        self._spellings: defaultdict[tuple[str, str], Counter[_Spelling]] = defaultdict(Counter)
        self._rare_uses: Counter[Use] = Counter()
        self._rare_total = 0
        heard = sorted(form for form, uses in lexicon.heard.items() if uses)
        for form in heard:
            if " " not in form:
                self._study(form)
        self._agreement: defaultdict[Hashable, list[int]] = defaultdict(lambda: [0, 0])
        self._compare([form for form in heard if " " not in form])
        # `rio grande river` may lose `river`, but `jackson mississippi` may not lose `jackson`.
        optional = {word for form in heard for word in form.split()} - set(lexicon.seeds)
        for form in sorted({*heard, *lexicon.seeds}):
            if " " in form:
                (first, rest), (most, last) = form.split(" ", 1), form.rsplit(" ", 1)
                for dropped, kept in ((first, rest), (last, most)):
                    if dropped in optional:
                        self._longer_forms[kept].append(form)

    @property
    def shortened_forms(self) -> list[str]:
        return list(self._longer_forms)

    def guesses(self, form: str, is_token: bool) -> Iterator[Guess]:
        heard = sum(self._lexicon.hearings(form).values())
        if heard < RARE or form in self._lexicon.seeds:
            yield from self._from_longer_forms(form, "known" if heard else "unknown")
        if is_token and heard < RARE:
            yield from self._from_stem(form, "known" if heard else "unknown")
            yield from self._from_neighbours(form, "known" if heard else "unknown")
        if is_token and not heard:
            yield from self._from_rare_words(form)

    def _study(self, word: str) -> None:
        for trigram in _trigrams(word):
            self._with_trigram[trigram].append(word)
        if word in self._lexicon.seeds:
            return
        if self._stem:
            self._with_stem[self._stem(word)].append(word)
        # A new word is most like the rare ones, so the more a word is heard, the less it counts.
        uses = self._lexicon.heard[word]
        rarity = min(1, self._lexicon.samples / uses.total()) / uses.total()
        for use in sorted(uses, key=use_order):
            weight = round(1e6 * rarity * uses[use]) + 1
            if spelling := _spelling(use):
                # Only a word that brought its constant with it suggests that a new word will.
                owned = min(1, uses.total() / self._lexicon.count(use.lexeme))
                for ending in endings(word, LONGEST_ENDING):
                    self._spellings[_word_shape(word), ending][spelling] += (
                        round(weight * owned**2) + 1
                    )
            self._rare_total += weight
            # A new word may be another word for `river`, but hardly another name for Mary.
            if not (spelling and isinstance(use.template.meaning, Constant)):
                self._rare_uses[use._replace(form="")] += weight

    def _from_longer_forms(self, form: str, status: str) -> Iterator[Guess]:
        pooled = self._pooled(form, self._longer_forms.get(form, ()))
        kind = "name" if any(map(self._lexicon.seeds.get, self._longer_forms.get(form, ()))) else ""
        for use, chance in self._lexicon.suggest(pooled, BORROWED).items():
            yield Guess(use, chance / 4, f"{status} part {kind}", "read as part of a longer form")

    def _from_stem(self, word: str, status: str) -> Iterator[Guess]:
        stem = self._stem(word) if self._stem else ""
        pooled = self._pooled(word, [it for it in self._with_stem.get(stem, ()) if it != word])
        for use, chance in self._lexicon.suggest(pooled, BORROWED).items():
            chance /= 1 if status == "unknown" else 4
            yield Guess(use, chance, f"{status} stem", f"read as a form of '{stem}'")

    def _pooled(self, form: str, others: Iterable[str]) -> dict[Use, float]:
        """The others' hearings, as if they were this form's."""
        pooled: defaultdict[Use, float] = defaultdict(float)
        for other in others:
            for use, count in self._lexicon.hearings(other).items():
                pooled[use._replace(form=form)] += count
        return pooled

    def _from_neighbours(self, word: str, status: str) -> Iterator[Guess]:
        for likeness, other in self._neighbours(word):
            source = f"{status} alike {int(5 * likeness)}"
            agreed, compared = self._agreement[_relation(word, other, likeness)]
            trust = (agreed + TRUST_STRENGTH * likeness**2) / (compared + TRUST_STRENGTH)
            if status == "known":
                trust *= trust / 2
            suggested = self._lexicon.suggest(self._lexicon.hearings(other), BORROWED)
            for use, chance in suggested.items():
                yield Guess(use._replace(form=word), chance * trust, source, f"read like '{other}'")

    def _neighbours(self, word: str) -> list[tuple[float, str]]:
        trigrams = _trigrams(word)
        shared = Counter(chain.from_iterable(self._with_trigram.get(it, ()) for it in trigrams))
        alike = []
        for other, count in shared.items():
            if other != word and 2 * count >= MIN_LIKENESS * len(trigrams):
                likeness = 2 * count / (len(trigrams) + len(_trigrams(other)))
                is_name = other in self._lexicon.seeds
                if likeness >= (MIN_LIKENESS_TO_A_NAME if is_name else MIN_LIKENESS):
                    alike.append((likeness, other))
        return sorted(alike, reverse=True)[:NEIGHBOURS]

    def _compare(self, words: Sequence[str]) -> None:
        """Count how often words that are alike in each way mean the same."""
        for word in words[:: 1 + len(words) // WORDS_COMPARED]:
            for likeness, other in self._neighbours(word):
                tally = self._agreement[_relation(word, other, likeness)]
                tally[0] += self._usual_constants(word) == self._usual_constants(other)
                tally[1] += 1

    def _usual_constants(self, word: str) -> tuple[str, ...]:
        uses = self._lexicon.heard[word]
        return max((count, use.lexeme.constants) for use, count in uses.items())[1]

    def _likely_spellings(self, word: str, shape: str) -> list[tuple[_Spelling, float]]:
        """By the words that end alike, each ending smoothed towards the next shorter."""
        weights: defaultdict[_Spelling, float] = defaultdict(float)
        left = float(self._spellings[shape, ""].total())
        for ending in reversed(endings(word, LONGEST_ENDING)):
            found = self._spellings.get((shape, ending), Counter())
            scale = left / (found.total() + ENDING_SMOOTHING * bool(ending) or 1)
            left -= scale * found.total()
            for spelling, weight in found.most_common(4 * OPEN_CLASSES):
                if word[1:].endswith(spelling.ending):
                    weights[spelling] += scale * weight
        return sorted(weights.items(), key=lambda each: -each[1])

    def _from_rare_words(self, word: str) -> Iterator[Guess]:
        total = self._rare_total + 1e6
        empty = self._rare_uses[empty_use("")] + 1e5
        yield Guess(empty_use(word), empty / total, "unknown", "taken to mean nothing")
        for shape in WORD_SHAPES:
            is_alike = shape == _word_shape(word)
            likely = self._likely_spellings(word, shape)
            for spelling, weight in likely[: OPEN_CLASSES if is_alike else 1]:
                stem = word.removesuffix(spelling.ending)
                name = spelling.pattern.replace(
                    _WORD, stem.lower() if spelling.is_lowered else stem
                )
                use = Use(word, Lexeme((name,), spelling.signature), spelling.template)
                chance = weight / total / (1 if is_alike else 100)
                source = f"new {is_alike} {self._lexicon.count(use.lexeme) > 0}"
                yield Guess(use, chance, source, "taken to name something new")
        for use, weight in self._rare_uses.most_common(COMMON_ENTRIES):
            if use.lexeme != NOTHING:
                yield Guess(use._replace(form=word), weight / total, "rare", "guessed from context")


def _relation(word: str, other: str, likeness: float) -> Hashable:
    """How much two words are alike, and whether they start alike or one holds the other."""
    word, other = word.casefold(), other.casefold()
    return (
        int(5 * likeness),
        word[:SHORTEST_STEM] == other[:SHORTEST_STEM],
        word in other or other in word,
    )


@lru_cache(maxsize=1 << 16)
def _trigrams(word: str) -> list[str]:
    marked = f"^^{word.casefold()}$"
    return sorted({marked[start : start + 3] for start in range(len(marked) - 2)})


def endings(word: str, longest: int) -> list[str]:
    """From the empty one up."""
    return [word[len(word) - length :] for length in range(min(longest, len(word)) + 1)]


def _word_shape(word: str) -> str:
    return "digit" if word[:1].isdigit() else "capital" if word[:1].isupper() else "small"


def _spelling(use: Use) -> _Spelling | None:
    """How the entry's one constant spells its form, if it does."""
    if len(use.lexeme.constants) != 1:
        return None
    shortest = min(len(use.form), max(SHORTEST_STEM, len(use.form) - LONGEST_ENDING))
    for end in range(len(use.form), shortest - 1, -1):
        stem, ending = use.form[:end], use.form[end:]
        for is_lowered, spelled in ((True, stem.lower()), (False, stem)):
            before, found, after = use.lexeme.constants[0].partition(spelled)
            if found and not before[-1:].isalnum() and not after[:1].isalnum():
                pattern = before + _WORD + after
                return _Spelling(pattern, is_lowered, ending, use.lexeme.signature, use.template)
    return None
