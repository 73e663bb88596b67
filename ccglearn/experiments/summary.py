"""Means with intervals, paired comparisons and learning curves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import Any

lazy from scipy.special import stdtrit

from ccglearn.experiments.plan import Run
lazy from ccglearn.report.plots import Series, line_plot

Cell = tuple[str, str, int | str, str]
"""An experiment, a setting, a size and a measure."""


class Summary:
    def __init__(self, results: Sequence[tuple[Run, dict[str, float]]]) -> None:
        self._cells: defaultdict[Cell, dict[tuple[int, int], float]] = defaultdict(dict)
        for run, figures in results:
            for measure, value in figures.items():
                self._cells[run.experiment, run.setting, run.size or "all", measure][
                    run.fold, run.seed
                ] = value

    def tables(self) -> dict[str, list[tuple[Any, ...]]]:
        names = "experiment", "setting", "size", "measure"
        runs = [
            (*cell, *run, value) for cell, it in self._cells.items() for run, value in it.items()
        ]
        means = [(*cell, len(it), *_interval(it)) for cell, it in self._cells.items()]
        return {
            "results": [(*names, "fold", "seed", "value"), *runs],
            "means": [(*names, "runs", "mean", "low", "high"), *means],
            "comparisons": [
                (*names, "baseline", "runs", "difference", "low", "high"),
                *self._comparisons(),
            ],
        }

    def curves(self) -> Iterator[str]:
        """A picture for each experiment that has sizes."""
        plots: defaultdict[str, dict[str, Series]] = defaultdict(dict)
        for (experiment, setting, size, measure), values in self._cells.items():
            if measure == "score" and isinstance(size, int):
                mean, low, high = _interval(values)
                point = size, mean, max(0, mean if low is None else low), min(1, high or mean)
                plots[experiment].setdefault(setting, []).append(point)
        return (line_plot(it, name, "training size", "score") for name, it in plots.items())

    def __repr__(self) -> str:
        lines = [f"{'experiment':24}{'setting':14}{'size':>7}{'runs':>6}{'score':>8}  95% interval"]
        for (experiment, setting, size, measure), values in self._cells.items():
            if measure == "score":
                mean, low, high = _interval(values)
                interval = f"  {max(0, low):.1%} to {min(1, high):.1%}" if low and high else ""
                lines.append(
                    f"{experiment:24}{setting:14}{size:>7}{len(values):6}{mean:8.1%}{interval}"
                )
        return "\n".join(lines)

    def _comparisons(self) -> Iterator[tuple[Any, ...]]:
        """Each setting against its experiment's first, run by run."""
        baselines: dict[str, str] = {}
        for cell, values in self._cells.items():
            baseline = baselines.setdefault(cell[0], cell[1])
            others = self._cells.get((cell[0], baseline, *cell[2:]), {})
            differences = {
                run: value - others[run] for run, value in values.items() if run in others
            }
            if differences and cell[1] != baseline:
                yield *cell, baseline, len(differences), *_interval(differences)


def _interval(values: dict[tuple[int, int], float]) -> tuple[float, float | None, float | None]:
    """The mean, and Student's 95% interval: over folds if there are several, or else over seeds."""
    by_fold = defaultdict(list)
    for (fold, _), value in values.items():
        by_fold[fold].append(value)
    samples = list(map(fmean, by_fold.values())) if len(by_fold) > 1 else list(values.values())
    mean = fmean(samples)
    if len(samples) < 2:
        return mean, None, None
    half = float(stdtrit(len(samples) - 1, 0.975)) * stdev(samples) / len(samples) ** 0.5
    return mean, mean - half, mean + half
