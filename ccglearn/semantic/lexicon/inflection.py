"""A morphology of the training words, so that an unseen form is understood from its stem."""

from collections import Counter
from itertools import chain

from ccglearn.morphology import training as morphology
from ccglearn.morphology.model import Morphology
from ccglearn.semantic.settings import Settings
from ccglearn.stats.classes import Sentences
from ccglearn.text.tokens import Units

FEWEST_WORDS = 150


def inflections(sentences: Sentences, settings: Settings) -> Morphology | None:
    """None where new words are too seldom met for it to pay, or too few are known to learn from."""
    counts = Counter(filter(str.isalpha, chain.from_iterable(sentences)))
    once = sum(count == 1 for count in counts.values())
    is_worthwhile = len(counts) >= FEWEST_WORDS and once > settings.new_word_rate * counts.total()
    if settings.units is not Units.WORDS or not is_worthwhile:
        return None
    return morphology.train(counts, {}, morphology.Settings(settings.seed, chains=(3, 3)))
