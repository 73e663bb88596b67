"""The grammars that EM starts from: word classes, a sketched lexicon, or a split grammar."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from ccglearn.core.numeric import Floats, Ints, Numbering, ints
from ccglearn.grammar.categories import BACKWARD, FORWARD, Atom, Category, is_set, spine, target
from ccglearn.grammar.lexicon import Entry
from ccglearn.syntax.chart import SIDES, Structure, Tables
from ccglearn.syntax.corpus import Corpus
from ccglearn.syntax.estimation import Estimate, Given, best_choices, normalised
from ccglearn.syntax.settings import Settings

DEPTH = 2
"""The slots on each side of a category that is learned."""
VALENCES = 1, 0.5, 0.15
"""How likely no slot, one and two are at the start."""
FLATTENING = 0.7
"""A class gets atoms in proportion to this power of its count."""
START_NOISE, SPLIT_NOISE = 0.3, 1.0


def slots_of(category: Category) -> tuple[list[str], list[str]] | None:
    """The atoms on its right and on its left, nearest first, if it is of the kind that is learned:
    it takes those on its right first, and its atoms are plain."""
    functors = list(spine(category))
    slashes = "".join(it.slash + it.mode for it in functors)
    parts = [target(category), *(it.argument for it in functors)]
    names = [it.name for it in parts if isinstance(it, Atom) and not (it.features or is_set(it))]
    if len(names) < len(parts) or slashes.lstrip(FORWARD).strip(BACKWARD):
        return None
    rights = slashes.count(FORWARD)
    return names[1 : 1 + rights], names[1 + rights :]


def _given(entries: Iterable[Entry], corpus: Corpus) -> tuple[Given, list[int]]:
    """These entries' atoms and categories get the first numbers. Also gives each one's result."""
    atoms, categories = Numbering[str](), Numbering[Category]()
    pairs = frozenset([(corpus.words[it.form], categories[it.category]) for it in entries])
    results = [atoms[str(target(it))] for it in categories]
    slots = {
        number: tuple(tuple(atoms[name] for name in side) for side in slots_of(it) or ())
        for it, number in categories.items()
    }
    return Given(dict(enumerate(atoms)), slots, pairs), results


def _depth(given: Given) -> int:
    return max([DEPTH, *(len(side) for sides in given.slots.values() for side in sides)])


def from_lexicon(entries: Sequence[Entry], corpus: Corpus, settings: Settings) -> Estimate:
    """EM may change this grammar's weights, and nothing else."""
    given, results = _given(entries, corpus)
    atoms, depth = len(given.names), _depth(given)
    is_listed = np.zeros((len(corpus.words), len(results)), np.bool_)
    is_listed[tuple(given.pairs())] = True
    most = is_listed.sum(1).max()
    # A word that it lacks may still be parsed, with the categories that have the most words.
    is_open = np.argsort(np.argsort(-is_listed.sum(0), stable=True)) < most
    is_listed |= np.outer(~is_listed.any(1), is_open)
    choices = np.ascontiguousarray(np.argsort(~is_listed, stable=True)[:, :most])
    counts = Tables(
        np.array([name == "S" for name in given.names.values()]) * corpus.times.sum(),
        normalised(np.take_along_axis(is_listed, choices, 1).astype(float))
        * corpus.counts[:, None],
        np.zeros((len(results), len(SIDES), depth + 1)),
        np.zeros((len(results), len(SIDES), depth, atoms), np.float32),
    )
    structure = Structure(ints(results), choices)
    return Estimate(corpus, structure, counts, replace(given, is_closed=True), settings)


def from_classes(
    classes: Ints,
    most_atoms: int,
    seeds: Sequence[Entry],
    weaker_side: int,
    corpus: Corpus,
    settings: Settings,
    random: np.random.Generator,
) -> Estimate:
    """Each category starts with the words of one class, and gives an atom of its own.

    A seed entry's category starts with its word's class. Each seed atom has a free category too,
    which starts with every word."""
    given, results = _given(seeds, corpus)
    sizes = np.bincount(classes, corpus.counts)
    homes = np.repeat(np.arange(len(sizes)), _apportioned(sizes, min(most_atoms, 2 * len(sizes))))
    seeded = np.zeros((len(classes), len(results)), np.float32)
    for word, category in given.entries:
        seeded[classes == classes[word], category] = 1
    anything = np.full((len(classes), len(given.names)), 0.1, np.float32)
    members = np.hstack([seeded, anything, (classes[:, None] == homes).astype(np.float32)])
    members += 1e-3 * random.random(members.shape, np.float32)
    choices, entries = best_choices(members, 0, corpus, given, settings)
    atoms, depth = len(given.names) + len(homes), _depth(given)
    shape = len(results) + atoms, len(SIDES), depth
    valences = np.zeros((len(SIDES), depth + 1))
    valences[:, : len(VALENCES)] = VALENCES
    valences[weaker_side] *= settings.leaning ** np.arange(depth + 1)
    uses = corpus.times.sum() / atoms
    counts = Tables(
        uses * normalised(_noisy(np.ones(atoms), START_NOISE, random)),
        entries,
        uses * normalised(_noisy(np.tile(valences, (shape[0], 1, 1)), START_NOISE, random)),
        (uses * normalised(_noisy(np.ones((*shape, atoms)), START_NOISE, random))).astype("f4"),
    )
    structure = Structure(ints([*results, *range(atoms)]), choices)
    return Estimate(corpus, structure, counts, given, settings)


def split(old: Estimate, settings: Settings, random: np.random.Generator) -> Estimate:
    """Twice the atoms, with more copies of the commoner ones (after Petrov and others, 2006).

    Copies share out their parent's counts at random, and EM then sets them apart."""
    (results, choices), (roots, entries, valences, fillers) = old.structure, old.counts
    uses, named = (
        np.bincount(results[choices].ravel(), entries.ravel(), len(roots)),
        len(old.given.names),
    )
    copies = np.append(np.ones(named, np.int64), _apportioned(uses[named:], 2 * len(uses[named:])))
    atom_of = np.repeat(np.arange(len(roots)), copies)
    # Given categories come first, and after them each atom has one category.
    pinned = len(old.given.slots)
    category_of = np.append(np.arange(pinned), pinned + atom_of)
    shares = (1 / copies[results[category_of]]).astype(np.float32)
    by_category = old.by_category(entries).toarray()[:, category_of] * shares
    by_category = _noisy(by_category, START_NOISE, random)
    choices, entries = best_choices(by_category, 0, old.corpus, old.given, settings)
    fillers = fillers[category_of][..., atom_of] / copies[atom_of] * shares[:, None, None, None]
    counts = Tables(
        roots[atom_of] / copies[atom_of],
        entries,
        _noisy(valences[category_of] * shares[:, None, None], SPLIT_NOISE, random),
        np.ascontiguousarray(_noisy(fillers, SPLIT_NOISE, random), np.float32),
    )
    structure = Structure(np.append(results[:pinned], np.arange(len(atom_of))), choices)
    return Estimate(old.corpus, structure, counts, old.given, settings)


def _apportioned(counts: Floats, total: int) -> Ints:
    """One at least for each, and the rest by d'Hondt's method."""
    seats, votes = np.ones(len(counts), np.int64), counts**FLATTENING
    for _ in range(total - len(counts)):
        seats[np.argmax(votes / seats)] += 1
    return seats


def _noisy(counts: Floats, spread: float, random: np.random.Generator) -> Floats:
    noise = random.standard_normal(counts.shape, np.float32)
    return np.asarray(counts * np.exp(spread * noise - spread**2 / 2))
