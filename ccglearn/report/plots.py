"""Plots, as SVG."""

import io
from collections import Counter
from collections.abc import Mapping

import matplotlib
import networkx as nx
from matplotlib.figure import Figure

Series = list[tuple[float, float, float, float]]
"""Points: x, y, and the low and high ends of y's interval."""

COLOURS = ["#1f5f8b", "#c8553d", "#3e885b", "#8e6c8a", "#d4a12a", "#5c6770"]
GRAPH_NODES = 24
# Users' text must not be read as mathematics, and one input gives one picture.
_STYLE = {"text.parse_math": False, "svg.hashsalt": "ccglearn", "font.size": 9}


def line_plot(series: Mapping[str, Series], title: str, across: str, up: str) -> str:
    with matplotlib.rc_context(_STYLE):
        figure = Figure((5.6, 3.2), layout="constrained")
        axes = figure.subplots()
        lines = []
        for number, points in enumerate(series.values()):
            xs, ys, lows, highs = zip(*sorted(points), strict=True)
            colour = COLOURS[number % len(COLOURS)]
            lines += axes.plot(
                xs, ys, color=colour, marker="o", markersize=3 if len(xs) < 25 else 0
            )
            axes.fill_between(xs, lows, highs, color=colour, alpha=0.12, linewidth=0)
        axes.set(title=title, xlabel=across, ylabel=up)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="#e6e6e6")
        if len(series) > 1:
            figure.legend(lines, list(series), frameon=False, loc="outside right center")
        return _svg(figure)


def graph_plot(graph: nx.MultiDiGraph[str]) -> str:
    """The best-connected categories, in a ring."""
    degrees = Counter(node for edge in graph.edges() for node in edge)
    busiest = [node for node, _ in degrees.most_common(GRAPH_NODES)]
    shown = nx.DiGraph([(a, b) for a, b in graph.edges(busiest) if b in busiest and a != b])
    with matplotlib.rc_context(_STYLE):
        figure = Figure((9, 3 + len(shown) / 8), layout="constrained")
        axes, places = figure.subplots(), nx.circular_layout(shown)
        nx.draw_networkx_edges(shown, places, ax=axes, edge_color="#9db4c4", node_size=1100)
        box = {
            "boxstyle": "round",
            "facecolor": "#eef4f8",
            "edgecolor": COLOURS[0],
            "linewidth": 0.6,
        }
        nx.draw_networkx_labels(shown, places, ax=axes, font_size=8, bbox=box, clip_on=False)
        axes.axis("off")
        return _svg(figure)


def _svg(figure: Figure) -> str:
    text = io.StringIO()
    figure.savefig(
        text, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"])
    )
    return text.getvalue()
