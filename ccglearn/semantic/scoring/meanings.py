"""The meanings of a beam's items. Rival derivations share most steps, so each is reduced once."""

from ccglearn.grammar.categories import S
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import Rule
from ccglearn.logic.terms import Term
from ccglearn.semantic.candidates.lending import Use
from ccglearn.semantic.scoring import features as f
from ccglearn.semantic.scoring.leaves import Candidate, Leaves
from ccglearn.semantic.scoring.search import Beam

KEPT_STEPS = 1 << 14


class Meanings:
    """It serves one sentence or, in training, all of them."""

    def __init__(self, leaves: Leaves) -> None:
        self._leaves = leaves
        self._new_entries: dict[tuple[str, Use], Entry] = {}
        self._steps: dict[tuple[int, int, int], tuple[Term, object]] = {}
        """Each holds on to its rule and its parts, so that no other object takes their ids."""

    def entry(self, candidate: Candidate) -> Entry:
        """The same object each time, even if it is lent or guessed."""
        if candidate.entry:
            return candidate.entry
        if (key := (candidate.form, candidate.use)) not in self._new_entries:
            self._new_entries[key] = self._leaves.entry(candidate)
        return self._new_entries[key]

    def of_step(self, rule: Rule, *parts: Term) -> Term:
        """Parts are known by identity: a hash walks them, and equal terms may print differently."""
        key = id(rule), id(parts[0]), id(parts[-1])
        if (step := self._steps.get(key)) is None:
            if len(self._steps) >= KEPT_STEPS:
                self._steps.clear()
                self._new_entries.clear()
            # No rule of a learned grammar needs to know the category of its result.
            step = self._steps[key] = rule.meaning(S, *parts), (rule, parts)
        return step[0]

    def of_item(self, beam: Beam, item: int, known: dict[int, Term]) -> Term:
        """`known` has this sentence's meanings so far, by key, and gains these."""
        if (key := beam.items.item(item, f.KEY)) not in known:
            rule, candidate, children = beam.parts(item)
            if rule:
                known[key] = self.of_step(rule, *[self.of_item(beam, it, known) for it in children])
            elif candidate and (meaning := self.entry(candidate).meaning) is not None:
                known[key] = meaning
        return known[key]
