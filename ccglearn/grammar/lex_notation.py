"""Lexicon files: `form := category [ : meaning] [ @ weight]`, type changes with `source ⇒` in
place of `form :=`, and `key: value` declarations."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import Atom, Category, Functor, S, is_set, parse_category, target
from ccglearn.grammar.features import is_variable, members
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.grammar.nltk_notation import is_nltk_lexicon, parse_nltk_lexicon
from ccglearn.grammar.rule_sets import rule_set_names
from ccglearn.grammar.rules import TypeChange
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.notations.reading import TermReader
from ccglearn.logic.notations.syntax import quote, unquote, without_curly_quotes
from ccglearn.text.tokens import Units, normalise

WIDTH = 100
"""A longer list of allomorphs has a line for each."""

_QUOTED = r'"(?:\\.|[^"\\])*"'
_COMMENT = r"(?<!\S)(?:#|//)"
_BARE_FORM = rf"(?:(?!{_COMMENT}).)+?"
# In order: a separator with spaces around it wins, so that a form may hold `:-`.
_HEADS = (
    re.compile(rf"\s*(?P<form>{_QUOTED})\s*:[=-]"),
    re.compile(rf"(?P<form>{_BARE_FORM})\s:[=-](?!\S)"),
    re.compile(rf"(?P<form>{_BARE_FORM}):="),
)
_TYPE_CHANGE = re.compile(r"(?P<source>[^:#⇒]*?)(?:⇒|=>)")
_IS_SKIPPED = re.compile(r"\s*(#|//|$)")
_DECLARATION = re.compile(r"\s*(?P<key>\w[\w-]*)\s*:(?!-)")
# Quoted names are matched only to be passed over.
_MARK = re.compile(
    rf"{_QUOTED}|(?<![^\s(,])'[^'()]*'(?![^\s(),&∧])|(?P<mark>{_COMMENT}|(?<!\S)(?:@|:=?(?!\S)))"
)
_NEEDS_QUOTES = re.compile(rf'"|:[=-]|{_COMMENT}|^[\s\ufeff]|\s$')
_BEFORE_AN_ATOM = r"[(/\\|][*^+↑~]?\s*"
_SET = r"\{[^{}]*\}"
# A colon is CCGbank's atom only where an atom must stand. Any other begins the meaning.
_CATEGORY = re.compile(
    r"(?:\s*:(?=\s*([/\\|:@#]|$)))?"
    rf"(?:{_SET}|{_BEFORE_AN_ATOM}:(?=\s*([)/\\|:@#]|$))|[^:])*"
)


def parse_lexicon(text: str, name: str = "<lexicon>") -> Lexicon:
    """Read the text of a lexicon file. `name` stands for the file in errors.

    >>> list(parse_lexicon("new york := NP : new_york @ 2.5  # a city"))
    [new york := NP : new_york]
    """
    if is_nltk_lexicon(text):
        return parse_nltk_lexicon(text, name)
    terms = TermReader()
    entries: list[Entry] = []
    changes: list[TypeChange] = []
    declared: dict[str, Any] = {}
    first_change = 0
    for number, line in enumerate(text.split("\n"), 1):
        if _IS_SKIPPED.match(line):
            continue
        try:
            if head := _type_change_head(line):
                changes.append(_type_change(line, head, terms))
                first_change = first_change or number
            elif head := _entry_head(line):
                entries.append(_entry(_form(head["form"]), line, head, terms))
            else:
                _declare(line, declared)
        except InputError as error:
            raise error.within(name, number, source=line.rstrip()) from None
    if changes and not entries:
        cause = "there are type changes but no entries: write form := category, or begin an NLTK"
        raise InputError(f"{cause} lexicon with a line such as ':- S, NP'", name, first_change)
    return Lexicon(entries, notation=terms.notation, type_changes=changes, **declared)


def lexicon_lines(lexicon: Lexicon, allomorphs: Iterable[Sequence[str]] = ()) -> Iterator[str]:
    """The lines of a file that loads as `lexicon`."""
    if lexicon.start != (S,):
        yield f"start: {', '.join(map(str, lexicon.start))}"
    if lexicon.units is not Units.WORDS:
        yield f"units: {lexicon.units}"
    if lexicon.rules != rule_set_names(()):
        yield f"rules: {', '.join(lexicon.rules)}"
    for change in lexicon.type_changes:
        yield change.show(lexicon.notation.for_files) + _weight_text(change.weight)
    groups = {form: group for group in allomorphs for form in group}
    for entry in lexicon:
        if isinstance(entry.category, Functor) and entry.form in groups:
            group = groups[entry.form]
            groups = {form: it for form, it in groups.items() if it is not group}
            shapes = [_shape(lexicon[form], entry.category) or form for form in group]
            heading = f"# {' ~ '.join(shapes)}"
            yield from (
                [heading] if len(heading) <= WIDTH else heading.replace(" ~ ", "\n# ~ ").split("\n")
            )
        yield entry_line(entry, lexicon.notation.for_files)


def _shape(entries: Sequence[Entry], like: Functor) -> str:
    """An allomorph, with the values that select it: `lar (vowel: a o u ı)`."""
    for form, category, *_ in entries:
        if isinstance(category, Functor) and category.slash == like.slash:
            features = category.argument.features if isinstance(category.argument, Atom) else ()
            wanted = (
                f"{attribute}: {' '.join(sorted(members(value)))}"
                for attribute, _, value in (it.rpartition("=") for it in features)
                if attribute and not is_variable(value)
            )
            return f"{form} ({', '.join(wanted)})".removesuffix(" ()")
    return ""


def entry_line(entry: Entry, notation: Notation) -> str:
    is_bare = without_curly_quotes(entry.form) == entry.form and not _NEEDS_QUOTES.search(
        entry.form
    )
    form = entry.form if is_bare else quote(entry.form)
    return entry._replace(form=form).show(notation) + _weight_text(entry.weight)


def _weight_text(weight: float) -> str:
    return f" @ {float(weight)!r}" if weight else ""


def _entry_head(line: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.match(line) for pattern in _HEADS)), None)


def _type_change_head(line: str) -> re.Match[str] | None:
    """An arrow before `:=` is part of a form. But a quoted name may hold `:=`."""
    head = _TYPE_CHANGE.match(line)
    return None if head is None or _entry_head(re.sub(_QUOTED, '""', line)) else head


def _type_change(line: str, head: re.Match[str], terms: TermReader) -> TypeChange:
    if not head["source"].strip():
        raise InputError(f"a type change needs a category before '{head[0].strip()}'")
    source = _read(parse_category, line, *head.span("source"))
    _, result, function, weight = _entry("", line, head, terms)
    whole = parse_category(f"({result})/({source})")  # so that the two sides share variables
    assert isinstance(whole, Functor)
    return TypeChange.of(whole.argument, whole.result, function, weight)


def _entry(form: str, line: str, head: re.Match[str], terms: TermReader) -> Entry:
    marks, end = _marks(line, head.end())
    weight = 0.0
    if marks and marks[-1][0] == "@":
        at = marks.pop()
        weight, end = _read(_weight, line, at.end(), end), at.start()
    written = _CATEGORY.match(line, head.end(), end)
    assert written
    colon = written.end()
    for mark in marks:
        if mark[0] != ":" or mark.start() > colon:
            opening = "form :=" if form else "category ⇒"
            cause = f"unexpected '{mark[0]}': write {opening} category : meaning @ weight"
            raise InputError(cause, column=mark.start() + 1)
    category = _read(_entry_category, line, head.end(), colon)
    if colon == end:
        return Entry(form, category, None, weight)
    if head[0].endswith(":-"):
        line = line[: colon + 1] + _balanced(line[colon + 1 : end])
        end = len(line)
    return Entry(form, category, _read(terms.read, line, colon + 1, end), weight)


def _entry_category(text: str) -> Category:
    category = parse_category(text)
    if is_set(target(category)):
        cause = "only a slot may be a set: write a line for each atom that this one gives"
        raise InputError(cause, column=text.index("{") + 1)
    return category


def _balanced(meaning: str) -> str:
    """UBL and SPF overlook closing brackets too many, and an outermost typed lambda left open."""
    unquoted = re.sub(_QUOTED, "", meaning)
    surplus = unquoted.count(")") - unquoted.count("(")
    if surplus == -1 and re.fullmatch(r"\s*\(\s*lambda\s+\$\d+:.*\)\s*", meaning):
        return meaning + ")"
    for _ in range(surplus):
        meaning = meaning.rstrip().removesuffix(")")
    return meaning


def _form(typed: str) -> str:
    form = typed.strip()
    if re.fullmatch(_QUOTED, form):
        form = unquote(form)  # a space at its edge is kept: with letters as units, it is one
    elif form.startswith('"') and form != '"':
        cause = "a quoted form must end with '\"', just before ':='"
        raise InputError(cause, column=typed.index('"') + 1)
    else:
        form = without_curly_quotes(form)
    if not form:
        raise InputError("the form is empty")
    return re.sub(r"\s+", " ", normalise(form))


def _weight(text: str) -> float:
    try:
        weight = float(text)
    except ValueError:
        weight = math.nan
    if not math.isfinite(weight):
        raise InputError(f"the weight must be a finite number, not '{text}'")
    return weight


def _marks(line: str, start: int) -> tuple[list[re.Match[str]], int]:
    """The separators from `start` on, and where the line ends or its comment begins."""
    marks: list[re.Match[str]] = []
    for match in _MARK.finditer(line, start):
        if match["mark"] in ("#", "//"):
            return marks, match.start()
        if match["mark"]:
            marks.append(match)
    return marks, len(line)


def _read[Value](parse: Callable[[str], Value], line: str, start: int, end: int) -> Value:
    """Parse a part of the line, with the columns of errors counted in the whole of it."""
    text = line[start:end].lstrip()
    try:
        return parse(text.rstrip())
    except InputError as error:
        raise InputError(error.cause, column=end - len(text) + (error.column or 1)) from None


def _categories(text: str) -> list[Category]:
    marks = re.finditer(rf"\[.*?\]|{_SET}|{_BEFORE_AN_ATOM},|,", text)
    commas = [mark.start() for mark in marks if mark[0] == ","]
    edges = zip([-1, *commas], [*commas, len(text)], strict=True)
    return [_read(parse_category, text, comma + 1, end) for comma, end in edges]


def _units(text: str) -> Units:
    if text not in list(Units):
        raise InputError(f"the units are {', '.join(Units)}, not '{text}'")
    return Units(text)


DECLARATIONS: dict[str, Callable[[str], Any]] = {
    "start": _categories,
    "units": _units,
    "rules": rule_set_names,
}
"""The reader for each key's value, which goes to `Lexicon` as the argument of that name."""


def _declare(line: str, declared: dict[str, Any]) -> None:
    match = _DECLARATION.match(line)
    if not match:
        raise InputError("expected an entry: form := category [ : meaning] [ @ weight]")
    key, column = match["key"], match.start("key") + 1
    if key not in DECLARATIONS:
        known = ", ".join(DECLARATIONS)
        cause = f"'{key}' is not a declaration ({known}); an entry has ':=' after its form"
        raise InputError(cause, column=column)
    if key in declared:
        raise InputError(f"'{key}' is declared twice", column=column)
    declared[key] = _read(DECLARATIONS[key], line, match.end(), _marks(line, match.end())[1])
