"""The model that guesses a form from a lemma's letters and a cell. Analysed rows train it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import batched, chain, product, repeat
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Ints, Numbering, code, ints
from ccglearn.core.progress import Progress, track
from ccglearn.inflection import choices, cues, scripts
from ccglearn.inflection.choices import COUNTING, GUESSING, LEARNING, Inventory, Work
from ccglearn.inflection.scripts import STOP, Batch
from ccglearn.inflection.settings import Settings
from ccglearn.inflection.table import SIDES, SUFFIX, Affix, Analysis, Cell, Row, Shape, outwards
from ccglearn.stats.counts import Counts
from ccglearn.stats.loglinear import FAINT, WEIGHT
from ccglearn.text.sounds import BLANK, skeleton

PLACES = 1 << 20
"""Features are hashed to so many weights."""
MILLI = 1000
COUNTED_TOGETHER = 5000


class Weights(NamedTuple):
    """Those that are not 0, in thousandths."""

    places: Ints
    values: Ints


def blanked(affix: Affix, vowels: frozenset[str]) -> Affix:
    return affix._replace(form=skeleton(affix.form, vowels))


class Guesser:
    def __init__(
        self,
        analyses: Sequence[tuple[Row, Analysis]],
        vowels: frozenset[str],
        weights: Weights | None = None,
    ) -> None:
        self._vowels = vowels = vowels | {BLANK}  # a form may itself have that sign
        self._cells: defaultdict[Affix, Counter[Cell]] = defaultdict(Counter)
        changes, used = set[tuple[str, str]](), set[str]()
        for row, (shape, affixes) in analyses:
            changes.update((shape.kept(row.lemma)[-1 - at], new) for at, new in shape.changes)
            for affix in affixes:
                self._cells[blanked(affix, vowels)][row.cell] += 1
                used.update(affix.form)
        self._affixes = Numbering([Affix("", SUFFIX, ()), *sorted(self._cells)])
        self._changes = Numbering([("", ""), *sorted(changes)])
        self._fitting: dict[tuple[Cell, bool], list[list[int]]] = {}
        self._read: dict[bytes, Analysis] = {}
        lemmas, cells = Numbering[str](), Numbering[Cell]()
        self._items = ints([(lemmas[row.lemma], cells[row.cell]) for row, _ in analyses])
        self._table = self._batch(lemmas.in_order, cells.in_order, is_table=True)
        self._scripts = _padded([list(self._script(row.lemma, it)) for row, it in analyses])
        self._inventory = self._new_inventory(used & vowels)
        self._count()
        if weights is not None:
            self._inventory.weights[weights.places, WEIGHT] = weights.values / MILLI

    def train(self, settings: Settings, progress: Progress) -> None:
        random, rows = np.random.default_rng(settings.seed), len(self._items)
        work = self._work(self._table, LEARNING)._replace(
            rate=float(settings.learning_rate), damping=float(settings.damping)
        )
        passes = range(settings.within_effort(settings.weight_passes, rows))
        for _ in track(passes, "training the guesser", progress):
            self._follow(random.permutation(rows), work, np.zeros((0, 0, 0), np.int64))
        weights = self._inventory.weights[:, WEIGHT]
        # They are rounded now, so that saving changes no guess.
        weights[:] = np.where(np.abs(weights) < FAINT, 0, (weights * MILLI).round() / MILLI)

    def weights(self) -> Weights:
        weights = self._inventory.weights[:, WEIGHT]
        places = np.flatnonzero(weights)
        return Weights(places, (weights[places] * MILLI).round().astype(np.int64))

    def guess(self, lemmas: Sequence[str], cells: Sequence[Cell]) -> list[tuple[Analysis, ...]]:
        """For each lemma, an analysis for each cell."""
        batch = self._batch(lemmas, cells, is_table=False)
        work = self._work(batch, GUESSING)
        written = np.zeros((len(lemmas) * len(cells), len(work.script)), np.int32)
        scripts.write(self._inventory, batch, work, written)
        longest = written.any(0).nonzero()[0].max(initial=0) + 1
        keys = np.ascontiguousarray(written[:, :longest]).view(f"S{4 * longest}").ravel().tolist()
        for number, key in enumerate(keys):
            if key not in self._read:
                self._read[key] = self._analysis(chain(written[number].tolist(), repeat(0)))
        return list(batched(map(self._read.__getitem__, keys), len(cells), strict=True))

    def _script(self, lemma: str, analysis: Analysis) -> Iterator[int]:
        shape, affixes = analysis
        yield from (shape.tail, shape.head)
        for side in SIDES:
            for affix in [it for it in affixes if it.side == side][: scripts.MOST_AFFIXES]:
                yield self._affixes[blanked(affix, self._vowels)]
                yield from (ord(it) for it in outwards(affix.form, side) if it in self._vowels)
            yield STOP
        changes = dict(shape.changes)
        for following, letter in enumerate(reversed(shape.kept(lemma))):
            yield self._changes[letter, changes[following]] if following in changes else 0

    def _analysis(self, script: Iterator[int]) -> Analysis:
        tail, head, affixes = next(script), next(script), []
        for side in SIDES:
            for number in iter(script.__next__, STOP):
                form, _, tags = self._affixes.in_order[number]
                letters = [chr(next(script)) if it == BLANK else it for it in outwards(form, side)]
                affixes.append(Affix(outwards("".join(letters), side), side, tags))
        spellings = zip(range(scripts.LONGEST_WORD), script, strict=False)
        changes = tuple((at, self._changes.in_order[it][1]) for at, it in spellings if it)
        return Analysis(Shape(head, tail, changes), tuple(affixes))

    def _new_inventory(self, blanks: set[str]) -> Inventory:
        is_vowel = np.zeros(0x110000, np.bool_)
        is_vowel[list(map(ord, self._vowels))] = True
        texts, numbers = [outwards(it.form, it.side) for it in self._affixes], Numbering[object]()
        traits = np.zeros((len(texts), cues.TRAITS), np.int64)
        for number, (affix, text) in enumerate(zip(self._affixes, texts, strict=True)):
            initial = text[:1]
            own = {
                cues.SKELETON: text,
                cues.TAGS: (affix.tags, bool(text)),
                cues.INITIAL: initial,
                cues.INITIAL_SHAPE: initial if initial in f" {BLANK}" else "consonant",
            }
            traits[number, [cues.NAME, cues.WHOLE]] = number
            traits[number, list(own)] = [numbers[it] for it in own.values()]
        changes = [
            (ord(old or "\0"), numbers[self._kind_of_change(old, new)])
            for old, new in self._changes
        ]
        letters = _padded([[choices.BLANK if it == BLANK else ord(it) for it in t] for t in texts])
        empty, (features, contexts) = Counts().table, cues.tables()
        return Inventory(
            is_vowel,
            ints(sorted(map(ord, blanks))),
            letters,
            traits,
            ints([letter for letter, _ in changes]),
            ints([kind for _, kind in changes]),
            features,
            contexts,
            empty.keys,
            empty.values,
            np.zeros((PLACES, 2)),
        )

    def _kind_of_change(self, old: str, new: str) -> object:
        """Such as doubling a consonant, or dropping a vowel."""
        before, after = skeleton(old, self._vowels), skeleton(new, self._vowels)
        return after.replace(before, "="), before == BLANK

    def _count(self) -> None:
        counts, work = Counts(), self._work(self._table, COUNTING)
        for start in range(0, len(self._items), COUNTED_TOGETHER):
            rows = np.arange(start, min(start + COUNTED_TOGETHER, len(self._items)))
            events = np.zeros((len(rows), self._scripts.shape[1], 1 + cues.COUNTED), np.int64)
            self._follow(rows, work, events)
            outcomes, *contexts = events[events[:, :, 0] > 0].T.copy()
            for each in contexts:
                counts.add(each, outcomes, 1.0)
        table = counts.table
        self._inventory = self._inventory._replace(keys=table.keys, counts=table.values)

    def _follow(self, rows: Ints, work: Work, events: Ints) -> None:
        items, given = self._items[rows], self._scripts[rows]
        scripts.follow(self._inventory, self._table, work, items, given, events)

    def _batch(self, lemmas: Sequence[str], cells: Sequence[Cell], is_table: bool) -> Batch:
        for cell in cells:
            if (cell, is_table) not in self._fitting:
                self._fitting[cell, is_table] = [self._fit(cell, it, is_table) for it in SIDES]
        fitting = [self._fitting[cell, is_table][side] for cell, side in product(cells, SIDES)]
        return Batch(
            _padded([[*map(ord, it), 0, 0] for it in lemmas]),
            _padded([[*map(code, (kind, *tags)), 0] for kind, tags in cells]),
            _padded(fitting, -1).reshape(len(cells), len(SIDES), -1, 3),
        )

    def _fit(self, cell: Cell, side: int, is_table: bool) -> list[int]:
        """Three numbers for each affix whose tags the cell has, as `Batch.affixes` has them."""
        numbers, tags = [STOP, 0, 0], {cell.part_of_speech, *cell.tags}
        for affix, cells in self._cells.items():
            if affix.side == side and set(affix.tags).issubset(cell.tags):
                # A row of the table is left out of its own evidence.
                seen = [{it[0], *it[1]} for it in cells - Counter([cell] * is_table)]
                is_new = bool(seen and set.intersection(*seen) - tags)
                bits = sum(1 << cell.tags.index(it) for it in affix.tags)
                numbers += self._affixes[affix], bits, 2 * min(len(seen), 3) + is_new
        return numbers

    def _work(self, batch: Batch, mode: int) -> Work:
        letters, inventory = batch.lemmas.shape[1], self._inventory
        affixes = (scripts.MOST_AFFIXES + 1) * (1 + inventory.skeletons.shape[1])
        steps = max(letters + 2 * affixes, self._scripts.shape[1])
        options = max(letters, len(self._affixes), len(self._vowels), len(self._changes))
        return Work(
            mode,
            ints([0, 0]),
            np.zeros((cues.CUES, 1 + choices.MOST_VALUES), np.int64),
            np.zeros((options, cues.TRAITS), np.int64),
            np.zeros(options),
            np.zeros((inventory.features.shape[1] * choices.MOST_VALUES, 2), np.int64),
            np.zeros(steps, np.int64),
            np.zeros((steps, 2), np.int64),
            np.zeros((steps, 2)),
            np.zeros((steps, 1 + cues.COUNTED), np.int64),
        )


def _padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Ints:
    width = max(map(len, rows))
    return ints([[*row, *[filler] * (width - len(row))] for row in rows])
