"""Training from raw words: sample lexicons, keep the cuts that they agree on, and write entries."""

from collections import Counter
from collections.abc import Mapping
from math import log as logarithm

import numpy as np

from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet
from ccglearn.morphology.cuts import LONGEST_WORD, Cutter
from ccglearn.morphology.cutting import Labels, learn_from_labels, learn_from_shares
from ccglearn.morphology.entries import write_entries
from ccglearn.morphology.model import Morphology
from ccglearn.morphology.sampling.sampler import cut_shares
from ccglearn.morphology.settings import Settings
from ccglearn.morphology.spelling import Spelling
from ccglearn.morphology.stems import find_chains

__all__ = ["Settings", "train"]


def train(
    counts: Mapping[str, float], labels: Labels, settings: Settings, progress: Progress = quiet
) -> Morphology:
    counts = dict.fromkeys(labels, min(counts.values(), default=1)) | dict(counts)
    spelling = Spelling.of(counts, settings)
    words = _pieces(counts, spelling)
    random = np.random.default_rng(settings.seed)
    shares, sounds = cut_shares(words, settings, random, progress)
    stages = [learn_from_shares(list(words), shares, settings, random)]
    if labels:
        stages.append(learn_from_labels(stages[0], labels, spelling, settings, random))
    cutter = Cutter(stages, logarithm(settings.cut_above / (1 - settings.cut_above)))
    segmented = Morphology(cutter, spelling).segment_all(list(words))
    chains = find_chains([word.split(" ") for word in segmented], settings)
    rows, allomorphs = write_entries(chains, sounds, settings, random)
    model = Morphology(cutter, spelling, rows, allomorphs)
    model.settings = settings
    return model


def _pieces(counts: Mapping[str, float], spelling: Spelling) -> dict[str, float]:
    words: Counter[str] = Counter()
    for word, count in counts.items():
        for piece in spelling.pieces(word):
            words[piece] += count  # type: ignore[assignment]
    kept = {word: float(words[word]) for word in sorted(words) if len(word) <= LONGEST_WORD}
    if len(kept) < len(words):
        log.warning(f"Left out {len(words) - len(kept)} words of over {LONGEST_WORD} letters.")
    if not kept:
        raise InputError("there are no words to learn from")
    return kept
