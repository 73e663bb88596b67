"""A lexicon from raw sentences: word classes, then reductions, then heads."""

from collections import Counter
from math import log

import numpy as np

from ccglearn.core.progress import Progress
from ccglearn.grammar.categories import Atom, S
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.stats.classes import Sentences, WordClasses
from ccglearn.syntax.reduction.ambiguity import find_blends, resolve
from ccglearn.syntax.reduction.heads import lexicalise, without_repeats
from ccglearn.syntax.reduction.search import SENTENCE, Rules, search, settle, unrepeatable
from ccglearn.syntax.reduction.settings import ReductionSettings

GLANCE = 10_000
"""So many sentences show whether a text is too varied."""


def sketch(
    sentences: Sentences,
    seeds: Lexicon,
    settings: ReductionSettings,
    random: np.random.Generator,
    progress: Progress,
) -> list[Entry]:
    """Entries that derive `S` by application, or none if the text is too varied to reduce.

    A weight is roughly log P(word, category | the atom that it gives)."""
    classes = WordClasses(sentences[:GLANCE], settings)
    if len(sentences) > GLANCE and len(classes.names) <= settings.max_classes:
        classes = WordClasses(sentences, settings)
    if len(classes.names) > settings.max_classes:
        return []
    strings = Counter(tuple(map(classes.of_word.__getitem__, words)) for words in sentences)
    blends = find_blends(classes, settings)
    if 2 * resolve(strings, blends).total() < strings.total():
        blends = {}
    rules = _reduce(resolve(strings, blends), settings, random, progress)
    if not rules:
        return []
    categories = lexicalise(rules, name_classes(classes, seeds), Counter(classes.of_word.values()))
    members: dict[int, Counter[str]] = {number: Counter() for number in classes.names}
    for word, number in classes.of_word.items():
        for each in blends.get(number, [number]):
            members[each][word] = classes.counts[word]
    return [
        Entry(word, category, None, weight + log(count / members[number].total()))
        for number, weights in sorted(categories.items())
        for word, count in members[number].items()
        for category, weight in weights.items()
    ]


def _reduce(
    strings: Counter[tuple[int, ...]],
    settings: ReductionSettings,
    random: np.random.Generator,
    progress: Progress,
) -> Rules:
    """The rules that are too common to be noise, or none if they derive too little."""
    sentences = {SENTENCE + "".join(map(chr, string)): count for string, count in strings.items()}
    chosen = sorted(sentences, key=lambda rule: (sentences[rule] == 1, len(rule)))
    recurring = sum(count for count in strings.values() if count > 1)
    if recurring > settings.recurring_share * strings.total() > settings.recurring_count:
        chosen = [rule for rule in chosen if sentences[rule] > 1]  # mostly free of noise
    sample = {rule: sentences[rule] for rule in chosen[: settings.strings]}
    rules = settle(sentences, search(sample, settings, random, progress))
    # Noise shows as sentences that no other resembles, and a few kinds of it will recur.
    lone = sum(count == 1 for rule, count in rules.items() if rule[0] == SENTENCE)
    is_noisy = settings.innocent_singletons < lone < len(strings)
    least = 2 + lone / settings.singletons_per_count if is_noisy else 1
    rules = {rule: count for rule, count in rules.items() if count >= least}
    derived = sum(count for rule, count in rules.items() if rule[0] == SENTENCE)
    if derived < settings.min_coverage * strings.total():
        return {}
    return without_repeats(rules, unrepeatable(sentences, rules, settings))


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
