"""The factored lexicon: counts of forms, lexemes and templates, and the entries that they suggest.

A word heard in one template is offered in those that have gone with it for other words.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import exp, isqrt
from operator import itemgetter
from typing import NamedTuple

from ccglearn.core.numeric import Key
from ccglearn.grammar.categories import FORWARD
from ccglearn.grammar.lexicon import Entry, empty_word
from ccglearn.logic.terms import IDENTITY, Term
from ccglearn.semantic.lexicon.frames import Frames, change
from ccglearn.semantic.lexicon.templates import Lexeme, Template, instantiate, named

NOTHING = Lexeme((), "nothing")
"""The lexeme of a word that means nothing."""
_HANDING_ON = Template(empty_word("", FORWARD).category, IDENTITY)

LEXEMES_A_FORM = 6
ENTRIES_A_FORM = 16, 28
"""With few lexemes, and with many."""
LEAST_CHANCE = 3e-4
FORM_SMOOTHING = 2.0
"""How many hearings of a form it takes to trust its own templates as much as its lexemes'."""
COMMON = 100
"""Hearings."""
SEED_HEARINGS = 3
"""What a seed entry of weight 0 is worth."""


class Use(NamedTuple):
    """An entry, factored."""

    form: str
    lexeme: Lexeme
    template: Template

    def entry(self, weight: float = 0.0) -> Entry:
        meaning = _meaning(self.template, self.lexeme.constants)
        return Entry(self.form, self.template.category, meaning, weight)

    def constants(self) -> list[str]:
        """Those of its meaning, from left to right."""
        names = named(self.lexeme.constants)
        return [names.get(name, name) for name in self.template.constants]


def empty_use(form: str) -> Use:
    return Use(form, NOTHING, _HANDING_ON)


@lru_cache(maxsize=1 << 16)
def _meaning(template: Template, constants: tuple[str, ...]) -> Term:
    return instantiate(template.meaning, constants)


class FactoredLexicon:
    """Counts are whole numbers, `samples` of them to one hearing, so they add up exactly."""

    def __init__(self, samples: int, seeds: Mapping[Use, float] | None = None) -> None:
        """`seeds` has the weight of each seed entry."""
        self.samples = samples
        self.seeds: dict[str, dict[Use, float]] = {}
        self.heard: defaultdict[str, Counter[Use]] = defaultdict(Counter)
        self._frames = Frames(samples)
        self._of_lexeme: Counter[Lexeme] = Counter()
        for use, weight in (seeds or {}).items():
            self.seeds.setdefault(use.form, {})[use] = weight

    def forms(self) -> list[str]:
        return sorted({*self.seeds, *self.heard})

    def add(self, uses: Mapping[Use, int], sign: int = 1) -> None:
        for use, count in uses.items():
            change(self.heard[use.form], use, sign * count)
            self._of_lexeme[use.lexeme] += sign * count
            self._frames.add(use.lexeme, use.template, sign * count)

    def count(self, lexeme: Lexeme) -> int:
        return self._of_lexeme[lexeme]

    def word_class(self, use: Use) -> str:
        """Named for its lexeme's commonest template. A word with no constant is its own class."""
        if not use.lexeme.constants:
            return use.form
        return (self._frames.commonest(use.lexeme) or use.template).name

    def is_common(self, form: str) -> bool:
        return self.heard[form].total() >= COMMON * self.samples

    def hearings(self, form: str) -> dict[Use, float]:
        """How often the form has been used in each way, with its seed entries counted in."""
        found = {use: count / self.samples for use, count in self.heard.get(form, {}).items()}
        for use, weight in self.seeds.get(form, {}).items():
            found[use] = found.get(use, 0) + SEED_HEARINGS * exp(max(-30, min(weight, 30)))
        return found

    def suggest(self, hearings: Mapping[Use, float], limit: int = 0) -> dict[Use, float]:
        """P(lexeme, template | form) for the likeliest entries of a form heard in these ways."""
        total = sum(sorted(hearings.values()))
        lexemes: defaultdict[Lexeme, float] = defaultdict(float)
        suggested: defaultdict[Use, float] = defaultdict(float)
        for use in sorted(hearings, key=use_order):
            lexemes[use.lexeme] += hearings[use] / total
            suggested[use] = hearings[use] / (total + FORM_SMOOTHING)
        unspent = FORM_SMOOTHING / (total + FORM_SMOOTHING)
        form = next(iter(hearings)).form if hearings else ""
        for lexeme, share in _largest(lexemes, LEXEMES_A_FORM).items():
            for other, template, chance in self._frames.likeliest(lexeme):
                suggested[Use(form, other, template)] += unspent * share * chance
        likely = {use: chance for use, chance in suggested.items() if chance > LEAST_CHANCE}
        fewest, most = ENTRIES_A_FORM
        return _largest(likely, limit or min(most, max(fewest, isqrt(len(self._of_lexeme)) // 2)))


def use_order(use: Use) -> tuple[Lexeme, str]:
    return use.lexeme, use.template.name


def _largest(values: Mapping[Key, float], count: int) -> dict[Key, float]:
    return dict(sorted(values.items(), key=itemgetter(1), reverse=True)[:count])
