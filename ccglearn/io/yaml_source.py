"""YAML as nodes of plain text that know their place in the file.

YAML would read some of what a linguist types as something else, without a word: the backslash in
"S\\NP", or a leading `!`. Those are errors here.
"""

import json
import re

import yaml
from yaml.reader import Reader

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.syntax import without_curly_quotes

MAX_DEPTH = 20
"""Deeper nesting is refused, since libyaml composes by recursion and would overflow the stack."""

QUOTE_IT = "put the text in single quotes"

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_BACKSLASH = "in double quotes, YAML reads '\\' as an escape; use single quotes"
_ESCAPE = r"\\(?:x\w\w|u\w{4}|U\w{8}|\S)"
# These are what YAML and JSON libraries write, so they are meant.
_MEANT_ESCAPES = '\\"/xuU'
# For each style of scalar: what opens it, and what gives one visible character of its value.
_OPENINGS = {"'": "'", '"': '"', "|": ".*", ">": ".*"}
_CHARACTERS = {"'": r"''|\S", '"': rf"{_ESCAPE}|[^\s\\]"}

_JSON_STRING = re.compile(r'"(?:\\.|[^"\\])*+"')
_SURROGATE_PAIR = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w")


def _without_surrogates(text: str) -> str:
    """JSON escapes a character beyond U+FFFF in two halves, which YAML wants as one escape."""
    if not _SURROGATE_PAIR.search(text):
        return text
    try:
        json.loads(text)
    except ValueError, RecursionError:
        return text

    def joined(escape: re.Match[str]) -> str:
        return escape[0] if escape[0] == "\\\\" else f"\\U{ord(json.loads(f'"{escape[0]}"')):08X}"

    # The padding keeps the columns of what follows the string.
    escapes = re.compile(rf"\\\\|{_SURROGATE_PAIR.pattern}")
    return _JSON_STRING.sub(lambda it: escapes.sub(joined, it[0]).ljust(len(it[0])), text)


class YamlSource:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self._text = _without_surrogates(text)
        self._lines = _LINE_BREAK.split(self._text)

    def compose(self) -> yaml.Node | None:
        """The document's root. An alias is the very node that it names, and is never copied."""
        if unprintable := Reader.NON_PRINTABLE.search(self._text):
            before = _LINE_BREAK.split(self._text[: unprintable.start()])
            cause = f"YAML does not allow the character U+{ord(unprintable[0]):04X}"
            raise self._error(cause, len(before) - 1, len(before[-1]))
        try:
            self._check_events()
            root: yaml.Node | None = yaml.compose(self._text, _LOADER)
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        return root

    def text(self, node: yaml.ScalarNode) -> str:
        """A scalar's value, unless YAML has changed it in a way that was hardly meant."""
        if node.style == '"':
            for line, column, typed in self._characters(node):
                if typed[0] == "\\" and typed[1] not in _MEANT_ESCAPES:
                    raise self._error(_BACKSLASH, line, column)
        if (comment := self.comment_after(node)) and comment["text"]:
            cause = f"' #' starts a comment in YAML; {QUOTE_IT}, or a space after '#'"
            raise self._error(cause, node.end_mark.line, comment.start("sign"))
        return str(node.value) if node.style else without_curly_quotes(node.value)

    def comment_after(self, node: yaml.ScalarNode) -> re.Match[str] | None:
        """The comment that ends an unquoted scalar, with the `text` that touches its sign."""
        if node.style:
            return None
        pattern = re.compile(r"\s*(?P<sign>#)(?P<text>[^\s#]*)")
        return pattern.match(self._line(node.end_mark.line), node.end_mark.column)

    def error(self, cause: str, node: yaml.Node, offset: int | None = None) -> InputError:
        """An error at a node or, given `offset`, at that character of a scalar's value."""
        characters = self._characters(node) if offset is not None else []
        if not characters:
            return self._error(cause, node.start_mark.line, node.start_mark.column)
        # Folding and indentation change only the spaces, so count everything else.
        visible = len("".join(node.value[:offset].split()))
        if visible < len(characters):
            return self._error(cause, *characters[visible][:2])
        line, column, typed = characters[-1]
        return self._error(cause, line, column + len(typed))

    def _characters(self, node: yaml.Node) -> list[tuple[int, int, str]]:
        """The line, column and spelling of each visible character in a scalar."""
        style = getattr(node, "style", None) or ""
        start, end = node.start_mark, node.end_mark
        opening = re.compile(rf"(?:[&!]\S*\s*)*{_OPENINGS.get(style, '')}")
        opened = opening.match(self._line(start.line), start.column)
        character = re.compile(_CHARACTERS.get(style, r"\S"))
        found: list[tuple[int, int, str]] = []
        for number in range(start.line, end.line + 1):
            line = self._line(number)
            left = opened.end() if opened and number == start.line else 0
            right = end.column - (style in _CHARACTERS) if number == end.line else len(line)
            found += [(number, at.start(), at[0]) for at in character.finditer(line, left, right)]
        return found

    def _check_events(self) -> None:
        """Refuse what leaves no trace in the nodes, and what is too deep to compose."""
        depth = 0
        unused: dict[str, yaml.Event] = {}
        for event in yaml.parse(self._text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._event_error(f"this is nested more than {MAX_DEPTH} deep", event)
            if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
                raise self._event_error(f"'!' starts a tag in YAML; {QUOTE_IT}", event)
            if anchor := getattr(event, "anchor", None):
                if isinstance(event, yaml.AliasEvent):
                    unused.pop(anchor, None)
                elif isinstance(event, yaml.ScalarEvent):
                    unused[anchor] = event
        for event in unused.values():
            raise self._event_error(f"'&' starts an anchor in YAML; {QUOTE_IT}", event)

    def _event_error(self, cause: str, event: yaml.Event) -> InputError:
        assert event.start_mark
        return self._error(cause, event.start_mark.line, event.start_mark.column)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        problem, context, mark = error.problem or "", error.context or "", error.problem_mark
        assert mark
        line = self._line(mark.line)
        if "\t" in line[: mark.column + 1] and not line[: mark.column].strip(" \t-"):
            return self._error("YAML is indented with spaces, not tabs", mark.line, line.find("\t"))
        for number in (mark.line, mark.line - 1):
            if (column := self._line(number).find(":\xa0")) >= 0:
                return self._error("YAML needs a space here, not a no-break space", number, column)
        if curly := re.search("(?<=: )[“‘„]|[”’]$", line):
            cause = "not valid YAML, whose quotes are straight and not curly"
            return self._error(cause, mark.line, curly.start())
        if "quoted scalar" in context and re.search("escape|hex", problem):
            return self._error(_BACKSLASH, mark.line, line.rfind("\\", 0, mark.column + 1))
        if "quoted scalar" in context and error.context_mark:
            mark = error.context_mark
            return self._error("this quote is never closed", mark.line, mark.column)
        if "simple key" in context and error.context_mark:
            mark = error.context_mark
            return self._error("expected a key, ':' and a space", mark.line, mark.column)
        cause = f"not valid YAML: {', '.join(filter(None, (context, problem)))}"
        if "mapping values" in problem:
            cause += f"; check the indentation or, if the text holds ': ', {QUOTE_IT}"
        elif re.search("alias|anchor|any token|block scalar", cause):
            cause += f"; if it starts with a sign, {QUOTE_IT}"
        return self._error(cause, mark.line, mark.column)

    def _line(self, number: int) -> str:
        return self._lines[number] if number < len(self._lines) else ""

    def _error(self, cause: str, line: int, column: int) -> InputError:
        """YAML counts lines and columns from 0."""
        return InputError(cause, self.name, line + 1, column + 1, self._line(line))
