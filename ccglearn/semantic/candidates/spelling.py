"""Open values: how a corpus spells a constant from the words that say it.

A name, a number or a stretch of text that training never had is spelled in the ways that rare
forms were: `green hill` as `green_hill:co`, or `cups` as `n|cup-pl`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ccglearn.logic.signature import Signature
from ccglearn.semantic.candidates.lending import FactoredLexicon, Use, largest
from ccglearn.semantic.templates import Lexeme
from ccglearn.text.tokens import shared_length

LONGEST_ENDING = 3
ENDING_CONCENTRATION = 3.0
SPELLINGS = 24
"""How many are tried for each ending."""
OTHER_SHAPE = 0.05
"""How far words of another shape count, since people do not always type a name's capital."""
LEAST_CHANCE = 1e-3
"""Of a stretch's being one value."""

type Case = Callable[[str], str]

_MARK = re.compile(r" ([.,:;!?])(?= |$)")
_JOINERS = "_", " ", "-", ""
_SHAPES = "digit", "capital", "small", "several"


class Spelling(NamedTuple):
    """`cups` drops `s`, and gains `n|` and `-pl`."""

    dropped: str
    before: str
    after: str
    case: Case
    template: int
    others: tuple[Lexeme, Lexeme]
    """The constants on each side of it in the lexeme, as `stateid` is beside `texas`."""

    def use(self, form: str, joiner: str) -> Use:
        name = (
            self.before + _joined(self.case(form.removesuffix(self.dropped)), joiner) + self.after
        )
        return Use((*self.others[0], name, *self.others[1]), self.template)


class Speller:
    """It learns from each form by the inverse of its count, since a new one is like the rare."""

    def __init__(self, lexicon: FactoredLexicon, signature: Signature) -> None:
        self._lexicon = lexicon
        self._of_shape = dict.fromkeys(_SHAPES, 1.0)
        self.spelled: set[tuple[str, Use]] = set()
        weights: defaultdict[tuple[str, str], defaultdict[Spelling, float]]
        weights, joiners = defaultdict(lambda: defaultdict(float)), Counter[str]()
        all_words = spelled = new = long = 1.0
        new_inside = new_long = 0.0
        cases = _cases(lexicon, signature)
        for form, use, weight, count in lexicon.rarities():
            words = form.split(" ") if lexicon.is_long(form) else [form]
            all_words += weight * (len(words) == 1)
            self._of_shape[self._shape(form)] += weight
            if found := _spelling(form, use, signature, cases):
                spelling, joiner = found
                self.spelled.add((form, use))
                spelled += weight
                new += weight * (lexicon.lexeme_count(use.lexeme) <= count)
                for ending in _endings(form):
                    weights[self._shape(form), ending][spelling] += weight
                joiners[joiner] += " " in form
                if len(words) > 1:
                    long, new_long = long + count, new_long + count**-2
                    new_inside += sum(lexicon.compounded[it] == count for it in words) / count**2
        self.new_share = new / spelled
        """Of the forms that spell a constant, those whose constant no other form has."""
        self._joiner = max(_JOINERS, key=joiners.__getitem__)
        self._unknown_inside, self._new_long = (
            new_inside / (new_inside + all_words),
            new_long / long,
        )
        self._totals = {key: sum(it.values()) for key, it in weights.items()}
        self._likeliest = {key: largest(it, SPELLINGS) for key, it in weights.items()}

    def stretches(self, tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
        """Those of several words that may be one value."""
        insides = list(map(self._inside, tokens)) if self._new_long else []
        for start, chance in enumerate(insides):
            for end in range(start + 2, len(tokens) + 1):
                if (chance := chance * insides[end - 1]) < LEAST_CHANCE:
                    break
                if self._of_stretch(tokens[start:end]) >= LEAST_CHANCE:
                    yield start, end

    def _inside(self, word: str) -> float:
        """The chance that a word is part of a longer form."""
        inside, alone = self._lexicon.compounded.get(word, 0), self._lexicon.count(word)
        return (inside + self._unknown_inside) / (inside + alone + 1)

    def _of_stretch(self, words: Sequence[str]) -> float:
        chance = 1.0
        for word in words:
            chance *= self._inside(word)
        is_known = all(self._lexicon.count(it) or self._lexicon.compounded.get(it) for it in words)
        return chance * self._new_long if is_known else chance

    def _shape(self, form: str) -> str:
        if self._lexicon.is_long(form):
            return "several"
        return "digit" if form[:1].isdigit() else "capital" if form[:1].isupper() else "small"

    def uses(self, form: str) -> dict[Use, float]:
        """By the forms that end alike, each ending smoothed towards the next shorter."""
        chances: defaultdict[Use, float] = defaultdict(float)
        shares = {
            shape: self._totals.get((shape, ""), 0)
            * (1 if shape == self._shape(form) else OTHER_SHAPE)
            for shape in _SHAPES
        }
        scale = 1 / self._of_shape[self._shape(form)]
        if self._lexicon.is_long(form):
            scale = self._of_stretch(form.split(" ")) / (sum(shares.values()) or 1)
        for shape, share in shares.items():
            left = min(scale * share, 1 if shape == self._shape(form) else OTHER_SHAPE)
            for ending in reversed(_endings(form)):
                if left and (total := self._totals.get((shape, ending))):
                    part = left / (total + ENDING_CONCENTRATION * bool(ending))
                    left -= part * total
                    for spelling, weight in self._likeliest[shape, ending].items():
                        if form[1:].endswith(spelling.dropped):
                            chances[spelling.use(form, self._joiner)] += part * weight
        return chances


def _endings(word: str) -> list[str]:
    """From the empty one up."""
    return [word[len(word) - length :] for length in range(min(LONGEST_ENDING, len(word)) + 1)]


def _joined(form: str, joiner: str) -> str:
    """`St . Louis` is `St. Louis` or `St_Louis`."""
    return _MARK.sub(r"\1" if joiner == " " else "", form).replace(" ", joiner)


def _cases(lexicon: FactoredLexicon, signature: Signature) -> list[Case]:
    """A form in small letters fits the first two alike, so those with capitals order them."""
    capitalised = (it[:2] for it in lexicon.rarities() if it[0] != it[0].lower())
    found = filter(None, (_spelling(*it, signature, [str.lower, str]) for it in capitalised))
    votes = Counter(spelling.case for spelling, _ in found)
    first: list[Case] = [str, str.lower] if votes[str] > votes[str.lower] else [str.lower, str]
    return [*first, str.upper, str.title]


def _spelling(
    form: str, use: Use, signature: Signature, cases: Sequence[Case]
) -> tuple[Spelling, str] | None:
    """With what joins its words."""
    least = max(min(2, len(form)), len(form) - LONGEST_ENDING, len(form) / 2)
    least = 1 if form[0].isdigit() and len(form) <= 1 + LONGEST_ENDING else least
    found, joiners = [], _JOINERS if " " in form else [""]
    for (place, name), case, joiner in product(enumerate(use.lexeme), cases, joiners):
        start, spelled = name.rfind(signature.stem(name)), _joined(case(form), joiner)
        shared = shared_length(spelled, name[start:])
        dropped = form[len(form) - (len(spelled) - shared) :]
        is_whole = not dropped or len(use.lexeme) == 1
        if len(form) - len(dropped) >= least and " " not in dropped and is_whole:
            others = use.lexeme[:place], use.lexeme[place + 1 :]
            around = name[:start], name[start + shared :]
            found.append((Spelling(dropped, *around, case, use.template, others), joiner))
    return min(found, key=lambda it: len(it[0].dropped), default=None)
