"""The lexicon: weighted entries ⟨form, category, meaning⟩."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ccglearn.grammar.categories import (
    FORWARD,
    Category,
    CategoryVariable,
    Functor,
    S,
    has_gap,
    spine,
)
from ccglearn.grammar.rule_sets import DISPLACEMENTS, rule_set_names, rules_named
from ccglearn.grammar.rules import Rule, TypeChange
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.terms import IDENTITY, Term, free_variables, unbind
from ccglearn.text.tokens import Units


class Entry(NamedTuple):
    form: str
    """One word, or several with a space between them."""
    category: Category
    meaning: Term | None = None
    weight: float = 0.0
    """Added to the score of each derivation that uses the entry."""

    def show(self, notation: Notation) -> str:
        meaning = "" if self.meaning is None else f" : {notation.show(self.meaning)}"
        return f"{self.form} := {self.category}{meaning}"

    def __repr__(self) -> str:
        return self.show(Notation())


def empty_word(form: str, slash: str, weight: float = 0.0) -> Entry:
    """A word that means nothing: it hands on whatever stands to one side of it."""
    anything = CategoryVariable("X")
    return Entry(form, Functor(anything, slash, anything), IDENTITY, weight)


@lru_cache(maxsize=1 << 12)
def drops_an_argument(meaning: Term | None) -> bool:
    lambdas, body = unbind(meaning) if meaning else (0, None)
    return body is not None and len(free_variables(body)) < lambdas


def discarded_slots(entry: Entry) -> Iterator[Category]:
    """Those whose fillers its meaning ignores."""
    if entry.meaning is None or not drops_an_argument(entry.meaning):
        return
    lambdas, body = unbind(entry.meaning)
    used = free_variables(body)
    for distance, functor in zip(reversed(range(lambdas)), spine(entry.category), strict=False):
        if distance not in used:
            yield functor.argument


class Lexicon:
    """Entries by form, with the categories that count as a sentence and the rules to use.

    Entries or type changes that differ only in weight are one, with the highest of those weights.
    """

    def __init__(
        self,
        entries: Iterable[Entry] = (),
        start: Sequence[Category] = (S,),
        notation: Notation | None = None,
        units: Units = Units.WORDS,
        rules: str | Iterable[str] = (),
        type_changes: Iterable[TypeChange] = (),
    ) -> None:
        changes: dict[TypeChange, TypeChange] = {}
        for change in type_changes:
            key = replace(change, weight=0.0)
            changes[key] = max(changes.get(key, change), change, key=lambda it: it.weight)
        self.type_changes = tuple(changes.values())
        self.start = tuple(start)
        self.notation = notation or Notation()
        self.units = units
        self.rules = rule_set_names(rules)
        heaviest: dict[tuple[str, Category, Term | None], Entry] = {}
        for entry in entries:
            if entry.weight >= heaviest.get(entry[:3], entry).weight:
                heaviest[entry[:3]] = entry
        self.by_form: dict[str, list[Entry]] = {}
        for entry in heaviest.values():
            self.by_form.setdefault(entry.form, []).append(entry)

    def with_entries(self, entries: Iterable[Entry]) -> Lexicon:
        """A lexicon of other entries, with the same declarations."""
        return Lexicon(
            entries, self.start, self.notation, self.units, self.rules, self.type_changes
        )

    def with_rules(self, rules: str | Iterable[str]) -> Lexicon:
        """The same under other rule sets. It keeps those that its categories are written for."""
        names = rule_set_names([*rule_set_names(rules), *DISPLACEMENTS.intersection(self.rules)])
        if names == self.rules:
            return self
        return Lexicon(self, self.start, self.notation, self.units, names, self.type_changes)

    def all_rules(self) -> list[Rule]:
        """Those of its rule sets, and its own type changes."""
        rules = [*rules_named(self.rules), *self.type_changes]
        if "extraction" in self.rules:
            plain = (it for it in self.type_changes if not has_gap(it.source))
            rules += [replace(it, passes_gap=True) for it in plain]
        return rules

    def all_categories(self) -> list[Category]:
        """Those of its entries, with each type change and start category as a functor."""
        changes = (it.as_functor() for it in self.type_changes)
        roots = (Functor(S, FORWARD, it) for it in self.start if has_gap(it))
        return list(dict.fromkeys([*(entry.category for entry in self), *changes, *roots]))

    def __getitem__(self, form: str) -> Sequence[Entry]:
        return self.by_form.get(form, ())

    def __iter__(self) -> Iterator[Entry]:
        for entries in self.by_form.values():
            yield from entries

    def __len__(self) -> int:
        return sum(map(len, self.by_form.values()))

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self)} entries>"
