"""The strict lexicon: each slot accepts the features that it was seen with."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, islice, product
from math import log

from ccglearn.grammar.categories import Atom, Category, Functor
from ccglearn.logic.notations.notation import Notation
from ccglearn.semantic.lexicon.features import Family, Features
from ccglearn.semantic.refinement.labels import Frame, Label, Labelling
from ccglearn.semantic.refinement.phrases import Phrase
from ccglearn.stats.classes import Sentences, WordClasses

NOISE = 0.01
"""A use that is rarer than this beside its rivals, or than chance, is taken for an error."""
TELLING = 6
"""How often two features must be expected together, for it to tell that they never are."""
MAX_CATEGORIES = 60
"""For one frame. Past this, only the combinations that were seen are kept."""


def learn_features(roots: Sequence[Phrase], sentences: Sentences) -> Features:
    classes = WordClasses(sentences)
    labelling = Labelling(roots, classes.of_word)
    writer = _Writer(labelling, classes)
    forms = Counter(phrase.entry.form for phrase in labelling.phrases)
    families = []
    for frame, phrases in labelling.members.items():
        entries = [
            (form, Notation().show(meaning), round(log(count / forms[form]), 2))
            for (form, _, meaning, _), count in Counter(phrase.entry for phrase in phrases).items()
            if meaning is not None and count >= NOISE * forms[form]
        ]
        if entries:
            families.append(Family(list(map(str, writer.categories(frame))), entries))
    start = _usual([labelling.merged[labelling.labels[root]] for root in roots])
    return Features(families, [str(writer.marked(label.category, label)) for label in start])


class _Writer:
    def __init__(self, labelling: Labelling, classes: WordClasses) -> None:
        self._labelling = labelling
        self._members: defaultdict[Label, list[Label]] = defaultdict(list)
        for label, merged in labelling.merged.items():
            self._members[merged].append(label)
        # `have` takes the same verbs, whether or not it goes on to take a subject.
        self._fillers: defaultdict[Hashable, list[Label]] = defaultdict(list)
        for phrase, place in labelling.places.items():
            if place:
                self._fillers[place[0][:2], place[1]].append(
                    labelling.merged[labelling.labels[phrase]]
                )
        self._names: dict[Label, str] = {}
        for label in self._members:
            word = classes.names.get((label.passed or label.own)[-1], "")
            name = "".join(filter(str.isalnum, word)).lower() or "f"
            names = (f"{name}{number if number > 1 else ''}" for number in range(1, 1 << 20))
            self._names[label] = next(it for it in names if it not in self._names.values())

    def categories(self, frame: Frame) -> Iterator[Category]:
        labelling, found = self._labelling, set()
        for arguments in self._combinations(frame):
            labels = (labelling.label(frame, it) for it in self._instances(arguments))
            result = next((labelling.merged[it] for it in labels if it in labelling.merged), None)
            if result and (arguments, result) not in found:
                found.add((arguments, result))
                yield self._refined(frame.category, arguments, result)

    def marked(self, category: Category, label: Label) -> Category:
        """The category with the label's feature on its final result."""
        if isinstance(category, Functor):
            return category._replace(result=self.marked(category.result, label))
        if isinstance(category, Atom):
            return Atom(category.name, tuple(sorted({*category.features, self._names[label]})))
        return category

    def _refined(self, category: Category, arguments: Sequence[Label], result: Label) -> Category:
        if not (arguments and isinstance(category, Functor)):
            return self.marked(category, result)
        inner = self._refined(category.result, arguments[1:], result)
        return category._replace(
            result=inner, argument=self.marked(arguments[0].category, arguments[0])
        )

    def _instances(self, arguments: Sequence[Label]) -> Iterator[tuple[Label, ...]]:
        return islice(product(*(self._members[label][:4] for label in arguments)), 64)

    def _combinations(self, frame: Frame) -> list[tuple[Label, ...]]:
        """Any of each slot's features with any of another's, unless they avoid each other."""
        labelling = self._labelling
        seen = [
            tuple(labelling.merged[labelling.labels[it]] for it in phrase.arguments)
            for phrase in labelling.members[frame]
        ]
        columns = list(zip(*seen, strict=True))
        counts = [Counter(column) for column in columns]
        allowed = list(
            islice(
                product(*(_usual(self._fillers[frame[:2], n]) for n in range(frame.taken))),
                MAX_CATEGORIES + 1,
            )
        )
        if len(allowed) > MAX_CATEGORIES:
            return list(dict.fromkeys(seen))
        for first, second in combinations(range(frame.taken), 2):
            together = Counter(zip(columns[first], columns[second], strict=True))
            for labels in list(allowed):
                expected = counts[first][labels[first]] * counts[second][labels[second]] / len(seen)
                if (
                    expected >= TELLING
                    and together[labels[first], labels[second]] <= 5 * NOISE * expected
                ):
                    allowed.remove(labels)
        return allowed


def _usual(labels: Sequence[Label]) -> list[Label]:
    return [label for label, count in Counter(labels).most_common() if count >= NOISE * len(labels)]
