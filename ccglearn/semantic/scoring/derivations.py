"""From an item of the beam to a derivation in the grammar's own categories, with its repairs."""

from dataclasses import replace
from functools import lru_cache

from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import FORWARD, GAP, Category, Functor, S
from ccglearn.grammar.displacement import Scrambling, Trace
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import BinaryRule, Rule, TypeChange
from ccglearn.grammar.unification import matches
from ccglearn.logic.terms import without_repeats
from ccglearn.semantic.scoring.leaves import Candidate, Repair
from ccglearn.semantic.scoring.meanings import Meanings
from ccglearn.semantic.scoring.scorer import Scorer
from ccglearn.semantic.scoring.search import Beam
from ccglearn.semantic.templates import loose

_MERGING = TypeChange("merging of repeats", "=", FORWARD, S, S)


class Builder:
    """The chart overlooks features. Here they are put back."""

    def __init__(self, scorer: Scorer, meanings: Meanings, beam: Beam, item: int) -> None:
        self._scorer, self._meanings, self._beam = scorer, meanings, beam
        self.repairs: dict[str, Repair] = {}
        """By their notes."""
        self.derivation = self._build(item)
        if not any(matches(it, self.derivation.category) for it in scorer.grammar.start):
            self._ignore(self.derivation)

    def merge_repeats(self) -> None:
        whole = self.derivation
        if whole.meaning and (merged := without_repeats(whole.meaning)) != whole.meaning:
            self.repairs["a conjunct that was said twice was kept once"] = Repair.MERGE
            self.derivation = Derivation(whole.category, merged, None, _MERGING, (whole,))

    def _build(self, item: int) -> Derivation:
        rule, candidate, items = self._beam.parts(item)
        if rule is None:
            assert candidate
            if candidate.repair:
                self.repairs[candidate.note] = candidate.repair
            return self._leaf(candidate)
        children = [self._build(it) for it in items]
        if isinstance(rule, BinaryRule):
            return self._combine(rule, *children)
        (child,), category = children, children[0].category
        if isinstance(rule, Trace) and isinstance(category, Functor):
            if category.mode:
                self._ignore(child)
            return self._step(rule, rule, category._replace(mode=GAP), child)
        if isinstance(rule, Scrambling) and not self._scorer.grammar.scrambles:
            self.repairs[f"the arguments of {self._words(child)} were reordered"] = Repair.REORDER
        assert isinstance(rule, Scrambling | TypeChange)
        exact = rule
        if isinstance(rule, TypeChange) and candidate and candidate.entry:
            exact = _as_printed(rule, self._scorer.grammar.weighted(candidate.entry))
        if found := exact.categories(category, ()):
            return self._step(rule, exact, found[0], child)
        self._ignore(child)
        return self._step(rule, _ignoring(rule), rule.categories(loose(category), ())[0], child)

    def _step(self, rule: Rule, shown: Rule, result: Category, *children: Derivation) -> Derivation:
        """Its meaning has nearly always been worked out already, to tell the readings apart."""
        parts = [it.meaning for it in children if it.meaning is not None]
        meaning = self._meanings.of_step(rule, *parts)
        return Derivation(result, meaning, None, shown, children)

    def _leaf(self, candidate: Candidate) -> Derivation:
        entry = self._meanings.entry(candidate)
        return Derivation.of_entry(self._scorer.grammar.weighted(entry))

    def _combine(self, rule: BinaryRule, *children: Derivation) -> Derivation:
        left, right = (it.category for it in children)
        if category := _result(rule, left, right):
            return self._step(rule, rule, category, *children)
        self._ignore(rule.primary_first(*children)[1])
        category = _result(rule, loose(left), loose(right))
        assert category
        return self._step(rule, _ignoring(rule), category, *children)

    def _ignore(self, phrase: Derivation) -> None:
        self.repairs[f"a feature of {self._words(phrase)} was ignored"] = Repair.IGNORE

    def _words(self, phrase: Derivation) -> str:
        return f"[{self._scorer.vocabulary.join([it.form for it in phrase.entries()])}]"


@lru_cache(maxsize=1 << 14)
def _result(rule: BinaryRule, left: Category, right: Category) -> Category | None:
    return rule.category(left, right)


@lru_cache(maxsize=1 << 10)
def _ignoring(rule: Rule) -> Rule:
    return replace(rule, name=f"{rule.name}, ignoring features", symbol=f"{rule.symbol}~")


@lru_cache(maxsize=1 << 10)
def _as_printed(rule: TypeChange, own: Entry) -> TypeChange:
    assert isinstance(own.category, Functor)
    return replace(
        rule, source=own.category.argument, target=own.category.result, weight=own.weight
    )
