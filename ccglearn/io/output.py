"""Parses, graphs and samples, written as the commands print them."""

import json
import re
from collections.abc import Callable, Iterable, Iterator

lazy import networkx as nx

from ccglearn.core.errors import InputError
from ccglearn.derivation.auto import as_auto
from ccglearn.derivation.data import as_data
from ccglearn.derivation.latex import draw_latex
from ccglearn.derivation.svg import draw_svg
from ccglearn.derivation.text import draw_text
from ccglearn.io.answers import Answer

Writer = Callable[[Iterable[Answer], int | None], Iterator[str]]

_NOT_IN_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_DOT_PIECE = 2000
"""In characters. Graphviz refuses a quoted string of 16 KB, but joins shorter ones."""


def _derivations(answers: Iterable[Answer], width: int | None) -> Iterator[str]:
    for _, parses, _ in answers:
        scores = (f"score {parse.score:.2f}\n" * (len(parses) > 1) for parse in parses)
        drawings = (draw_text(parse.derivation, parse.notation, width) for parse in parses)
        yield "\n".join(f"{score}{it}\n" for score, it in zip(scores, drawings, strict=True))


def _meanings(answers: Iterable[Answer], width: int | None) -> Iterator[str]:
    return ("\t".join(parse.meaning for parse in answer.parses) for answer in answers)


def _json_lines(answers: Iterable[Answer], width: int | None) -> Iterator[str]:
    for sentence, parses, failure in answers:
        readings = [
            {
                "meaning": parse.meaning or None,
                "score": parse.score,
                "confidence": parse.confidence,
                "notes": parse.notes,
                "derivation": as_data(parse.derivation, parse.notation),
            }
            for parse in parses
        ]
        data = {"sentence": sentence, "parses": readings, "failure": failure or None}
        yield json.dumps(data, ensure_ascii=False)


def _auto(answers: Iterable[Answer], width: int | None) -> Iterator[str]:
    """Readers expect ID lines and trees to alternate, so a sentence with no parse has neither."""
    for number, (_, parses, _) in enumerate(answers, 1):
        for parse in parses:
            yield f"ID={number} PARSER=ccglearn NUMPARSE={len(parses)}\n{as_auto(parse.derivation)}"


def _latex(answers: Iterable[Answer], width: int | None) -> Iterator[str]:
    return draw_latex(parse.layout(width) for answer in answers for parse in answer.parses)


def _svg(answers: Iterable[Answer], width: int | None) -> Iterator[str]:
    yield draw_svg(parse.layout(width) for answer in answers for parse in answer.parses)


WRITERS: dict[str, Writer] = {
    "derivation": _derivations,
    "meaning": _meanings,
    "json": _json_lines,
    "auto": _auto,
    "latex": _latex,
    "svg": _svg,
}


def answer_lines(
    answers: Iterable[Answer], output_format: str, width: int | None = None
) -> Iterator[str]:
    """The output, in pieces that each end a line. `width` is in character cells."""
    if output_format not in WRITERS:
        raise InputError(f"'{output_format}' is not a format of parses ({', '.join(WRITERS)})")
    return WRITERS[output_format](answers, width)


def graph_lines(graph: nx.MultiDiGraph[str], output_format: str) -> Iterator[str]:
    if output_format == "json":
        yield json.dumps(nx.node_link_data(graph, edges="edges"), ensure_ascii=False)
    elif output_format == "dot":
        yield "digraph categories {"
        yield from (f"  {_dot(node)};" for node in graph)
        for argument, result, functor, data in graph.edges(keys=True, data=True):
            yield f"  {_dot(argument)} -> {_dot(result)} [label={_dot(data['forms'] or functor)}];"
        yield "}"
    else:
        graph = graph.copy()
        edges = (data for _, _, data in graph.edges(data=True))
        for data in [*graph.nodes.values(), *edges]:
            if "forms" in data:
                data["forms"] = _NOT_IN_XML.sub("\ufffd", data["forms"])
        yield from nx.generate_graphml(graph, named_key_ids=True)


def _dot(text: str) -> str:
    pieces = (text[start : start + _DOT_PIECE] for start in range(0, len(text), _DOT_PIECE))
    return " + ".join(json.dumps(piece, ensure_ascii=False) for piece in pieces)
