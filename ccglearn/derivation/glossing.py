"""A derivation as words, morphs and their glosses, by the Leipzig Glossing Rules."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import Atom, Category, Functor, target
from ccglearn.grammar.features import ANY_OF, is_variable
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import TypeChange
from ccglearn.logic.terms import AND, OR, Junction, Term, Variable, constants, unbind
from ccglearn.text.tokens import Units, is_ignorable, is_punctuation, normalise

ZERO = "∅"
"""The form of a meaning that no morph says."""
_TYPED = re.compile(r"(?P<name>.+?)(?::(?P<type><.*>|[A-Za-z][\w.]*))?", re.DOTALL)
_ABBREVIATION = re.compile(r"[A-Z0-9]")


class Label(NamedTuple):
    text: str
    is_grammatical: bool = False


class Morph(NamedTuple):
    form: str
    labels: tuple[Label, ...]


class Word(NamedTuple):
    morphs: list[Morph]
    before: str = ""
    after: str = ""
    """These two are punctuation, which has no gloss."""


def glossed_words(derivation: Derivation, sentence: str, units: Units) -> list[Word]:
    """The sentence says how each morph is spelled, and where its word ends."""
    typed = " ".join(normalise(sentence).split())
    words: list[Word] = []
    done = 0
    for start, end, labels in _morphs(derivation, typed):
        between, form = typed[done:start], typed[start:end]
        if not form:
            _add_zero(words, labels)
            continue
        form = re.sub("[- ]", "", form) if units is Units.SYLLABLES else form
        stands_alone = units is Units.WORDS or is_punctuation(form)
        if words and " " not in between and not stands_alone:
            words[-1].morphs.append(Morph((between + form).strip("-") or form, labels))
        else:
            after, _, before = between.rpartition(" ") if words else ("", "", between)
            words[-1:] = [it._replace(after=after) for it in words[-1:]]
            words.append(Word([Morph(form, labels)], before))
        done = end
    if not words:
        return [Word([], typed)]
    return [*words[:-1], words[-1]._replace(after=typed[done:])]


def _add_zero(words: list[Word], labels: tuple[Label, ...]) -> None:
    """After the phrase that gains the meaning. Zeros in a row are one."""
    if not words:
        words.append(Word([]))
    morphs = words[-1].morphs
    earlier = morphs.pop().labels if morphs and morphs[-1].form == ZERO else ()
    morphs.append(Morph(ZERO, earlier + labels))


def _morphs(derivation: Derivation, typed: str) -> Iterator[tuple[int, int, tuple[Label, ...]]]:
    """Where each stands in the text, and its labels. What is not said there has no width."""
    end = 0
    for step in derivation.steps():
        if step.entry:
            start, end = _find(step.entry.form, typed, end)
            if labels := _labels(step.entry.meaning):
                yield start, end, labels
            elif not is_punctuation(typed[start:end]):
                yield start, end, _marker_labels(step.entry)
        elif isinstance(step.rule, TypeChange) and (labels := _labels(step.rule.function)):
            yield end, end, labels


def _find(form: str, typed: str, place: int) -> tuple[int, int]:
    """The form's span from `place` on, less any spaces or hyphens that show where it attaches.

    A parser folds case and drops punctuation, so the letters are counted and not compared."""
    letters = (form.strip(" -") or form).replace(" ", "")
    wanted, start = "".join(map(_folded, letters)), None
    while wanted and place < len(typed):
        character = typed[place]
        if character != " " and (character == wanted[0] or not is_ignorable(character)):
            start = place if start is None else start
            wanted = wanted[len(_folded(character)) :]
        place += 1
    return place if start is None else start, place


def _folded(character: str) -> str:
    return "i" if character == "İ" else character.casefold()  # which would give İ a second dot


def _labels(meaning: Term | None) -> tuple[Label, ...]:
    """Lexical ones first, and then grammatical ones from the inside out, as affixes stand."""
    if meaning is None:
        return ()
    names = constants(meaning)
    names = [it for it in names if it not in (AND, OR)] or names or _connective(meaning)
    found = list(dict.fromkeys(map(_label, names)))
    lexical = [it for it in found if not it.is_grammatical]
    return (*lexical, *(it for it in reversed(found) if it.is_grammatical))


def _connective(meaning: Term) -> list[str]:
    """That of a meaning which does nothing but join its arguments."""
    _, body = unbind(meaning)
    if isinstance(body, Junction) and all(isinstance(it, Variable) for it in body.parts):
        return [body.connective]
    return []


def _label(constant: str) -> Label:
    """A name in capitals is grammatical, unless its type shows it to be a stem, as `NATO:N`."""
    parts = _TYPED.fullmatch(constant)
    name, type_ = parts.groups("<") if parts else ("?", "")
    is_grammatical = bool(_ABBREVIATION.match(name)) and name == name.upper() and "<" in type_
    # A hyphen or a space in the gloss would claim a boundary in the form.
    breaks = r"(?<=.)[\s+-]+(?=.)" if is_grammatical else r"(?<=.)[\s-]+(?=.)"
    return Label(re.sub(breaks, ".", name), is_grammatical)


def _marker_labels(entry: Entry) -> tuple[Label, ...]:
    """For a morph with no constant: the features that it adds to its base, or else its form."""
    category = entry.category
    base = _marks(category.argument) if isinstance(category, Functor) else []
    added = [Label(it.upper(), True) for it in _marks(category) if it not in base]
    return tuple(added) or (Label(re.sub(r"[\s-]+", ".", entry.form.strip(" -"))),)


def _marks(category: Category) -> list[str]:
    """Plain features, and case. Other attributes may say only which allomorph fits."""
    result = target(category)
    features = result.features if isinstance(result, Atom) else ()
    values = (it.lstrip("!").removeprefix("case=") for it in features)
    return [it for it in values if not ("=" in it or ANY_OF in it or is_variable(it))]
