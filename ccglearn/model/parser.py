"""What every parser does, and the parser that a plain lexicon gives."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from ccglearn.chart import cky
from ccglearn.chart.forest import Leaf
from ccglearn.chart.scores import Scores
from ccglearn.chart.table import CombinationTable
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.grammar.rules import APPLICATION
from ccglearn.grammar.tokens import Vocabulary, is_ignorable
from ccglearn.logic.notation import Notation
from ccglearn.model.parses import Parses, Search


class Parser(ABC):
    vocabulary: Vocabulary
    notation: Notation

    @property
    @abstractmethod
    def lexicon(self) -> Lexicon: ...

    @abstractmethod
    def parse_tokens(self, tokens: Sequence[str]) -> Parses: ...

    def parse(self, sentence: str) -> Parses:
        return self.parse_tokens(self.tokens(sentence))

    def tokens(self, sentence: str) -> list[str]:
        """An unknown token falls back to its folded case or, if it is punctuation, to nothing."""
        vocabulary = self.vocabulary
        tokens = map(vocabulary.recognise, vocabulary.cut(sentence))
        known = [token for token in tokens if vocabulary.knows(token) or not is_ignorable(token)]
        cky.check_length(len(known))
        return known


class Grammar(Parser):
    """A lexicon as a parser. A derivation scores the sum of its entries' weights."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.vocabulary = Vocabulary(lexicon.by_form, lexicon.units)
        self.notation = lexicon.notation
        self.table = CombinationTable(APPLICATION, lexicon.start)

    @property
    def lexicon(self) -> Lexicon:
        return self._lexicon

    def parse_tokens(self, tokens: Sequence[str]) -> Parses:
        leaves = [
            Leaf(start, end, entry)
            for start, end, form in self.vocabulary.matches(tokens)
            for entry in self._lexicon[form]
        ]
        forest = cky.parse(self.table, leaves, len(tokens))
        weights = np.array([leaf.entry.weight for leaf in leaves], np.float64)
        scores = Scores.of_leaves(weights, len(forest.root_categories()))
        return Parses(tokens, forest, scores, Search(), self.vocabulary, self.notation)

    def __repr__(self) -> str:
        return f"<Grammar of {len(self._lexicon)} entries>"
