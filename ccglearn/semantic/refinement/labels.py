"""Which feature each phrase carries, from positive examples alone.

A phrase is labelled with its head's word class. A modifier that can be left out hands on the label
of what it modifies. Another head may pass up an argument's class beside its own, as a determiner
does for agreement, if that foretells where the phrase goes. Labels that go in the same places are
then merged.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from math import lgamma
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering, ints
from ccglearn.grammar.categories import Atom, Category, spine
from ccglearn.logic.terms import IDENTITY
from ccglearn.semantic.refinement.phrases import Phrase
from ccglearn.stats.classes import merge_classes

OPTIONAL = 0.8
"""The share of a modifier's places in which what it modifies must also be found alone."""


class Frame(NamedTuple):
    """Entries that share their slots: one class of words, in one category, with so many
    arguments."""

    classes: tuple[int, ...]
    category: Category
    taken: int

    def slots(self) -> list[Category]:
        return [functor.argument for functor in spine(self.category)][: self.taken]


class Label(NamedTuple):
    category: Category
    own: tuple[int, ...]
    taken: int
    """Only for a phrase that still lacks an argument: how many it has."""
    passed: tuple[int, ...] = ()


Place = tuple[Frame, int] | None
"""A slot, or the root."""


class Labelling:
    def __init__(self, roots: Sequence[Phrase], classes: Mapping[str, int]) -> None:
        self.phrases = [phrase for root in roots for phrase in root.walk()]
        self.frames: dict[Phrase, Frame] = {}
        self.places: dict[Phrase, Place] = dict.fromkeys(roots)
        self.members: defaultdict[Frame, list[Phrase]] = defaultdict(list)
        self._siblings = {it: each.arguments for each in self.phrases for it in each.arguments}
        self._plain: dict[Frame, Label] = {}
        for phrase in self.phrases:
            words = tuple(classes.get(word, -1) for word in phrase.entry.form.split(" "))
            frame = self.frames[phrase] = Frame(words, phrase.entry.category, len(phrase.arguments))
            self.members[frame].append(phrase)
            self.places.update((it, (frame, slot)) for slot, it in enumerate(phrase.arguments))
            result = phrase.category()
            self._plain[frame] = Label(
                result, words, 0 if isinstance(result, Atom) else frame.taken
            )
        self._modified = dict(self._modifiers())
        self._passed: dict[Frame, int] = {}
        for _ in range(2):  # a verb can pass up its subject's number once the determiner has
            self._relabel()
            self._passed = dict(self._passers())
        self._relabel()
        self.merged = self._merge()

    def label(self, frame: Frame, arguments: Sequence[Label]) -> Label:
        if frame in self._modified:
            return arguments[self._modified[frame]]
        if frame in self._passed:
            return self._plain[frame]._replace(passed=_innermost(arguments[self._passed[frame]]))
        return self._plain[frame]

    def _relabel(self) -> None:
        self.labels: dict[Phrase, Label] = {}
        for phrase in self.phrases:
            arguments = [self.labels[argument] for argument in phrase.arguments]
            self.labels[phrase] = self.label(self.frames[phrase], arguments)

    def _modifiers(self) -> Iterable[tuple[Frame, int]]:
        seen = {(self.places[phrase], self.frames[phrase].classes) for phrase in self.phrases}
        for frame, phrases in self.members.items():
            for slot, category in reversed(list(enumerate(frame.slots()))):
                alone = (
                    (self.places[it], self.frames[it.arguments[slot]].classes) for it in phrases
                )
                is_optional = sum(each in seen for each in alone) >= OPTIONAL * len(phrases)
                if category == self._plain[frame].category and is_optional:
                    yield frame, slot
                    break

    def _passers(self) -> Iterable[tuple[Frame, int]]:
        # The frames of one class of words decide as one, or a rare frame would pass nothing.
        gains: Counter[tuple[Label, Category]] = Counter()
        for frame, phrases in self.members.items():
            contexts = [self._context(phrase) for phrase in phrases]
            plain = _evidence([None] * len(phrases), contexts)
            for slot in self._passable(frame):
                passed = [_innermost(self.labels[it.arguments[slot]]) for it in phrases]
                gain = int(_evidence(passed, contexts) - plain)
                key = self._plain[frame], frame.slots()[slot]
                gains[key] = max(gains[key], gain)
        for frame in self.members:
            slots = {
                slot: gains[self._plain[frame], frame.slots()[slot]]
                for slot in self._passable(frame)
            }
            if max(slots.values(), default=0) > 3:
                yield frame, max(reversed(slots), key=lambda slot: slots[slot])

    def _passable(self, frame: Frame) -> list[int]:
        """Atomic slots, or an empty word's. Were `have` to pass up `been`, its label would tell
        of a whole chain of auxiliaries, and no longer chain would be accepted."""
        is_empty = self.members[frame][0].entry.meaning == IDENTITY
        return [
            n for n, it in enumerate(frame.slots()) if isinstance(it, Atom) or (is_empty and not n)
        ]

    def _context(self, phrase: Phrase) -> Hashable:
        """Its place, and what fills the slots beside it."""
        others = (each for each in self._siblings.get(phrase, ()) if each is not phrase)
        return self.places[phrase], *(_innermost(self.labels[each]) for each in others)

    def _merge(self) -> dict[Label, Label]:
        """Each label's representative: the commonest of those that go in the same places."""
        contexts: defaultdict[Label, Counter[Hashable]] = defaultdict(Counter)
        felt_at: dict[Phrase, Hashable] = {}
        for phrase in reversed(self.phrases):
            # A label that is handed up must keep the differences that matter further up.
            near, frame = self._context(phrase), self.frames[phrase]
            contexts[self.labels[phrase]].update([near, felt_at.get(phrase, near)])
            if (slot := self._modified.get(frame, self._passed.get(frame))) is not None:
                felt_at[phrase.arguments[slot]] = felt_at.get(phrase, near)
        by_category: defaultdict[Category, list[Label]] = defaultdict(list)
        for label in sorted(contexts, key=lambda label: -contexts[label].total()):
            by_category[label.category].append(label)
        merged: dict[Label, Label] = {}
        for labels in by_category.values():
            classes = _classes_of([contexts[label] for label in labels])
            merged |= {it: labels[classes.index(n)] for it, n in zip(labels, classes, strict=True)}
        return merged


def _innermost(label: Label) -> tuple[int, ...]:
    return label.passed or (label.taken, *label.own)


def _evidence(labels: Sequence[Hashable], contexts: Sequence[Hashable]) -> float:
    """log P(contexts | labels), with each label's distribution integrated out."""
    prior = 0.5 * len(set(contexts))
    cells = Counter(zip(labels, contexts, strict=True)).values()
    spread = sum(lgamma(prior) - lgamma(prior + count) for count in Counter(labels).values())
    return spread + sum(lgamma(count + 0.5) - lgamma(0.5) for count in cells)


def _classes_of(contexts: Sequence[Counter[Hashable]]) -> list[int]:
    numbers: Numbering[Hashable] = Numbering()
    cells = [(row, numbers[it], n) for row, each in enumerate(contexts) for it, n in each.items()]
    rows, columns, counts = ints(cells).T

    def pooled(classes: Ints) -> Floats:
        sums = np.zeros((classes.max() + 1, 1, len(numbers)))
        np.add.at(sums, (classes[rows], 0, columns), counts)
        return sums

    classes: list[int] = merge_classes(len(contexts), pooled).tolist()
    return classes
