"""A model's contents, as `ccglearn inspect` prints them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest

from ccglearn.grammar.lex_notation import lexicon_lines
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.io.tables import csv_lines
from ccglearn.protocols import CanList, CanListConstructions, ConstructionRow, require

TOP_FILLERS = 5


def inspect(
    model: object,
    *forms: str,
    output_format: str | None = None,
    length: int | None = None,
    examples: bool = False,
) -> Iterator[str]:
    """The lines of a `.lex` file, or of a table of constructions: all, or those for `forms`."""
    if isinstance(model, CanListConstructions):
        is_lexicon = output_format == "lex"
    else:
        is_lexicon = output_format in (None, "lex") and not (length or examples)
    if is_lexicon:
        return _lexicon(require(model, CanList), forms)
    lister = require(model, CanListConstructions)
    if output_format == "json":
        return iter([json.dumps(lister.distributions(), ensure_ascii=False)])
    rows = lister.construction_rows(forms, length)
    return _csv(rows) if output_format == "csv" else _table(rows, examples)


def _lexicon(model: CanList, forms: Sequence[str]) -> Iterator[str]:
    lexicon = model.lexicon
    if forms:
        wanted = [variant for form in forms for variant in model.variants(form)]
        entries = (entry for form in wanted for entry in lexicon[form])
        lexicon = Lexicon(entries, lexicon.start, lexicon.notation, lexicon.units, lexicon.rules)
    yield from (f"# {line}" for line in model.summary(forms))
    yield from lexicon_lines(lexicon, model.allomorphs)


def _csv(rows: list[ConstructionRow]) -> Iterator[str]:
    header = ("count", "bits_saved", "form", "fillers", "examples")
    return csv_lines([header, *((*_cells(row), " | ".join(row.examples)) for row in rows)])


def _table(rows: list[ConstructionRow], examples: bool) -> Iterator[str]:
    yield f"{'count':>6} {'bits':>6}  {'form':28}  fillers"
    for row in rows:
        count, saved, form, fillers = _cells(row)
        yield f"{count:6} {saved:6}  {form:28}  {fillers}".rstrip()
        yield from (f"{'':17}> {each}" for each in row.examples if examples)


def _cells(row: ConstructionRow) -> tuple[int, int, str, str]:
    return round(row.uses), round(row.bits_saved), row.form, " | ".join(map(_top, row.slots))


def _top(fillers: Mapping[str, float]) -> str:
    best = nlargest(TOP_FILLERS, fillers, key=lambda filler: fillers[filler])
    return ", ".join([*best, *["…"] * (len(fillers) > TOP_FILLERS)])
