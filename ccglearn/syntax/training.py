"""Training from raw sentences: fit each starting point, keep the best, and split its atoms.

One posterior judges them all: the text's log likelihood, less a penalty for all that is listed.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np

from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.stats.exchange import exchange
from ccglearn.syntax import starts
from ccglearn.syntax.chart import SIDES
from ccglearn.syntax.corpus import Corpus
from ccglearn.syntax.estimation import Estimate
from ccglearn.syntax.grammar import LearnedGrammar, Listed
from ccglearn.syntax.model import SyntaxModel
from ccglearn.syntax.reduction import sketches
from ccglearn.syntax.saved import rounded
from ccglearn.syntax.settings import Settings

__all__ = ["Settings", "train"]

LONGEST = 100
"""The words of a sentence that is learned from."""
HELD = 0.2
"""For this share of the first steps, each word stays with its class."""
NOISE = 1e-3
"""Any sentence may be noise, with this times the probability of its words in any order."""
JUDGED = 10_000
"""About how many sentences the likelihood is estimated from."""


def train(
    sentences: Sequence[Sequence[str]],
    seeds: Lexicon,
    settings: Settings,
    progress: Progress = quiet,
) -> SyntaxModel:
    usable = [it for it in sentences if len(it) <= LONGEST]
    if len(usable) < len(sentences):
        log.warning(f"Left out {len(sentences) - len(usable):,} sentences of over {LONGEST} words.")
    if not usable:
        raise InputError("there are no sentences to learn from")
    heard, random = Counter(map(" ".join, usable)), np.random.default_rng(settings.seed)
    own = [it for it in seeds if " " not in it.form and starts.slots_of(it.category) is not None]
    corpus = Corpus(heard, [it.form for it in own])
    sketched = sketches(usable, seeds.with_entries(own), settings, random, progress)
    fitted = _fitted(sketched, own, corpus, settings, random, progress)
    posterior, best = max(((_posterior(it, settings), it) for it in fitted), key=lambda it: it[0])
    for _ in range(0 if best.given.is_closed else settings.splits):
        finer = starts.split(best, settings, random)
        finer.fit(
            settings.split_steps, settings.split_passes, settings.split_rate, random, progress
        )
        if (rival := _posterior(finer, settings)) <= posterior:
            break
        posterior, best = rival, finer
    others = seeds.with_entries(it for it in seeds if it not in own)
    model = SyntaxModel(rounded(LearnedGrammar.of(best, settings)), others, heard, settings)
    derived = sum(compress(heard.values(), model.derives([it.split(" ") for it in heard])))
    log.info(
        f"Learned {len(model.grammar.names):,} atoms for {len(corpus.words):,} words."
        f" The lexicon rejects {len(usable) - derived:,} of its {len(usable):,} sentences."
    )
    return model


def _fitted(
    sketched: list[list[Entry]],
    seeds: list[Entry],
    corpus: Corpus,
    settings: Settings,
    random: np.random.Generator,
    progress: Progress,
) -> Iterator[Estimate]:
    for sketch in sketched:
        # A seed atom has named its word's class. As an entry too, it would get round its features.
        words = {it.form for it in sketch}
        kept = [
            it for it in seeds if any(starts.slots_of(it.category) or ()) or it.form not in words
        ]
        estimate = starts.from_lexicon([*sketch, *kept], corpus, settings)
        estimate.fit(settings.split_steps, 1, settings.split_rate, random, progress)
        yield estimate
    atoms = min(settings.first_atoms, 2 + round(corpus.counts.sum() ** 0.5 / 2))
    classes = exchange(corpus.running(), len(corpus.words), max(1, 3 * atoms // 4))
    for side in SIDES:
        estimate = starts.from_classes(classes, atoms, seeds, side, corpus, settings, random)
        estimate.fit(
            settings.first_steps, settings.first_passes, settings.first_rate, random, progress, HELD
        )
        yield estimate


def _posterior(estimate: Estimate, settings: Settings) -> float:
    """Its logarithm, up to a constant."""
    corpus = estimate.corpus
    sample = slice(None, None, 1 + len(corpus.pool) // JUDGED)
    bounds, weights = corpus.pool[sample], corpus.weights[sample]
    chances, _ = estimate.expect(estimate.tables(settings.discount), bounds, 0 * weights)
    per_token = weights @ np.log(chances + NOISE) / (weights @ np.diff(bounds)[:, 0])
    tokens = min(corpus.counts.sum(), settings.evidence * len(corpus.words))
    size = Listed.of(estimate, settings.coverage).size(estimate.structure.choices)
    return float(per_token * tokens - settings.entry_penalty * size)
