"""A model learned from raw sentences: a lexicon, and the probabilities behind it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import log, log2
from typing import Any

import numpy as np

from ccglearn.core.numeric import Floats, Ints, ints
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.logic.notations.notation import Notation
from ccglearn.parsing.judging import Verdict
from ccglearn.parsing.parser import Parser
from ccglearn.parsing.parses import Parse, Parses, RepairedParses
from ccglearn.syntax.chart import Tables, expect, new_chart
from ccglearn.syntax.corpus import ending_of
from ccglearn.syntax.derivations import Decoder
from ccglearn.syntax.estimation import normalised
from ccglearn.syntax.grammar import LearnedGrammar
from ccglearn.syntax.settings import Settings
from ccglearn.text.tokens import Vocabulary

IMPOSSIBLE = 1e-300
"""The least scaled probability that a sentence is given, so that its logarithm is finite."""


@dataclass(frozen=True, repr=False)
class _Verdict(Verdict):
    is_accepted: bool
    find_score: partial[float]

    def __bool__(self) -> bool:
        return self.is_accepted

    @property
    def score(self) -> float:
        return self.find_score() * log(2)


class SyntaxModel(Parser):
    notation = Notation()

    def __init__(
        self, grammar: LearnedGrammar, others: Lexicon, heard: Counter[str], settings: Settings
    ) -> None:
        """`others` are the seed entries that are not of the kind that is learned."""
        self.grammar, self.others, self.heard, self.settings = grammar, others, heard, settings
        self.vocabulary = Vocabulary([*grammar.words, *others.by_form])
        self._numbers = {word: number for number, word in enumerate(grammar.words)}
        self._endings = {it: len(grammar.words) + n for n, it in enumerate(grammar.endings)}
        (roots, entries, valences, fillers), (results, choices) = grammar.tables, grammar.structure
        atoms = results[choices]
        entries = entries / (np.bincount(atoms.ravel(), entries.ravel())[atoms] + IMPOSSIBLE)
        self._scales = entries.sum(1) / len(roots) ** 0.5
        scaled = entries / self._scales[:, None]
        self._all = Tables(normalised(roots), scaled, normalised(valences), normalised(fillers))
        self._listed = Tables(*map(np.multiply, self._all, grammar.listed, strict=True))

    @cached_property
    def lexicon(self) -> Lexicon:
        start = [self.grammar.start(), *(self.others.start if len(self.others) else ())]
        entries = [*self.grammar.entries(), *self.others]
        return Lexicon(
            entries,
            list(dict.fromkeys(start)),
            self.notation,
            self.others.units,
            self.others.rules,
            self.others.type_changes,
        )

    def log_probability(self, tokens: Sequence[str]) -> float:
        """In base 2. All the unknown words with one ending count as one word."""
        (scaled,) = self._chances([tokens], self._all)
        return log2(max(scaled, IMPOSSIBLE)) + float(
            np.log2(self._scales[self._words(tokens)]).sum()
        )

    def derives(self, sentences: Sequence[Sequence[str]]) -> list[bool]:
        """Whether the lexicon derives each. Its own chart would say the same, but slowly."""
        is_plain = not (len(self.others) or self.others.type_changes or self.others.rules[1:])
        return [
            bool(chance or (not is_plain and self.strict.parse_tokens(tokens).forest))
            for tokens, chance in zip(
                sentences, self._chances(sentences, self._listed), strict=True
            )
        ]

    def judge(self, sentence: str) -> Verdict:
        tokens = self.tokens(sentence)
        (is_accepted,) = self.derives([tokens])
        parses = self._parses(tokens, lambda: self._strict_readings(tokens))
        return _Verdict(parses, is_accepted, partial(self.log_probability, tokens))

    def parse_tokens(self, tokens: Sequence[str]) -> Parses:
        return self._parses(tokens, lambda: self._readings(tokens))

    def _parses(self, tokens: Sequence[str], readings: Callable[[], Iterator[Parse]]) -> Parses:
        return RepairedParses(
            tokens, self.vocabulary, lambda: self.strict.parse_tokens(tokens), readings
        )

    def _strict_readings(self, tokens: Sequence[str]) -> Iterator[Parse]:
        if self._chances([tokens], self._listed)[0]:
            yield self._best(tokens, self._listed)
        elif self.derives([tokens])[0]:
            yield from self.strict.parse_tokens(tokens)

    def _readings(self, tokens: Sequence[str]) -> Iterator[Parse]:
        if self._chances([tokens], self._all)[0] > IMPOSSIBLE:
            yield self._best(tokens, self._all)

    def _best(self, tokens: Sequence[str], tables: Tables) -> Parse:
        decoder = Decoder(self.grammar, tables, tokens, self._words(tokens))
        derivation = decoder.derivation()
        unknown = [it for it in dict.fromkeys(tokens) if it not in self._numbers]
        notes = [f"'{it}' is unknown, and its category was guessed" for it in unknown]
        if not (notes or decoder.is_listed):
            notes = ["this tree uses a category that is too rare to be in the lexicon"]
        return Parse(derivation, derivation.weight(), self.notation, tuple(notes))

    def _words(self, tokens: Sequence[str]) -> Ints:
        known, endings = self._numbers, self._endings
        return ints(
            [known[it] if it in known else endings[ending_of(it, endings)] for it in tokens]
        )

    def _chances(self, sentences: Sequence[Sequence[str]], tables: Tables) -> Floats:
        lengths = ints(list(map(len, sentences)))
        text = self._words([token for tokens in sentences for token in tokens])
        bounds = np.stack([lengths.cumsum() - lengths, lengths.cumsum()], 1)
        chart, weights = new_chart(tables, int(lengths.max(initial=1))), np.zeros(len(lengths))
        return expect(text, bounds, weights, self.grammar.structure, tables, chart, chart, tables)

    def __reduce__(self) -> tuple[Any, ...]:
        return SyntaxModel, (self.grammar, self.others, self.heard, self.settings)

    def __repr__(self) -> str:
        return f"<SyntaxModel of {len(self.grammar.names)} atoms>"
