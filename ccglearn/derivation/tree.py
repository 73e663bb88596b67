"""The derivation tree."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ccglearn.grammar.categories import Category
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import Rule
from ccglearn.logic.terms import Term, within_depth


class Derivation(NamedTuple):
    """A lexical entry, or a rule applied to smaller derivations."""

    category: Category
    meaning: Term | None
    entry: Entry | None = None
    rule: Rule | None = None
    children: tuple[Derivation, ...] = ()

    @classmethod
    def of_entry(cls, entry: Entry) -> Derivation:
        return cls(entry.category, entry.meaning, entry)

    @classmethod
    def by_rule(cls, rule: Rule, category: Category, *children: Derivation) -> Derivation:
        """A step whose meaning follows from its children's. It has none if one of them has none."""
        meanings = [child.meaning for child in children if child.meaning is not None]
        if len(meanings) < len(children):
            return cls(category, None, None, rule, children)
        return cls(category, within_depth(rule.meaning(category, *meanings)), None, rule, children)

    def steps(self) -> Iterator[Derivation]:
        """Every node, children before their parent and left before right."""
        for child in self.children:
            yield from child.steps()
        yield self

    def entries(self) -> list[Entry]:
        return [step.entry for step in self.steps() if step.entry]
