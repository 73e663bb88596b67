"""A model learned from raw sentences: word classes, each with its categories."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ccglearn.grammar.categories import parse_category
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.notations.notation import Notation
from ccglearn.parsing.parser import Parser
from ccglearn.parsing.parses import Parses
from ccglearn.syntax.settings import Settings
from ccglearn.text.tokens import Vocabulary


class WordClass(NamedTuple):
    words: dict[str, float]
    """log P(word | class)"""
    categories: dict[str, float]
    """The log probability of the rules that each stands for."""


class SyntaxModel(Parser):
    notation = Notation()
    settings = Settings()

    def __init__(self, classes: Sequence[WordClass], seeds: Lexicon, heard: Counter[str]) -> None:
        self.classes = classes
        self.seeds = seeds
        self.heard = heard
        self.vocabulary = Vocabulary(
            [*(word for it in classes for word in it.words), *seeds.by_form]
        )

    @cached_property
    def lexicon(self) -> Lexicon:
        """A derivation's score is its log probability."""
        entries = list(self.seeds)
        for words, categories in self.classes:
            parsed = [(parse_category(text), weight) for text, weight in categories.items()]
            for word, chance in words.items():
                entries += [
                    Entry(word, it, None, round(chance + weight, 2)) for it, weight in parsed
                ]
        return self.seeds.with_entries(entries)

    def parse_tokens(self, tokens: Sequence[str]) -> Parses:
        return self.strict.parse_tokens(tokens)

    def __repr__(self) -> str:
        return f"<SyntaxModel of {len(self.classes)} word classes>"
