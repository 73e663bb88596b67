"""The parser of a learned grammar: its candidates, its rules and its weights."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Ints, PairTable, code, ints
from ccglearn.grammar.categories import FORWARD
from ccglearn.grammar.displacement import SCRAMBLING
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import Term
from ccglearn.semantic.candidates.lending import EMPTY, FactoredLexicon, is_modifier
from ccglearn.semantic.grammar import LearnedGrammar
from ccglearn.semantic.scoring import features as f
from ccglearn.semantic.scoring.leaves import Block, Candidate, Leaves, Weighted
from ccglearn.semantic.scoring.roles import Things
from ccglearn.semantic.scoring.search import Chart, Placed, Search
from ccglearn.semantic.settings import Settings
from ccglearn.semantic.templates import Factoring
from ccglearn.text.tokens import Vocabulary

TYPE_CHANGES = 20
"""Each is tried on every phrase, so a parse with repairs uses only the commonest."""
UNHEARD_SCRAMBLING = -4.0
KEPT_FORMS = 64
"""How many unknown forms' candidates are remembered."""


class Parameters(NamedTuple):
    weights: PairTable
    preferences: PairTable
    """How often training had each two roles on one thing, and each two classes side by side."""
    calibration: tuple[float, ...]
    merges: bool = False
    """Whether the corpus writes only once a conjunct that is said twice."""

    @classmethod
    def of_features_alone(cls) -> Parameters:
        """No weights but one, which rules out a clash of syntactic features."""
        return cls(PairTable.of(ints([f.CLASH]), ints([0]), np.array([-20.0])), PairTable(), ())


class Scorer:
    def __init__(
        self,
        grammar: LearnedGrammar,
        signature: Signature,
        settings: Settings,
        parameters: Parameters,
    ) -> None:
        self.grammar, self.signature, self.settings = grammar, signature, settings
        self.merges = parameters.merges
        self.weights, self.preferences = parameters.weights, parameters.preferences
        self.factored = FactoredLexicon(
            grammar.counts, grammar.given, Factoring(signature), settings.units
        )
        self.leaves = Leaves(self.factored, signature, settings)
        self.vocabulary = Vocabulary(filter(None, self.factored.counts), settings.units)
        learned = (it for it, _ in grammar.counts.most_common())
        given = (it._replace(weight=0.0) for it in grammar.unheard_seeds)
        self._silent = [it for it in (*given, *learned) if not it.form]
        self._known = lru_cache(maxsize=None)(self.leaves.block)
        self._own = lru_cache(maxsize=None)(self.leaves.strict_block)
        self._unknown = lru_cache(maxsize=KEPT_FORMS)(self.leaves.block)

    @cached_property
    def _repairing(self) -> tuple[Chart, Block]:
        silent = [it for it in self._silent if not is_modifier(it)][:TYPE_CHANGES]
        silent = silent[: TYPE_CHANGES // 3] + [
            it for it in silent[TYPE_CHANGES // 3 :] if self.grammar.counts[it] > 2
        ]
        lacking = () if self.grammar.scrambles else SCRAMBLING
        extra = [replace(it, weight=UNHEARD_SCRAMBLING) for it in lacking]
        chart = Chart(self.grammar.loose_rules(silent), self.leaves, False, extra)
        return chart, self._block_of_silent(silent)

    @cached_property
    def _strict(self) -> tuple[Chart, Block]:
        chart = Chart(self.grammar.rules(self._silent), self.leaves, True)
        return chart, self._block_of_silent(self._silent)

    def _block_of_silent(self, silent: list[Entry]) -> Block:
        shares, uses = self.grammar.shares, self.factored.uses
        rarest = min(shares.values())
        found = [
            Weighted(Candidate("", uses[it], it), shares.get(it, rarest), "silent") for it in silent
        ]
        return self.leaves.block_of(found)

    def tables(self) -> f.Tables:
        weights, preferences = ((it.keys, it.values) for it in (self.weights, self.preferences))
        return f.Tables(self.leaves.templates, self.leaves.features, *weights, *preferences)

    def block(self, form: str, is_token: bool, may_end: bool) -> Block:
        is_known = form in self.factored.counts
        return (self._known if is_known else self._unknown)(form, is_token, may_end)

    def place(
        self, tokens: Sequence[str], block: Callable[[str, bool, bool], Block] | None = None
    ) -> Placed:
        """Candidates for each known form, each word, and each stretch that may be a new stem."""
        block, length = block or self.block, len(tokens)
        matches = list(self.vocabulary.matches(tokens))
        spans = {(start, end): False for start, end, _ in matches}
        if self.settings.units.are_forms:
            names = (it for it in matches if it[2] in self.factored.listed)
            named = {at for start, end, _ in names for at in range(start, end)}
            alone = (at for at in range(length) if at not in named or (at, at + 1) in spans)
            spans |= {(at, at + 1): True for at in alone}
            stretches = self.leaves.guesser.speller.stretches(tokens)
            spans |= {it: True for it in stretches if named.isdisjoint(range(*it))}
        else:
            spans |= dict.fromkeys(self._stems(tokens, sorted(spans)), True)
        last = length
        while last > 1 and EMPTY in self.factored.heard(tokens[last - 1]):
            last -= 1
        return [
            (start, end, block(self.vocabulary.join(tokens[start:end]), is_token, end >= last))
            for (start, end), is_token in sorted(spans.items())
        ]

    def _stems(self, tokens: Sequence[str], known: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """The stretches that known affixes could make the whole word of."""
        starts, ends = {0}, {len(tokens)}
        slashes = {
            span: self._slashes(self.vocabulary.join(tokens[slice(*span)])) for span in known
        }
        for start, end in known:
            if start in starts and "/" in slashes[start, end]:
                starts.add(end)
        for start, end in reversed(known):
            if end in ends and "\\" in slashes[start, end]:
                ends.add(start)
        return [(start, end) for start in starts for end in ends if start < end]

    def _slashes(self, form: str) -> set[str]:
        heard, templates = self.factored.counts[form], self.factored.templates.in_order
        total = sum(heard.values())
        slashes = (
            (getattr(templates[use.template].category, "slash", ""), count)
            for use, count in heard.items()
        )
        return {slash for slash, count in slashes if slash != FORWARD or 2 * count > total}

    def words(self, tokens: Sequence[str]) -> Ints:
        return ints([code("^"), *map(self.leaves.word, tokens), code("$")])

    def place_own(self, tokens: Sequence[str]) -> Placed:
        """Only the entries of the grammar."""
        return [
            (start, end, self._own(form)) for start, end, form in self.vocabulary.matches(tokens)
        ]

    def search_for(self, tokens: Sequence[str], repairs: bool) -> Search:
        placed = self.place(tokens) if repairs else self.place_own(tokens)
        return self.search(self.words(tokens), placed, is_strict=not repairs)

    def neighbours(self, leaves: Ints) -> Ints:
        """Where the classes of a row of leaves are counted, two by two."""
        classes = np.concatenate([[f.ANY + 1], leaves[:, f.CLASS] ^ 1, [f.ANY + 1]])
        return np.stack([classes[:-1], classes[1:]])

    def search(self, words: Ints, placed: Placed, is_strict: bool = False) -> Search:
        chart, silent = self._strict if is_strict else self._repairing
        return Search(chart, self.tables(), words, [*placed, (0, 0, silent)])

    def dependencies(self, meaning: Term) -> Ints:
        """Where a meaning is counted among the selectional preferences."""
        pairs = []
        for roles in Things(meaning, self.signature).roles.values():
            for lower, higher in combinations(sorted(self.leaves.role(*it) for it in roles), 2):
                pairs += [(lower, higher), (f.ANY, lower), (f.ANY, higher), (f.ANY, f.ANY)]
        return ints(pairs).reshape(-1, 2).T.copy()
