"""A lexicon from raw sentences: word classes, then reductions, then heads."""

from collections import Counter
from math import log

import numpy as np

from ccglearn.core.progress import Progress
from ccglearn.grammar.categories import Atom, S
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.stats.classes import Sentences, WordClasses
from ccglearn.syntax.reduction.heads import lexicalise
from ccglearn.syntax.reduction.redundancy import without_derivable
from ccglearn.syntax.reduction.repeats import without_repeats
from ccglearn.syntax.reduction.rules import SENTENCE, Rules
from ccglearn.syntax.reduction.search import search
from ccglearn.syntax.reduction.settings import ReductionSettings

GLANCE = 10_000
"""So many sentences show whether a text is too varied, and what rules it has."""


def sketches(
    sentences: Sentences,
    seeds: Lexicon,
    settings: ReductionSettings,
    random: np.random.Generator,
    progress: Progress,
) -> list[list[Entry]]:
    """Lexicons that derive `S` by application, the shortest first. Varied text has none.

    A weight is roughly log P(word, category | the atom that it gives)."""
    classes = WordClasses(sentences[:GLANCE], settings)
    if len(sentences) > GLANCE and len(classes.names) <= settings.max_classes:
        classes = WordClasses(sentences, settings)
    if len(classes.names) > settings.max_classes:
        return []
    numbers = {word: number + 1 for word, number in classes.of_word.items()}
    strings = [
        SENTENCE + "".join(chr(numbers[word]) for word in words)
        for words in sentences[:GLANCE]
        if words
    ]
    searched, rest = strings[: settings.searched_sentences], strings[settings.searched_sentences :]
    found = search(Counter(searched), settings, random, progress)
    whole = (without_derivable(Counter(rest) + Counter(it)) for it in found)
    kept = filter(None, (_without_noise(it, settings) for it in whole))
    return [
        _entries(without_repeats(it, Counter(searched)), classes, numbers, seeds) for it in kept
    ]


def _entries(
    rules: Rules, classes: WordClasses, numbers: dict[str, int], seeds: Lexicon
) -> list[Entry]:
    atoms = {number + 1: atom for number, atom in name_classes(classes, seeds).items()}
    categories = lexicalise(rules, atoms, Counter(numbers.values()))
    totals = Counter[int]()
    for word, number in numbers.items():
        totals[number] += classes.counts[word]
    return [
        Entry(word, category, None, weight + log(classes.counts[word] / totals[number]))
        for word, number in numbers.items()
        for category, weight in categories[number].items()
    ]


def _without_noise(rules: Rules, settings: ReductionSettings) -> Rules:
    """The rules that are too common to be noise, or none if the text is too varied."""
    # Noise shows as sentences that no other resembles, and a few kinds of it will recur.
    lone = sum(count == 1 for rule, count in rules.items() if rule[0] == SENTENCE)
    least = lone // settings.singletons_per_count
    common = {rule: count for rule, count in rules.items() if count >= least}
    derived, heard = (
        sum(n for it, n in each.items() if it[0] == SENTENCE) for each in (common, rules)
    )
    if derived >= settings.min_coverage * heard:
        return common
    return rules if lone <= settings.max_singletons else {}


def name_classes(classes: WordClasses, seeds: Lexicon) -> dict[int, Atom]:
    """A class is named by a seed entry of one of its words, or else by its commonest word."""
    seeded = {
        classes.of_word[entry.form]: entry.category.name
        for entry in seeds
        if isinstance(entry.category, Atom) and entry.form in classes.of_word
    }
    atoms: dict[int, Atom] = {}
    for number, word in classes.names.items():
        plain = "".join(filter(str.isalnum, word)) or "c"
        atom = Atom(seeded.get(number, "".join(filter(str.isalnum, plain.upper()))))
        while atom in (S, *atoms.values()) or atom.name in "XYZ":
            atom = Atom(atom.name + "'", atom.features)
        atoms[number] = atom
    return atoms
