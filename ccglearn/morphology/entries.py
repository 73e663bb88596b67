r"""From segmented words to a categorial lexicon: stems `A`, suffixes `B\A` and prefixes `B/A`.

A category is a class of morphemes that the same morphemes are added to. The shapes of a morpheme
share its categories, and differ in the features that select them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from math import log

import numpy as np

from ccglearn.grammar.categories import BACKWARD, FORWARD, Atom, Functor
from ccglearn.grammar.features import is_variable
from ccglearn.morphology.model import Row
from ccglearn.morphology.selection import EDGES, Features, Selection
from ccglearn.morphology.settings import Settings
from ccglearn.morphology.sounds import Sounds
from ccglearn.morphology.stems import STEM, Chain, Morph
from ccglearn.stats.clustering import cluster

type Steps = Mapping[tuple[Morph, Morph | None], int]
"""How often each morpheme is added after each other, or nothing is."""


def write_entries(
    chains: Sequence[Chain], sounds: Sounds, settings: Settings, random: np.random.Generator
) -> tuple[list[Row], list[list[str]]]:
    """The entries, affixes first and allomorphs side by side, and the groups of allomorphs."""
    counts = Counter(morph for chain in chains for morph in chain)
    shapes = _shapes(counts, sounds)
    morpheme = {shape: first for first, group in shapes.items() for shape in group}
    joined = ([morpheme[it] for it in chain] for chain in chains)
    steps: Steps = Counter(pair for chain in joined for pair in zip_longest(chain, chain[1:]))
    categories = _categories(steps, settings, random)
    takes = _bases(steps, categories, settings, settings.min_affix_share * len(chains))
    totals: Counter[str] = Counter()
    for (inner, _), count in steps.items():
        totals[categories[inner]] += count

    selections = [it for edge in EDGES if (it := Selection(edge, chains, sounds, settings)).is_used]
    rows = []
    for affix, bases in takes.items():
        for shape in shapes[affix]:
            slash, form = shape
            result = _atom(categories[affix], (it.result(shape) for it in selections))
            wanted = [it.slot(shape) for it in selections]
            for base, count in bases.items():
                category = Functor(result, slash, _atom(base, wanted))
                rows.append((form, str(category), round(log(count / totals[base]), 2)))
    for stem, names in _stems(steps, categories, takes).items():
        shown = [it.result(stem) for it in selections]
        # A stray `lar` in the word list does not make it a stem.
        uses = sum(counts[slash, stem[1]] for slash in (STEM, BACKWARD, FORWARD))
        for name, count in names.most_common():
            if count >= settings.min_entry_share * uses:
                rows.append((stem[1], str(_atom(name, shown)), round(log(count / len(chains)), 2)))
    return rows, [[form for _, form in shapes[it]] for it in takes if len(shapes[it]) > 1]


def _shapes(counts: Counter[Morph], sounds: Sounds) -> dict[Morph, list[Morph]]:
    """The shapes of each morpheme, under the commonest of them."""
    groups = defaultdict(list)
    for (slash, form), _ in counts.most_common():
        groups[slash, sounds.skeleton(form) if slash else form].append((slash, form))
    return {group[0]: group for group in groups.values()}


def _categories(steps: Steps, settings: Settings, random: np.random.Generator) -> dict[Morph, str]:
    """The category that each morpheme gives, named after the member that most others follow."""
    rounds, smoothing = settings.category_rounds, settings.category_smoothing
    classes = cluster(steps, settings.categories, rounds, smoothing, random)
    followers = Counter(morpheme for morpheme, _ in steps)
    uses: Counter[tuple[int, bool]] = Counter()
    for (morpheme, _), count in steps.items():
        uses[classes[morpheme], morpheme[0] == STEM] += count

    def rank(morpheme: Morph) -> tuple[bool, int, int]:
        """One letter would read as `N` or `S` does. A class of stems is named after a stem."""
        slash, form = morpheme
        return len(form) == 1, -uses[classes[morpheme], slash == STEM], -followers[morpheme]

    names: dict[int, str] = {}
    for it in sorted(classes, key=rank):
        name = it[1].capitalize()
        if name.isalnum() and not is_variable(name) and name not in names.values():
            names.setdefault(classes[it], name)
    return {morpheme: names.get(number, f"C{number}") for morpheme, number in classes.items()}


def _bases(
    steps: Steps, categories: Mapping[Morph, str], settings: Settings, fewest: float
) -> dict[Morph, dict[str, int]]:
    """For each affix, commonest first, the few categories that it is mostly added to."""
    counts: defaultdict[Morph, Counter[str]] = defaultdict(Counter)
    for (base, affix), count in steps.items():
        if affix:
            counts[affix][categories[base]] += count
    return {
        affix: {
            name: count
            for name, count in bases.most_common(settings.entries_per_affix)
            if count >= settings.min_entry_share * max(bases.values())
        }
        for affix, bases in sorted(counts.items(), key=lambda it: -it[1].total())
        if bases.total() >= fewest
    }


def _stems(
    steps: Steps, categories: Mapping[Morph, str], takes: Mapping[Morph, Mapping[str, int]]
) -> dict[Morph, Counter[str]]:
    """Each stem's categories, commonest stem first. One that is both a noun and a verb has both."""
    counts: defaultdict[Morph, Counter[str]] = defaultdict(Counter)
    for (stem, affix), count in steps.items():
        if stem[0] == STEM:
            own = categories[stem]
            wanted = takes.get(affix, [own]) if affix else [own]
            counts[stem][own if own in wanted else next(iter(wanted))] += count
    return dict(sorted(counts.items(), key=lambda it: -it[1].total()))


def _atom(name: str, features: Iterable[Features]) -> Atom:
    return Atom(name, tuple(sorted(f"{key}={it}" for each in features for key, it in each.items())))
