"""The rows of an inflection table, as text and as meanings, and their analyses into morphs."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Self

from ccglearn.core.errors import InputError
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import Application, Constant, Term
from ccglearn.text.tokens import normalise

SUFFIX, PREFIX = SIDES = 0, 1
PARTS_OF_SPEECH = {"N", "PROPN", "ADJ", "PRO", "V", "ADV", "NUM", "DET", "AUX", "ADP"}
"""UniMorph's."""
FEATURES = re.compile(r"[A-Z0-9][^a-z;]*(;.*)?")


class Cell(NamedTuple):
    """A place in a paradigm. Its tags are sorted, since their order in a table says nothing."""

    part_of_speech: str
    tags: tuple[str, ...]


class Lexeme(NamedTuple):
    lemma: str
    part_of_speech: str

    @property
    def constant(self) -> Constant:
        return Constant(f"{self.lemma}:{self.part_of_speech}")


class Row(NamedTuple):
    lemma: str
    form: str
    features: tuple[str, ...]
    """The part of speech, and then the tags in the table's order."""

    @classmethod
    def of(cls, form: str, meaning: Term) -> Self | None:
        """The row that has this meaning, if any can.

        >>> Row.of("evler", Row("ev", "", ("N", "NOM", "PL")).meaning)
        Row(lemma='ev', form='evler', features=('N', 'NOM', 'PL'))
        """
        tags: list[str] = []
        while isinstance(meaning, Application):
            if not isinstance(meaning.head, Constant) or len(meaning.arguments) != 1:
                return None
            tags, (meaning,) = [meaning.head.name, *tags], meaning.arguments
        lemma, _, kind = meaning.name.rpartition(":") if isinstance(meaning, Constant) else [""] * 3
        return cls(lemma, form, (kind, *tags)) if lemma and kind else None

    @property
    def meaning(self) -> Term:
        return tagged(self.lexeme.constant, self.features[1:])

    @property
    def lexeme(self) -> Lexeme:
        return Lexeme(self.lemma, self.features[0])

    @property
    def cell(self) -> Cell:
        return Cell(self.features[0], tuple(sorted(set(self.features[1:]))))

    def __str__(self) -> str:
        return f"{self.lemma}\t{self.form}\t{';'.join(self.features)}"


def read_word(text: str) -> str:
    """A lemma or a form, spaced as a lexicon's forms are."""
    return " ".join(normalise(text).split())


def read_features(text: str) -> tuple[str, ...]:
    """As a table writes them, with the part of speech brought to the front."""
    tags = list(dict.fromkeys(re.findall(r"[^;\s]+", re.sub(r",\s+", ",", text))))
    kind = next((tag for tag in tags if tag in PARTS_OF_SPEECH), tags[0])
    return kind, *(tag for tag in tags if tag != kind)


def read_request(wanted: str | Term) -> Row:
    """A row with no form, from a lemma and its features or from their term.

    >>> read_request("ev N;PL;LOC") == read_request("LOC(PL(ev:N))")
    True
    """
    if not (row := _typed_row(wanted) if isinstance(wanted, str) else Row.of("", wanted)):
        raise InputError("expected a lemma, a tab, and features such as N;PL")
    return row


def _typed_row(typed: str) -> Row | None:
    text = normalise(typed).strip()
    if "\t" not in text:
        with suppress(InputError):
            if row := Row.of("", parse_term(text)):
                return row
    cells = text.split("\t") if "\t" in text else text.rsplit(maxsplit=1)
    # Of a whole row, either of the last two cells may be the features.
    written = [it for it in cells[:0:-1] if FEATURES.fullmatch(it.strip())]
    features = max(written, key=lambda it: ";" in it, default="")
    return Row(read_word(cells[0]), "", read_features(features)) if features else None


def tagged(meaning: Term, tags: Iterable[str]) -> Term:
    for tag in tags:
        meaning = apply(Constant(tag), meaning)
    return meaning


class Affix(NamedTuple):
    form: str
    """With a space on the stem's side, if it starts another word."""
    side: int
    tags: tuple[str, ...]


def outwards[Items: (str, list[str])](letters: Items, side: int) -> Items:
    """In the order in which they are met, going from the stem to this edge of the word."""
    return letters if side == SUFFIX else letters[::-1]


class Shape(NamedTuple):
    """How a stem differs from its lemma.

    >>> Shape(0, 3, ((0, "d"),)).of("gitmek")
    'gid'
    """

    head: int
    tail: int
    """How many letters are dropped from the lemma's start, and from its end."""
    changes: tuple[tuple[int, str], ...]
    """What a letter becomes (another, none or two), by how many kept letters follow it."""

    def kept(self, lemma: str) -> str:
        return lemma[self.head : len(lemma) - self.tail]

    def of(self, lemma: str) -> str:
        letters = list(self.kept(lemma))
        for following, spelling in self.changes:
            letters[-1 - following] = spelling
        return "".join(letters)


class Analysis(NamedTuple):
    shape: Shape
    affixes: tuple[Affix, ...]
    """The suffixes and then the prefixes, each from the stem outwards."""

    def form(self, lemma: str) -> str:
        return self.shape.of(lemma).join(edges(self.affixes))


def edges(affixes: tuple[Affix, ...]) -> tuple[str, str]:
    """All that stands before the stem, and all that stands after it."""
    return (
        "".join(it.form for it in reversed(affixes) if it.side == PREFIX),
        "".join(it.form for it in affixes if it.side == SUFFIX),
    )
