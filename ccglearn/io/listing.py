"""A model's contents, as `ccglearn inspect` prints them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest

from ccglearn.constructions.inventory import Construction
from ccglearn.constructions.model import ConstructionModel
from ccglearn.core.errors import InputError
from ccglearn.grammar.lex_notation import lexicon_lines
from ccglearn.io.tables import csv_lines
from ccglearn.parsing.parser import Parser

TOP_FILLERS = 5


def inspect(
    model: Parser,
    *forms: str,
    output_format: str | None = None,
    length: int | None = None,
    examples: bool = False,
) -> Iterator[str]:
    """The lines of a `.lex` file, or of a table of constructions: all, or those for `forms`."""
    if isinstance(model, ConstructionModel) and output_format != "lex":
        if output_format == "json":
            return iter([json.dumps(_probabilities(model), ensure_ascii=False)])
        forms = tuple(" ".join(model.tokens(form)) for form in forms)
        chosen = [it for it in model.inventory.constructions if _is_wanted(it, forms, length)]
        return _table(model, chosen, examples, output_format == "csv")
    if output_format not in (None, "lex") or length or examples:
        raise InputError("only constructions have lengths, examples and formats other than lex")
    lexicon = model.lexicon
    if forms:
        wanted = [variant for form in forms for variant in model.variants(form)]
        lexicon = lexicon.with_entries(entry for form in wanted for entry in lexicon[form])
    return lexicon_lines(lexicon, model.allomorphs)


def _is_wanted(construction: Construction, forms: Sequence[str], length: int | None) -> bool:
    written, size = f" {construction.written()} ", len(construction.form)
    has_words = not forms or any(f" {form} " in written for form in forms)
    return has_words and (size == length if length else size > 1)


def _table(
    model: ConstructionModel, chosen: list[Construction], examples: bool, is_csv: bool
) -> Iterator[str]:
    tops = [_top(category.fillers) for category in model.inventory.categories]
    rows = [
        (
            round(it.count),
            round(it.bits_saved),
            it.written(),
            " | ".join(tops[n] for n in it.form if isinstance(n, int)),
        )
        for it in chosen
    ]
    if is_csv:
        header = ("count", "bits_saved", "form", "fillers", "examples")
        yield from csv_lines(
            [
                header,
                *((*row, " | ".join(it.examples)) for row, it in zip(rows, chosen, strict=True)),
            ]
        )
        return
    yield f"{'count':>6} {'bits':>6}  {'form':28}  fillers"
    for (count, saved, form, fillers), construction in zip(rows, chosen, strict=True):
        yield f"{count:6} {saved:6}  {form:28}  {fillers}".rstrip()
        yield from (f"{'':17}> {each}" for each in construction.examples if examples)


def _top(fillers: Mapping[str, float]) -> str:
    best = nlargest(TOP_FILLERS, fillers, key=lambda filler: fillers[filler])
    return ", ".join([*best, *["…"] * (len(fillers) > TOP_FILLERS)])


def _probabilities(model: ConstructionModel) -> dict[str, object]:
    constructions = [
        {
            "text": each.written(names_slots=True),
            "form": [{"slot": f"X{it}"} if isinstance(it, int) else it for it in each.form],
            "probability": chance,
            "count": each.count,
            "bits_saved": each.bits_saved,
        }
        for each, chance in zip(model.inventory.constructions, model.probabilities, strict=True)
    ]
    categories = {f"X{n}": fillers for n, fillers in enumerate(model.filler_probabilities)}
    return {"constructions": constructions, "categories": categories}
