"""The factored lexicon: which templates a form may take, beside those that it was heard with.

    P(template | lexeme) is its counts, smoothed towards the templates that go with its own
    P(entry | form) is its counts, smoothed towards P(lexeme | form) · P(template | lexeme)

So a verb heard only with a recipient after `to` is lent the double object.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from heapq import nlargest
from math import exp
from typing import NamedTuple

from ccglearn.core.numeric import Numbering
from ccglearn.grammar.categories import BACKWARD, FORWARD, Functor
from ccglearn.grammar.lexicon import Entry, empty_word
from ccglearn.logic.terms import IDENTITY
from ccglearn.semantic.templates import Factoring, Lexeme, Template, instantiate, placeholder, plain
from ccglearn.text.tokens import Units

LEXEME_CONCENTRATION, FORM_CONCENTRATION, KIN_CONCENTRATION = 6.0, 4.0, 5.0
KIN = 12
"""How many templates are followed from one, and lent to one lexeme."""
FAR = 5
"""The factor by which one constant is far commoner than another."""
SEED_COUNT = 3.0
"""What a seed entry of weight 0 counts for."""


class Use(NamedTuple):
    """An entry's lexeme, and the number of its template, which has no learned features."""

    lexeme: Lexeme
    template: int


EMPTY, EMPTY_AT_END = Use((), 0), Use((), 1)
"""All that a word does when it means nothing and marks nothing: `X/X`, or `X\\X`."""


def is_modifier(entry: Entry) -> bool:
    """Whether it changes no meaning, and no category but for its features."""
    category = plain(entry.category)
    keeps = isinstance(category, Functor) and category.result == category.argument
    return keeps and entry.meaning == IDENTITY


class FactoredLexicon:
    def __init__(
        self,
        counts: Mapping[Entry, int],
        seeds: Iterable[Entry],
        factoring: Factoring,
        units: Units = Units.WORDS,
    ):
        self._units = units
        self.templates: Numbering[Template] = Numbering(
            Template(empty_word("", it).category, IDENTITY) for it in (FORWARD, BACKWARD)
        )
        self.compounded: defaultdict[str, float] = defaultdict(float)
        """How often each word was part of a longer form."""
        self.constants: defaultdict[str, float] = defaultdict(float)
        """How often each was in a lexeme."""
        self.uses: dict[Entry, Use] = {}
        self.entries: defaultdict[str, dict[Use, list[Entry]]] = defaultdict(dict)
        self.counts: defaultdict[str, defaultdict[Use, float]] = defaultdict(
            lambda: defaultdict(float)
        )
        self._of_lexeme: defaultdict[Lexeme, defaultdict[int, float]] = defaultdict(
            lambda: defaultdict(float)
        )
        listed = {
            it._replace(weight=0.0): SEED_COUNT * exp(max(-30, min(it.weight, 30))) for it in seeds
        }
        self.listed = {it.form for it in listed}
        lexemes: defaultdict[str, Counter[Lexeme]] = defaultdict(Counter)
        totals: Counter[str] = Counter()
        for entry, count in counts.items():
            lexemes[entry.form][factoring.lexeme(entry)] += count
            totals.update(dict.fromkeys(factoring.lexeme(entry), count))
        heard = {it._replace(category=plain(it.category)): it for it in counts}
        listed = {heard.get(it, it): count for it, count in listed.items()}
        for entry in dict.fromkeys([*counts, *listed]):
            lexeme, meaning = factoring.lexeme(entry), factoring.template(entry).meaning
            if (
                len(lexeme) > 1
                and entry.form
                and (own := _usual_part(lexeme, lexemes[entry.form], totals))
            ):
                names = list(lexeme)
                names[names.index(own[0])] = placeholder(0)
                lexeme, meaning = own, instantiate(meaning, names)
            template = Template(plain(entry.category), meaning)
            use = self.uses[entry] = (
                EMPTY
                if entry.form and is_modifier(entry)
                else Use(lexeme, self.templates[template])
            )
            self.entries[entry.form].setdefault(use, []).append(entry)
            self.add(entry, counts.get(entry, 0) + listed.get(entry, 0))
        self._kin = self._find_kin()

    def add(self, entry: Entry, count: float) -> None:
        use = self.uses[entry]
        self.counts[entry.form][use] += count
        if self.is_long(entry.form) and entry.form not in self.listed:
            for word in entry.form.split(" "):
                self.compounded[word] += count
        if entry.form:
            self._of_lexeme[use.lexeme][use.template] += count
            for name in use.lexeme:
                self.constants[name] += count

    def heard(self, form: str) -> dict[Use, float]:
        return {use: count for use, count in self.counts.get(form, {}).items() if count > 0}

    def is_long(self, form: str) -> bool:
        """Whether it is several words. Where the units are letters, a space is only one more."""
        return " " in form and self._units.are_forms

    def count(self, form: str) -> float:
        return sum(self.counts.get(form, {}).values())

    def rarities(self) -> Iterator[tuple[str, Use, float, float]]:
        """Each use of each learned form, with how like a new form's it is, and the form's count."""
        for form, uses in self.counts.items():
            if form and form not in self.listed:
                total = sum(uses.values())
                yield from ((form, use, count / total**2, total) for use, count in uses.items())

    def lexeme_count(self, lexeme: Lexeme) -> float:
        return sum(self._of_lexeme.get(lexeme, {}).values())

    def commonest_template(self, use: Use) -> int:
        own: Mapping[int, float] = self._of_lexeme.get(use.lexeme, {})
        return max((it for it in own if own[it] > 0), key=own.__getitem__, default=use.template)

    def chances(
        self, heard: Mapping[Use, float], most: int, lends: bool = True
    ) -> dict[Use, float]:
        """P(lexeme, template | form) for a form heard in these ways, with `most` lent entries."""
        total = sum(heard.values())
        chances = defaultdict(
            float, {use: n / (total + FORM_CONCENTRATION) for use, n in heard.items()}
        )
        unspent = FORM_CONCENTRATION / (total + FORM_CONCENTRATION) / (total or 1)
        lexemes: defaultdict[Lexeme, dict[int, float]] = defaultdict(dict)
        for use, count in heard.items():
            lexemes[use.lexeme][use.template] = count
        for lexeme, own in lexemes.items() if lends else ():
            share = unspent * sum(own.values())
            for template, chance in self._templates_of(lexeme, own).items():
                chances[Use(lexeme, template)] += share * chance
        lent = largest({use: it for use, it in chances.items() if use not in heard}, most)
        return {use: chances[use] for use in heard} | lent

    def _templates_of(self, lexeme: Lexeme, heard: Mapping[int, float]) -> dict[int, float]:
        """A word with no constant has only its own templates to go by."""
        own = (
            {it: n for it, n in self._of_lexeme.get(lexeme, {}).items() if n > 0} if lexeme else {}
        )
        own = largest(own or heard, KIN)
        total = sum(own.values())
        chances = defaultdict(
            float, {it: n / (total + LEXEME_CONCENTRATION) for it, n in own.items()}
        )
        for template, count in own.items():
            share = LEXEME_CONCENTRATION / (total + LEXEME_CONCENTRATION) * count / total
            for other, chance in self._kin.get((template, bool(lexeme)), {}).items():
                chances[other] += share * chance
        return chances

    def _find_kin(self) -> dict[tuple[int, bool], dict[int, float]]:
        """P(another template | a lexeme has this one). A word with no constant is a lexeme."""
        holders = [(list(own), True) for lexeme, own in self._of_lexeme.items() if lexeme]
        holders += [
            ([it.template for it in uses if not it.lexeme and it != EMPTY], False)
            for form, uses in self.counts.items()
            if form
        ]
        beside: defaultdict[tuple[int, bool], Counter[int]] = defaultdict(Counter)
        for templates, has_lexeme in holders:
            for template in templates if len(templates) > 1 else ():
                beside[template, has_lexeme].update(it for it in templates if it != template)
        return {
            key: {it: n / (others.total() + KIN_CONCENTRATION) for it, n in others.most_common(KIN)}
            for key, others in beside.items()
        }


def _usual_part(lexeme: Lexeme, lexemes: Counter[Lexeme], totals: Counter[str]) -> Lexeme:
    """The one constant that is the word's own, if the others can be left to the template.

    It is one that the word usually has alone, or else a rare one among common ones. So for
    `rivers`, `λy λx. river(x) & loc(x, y)` is a template that any noun may borrow."""
    parts = (it for it, n in lexemes.most_common() if len(it) == 1 and n >= lexemes[lexeme])
    rarest, other, *_ = sorted(lexeme, key=totals.__getitem__)
    is_own = totals[rarest] <= min(totals[other] / FAR, FAR * lexemes.total())
    return next((it for it in parts if it[0] in lexeme), (rarest,) * is_own)


def largest[Key](values: Mapping[Key, float], count: int) -> dict[Key, float]:
    if len(values) <= count:
        return dict(values)
    return {key: values[key] for key in nlargest(count, values, key=values.__getitem__)}
