"""Training from raw sentences: word classes, then reductions, then heads."""

from collections import Counter
from math import log as logarithm

import numpy as np

from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet
from ccglearn.grammar.categories import Atom, S
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.stats.classes import Sentences, WordClasses
from ccglearn.syntax.ambiguity import find_blends, resolve
from ccglearn.syntax.chains import chain_categories
from ccglearn.syntax.heads import lexicalise, without_repeats
from ccglearn.syntax.model import SyntaxModel, WordClass
from ccglearn.syntax.reduction import SENTENCE, Rules, search, settle, unrepeatable
from ccglearn.syntax.settings import Settings

__all__ = ["Settings", "train"]


def train(
    sentences: Sentences, seeds: Lexicon, settings: Settings, progress: Progress = quiet
) -> SyntaxModel:
    if not sentences:
        raise InputError("there are no sentences to learn from")
    classes = WordClasses(sentences, settings)
    atoms = _atoms(classes, seeds)
    strings = Counter(tuple(map(classes.of_word.__getitem__, words)) for words in sentences)
    blends = find_blends(classes, settings) if len(atoms) <= settings.max_classes else {}
    if 2 * resolve(strings, blends).total() < strings.total():
        blends = {}
    rules = {}
    if len(atoms) <= settings.max_classes:
        rules = _reduce(resolve(strings, blends), settings, progress)
    if rules:
        categories = lexicalise(rules, atoms, Counter(classes.of_word.values()))
    else:
        log.warning("These sentences are too varied to reduce, so each class selects the next.")
        blends, categories = {}, chain_categories(strings, atoms, settings.chain_coverage)

    members: dict[int, Counter[str]] = {number: Counter() for number in atoms}
    for word, number in classes.of_word.items():
        for each in blends.get(number, [number]):
            members[each][word] = classes.counts[word]
    learned = [
        WordClass(
            {
                word: round(logarithm(n / members[number].total()), 2)
                for word, n in members[number].items()
            },
            {str(category): round(weight, 2) for category, weight in weights.items()},
        )
        for number, weights in sorted(categories.items())
    ]
    # A seed atom has named its word's class. As an entry too, it would get round that class's
    # features.
    given = [
        it for it in seeds if not (isinstance(it.category, Atom) and it.form in classes.of_word)
    ]
    log.info(
        f"Learned {sum(len(each.categories) for each in learned):,} categories"
        f" for {len(learned):,} word classes from {len(sentences):,} sentences."
    )
    model = SyntaxModel(learned, seeds.with_entries(given), Counter(map(" ".join, sentences)))
    model.settings = settings
    return model


def _reduce(strings: Counter[tuple[int, ...]], settings: Settings, progress: Progress) -> Rules:
    """The rules that are too common to be noise, or none if they derive too little."""
    sentences = {SENTENCE + "".join(map(chr, string)): count for string, count in strings.items()}
    chosen = sorted(sentences, key=lambda rule: (sentences[rule] == 1, len(rule)))
    recurring = sum(count for count in strings.values() if count > 1)
    if recurring > settings.recurring_share * strings.total() > settings.recurring_count:
        chosen = [rule for rule in chosen if sentences[rule] > 1]  # mostly free of noise
    sample = {rule: sentences[rule] for rule in chosen[: settings.strings]}
    random = np.random.default_rng(settings.seed)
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


def _atoms(classes: WordClasses, seeds: Lexicon) -> dict[int, Atom]:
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
        if number in seeded and list(seeded.values()).count(atom.name) > 1:
            atom = Atom(atom.name, (plain.lower(),))
        while atom in (S, *atoms.values()) or atom.name in "XYZ":
            atom = Atom(atom.name + "'", atom.features)
        atoms[number] = atom
    return atoms
