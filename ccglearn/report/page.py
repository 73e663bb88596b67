"""One self-contained HTML page for a model and its evaluation."""

import base64
import csv
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import islice
from string import Template

from ccglearn.core.errors import InputError
from ccglearn.derivation.svg import draw_svg
from ccglearn.evaluation.meanings import MeaningScores
from ccglearn.evaluation.result import Result
from ccglearn.grammar.categories import likeliest
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.io.answers import answer
from ccglearn.io.corpus import File
from ccglearn.io.text import read_text
from ccglearn.parsing.checking import category_graph
from ccglearn.protocols import CanAnalyse, CanList, CanParse, require
from ccglearn.report.plots import Series, graph_plot, line_plot

DERIVATIONS = 6
ERRORS = 500


def report_page(
    model: object,
    result: Result | None = None,
    sentences: Sequence[str] = (),
    curves: File | None = None,
    title: str = "ccglearn",
) -> str:
    """`sentences` are drawn, or else some from training. `curves` is a file from `train
    --curves`."""
    listed = require(model, CanList)
    sections = {
        "Figures": f"<pre>{escape(chr(10).join(result.lines()))}</pre>" if result else "",
        "Curves": "".join(map(_image, _plots(result, curves))),
        "Derivations": "".join(
            islice(_derivations(model, sentences), max(DERIVATIONS, len(sentences)))
        ),
        "Errors": _errors(result) if result and result.errors else "",
        "Categories": _image(_categories(listed.lexicon)),
    }
    shown = {name: body for name, body in sections.items() if body}
    entries = [
        (
            form,
            str(category),
            "" if meaning is None else listed.notation.for_files.show(meaning),
            weight,
        )
        for form, category, meaning, weight in listed.lexicon
    ]
    return Template(files(__package__).joinpath("page.html").read_text("utf-8")).substitute(
        title=escape(title),
        subtitle=f"{len(entries):,} entries for {len(listed.lexicon.by_form):,} forms",
        links="".join(f'<a href="#{name}">{name}</a>' for name in [*shown, "Lexicon"]),
        sections="".join(f'<section id="{it}"><h2>{it}</h2>{shown[it]}</section>' for it in shown),
        entries=json.dumps(entries, ensure_ascii=False).replace("<", "\\u003c"),
    )


def _derivations(model: object, sentences: Sequence[str]) -> Iterator[str]:
    if isinstance(model, CanAnalyse):
        for sentence in sentences:
            yield f"<p>{escape(' '.join(map(repr, model.analyse(sentence))))}</p>"
        return
    heard = require(model, CanParse).heard
    examples = [each for each in heard if 3 <= len(each.split()) <= 6]
    for sentence in sentences or examples[:50]:
        if best := answer(model, sentence).parses:
            picture = draw_svg([best[0].layout(110)])
            yield f"<figure><figcaption>{escape(sentence)}</figcaption>{picture}</figure>"
        elif sentences:
            yield f"<p>No parse for {escape(sentence)}</p>"


def _categories(lexicon: Lexicon) -> str:
    """A whole set would not fit in a label, so its likeliest member stands for it."""
    narrowed = (entry._replace(category=likeliest(entry.category)) for entry in lexicon)
    return graph_plot(category_graph(lexicon.with_entries(narrowed)))


def _errors(result: Result) -> str:
    def row(tag: str, cells: Iterable[object]) -> str:
        texts = ("; ".join(cell) if isinstance(cell, tuple) else str(cell) for cell in cells)
        return f"<tr>{''.join(f'<{tag}>{escape(text)}</{tag}>' for text in texts)}</tr>"

    names = [name for name in result.errors[0]._fields if name != "place"]
    rows = (row("td", map(error._asdict().get, names)) for error in result.errors[:ERRORS])
    note = f"<p>The first {ERRORS} of {len(result.errors):,}.</p>" * (len(result.errors) > ERRORS)
    return f'{note}<div class="scroll"><table>{row("th", names)}{"".join(rows)}</table></div>'


def _plots(result: Result | None, curves: File | None) -> Iterator[str]:
    if isinstance(result, MeaningScores) and (rows := result.trade_off()):
        lines = {
            name: [(row["min_confidence"], *[row[name]] * 3) for row in rows]
            for name in ("precision", "recall")
        }
        yield line_plot(lines, "abstaining", "least confidence", "")  # type: ignore[arg-type]
    plots: defaultdict[str, dict[str, Series]] = defaultdict(dict)
    for number, row in enumerate(
        csv.DictReader(read_text(curves).splitlines()) if curves else (), 2
    ):
        try:
            value = float(row["value"])
            plots[row["measure"]].setdefault(row["item"], []).append(
                (int(row["pairs"]), value, value, value)
            )
        except KeyError, TypeError, ValueError:
            raise InputError(
                "expected a row as `train --curves` writes it", curves, number
            ) from None
    for measure, series in plots.items():
        longest = dict(sorted(series.items(), key=lambda each: -len(each[1]))[:6])
        yield line_plot(longest, measure, "pairs learned from", "")


def _image(svg: str) -> str:
    encoded = base64.b64encode(svg.encode()).decode()
    return f'<img alt="plot" src="data:image/svg+xml;base64,{encoded}">'
