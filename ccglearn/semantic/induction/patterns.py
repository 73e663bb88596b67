"""Meanings that differ only in their constants split alike, so each pattern is split once."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from weakref import WeakValueDictionary

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering, ints
from ccglearn.grammar.categories import Category
from ccglearn.semantic.induction.nodes import CONSTANT, Node, Nodes
from ccglearn.semantic.induction.schemas import Catalogue
from ccglearn.semantic.induction.splitting import SCHEMA, Splitter
from ccglearn.semantic.induction.voices import Voices
from ccglearn.semantic.templates import Lexeme


@dataclass(frozen=True)
class Splits:
    """A splitter's table, in which a constant is its place in the pair's list of names."""

    rows: Ints
    row_priors: Floats
    offsets: Ints
    roots: Ints
    lexemes: list[tuple[tuple[int, ...], tuple[str, ...] | int]]
    uses: Ints
    """[lexeme, constant]: how often it has it."""
    silent: Ints

    def lexeme(self, number: int, names: Sequence[str]) -> Lexeme:
        return tuple([names[it] for it in self.lexemes[number][0]])


class Patterns:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._parts: Numbering[Hashable] = Numbering()
        self._splits: WeakValueDictionary[Hashable, Splits] = WeakValueDictionary()
        """Each is kept for as long as some example has it."""

    def split(
        self, nodes: Nodes, meanings: Sequence[Node], category: Category | None, voices: Voices
    ) -> tuple[Splits, list[str]]:
        """With the names that its constants stand for."""
        names: Numbering[str] = Numbering()
        outline = tuple([self._parts[it] for it in _outline(nodes, meanings, voices, names)])
        pattern = outline, category, voices.most_constants, voices.choruses(names.in_order)
        if (splits := self._splits.get(pattern)) is None:
            splitter = Splitter(nodes, self._catalogue, voices)
            roots = [splitter.root(it, category) for it in meanings]
            lexemes = [(tuple([names[it] for it in said]), of) for said, of in splitter.lexemes]
            uses = [[said.count(it) for it in range(len(names))] for said, _ in lexemes]
            splits = self._splits[pattern] = Splits(
                np.array(splitter.rows, np.int32),
                np.array([self._catalogue.priors[it[SCHEMA]] for it in splitter.rows]),
                ints(splitter.offsets),
                ints(roots),
                lexemes,
                np.array(uses, np.int8),
                ints(list(splitter.silent)),
            )
        return splits, names.in_order


def _outline(
    nodes: Nodes, meanings: Sequence[Node], voices: Voices, names: Numbering[str]
) -> Iterator[Hashable]:
    """All that the splitter can tell of each node. It adds the constants to `names`."""
    for meaning in meanings:
        for node in meaning.walk():
            name = node.name
            if node.kind != CONSTANT or nodes.signature.is_logical(name):
                label: str | int = name
            else:
                label = names[name]
            marks = name in voices.tags, name in voices.movable, name in nodes.signature.unordered
            yield node.kind, label, len(node.children), marks, nodes.typing(node)
