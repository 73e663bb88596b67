"""The candidate entries of each form, as rows of numbers that the kernels read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from math import log
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Ints, Numbering, code, ints, mix
from ccglearn.grammar.categories import Atom, Category, arity, spine, target
from ccglearn.grammar.features import is_variable
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import IDENTITY, Application, Constant, constants, subterms
from ccglearn.semantic.candidates.guessing import RARE, Guess, Guesser
from ccglearn.semantic.candidates.lending import EMPTY, EMPTY_AT_END, FactoredLexicon, Use
from ccglearn.semantic.scoring import features as f
from ccglearn.semantic.scoring.roles import Things
from ccglearn.semantic.settings import Settings
from ccglearn.semantic.templates import Template, instantiate, placeholder
from ccglearn.text.tokens import is_ignorable

LENT = 12
"""How many templates a form may be lent."""
LEAST_CHANCE = 3e-4
SKIPS = 0.05
"""Any word may be skipped, as if it had been heard to mean nothing this often."""
MISPLACED = 0.05
"""How much less likely an empty word is beside a category that it never had. A mark is far less."""
MAX_FEATURES = 31


class Repair(StrEnum):
    """The ways in which `parse` departs from the grammar."""

    GUESS = "guessed"
    LEND = "lent"
    SKIP = "skipped"
    IGNORE = "ignored"
    REORDER = "reordered"
    MERGE = "merged"


class Candidate(NamedTuple):
    form: str
    use: Use
    entry: Entry | None
    """If the grammar has it."""
    repair: Repair | None = None
    note: str = ""
    ceiling: float = 1.0
    """The most confidence that a parse with it can have."""


class Weighted(NamedTuple):
    candidate: Candidate
    chance: float
    """Given its form."""
    kind: str
    """The weights learn how far to trust each."""


class Block(NamedTuple):
    """One form's candidates."""

    candidates: list[Candidate]
    rows: Ints

    def joined(self, other: Block) -> Block:
        return Block(self.candidates + other.candidates, np.concatenate([self.rows, other.rows]))


def _look(name: str) -> str:
    return f"{name[:1].isdigit()} {name.isupper()} {name.istitle()}"


def _ceiling(share: float) -> float:
    """Nothing but context speaks for such a guess, and context cannot tell `never` from `that`."""
    return min(1.0, (1 + share) / 2)


def bag(names: Iterable[str]) -> int:
    """A code that derivations with the same constants share."""
    return sum(map(code, names)) & (1 << 30) - 1


class Leaves:
    def __init__(self, lexicon: FactoredLexicon, signature: Signature, settings: Settings) -> None:
        self.lexicon = lexicon
        self._signature, self._settings = signature, settings
        self.guesser = Guesser(lexicon, signature)
        parts = (it for entry in lexicon.uses if entry.meaning for it, _ in subterms(entry.meaning))
        applied = {it.head for it in parts if isinstance(it, Application)}
        self._names = {
            name: it for name, it in signature.types.items() if it and Constant(name) not in applied
        }
        """A name of a thing counts as its declared type."""
        templates = lexicon.templates.in_order
        self._shapes = [code(f"{category} : {meaning!r}") for category, meaning in templates]
        self._bags = [
            bag(it for it in constants(each.meaning) if it[:1] != "#") for each in templates
        ]
        self.templates = ints(list(map(self._template_row, templates)))
        self.categories: Numbering[Category] = Numbering(
            [*(it.category for it in templates), *(it.category for it in lexicon.uses)]
        )
        self.features = _feature_bits(self.categories.in_order)

    def role(self, name: str, place: int) -> int:
        return mix(code(self._names.get(name, name)), place)

    def word(self, token: str, hides_names: bool = True) -> int:
        if hides_names and token in self.lexicon.listed:
            return code("<name>")
        return code(
            token
            if self.lexicon.count(token) or self.lexicon.compounded.get(token)
            else "<unknown>"
        )

    def entry(self, candidate: Candidate) -> Entry:
        category, meaning = self.lexicon.templates.in_order[candidate.use.template]
        return candidate.entry or Entry(
            candidate.form, category, instantiate(meaning, candidate.use.lexeme)
        )

    def strict_block(self, form: str) -> Block:
        return self.block_of(self._own(form, self.lexicon.chances(self.lexicon.heard(form), 0)))

    def block(self, form: str, is_token: bool, may_end: bool) -> Block:
        """With `is_token`, the form may be guessed or skipped.

        With `may_end`, only empty words follow it, so that it may lean backward."""
        heard = self.lexicon.heard(form)
        count, lends = sum(heard.values()), self._settings.uses("lending") and bool(form)
        chances = self.lexicon.chances(heard, LENT, lends)
        found = self._own(form, {use: chances[use] for use in heard})
        found += self._lent(form, {use: it for use, it in chances.items() if use not in heard})
        if is_token and self._settings.units.are_forms and " " not in form:
            found += self._empty(form, count, chances.get(EMPTY), may_end)
        unknown = "was" if heard else "is unknown, and was"
        for use, chance, kind, reason in self._guesses(form, count) if is_token else ():
            if use not in chances and not self.templates[use.template, f.IS_EMPTY]:
                chances[use] = chance
                ceiling = _ceiling(chance) if kind == "rare" or not use.lexeme else 1.0
                guess = Candidate(
                    form, use, None, Repair.GUESS, f"'{form}' {unknown} {reason}", ceiling
                )
                found.append(Weighted(guess, chance / (1 + 3 * count), f"{kind} {bool(heard)}"))
        return self.block_of(found)

    def _own(self, form: str, chances: Mapping[Use, float]) -> list[Weighted]:
        kind = "listed" if form in self.lexicon.listed else "heard"
        return [
            Weighted(Candidate(form, use, entry), chance, kind)
            for use, chance in chances.items()
            for entry in self.lexicon.entries[form][use]
        ]

    def _lent(self, form: str, chances: Mapping[Use, float]) -> Iterator[Weighted]:
        said = {self._bags[it.template] for it in self.lexicon.heard(form)}
        for use, chance in chances.items():
            if chance > LEAST_CHANCE and use != EMPTY:
                category = self.lexicon.templates.in_order[use.template].category
                note = f"'{form}' was lent the category {category}"
                lent = Candidate(form, use, None, Repair.LEND, note)
                yield Weighted(
                    lent,
                    chance,
                    f"lent {form in self.lexicon.listed} {self._bags[use.template] in said}",
                )

    def _empty(
        self, form: str, count: float, chance: float | None, may_end: bool
    ) -> Iterator[Weighted]:
        """The word as `X/X`, where the grammar does not have it so."""
        own = {it.category for it in self.lexicon.entries.get(form, {}).get(EMPTY, ())}
        misplaced = MISPLACED ** (3 if is_ignorable(form) else 1)
        for use in (EMPTY, EMPTY_AT_END)[: 1 + may_end]:
            category = self.lexicon.templates.in_order[use.template].category
            if chance and own and category not in own:
                note = f"'{form}' was lent the category {category}"
                yield Weighted(
                    Candidate(form, use, None, Repair.LEND, note), chance * misplaced, "heard"
                )
            elif not chance and count:
                idle = self.lexicon.compounded.get(form, 0)
                share, note = (SKIPS + idle / 2) / (count + idle + 1), f"'{form}' was skipped"
                skipped = Candidate(form, use, None, Repair.SKIP, note, _ceiling(share))
                kind = f"skipped {'in compounds' if idle else min(3, int(log(1 + count)))}"
                if form in self.lexicon.listed:
                    share, kind = share * SKIPS, "skipped name"
                yield Weighted(skipped, share, kind)
            elif not count:
                share = self.guesser.share_of(EMPTY) + SKIPS
                note = f"'{form}' is unknown, and was skipped"
                skipped = Candidate(form, use, None, Repair.SKIP, note, _ceiling(share))
                yield Weighted(skipped, share, "skipped")

    def _guesses(self, form: str, count: float) -> Iterator[Guess]:
        uses = self._settings.uses
        if not self._settings.units.are_forms:
            for guess in self.guesser.from_spelling(form) if not count and len(form) > 1 else ():
                if guess.kind == "new":
                    chance, kind = guess.chance * 0.3 ** len(form), f"new {min(len(form), 9)}"
                    guess = guess._replace(chance=chance, kind=kind)
                yield guess
            return
        is_word = " " not in form and not form.isdigit()  # one number says nothing of another
        if is_word and count <= RARE and uses("likeness") and form not in self.lexicon.listed:
            yield from self.guesser.like_longer_forms(form)
            yield from self.guesser.like_other_words(form)
        if not count and uses("spelling"):
            yield from self.guesser.from_spelling(form)
        if is_word and not count and uses("rare-words"):
            yield from self.guesser.like_rare_words()

    def block_of(self, found: Sequence[Weighted]) -> Block:
        rows = [self._row(*each) for each in found]
        return Block([it[0] for it in found], ints(rows).reshape(-1, f.CONSTANT + f.CONSTANTS))

    def _row(self, candidate: Candidate, chance: float, kind: str) -> list[int]:
        """All unknown forms have one code, and so do all new constants of a type.

        What is learned about them then holds of the next one."""
        form, use, entry = candidate[:3]
        category = (entry or self.lexicon.templates.in_order[use.template]).category
        word, shape = self.word(form, False), self._shapes[use.template]
        types = [self._signature.declared_type(it) for it in use.lexeme]
        names = list(use.lexeme)
        kinds = [self._names.get(name, name) for name in names]
        for place, name in enumerate(() if entry else use.lexeme):
            if self.lexicon.constants.get(name, 0) <= 0:
                names[place] = f"<new {types[place] or _look(name)}>"
                kinds[place] = types[place] or names[place]
        if not names:
            lexeme, exact, word_class = shape ^ 1, shape ^ 2, word
        else:
            lexeme, exact = code("⟨" + " ".join(kinds)), code("⟪" + " ".join(names))
            word_class = self._shapes[self.lexicon.commonest_template(use)]
            if types[0] and self._settings.uses("declared"):
                word_class = code(types[0])
        return [
            *(0, 0, 0, word, code(f"{form[:5]}…"), code(f"…{form[-3:]}")),
            code(f"{kind} {bool(names)}"),
            round(f.MILLI * log(max(chance, 1e-12))),
            *(self.categories[category], use.template, shape, lexeme, exact, word_class),
            (bag(use.lexeme) + self._bags[use.template]) & (1 << 30) - 1,
            *[*map(code, kinds), *[0] * f.CONSTANTS][: f.CONSTANTS],
        ]

    def _template_row(self, template: Template) -> list[int]:
        things, slots = (
            Things(template.meaning, self._signature),
            min(arity(template.category), f.SLOTS),
        )
        # A noun describes its own variable, and so does a modifier of nouns.
        result = things.variables[-1] if len(things.variables) > slots else things.result
        places = [result, *things.variables[:slots], *[-1] * f.SLOTS][: 1 + f.SLOTS]
        holders = {placeholder(number): number for number in range(f.CONSTANTS)}
        row = [template.meaning == IDENTITY, slots, *map(places.index, places)]
        for thing in places:
            roles = [
                ~(holders[name] << 4 | min(place, 15))
                if name in holders
                else self.role(name, place)
                for name, place in things.roles.get(thing, ())
            ]
            row += [*roles, *[0] * f.ROLES][: f.ROLES]
        return row


def _feature_bits(categories: Sequence[Category]) -> Ints:
    """[category, result or slot, `HAS`, `LACKS` or `PASSES`]"""
    attributes: Numbering[str] = Numbering()
    bits = np.zeros((len(categories), 1 + f.SLOTS, 3), np.int64)
    for number, category in enumerate(categories):
        parts = [category, *(it.argument for it in spine(category))][: 1 + f.SLOTS]
        own = getattr(target(category), "features", ())
        for place, atom in enumerate(map(target, parts)):
            if not isinstance(atom, Atom):
                bits[number, place, f.PASSES] = -1
                continue
            if place and any(map(is_variable, set(atom.features) & set(own))):
                bits[number, place, f.PASSES] = -1
            for attribute, _, value in (it.partition("=") for it in atom.features if "=" in it):
                column = {"+": f.HAS, "-": f.LACKS}.get(value, f.PASSES)
                is_passed = f"{attribute}={value}" in own
                if attributes[attribute] < MAX_FEATURES and (column != f.PASSES or is_passed):
                    bits[number, place, column] |= 1 << attributes[attribute]
    return bits
