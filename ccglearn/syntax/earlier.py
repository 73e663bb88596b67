"""A syntax model of formats 1 to 3, which has a lexicon but no probabilities."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from ccglearn.grammar.categories import parse_category
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.notations.notation import Notation
from ccglearn.parsing.parser import Parser
from ccglearn.parsing.parses import Parses
from ccglearn.text.tokens import Vocabulary

type Weights = Mapping[str, float]


class ClassModel(Parser):
    notation = Notation()

    def __init__(
        self,
        classes: Sequence[tuple[Weights, Weights]],
        seeds: Lexicon,
        heard: Counter[str],
        settings: Mapping[str, Any],
    ) -> None:
        """Each class has log P(word | class), and the weight of each of its categories."""
        self.classes, self.seeds, self.heard, self.settings = classes, seeds, heard, settings
        self.vocabulary = Vocabulary(
            [*(it for words, _ in classes for it in words), *seeds.by_form]
        )

    @cached_property
    def lexicon(self) -> Lexicon:
        learned = [
            Entry(word, parse_category(category), None, round(chance + weight, 2))
            for words, categories in self.classes
            for word, chance in words.items()
            for category, weight in categories.items()
        ]
        return self.seeds.with_entries([*self.seeds, *learned])

    def parse_tokens(self, tokens: Sequence[str]) -> Parses:
        return self.strict.parse_tokens(tokens)

    def __repr__(self) -> str:
        return f"<ClassModel of {len(self.classes)} word classes>"
