"""Pairs in YAML: a list of `sentence`, `meaning` or `meanings`, and perhaps `category`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import parse_category
from ccglearn.io.pairs.columns import Columns
from ccglearn.io.yaml_source import QUOTE_IT, YamlSource
from ccglearn.logic.notations.reading import MeaningReader
from ccglearn.logic.terms import Term
from ccglearn.semantic.pairs import Pair

KEYS = ("sentence", "meaning", "meanings", "category")

_SPLIT_AT_COMMA = f"inside {{ }} or [ ], YAML splits text at each comma; {QUOTE_IT}"


def parse_pairs(text: str, name: str, columns: Columns | None = None) -> list[Pair]:
    source = YamlSource(text, name)
    root = source.compose()
    if root is None:
        return []
    if not isinstance(root, SequenceNode):
        raise source.error("expected a list of pairs, each starting with '- sentence: '", root)
    reader = _PairReader(source, columns, root.value)
    pairs = [reader.pair(node) for node in root.value]
    notation = reader.terms.notation
    return [pair._replace(notation=notation) for pair in pairs]


class _PairReader:
    def __init__(self, source: YamlSource, columns: Columns | None, nodes: list[Node]) -> None:
        self.columns = columns
        self.source = source
        self.terms = MeaningReader(self._meaning_texts(nodes))
        # Each is read once, so that neither repeats nor aliases multiply the work.
        self._term = cache(self.terms.read)
        self._text = cache(source.text)
        self._candidates = cache(self._read_candidates)

    def pair(self, node: Node) -> Pair:
        fields = self._fields(node)
        if "sentence" not in fields:
            raise self.source.error("this pair has no 'sentence'", node)
        sentence = self._read(str.strip, fields["sentence"], "sentence")
        if "meaning" in fields:
            meanings: tuple[Term, ...] = (self._read(self._term, fields["meaning"], "meaning"),)
        elif "meanings" in fields:
            meanings = self._candidates(fields["meanings"])
        else:
            raise self.source.error("this pair has no 'meaning' or 'meanings'", node)
        category = None
        if "category" in fields:
            category = self._read(parse_category, fields["category"], "category")
        return Pair(sentence, meanings, category, f"{self.source.name}:{node.start_mark.line + 1}")

    def _meaning_texts(self, nodes: list[Node]) -> Iterator[object]:
        """A faulty pair is passed over here, and refused in its turn."""
        given: set[Node] = set()
        for node in set(nodes):
            with suppress(InputError):
                given.update(it for key, it in self._fields(node).items() if "meaning" in key)
        for node in given:
            items = node.value if isinstance(node, SequenceNode) else [node]
            yield from (it.value for it in items)

    def _fields(self, node: Node) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            raise self.source.error("expected a pair, with 'sentence: ' and 'meaning: '", node)
        fields: dict[str, Node] = {}
        names = [key.value if isinstance(key, ScalarNode) else "?" for key, _ in node.value]
        try:
            names = self.columns.keys(names) if self.columns else [it.lower() for it in names]
        except InputError as error:
            raise self.source.error(error.cause, node) from None
        for name, (key, value) in zip(names, node.value, strict=True):
            if self.columns and name not in KEYS:
                continue
            if name not in KEYS:
                is_fragment = node.flow_style and value.value == ""
                raise self.source.error(_SPLIT_AT_COMMA if is_fragment else _unknown(name), key)
            if name in fields:
                raise self.source.error(f"'{name}' is given twice; a new pair starts with '-'", key)
            fields[name] = value
            if "meaning" in fields and "meanings" in fields:
                raise self.source.error("give 'meaning' or 'meanings', not both", key)
        return fields

    def _read_candidates(self, node: Node) -> tuple[Term, ...]:
        if not isinstance(node, SequenceNode) or not node.value:
            raise self.source.error("'meanings' takes a list of one meaning or more", node)
        for item in node.value if node.flow_style else ():
            is_plain = isinstance(item, ScalarNode) and not item.style
            if is_plain and item.value.count("(") > item.value.count(")"):
                raise self.source.error(_SPLIT_AT_COMMA, item, len(item.value))
        return tuple(self._read(self._term, item, "meaning") for item in node.value)

    def _read[Value](self, parse: Callable[[str], Value], node: Node, what: str) -> Value:
        if not isinstance(node, ScalarNode):
            is_list = what == "meaning" and isinstance(node, SequenceNode)
            advice = "candidates go in one list under 'meanings'" if is_list else QUOTE_IT
            raise self.source.error(f"the {what} must be text; {advice}", node)
        text = self._text(node)
        try:
            if not text.strip():
                raise InputError(f"the {what} is empty")
            return parse(text)
        except InputError as error:
            cause = error.cause
            if self.source.comment_after(node):
                cause += f" (' #' starts a comment; if that is not meant, {QUOTE_IT})"
            offset = node.value.find(text) + (error.column or 1) - 1
            raise self.source.error(cause, node, offset) from None


def _unknown(key: str) -> str:
    if close := get_close_matches(key.lower(), KEYS, 1):
        return f"unknown key '{key}'; did you mean '{close[0]}'?"
    return f"unknown key '{key}'; the keys are {', '.join(KEYS)}"


def pair_text(sentence: str, meaning: str) -> str:
    """One item of a pairs file."""
    fields = [{"sentence": sentence, "meaning": meaning}]
    return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=1 << 20).rstrip("\n")
