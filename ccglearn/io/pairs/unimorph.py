"""UniMorph tables as pairs: `ev  evlerde  N;LOC;PL` is `evlerde : PL(LOC(ev:N))`."""

from ccglearn.core.errors import InputError
from ccglearn.inflection import table
from ccglearn.io import tables
from ccglearn.io.tables import Row, most
from ccglearn.semantic.pairs import Pair
from ccglearn.text.tokens import normalise

_HEADINGS = ({"lemma"}, tables.WORD_HEADINGS, {"features", "feats", "tags", "tag", "msd"})


def is_unimorph(text: str) -> bool:
    return _delimiter(text) is not None


def parse_pairs(text: str, name: str) -> list[Pair]:
    text = normalise(text)
    headings, rows = tables.split_header(
        tables.line_rows(text, _delimiter(text) or "\t"), _is_header
    )
    if not headings:
        rows = tables.skip_title(rows, _has_features, name)
    columns = _columns(headings, rows[:500]) or [0, 1, 2]
    pairs = []
    for row in rows:
        lemma, form, features = row.only(columns).cells
        is_too_long = any(row.cells[max(len(headings), max(columns) + 1) :])
        if is_too_long or not (lemma and form and table.FEATURES.fullmatch(features)):
            cause = "expected three cells: a lemma, a form and features such as N;PL"
            raise InputError(cause, name, row.line, 1, text.split("\n")[row.line - 1])
        lemma, form = table.read_word(lemma), table.read_word(form)
        meaning = table.Row(lemma, form, table.read_features(features)).meaning
        pairs.append(Pair(form, (meaning,), place=f"{name}:{row.line}", is_word=True))
    return pairs


def _delimiter(text: str) -> str | None:
    """The one that gives a table of lemmas, forms and features, if any does."""
    for delimiter in tables.likely_delimiters(text):
        rows = tables.line_rows(tables.opening(text), delimiter)
        headings, rows = tables.split_header(rows, _is_header)
        if delimiter == ";" and not (headings or any(";" in "".join(it.cells) for it in rows)):
            continue  # these semicolons are between tags
        if _columns(headings, tables.skip_title(rows, _has_features, None)):
            return delimiter
    return None


def _columns(headings: list[str], rows: list[Row]) -> list[int] | None:
    """Those of the lemma, the form and the features. Unless named, the lemma precedes the form."""
    if headings:
        return [next(n for n, it in enumerate(headings) if it in names) for names in _HEADINGS]
    columns = tables.text_columns(rows)[:3]
    if len(columns) < 3:
        return None
    features = max(reversed(columns), key=lambda n: sum(";" in row.cell(n) for row in rows))
    lemma, form = (column for column in columns if column != features)
    # Brackets in the form's place make it a sentence's meaning, followed by its kind.
    fits = most(
        table.FEATURES.fullmatch(it.cell(features)) and "(" not in it.cell(form) for it in rows
    )
    return [lemma, form, features] if fits else None


def _has_features(row: Row) -> bool:
    cells = row.filled()
    return len(cells) > 1 and any(
        ";" in cell or (cell.isupper() and len(cells) > 2) for cell in cells
    )


def _is_header(row: Row) -> bool:
    return all(names.intersection(row.headings()) for names in _HEADINGS)
