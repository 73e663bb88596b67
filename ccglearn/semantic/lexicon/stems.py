"""Entries for stems that training never met, from how the known ones spell their constants."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from os.path import commonprefix
from typing import NamedTuple

from ccglearn.semantic.lexicon.factored import FactoredLexicon, Use, use_order
from ccglearn.semantic.lexicon.guessing import Guess, endings
from ccglearn.semantic.lexicon.templates import Lexeme, Template

CONTEXT = 4
"""The last letters of a stem, which choose among the rules."""
NEW_LEMMAS = 3
TEMPLATES = 3


class _Rule(NamedTuple):
    """`kitab` drops `b` and adds `p`; `gel` adds `mek`."""

    dropped: str
    added: str
    signature: str


class StemGuesser:
    def __init__(self, lexicon: FactoredLexicon) -> None:
        self._lexicon = lexicon
        self._by_ending: defaultdict[str, Counter[_Rule]] = defaultdict(Counter)
        self._by_dropped: defaultdict[str, dict[_Rule, Template]] = defaultdict(dict)
        for form, uses in sorted(lexicon.heard.items()):
            rules = {}
            for use in sorted(sorted(uses, key=use_order), key=lambda use: uses[use]):
                names = use.lexeme.constants
                shared = len(commonprefix([form, *names])) if len(names) == 1 else 0
                if shared >= max(2, len(form) - 2):
                    rule = _Rule(form[shared:], names[0][shared:], use.lexeme.signature)
                    rules[rule] = use.template
            for rule, template in rules.items():
                self._by_dropped[rule.dropped].setdefault(rule, template)
                for ending in endings(form, CONTEXT):
                    self._by_ending[ending][rule] += 1

    def guesses(self, form: str) -> Iterator[Guess]:
        known, new = [], []
        for kept in range(max(2, len(form) - 2), len(form) + 1):
            for rule, template in self._by_dropped.get(form[kept:], {}).items():
                lexeme = Lexeme((form[:kept] + rule.added,), rule.signature)
                if self._lexicon.count(lexeme):
                    known.append((self._chance(rule, form), Use(form, lexeme, template)))
                elif self._by_ending[""][rule] > 2:
                    new.append((self._chance(rule, form), Use(form, lexeme, template)))
        for chance, use in known:
            yield from self._offers(use, chance, "known stem", "read as a form of a known stem")
        for chance, use in sorted(new, key=lambda each: -each[0])[:NEW_LEMMAS]:
            source = f"new stem {min(len(form), 9)}"
            yield from self._offers(use, chance * 0.3 ** len(form), source, "taken for a new stem")

    def _offers(self, use: Use, chance: float, source: str, reason: str) -> Iterator[Guess]:
        for suggested, share in self._lexicon.suggest({use: 0.1}, TEMPLATES).items():
            yield Guess(suggested, chance * share, source, reason)

    def _chance(self, rule: _Rule, form: str) -> float:
        """P(rule | the stem's ending), each ending smoothed towards the next shorter."""
        chance = 0.0
        for ending in endings(form, CONTEXT):
            if counts := self._by_ending.get(ending):
                chance = (counts[rule] + 2 * chance) / (counts.total() + 2)
        return chance
