"""A table in both directions: from lemma and features to the form, and from the form back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ccglearn.core.errors import InputError
from ccglearn.evaluation.meanings import MeaningScores, Mistake
from ccglearn.evaluation.result import Result, percent, ratio
from ccglearn.inflection.table import Row
from ccglearn.protocols import CanInflect
from ccglearn.semantic.pairs import Pair


@dataclass(frozen=True, repr=False)
class TableScores(Result):
    analysis: MeaningScores
    misinflected: list[Mistake]

    @property
    def errors(self) -> list[Mistake]:  # type: ignore[override]
        return self.misinflected + self.analysis.errors

    @property
    def accuracy(self) -> float:
        return self.analysis.accuracy

    @property
    def inflected(self) -> int:
        return self.analysis.total - len(self.misinflected)

    def figures(self) -> dict[str, Any]:
        return {"inflection": ratio(self.inflected, self.analysis.total)} | self.analysis.figures()

    def lines(self) -> Iterator[str]:
        share, total = self.figures()["inflection"], self.analysis.total
        yield from ["from lemma and features to the form"]
        yield f"inflection   {percent(share)}  ({self.inflected} of {total})"
        yield from ["", "from the form to lemma and features", *self.analysis.lines()]

    def error_lines(self) -> Iterator[str]:
        return MeaningScores([], self.errors).error_lines()


def score_table(model: CanInflect, pairs: Sequence[Pair], analysis: MeaningScores) -> TableScores:
    """The model's first form is right if the table has it in that cell."""
    rows = [(it.place, row) for it in pairs if (row := Row.of(it.sentence, *it.meanings))]
    forms = defaultdict(set)
    for _, row in rows:
        forms[row.lemma, row.cell].add(row.form)
    errors = []
    for place, row in rows:
        notes: tuple[str, ...] = ()
        try:
            made = model.inflect(row.lemma, row.features)[0]
        except InputError as error:
            made, notes = "", (error.cause,)
        if made not in forms[row.lemma, row.cell]:
            asked = f"{row.lemma} {';'.join(row.features)}"
            errors.append(Mistake(place, asked, row.form, made, notes))
    return TableScores(analysis, errors)
