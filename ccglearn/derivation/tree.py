"""The derivation tree."""

from typing import NamedTuple

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import Category
from ccglearn.grammar.lexicon import Entry, drops_an_argument
from ccglearn.grammar.rules import Rule, TypeChange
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
        try:
            return cls(category, rule.meaning(category, *meanings), None, rule, children)
        except InputError:
            for meaning in meanings:  # a part that is too deep is the real cause
                within_depth(meaning)
            raise

    def check_depth(self) -> None:
        """Refuse a meaning that is too deep. The whole holds every part that was not dropped."""
        steps = self.steps()
        for step in steps if any(map(Derivation._drops_an_argument, steps)) else [self]:
            if step.meaning is not None:
                within_depth(step.meaning)

    def _drops_an_argument(self) -> bool:
        if isinstance(self.rule, TypeChange):
            return drops_an_argument(self.rule.function)
        return self.rule is None and drops_an_argument(self.meaning)

    def steps(self) -> list[Derivation]:
        """Every node, children before their parent and left before right."""
        found, waiting = [], [self]
        while waiting:
            found.append(step := waiting.pop())
            waiting += step.children
        return found[::-1]

    def entries(self) -> list[Entry]:
        return [step.entry for step in self.steps() if step.entry]

    def weight(self) -> float:
        """The sum over its entries and its rules."""
        return sum((it.weight for step in self.steps() if (it := step.entry or step.rule)), 0.0)
