"""The factored lexicon: counts of forms, lexemes and templates, and the entries that they suggest.

A word heard in one template is offered in the others that its lexeme's signature has been seen in.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from heapq import nsmallest
from math import exp
from typing import NamedTuple

from ccglearn.grammar.categories import FORWARD
from ccglearn.grammar.lexicon import Entry, empty_word
from ccglearn.logic.terms import IDENTITY
from ccglearn.model.templates import Lexeme, Template, instantiate
from ccglearn.numeric import Key

NOTHING = Lexeme((), "nothing")
"""The lexeme of a word that means nothing."""
_HANDING_ON = Template(empty_word("", FORWARD).category, IDENTITY)

LEXEMES_A_FORM = 6
TEMPLATES_A_LEXEME = 8
ENTRIES_A_FORM = 16
FORM_SMOOTHING = 2.0
"""How many hearings of a form it takes to trust its own templates as much as its lexemes'."""
LEXEME_SMOOTHING = 3.0
"""The same, for a lexeme's templates against its signature's."""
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
        meaning = _instantiate(self.template.meaning, self.lexeme.constants)
        return Entry(self.form, self.template.category, meaning, weight)


def empty_use(form: str) -> Use:
    return Use(form, NOTHING, _HANDING_ON)


_instantiate = lru_cache(maxsize=1 << 16)(instantiate)


@lru_cache(maxsize=1 << 16)
def template_name(template: Template) -> str:
    return f"{template.category} : {template.meaning}"


class FactoredLexicon:
    """Counts are whole numbers, `samples` of them to one hearing, so they add up exactly."""

    def __init__(self, samples: int, seeds: Mapping[Use, float] | None = None) -> None:
        """`seeds` has the weight of each seed entry."""
        self.samples = samples
        self.seeds: dict[str, dict[Use, float]] = {}
        self.heard: defaultdict[str, Counter[Use]] = defaultdict(Counter)
        self._of_lexeme: defaultdict[Lexeme, Counter[Template]] = defaultdict(Counter)
        self._of_signature: defaultdict[str, Counter[Template]] = defaultdict(Counter)
        self._commonest: dict[str, list[Template]] = {}
        for use, weight in (seeds or {}).items():
            self.seeds.setdefault(use.form, {})[use] = weight

    def forms(self) -> list[str]:
        return sorted({*self.seeds, *self.heard})

    def add(self, uses: Mapping[Use, int], sign: int = 1) -> None:
        for use, count in uses.items():
            _change(self.heard[use.form], use, sign * count)
            _change(self._of_lexeme[use.lexeme], use.template, sign * count)
            _change(self._of_signature[use.lexeme.signature], use.template, sign * count)
            self._commonest.pop(use.lexeme.signature, None)

    def count(self, lexeme: Lexeme) -> int:
        return self._of_lexeme[lexeme].total() if lexeme in self._of_lexeme else 0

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
            for template, chance in self._templates(lexeme):
                suggested[Use(form, lexeme, template)] += unspent * share * chance
        return _largest(suggested, limit or ENTRIES_A_FORM)

    def _templates(self, lexeme: Lexeme) -> list[tuple[Template, float]]:
        """P(template | lexeme), for the likeliest."""
        own, shared = self._of_lexeme[lexeme], self._of_signature[lexeme.signature]
        prior = LEXEME_SMOOTHING * self.samples
        scale, total = prior / (shared.total() or 1), own.total() + prior
        signature = lexeme.signature
        if signature not in self._commonest:
            self._commonest[signature] = _commonest(shared)
        chances = {
            template: (own.get(template, 0) + scale * shared[template]) / total
            for template in (*self._commonest[signature], *own)
        }
        return [(template, chances[template]) for template in _commonest(chances)]


def _commonest(amounts: Mapping[Template, float]) -> list[Template]:
    return nsmallest(TEMPLATES_A_LEXEME, amounts, lambda it: (-amounts[it], template_name(it)))


def use_order(use: Use) -> tuple[Lexeme, str]:
    return use.lexeme, template_name(use.template)


def _largest(values: Mapping[Key, float], count: int) -> dict[Key, float]:
    return dict(nsmallest(count, values.items(), lambda item: -item[1]))


def _change(counter: Counter[Key], key: Key, amount: int) -> None:
    counter[key] += amount
    if not counter[key]:
        del counter[key]
