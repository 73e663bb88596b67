"""Training from a table: cut the forms, train the guesser, fill the paradigms, find the classes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple, Self

from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet, track
from ccglearn.inflection.choices import MOST_VALUES
from ccglearn.inflection.classes import Classes
from ccglearn.inflection.grammar import State, Stem
from ccglearn.inflection.guesser import Guesser
from ccglearn.inflection.model import Contents, InflectionModel
from ccglearn.inflection.paradigms import by_part_of_speech, guess_paradigms, stems_of
from ccglearn.inflection.scripts import LONGEST_WORD
from ccglearn.inflection.segmentation import segment
from ccglearn.inflection.settings import Settings as Settings
from ccglearn.inflection.table import Analysis, Cell, Lexeme, Row
from ccglearn.text.sounds import find_vowels

CUTTING, GUESSING = 1.5e-4, 3e-5
"""About how many seconds it takes to sample a row, and to fill a cell."""

type Forms = dict[Cell, list[Analysis]]
"""Those of one lemma that the table has. A cell may have several."""


def train(rows: Sequence[Row], settings: Settings, progress: Progress = quiet) -> InflectionModel:
    rows = list(_usable(rows))
    if not rows:
        raise InputError("there are no rows to learn from")
    vowels = find_vowels(it.form.lower() for it in rows)
    analyses = list(zip(rows, segment(rows, vowels, settings, progress), strict=True))
    guesser = Guesser(analyses, vowels)
    guesser.train(settings, progress)
    attested: defaultdict[Lexeme, Forms] = defaultdict(lambda: defaultdict(list))
    for row, analysis in analyses:
        attested[row.lexeme][row.cell].append(analysis)
    classes, stems = {}, []
    for kind, cells in track(
        by_part_of_speech(it.cell for it in rows).items(), "classes", progress
    ):
        own = {it: attested[it] for it in sorted(attested) if it.part_of_speech == kind}
        classes[kind], found = _classify(own, cells, guesser, settings)
        stems += found
    paradigms = {kind: it.paradigms for kind, it in classes.items()}
    model = InflectionModel(
        Contents(analyses, vowels, guesser.weights(), paradigms, stems, settings)
    )
    affixes = {it for _, analysis in analyses for it in analysis.affixes}
    log.info(
        f"Learned {len(affixes):,} affixes and {sum(map(len, paradigms.values())):,} inflection"
        f" classes for {len(attested):,} lemmas, from {len(rows):,} rows."
    )
    return model


class Forecast(NamedTuple):
    """It prints as `train --check` does."""

    rows: int
    lemmas: Counter[str]
    cells: Counter[str]
    """For each part of speech."""
    seconds: float

    @classmethod
    def of(cls, rows: Sequence[Row], settings: Settings) -> Self:
        rows = list(_usable(rows))
        lemmas = Counter(it.part_of_speech for it in {row.lexeme for row in rows})
        cells = Counter(it.part_of_speech for it in {row.cell for row in rows})
        cut = len(rows) * settings.within_effort(settings.passes, len(rows) or 1)
        forms = sum(lemmas[it] * cells[it] for it in cells)
        return cls(len(rows), lemmas, cells, CUTTING * cut + GUESSING * forms)

    def __str__(self) -> str:
        kinds = (
            f"{kind}: {_counted(self.lemmas[kind], 'lemma')}, {_counted(cells, 'cell')}"
            for kind, cells in self.cells.items()
        )
        wait = f"Training should take about {ceil(self.seconds):,} s."
        return "\n".join([f"Read a table of {self.rows:,} different rows.", *sorted(kinds), wait])


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _usable(rows: Sequence[Row]) -> Iterator[Row]:
    """A repeated row says nothing new."""
    for row in {(it.lemma, it.form, it.cell): it for it in rows}.values():
        if max(len(row.lemma), len(row.form)) > LONGEST_WORD:
            log.warning(f"Skipped '{row.form[:20]}…', since it has over {LONGEST_WORD} letters.")
        elif len(row.cell.tags) > MOST_VALUES:
            log.warning(f"Skipped '{row.form}', since it has over {MOST_VALUES} features.")
        else:
            yield row


def _classify(
    attested: dict[Lexeme, Forms], cells: Sequence[Cell], guesser: Guesser, settings: Settings
) -> tuple[Classes, list[Stem]]:
    """The classes of one part of speech, and its lemmas' stems."""
    numbers = {cell: number for number, cell in enumerate(cells)}
    paradigms = list(map(list, guess_paradigms(guesser, [it.lemma for it in attested], cells)))
    known = [{numbers[cell]: it[0] for cell, it in forms.items()} for forms in attested.values()]
    for (lemma, _), paradigm, first in zip(attested, paradigms, known, strict=True):
        for number, analysis in first.items():
            # Where the guess is the same word, its cuts are the more regular.
            if analysis.form(lemma) != paradigm[number].form(lemma):
                paradigm[number] = analysis
    classes, stems = Classes.among(paradigms, known, settings), []
    states: dict[State, State] = {}
    for (lexeme, forms), own, first in zip(attested.items(), paradigms, known, strict=True):
        filled = zip(cells, classes.conform(lexeme.lemma, own, first), strict=True)
        variants = [(cell, it) for cell in forms for it in forms[cell][1:]]
        stems += stems_of(lexeme, [*filled, *variants], states)
    return classes, stems
