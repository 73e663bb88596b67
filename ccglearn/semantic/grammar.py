"""The learned grammar: entries with their counts and weights, and the lexicon that it prints as."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import log

from ccglearn.grammar.categories import Atom, Category, Functor, has_gap, name_of, spine, target
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.grammar.rules import TypeChange
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.terms import IDENTITY
from ccglearn.semantic.templates import loose, plain

FELLOWS = 50
"""One entry in so many counts as a required word's rival too, so that a rare one stays rare."""


def written(entry: Entry, notation: Notation) -> str:
    """As a lexicon has it, less its weight."""
    if entry.form or not isinstance(entry.category, Functor):
        return entry.show(notation)
    result = entry._replace(category=entry.category.result).show(notation)
    return f"{entry.category.argument} ⇒{result.removeprefix(' :=')}"


def _rivals(entry: Entry) -> Hashable:
    """The same for entries that share one probability. None stands for all the entries."""
    form, category, meaning, _ = entry
    if meaning != IDENTITY:
        return name_of(category)
    is_required = form and isinstance(category, Functor) and category.result != category.argument
    return target(category) if is_required and target(category) != target(plain(category)) else None


@dataclass(frozen=True)
class LearnedGrammar:
    counts: Counter[Entry]
    """An entry with no form is a type change, from its first argument to the rest."""
    start: list[Category]
    scrambles: bool
    seeds: Lexicon
    """With the notation and the units."""
    shifts: Mapping[Entry, float] = field(default_factory=dict)
    """What training has added to each entry's weight."""
    allomorphs: Sequence[Sequence[str]] = ()
    """The shapes of each morpheme that has several, commonest first."""

    @cached_property
    def shares(self) -> dict[Entry, float]:
        """P(entry | the atom that it gives). An empty word has its share of all the entries.

        But one that a slot must have, by its features, has only its fellows for rivals."""
        totals: Counter[Hashable] = Counter()
        for entry, count in self.counts.items():
            totals.update(dict.fromkeys({_rivals(entry), None}, count))
        for rivals in [it for it in totals if isinstance(it, Atom)]:
            totals[rivals] += totals[None] // FELLOWS
        return {it: count / totals[_rivals(it)] for it, count in self.counts.items()}

    @cached_property
    def given(self) -> list[Entry]:
        """The seed lexicon's entries and type changes."""
        changes = self.seeds.type_changes
        silent = (Entry("", it.as_functor(), it.function or IDENTITY, it.weight) for it in changes)
        return [*self.seeds, *silent]

    @cached_property
    def unheard_seeds(self) -> list[Entry]:
        heard = {it._replace(category=plain(it.category)) for it in self.counts}
        return [it for it in self.given if it._replace(weight=0.0) not in heard]

    @cached_property
    def weights(self) -> dict[Entry, float]:
        """Of every entry. A seed entry that was never heard starts rarer than any other."""
        rarest = log(min(self.shares.values()) / 2)
        weights = {it._replace(weight=0.0): it.weight + rarest for it in self.unheard_seeds}
        weights |= {it: log(share) for it, share in self.shares.items()}
        return {it: round(each + self._shift(it, each), 2) + 0.0 for it, each in weights.items()}

    def _shift(self, entry: Entry, weight: float) -> float:
        """No weight is raised above 0, since generation is quick only if none is."""
        return min(self.shifts.get(entry, 0), max(0, -weight))

    def weighted(self, entry: Entry) -> Entry:
        return entry._replace(weight=self.weights.get(entry, 0.0))

    def lexicon(self) -> Lexicon:
        first = {form: group[0] for group in self.allomorphs for form in group}
        entries = sorted(
            map(self.weighted, self.weights),
            key=lambda it: (first.get(it.form, it.form), it.form, -it.weight),
        )
        rules = self.rules(it for it in entries if not it.form)
        return rules.with_entries(it for it in entries if it.form)

    @cached_property
    def rule_names(self) -> list[str]:
        categories = {entry.category for entry in [*self.counts, *self.given]}
        slots = (it.argument for category in categories for it in spine(category))
        extracts = any(map(has_gap, [*slots, *self.start]))
        return ["extraction"] * extracts + ["scrambling"] * self.scrambles

    def rules(self, silent: Iterable[Entry]) -> Lexicon:
        """A lexicon of no entries, with these type changes."""
        changes = [
            TypeChange.of(category.argument, category.result, meaning, weight)
            for _, category, meaning, weight in silent
            if isinstance(category, Functor)
        ]
        seeds = self.seeds
        return Lexicon((), self.start, seeds.notation, seeds.units, self.rule_names, changes)

    def loose_rules(self, silent: Iterable[Entry]) -> Lexicon:
        """The same, as a parse with repairs has them."""
        rules = self.rules(it._replace(category=loose(it.category)) for it in silent)
        rules.start = tuple(map(plain, rules.start))
        return rules
