"""A check before the wait: what training would make of the pairs, and how long it would take.

The learner's own first step is run, on a sample where it is slow. No pair is parsed. With `c` the
time that splitting one meaning takes here, training is expected to take

    reading + c · (pairs + PARSING · parses by the sampler + WEIGHING · parses for the weights)

since a pair that is slow to split is slow to parse too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from heapq import nlargest
from statistics import fmean
from time import thread_time
from typing import NamedTuple

from ccglearn.core.errors import InputError
from ccglearn.core.progress import quiet
from ccglearn.grammar.categories import N
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import constants
from ccglearn.semantic.induction.examples import Corpus, Reading
from ccglearn.semantic.induction.nodes import CONSTANT, VARIABLE, Nodes, Unlearnable
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.scoring.training import effort_of_length
from ccglearn.semantic.settings import Settings
from ccglearn.semantic.training import Training, effort_of

PARSING, WEIGHING = 0.1, 0.7
"""What one parse costs, in splittings. They are fitted to six public corpora of whole words."""
PATIENCE = 1.5
"""The CPU seconds for splitting the sample, and as many again for the largest meanings."""
LARGEST = 20
ALIGNED = 50_000
"""About how many pairs are aligned in all. A large corpus gets fewer passes than in training."""
TYPED = 2000
"""The commonest constants are those of so many pairs."""
SHOWN = 8
"""Constants of each atom."""

Copies = tuple[Reading, list[Pair]]
"""A distinct pair as it was read, with each of its occurrences."""


class Skipped(NamedTuple):
    pair: Pair
    cause: str


@dataclass(frozen=True)
class Forecast:
    """It prints as `train --check` does."""

    pairs: int
    notation: Notation
    signature: Signature
    atoms: Mapping[str, Sequence[str]]
    """The commonest constants that give each atom."""
    skipped: Sequence[Skipped]
    noise: Sequence[Pair]
    distinct: int
    """How many different pairs are within the cheap limits, and are no noise."""
    split: int
    """How many of those were split. Training may skip some of the others too."""
    seconds: float
    """Of CPU time, for training."""

    def __str__(self) -> str:
        rows = list(self._summary())
        width = max(len(name) for name, _ in rows)
        return "\n".join([*(f"{name:{width}}  {it}" for name, it in rows), *self._left_out()])

    def _summary(self) -> Iterator[tuple[str, str]]:
        yield "pairs", f"{self.pairs:,}"
        yield "notation", self.notation.style + ", prenex" * self.notation.is_prenex
        yield "unordered", _listed(self.signature.unordered)
        yield "binders", _listed({*self.signature.binders, *self.notation.binders})
        yield "roles", _listed(self.signature.roles)
        for atom, names in self.atoms.items():
            yield f"atom {atom}", ", ".join(names)
        if self.split == self.distinct:
            yield "split", f"all {self.distinct:,} distinct pairs"
        else:
            sample = f"{self.split:,} of {self.distinct:,} distinct pairs"
            yield "split", f"{sample}: a sample, and the largest. Training may skip others too"
        yield "skipped", f"{len(self.skipped):,}"
        yield "noise", f"{len(self.noise):,}"
        if len(self.skipped) + len(self.noise) == self.pairs:
            yield "training", "would fail, since no pair is left"
        else:
            yield "training", _duration(self.seconds)

    def _left_out(self) -> Iterator[str]:
        for pair, cause in self.skipped:
            yield f"{pair.place or pair.sentence}: would be skipped, since {cause}"
        for pair in self.noise:
            yield f"{pair.place or pair.sentence}: would be left out as noise"


def forecast(pairs: Sequence[Pair], seeds: Lexicon, settings: Settings) -> Forecast:
    if not pairs:
        raise InputError("there are no pairs to learn from")
    began, skipped = thread_time(), list[Skipped]()
    brief = replace(
        settings,
        alignment_passes=min(settings.alignment_passes, max(2, ALIGNED // len(pairs))),
        without=settings.without + ("noise-filter",) * settings.online,
    )
    training = Training(pairs, seeds, brief, quiet, None, lambda *it: skipped.append(Skipped(*it)))
    found = training.readings()
    found = [found[it] for it in training.random.permutation(len(found))]
    reading = thread_time() - began

    efforts = list(_split(training, found))
    splitting = (thread_time() - began - reading) / max(1, len(efforts))
    largest = list(_split(training, nlargest(LARGEST, found[len(efforts) :], key=_size)))
    count = sum(len(copies) for _, copies in found) if settings.online else len(found)
    lengths = [effort_of_length(len(it.tokens)) for it, _ in found]
    work = _work(settings, count, fmean(efforts), fmean(lengths)) if found else 0

    order = {id(pair): number for number, pair in enumerate(pairs)}
    return Forecast(
        len(pairs),
        pairs[0].notation,
        training.corpus.signature,
        _atoms(training.corpus, (it.pair for it, _ in found[:TYPED])),
        sorted(skipped, key=lambda it: order[id(it.pair)]),
        training.noise,
        len(found),
        len(efforts) + len(largest),
        reading + splitting * work,
    )


def _split(training: Training, found: Iterable[Copies]) -> Iterator[float]:
    """The effort of each pair in turn, until the time is up. One that is skipped takes none."""
    deadline = thread_time() + PATIENCE
    for reading, copies in found:
        effort = 0.0
        with training.skipping(copies):
            effort = effort_of(training.corpus.segment(reading))
        yield effort
        if thread_time() >= deadline:
            return


def _size(copies: Copies) -> int:
    reading, _ = copies
    return sum(len(constants(it)) for it in reading.pair.meanings) * len(reading.tokens)


def _work(settings: Settings, pairs: int, effort: float, weight_effort: float) -> float:
    """In splittings. The efforts are an average pair's, for the sampler and for the weights."""
    fitted, weighed = settings.fitted_to(round(pairs * effort)), min(pairs, settings.weight_effort)
    passes = 1 if settings.online else 1 + fitted.chains * (fitted.passes - 1)
    weight_passes = 1 + max(1, settings.fitted_to(round(weighed * weight_effort)).weight_passes)
    return pairs + PARSING * passes * pairs + WEIGHING * weight_passes * weighed


def _atoms(corpus: Corpus, pairs: Iterable[Pair]) -> dict[str, list[str]]:
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    nodes = Nodes(corpus.signature, corpus.types)
    for meaning in (it for pair in pairs for it in pair.meanings):
        with suppress(Unlearnable):
            for node in nodes.of(meaning).walk():
                if node.kind == CONSTANT and not corpus.signature.is_logical(node.name):
                    is_noun = node.described and node.children[0].kind == VARIABLE
                    uses[N.name if is_noun else node.atom][node.name] += 1
    return {
        atom: sorted(sorted(counts), key=counts.__getitem__, reverse=True)[:SHOWN]
        for atom, counts in sorted(uses.items())
    }


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(names)) or "none"


def _duration(seconds: float) -> str:
    """To one figure, since it may be out by a factor of two."""
    if seconds < 5:
        return "a few seconds"
    amount, unit = (seconds, "seconds") if seconds < 95 else (seconds / 60, "minutes")
    return f"about {float(f'{amount:.1g}'):,.0f} CPU {unit}; it may be half or twice that"
