"""From the guesser's forms and the attested ones to each lemma's stems."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import batched

from ccglearn.inflection.classes import Paradigm
from ccglearn.inflection.grammar import Ending, State, Stem
from ccglearn.inflection.guesser import Guesser
from ccglearn.inflection.table import Analysis, Cell, Lexeme, Shape, edges

BATCH = 20_000
"""About how many forms are guessed at a time."""

_ending = lru_cache(maxsize=1 << 16)(Ending.of)


def guess_paradigms(
    guesser: Guesser, lemmas: Sequence[str], cells: Sequence[Cell]
) -> list[Paradigm]:
    groups = batched(lemmas, 1 + BATCH // len(cells), strict=False)
    return [paradigm for group in groups for paradigm in guesser.guess(group, cells)]


def stems_of(
    lexeme: Lexeme, forms: Iterable[tuple[Cell, Analysis]], states: dict[State, State]
) -> list[Stem]:
    """Each stem has the endings that it takes in these forms. Equal `states` are kept once."""
    by_shape: defaultdict[Shape, list[Ending]] = defaultdict(list)
    for cell, (shape, affixes) in forms:
        by_shape[shape].append(_ending(affixes, cell))
    by_form: defaultdict[str, list[Ending]] = defaultdict(list)
    for shape, endings in by_shape.items():
        if form := shape.of(lexeme.lemma):
            by_form[form] += endings
        else:  # no letter is left for a stem, so each word is listed whole
            for ending in endings:
                word = "".join(edges(ending.affixes)).strip() or lexeme.lemma
                by_form[word].append(Ending((), ending.tags))
    found = {form: State(lexeme.part_of_speech, frozenset(it)) for form, it in by_form.items()}
    return [Stem(form, lexeme, states.setdefault(it, it)) for form, it in found.items()]


def by_part_of_speech(cells: Iterable[Cell]) -> Mapping[str, Sequence[Cell]]:
    grouped = defaultdict(list)
    for cell in sorted(set(cells)):
        grouped[cell.part_of_speech].append(cell)
    return dict(grouped)
