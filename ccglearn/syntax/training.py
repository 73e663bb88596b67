"""Training from raw sentences."""

from collections import Counter, defaultdict
from math import log as logarithm

import numpy as np

from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet
from ccglearn.grammar.categories import Atom
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.stats.classes import Sentences, WordClasses
from ccglearn.syntax.chains import chain_categories
from ccglearn.syntax.model import SyntaxModel, WordClass
from ccglearn.syntax.reduction import sketch
from ccglearn.syntax.reduction.sketching import name_classes
from ccglearn.syntax.settings import Settings

__all__ = ["Settings", "train"]


def train(
    sentences: Sentences, seeds: Lexicon, settings: Settings, progress: Progress = quiet
) -> SyntaxModel:
    if not sentences:
        raise InputError("there are no sentences to learn from")
    categories: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for entry in sketch(sentences, seeds, settings, np.random.default_rng(settings.seed), progress):
        categories[entry.form][str(entry.category)] = round(entry.weight, 2)
    learned = [WordClass({word: 0.0}, weights) for word, weights in categories.items()]
    if not learned:
        log.warning("These sentences are too varied to reduce, so each class selects the next.")
        learned = _chains(sentences, seeds, settings)
    # A seed atom has named its word's class. As an entry too, it would get round that class's
    # features.
    words = {word for sentence in sentences for word in sentence}
    given = [it for it in seeds if not (isinstance(it.category, Atom) and it.form in words)]
    log.info(
        f"Learned {sum(len(each.categories) for each in learned):,} categories"
        f" for {len(learned):,} word classes from {len(sentences):,} sentences."
    )
    model = SyntaxModel(learned, seeds.with_entries(given), Counter(map(" ".join, sentences)))
    model.settings = settings
    return model


def _chains(sentences: Sentences, seeds: Lexicon, settings: Settings) -> list[WordClass]:
    classes = WordClasses(sentences, settings)
    strings = Counter(tuple(map(classes.of_word.__getitem__, words)) for words in sentences)
    categories = chain_categories(strings, name_classes(classes, seeds), settings.chain_coverage)
    members: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for word, number in classes.of_word.items():
        members[number][word] = classes.counts[word]
    return [
        WordClass(
            {
                word: round(logarithm(n / members[number].total()), 2)
                for word, n in members[number].items()
            },
            {str(category): round(weight, 2) for category, weight in weights.items()},
        )
        for number, weights in sorted(categories.items())
    ]
