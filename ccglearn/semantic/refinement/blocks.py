"""Blocks of zeros in a table of counts, chosen by minimum description length.

A block saves as many nats as its expected count E, since a Poisson count is zero with probability
exp(-E). Rows come in g groups, and so do columns. To name k of a group's n costs ln g n C(n, k), so
a rare row follows its group into a block, or else stays out.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

LEAST_SAVING = 2.0
"""What one more feature costs the reader, in nats."""
SEEDS = 30
"""A search starts from each of so many of the commonest rows, and columns."""


class Grouped(Protocol):
    @property
    def group(self) -> Hashable: ...


Numbers = NDArray[np.intp]


class Block[Line: Grouped](NamedTuple):
    saving: float
    rows: list[Line]
    """Commonest first."""
    columns: list[Line]


class _Axis[Line: Grouped]:
    """The rows or the columns, commonest first."""

    def __init__(self, totals: Mapping[Line, float]) -> None:
        self.lines = sorted(totals, key=lambda it: -totals[it])
        self.numbers = {line: number for number, line in enumerate(self.lines)}
        self.totals = np.array([totals[it] for it in self.lines], np.float32)
        groups: dict[Hashable, int] = {}
        self._groups = np.array([groups.setdefault(it.group, len(groups)) for it in self.lines])
        self._sizes = np.bincount(self._groups)

    def choose(self, gains: NDArray[np.floating]) -> tuple[Numbers, float]:
        """The lines whose gains most exceed the cost of naming them, and that cost."""
        useful = np.flatnonzero(gains)
        chosen, total = [useful[:0]], 0.0
        worth = np.bincount(self._groups, gains) > np.log(len(self._sizes) * self._sizes)
        for group in np.flatnonzero(worth):
            members, size = useful[self._groups[useful] == group], self._sizes[group]
            members = members[np.argsort(-gains[members], kind="stable")]
            before = np.arange(len(members))
            choices = np.log((size - before) / (before + 1)).cumsum()
            costs = np.log(len(self._sizes) * size) + choices
            savings = gains[members].cumsum() - costs
            if savings[best := savings.argmax()] > 0:
                chosen.append(members[: best + 1])
                total += costs[best]
        return np.sort(np.concatenate(chosen)), total


class Table[Line: Grouped]:
    def __init__(
        self, counts: Mapping[tuple[Line, Line], float], trust: Callable[[Line], float]
    ) -> None:
        """`trust` says for each row what share of its nats a zero is worth."""
        totals: tuple[dict[Line, float], ...] = {}, {}
        for cell, count in counts.items():
            for side, line in zip(totals, cell, strict=True):
                side[line] = side.get(line, 0) + count
        self._axes = rows, columns = _Axis(totals[0]), _Axis(totals[1])
        # A cell that was seen is worth minus infinity, so no block holds it.
        trusted = rows.totals * np.array(list(map(trust, rows.lines)), np.float32)
        self._expected = np.outer(trusted, columns.totals / rows.totals.sum())
        for row, column in counts:
            self._expected[rows.numbers[row], columns.numbers[column]] = -np.inf

    def avoids(self, rows: list[Line], columns: list[Line]) -> bool:
        """Whether some of these rows are significantly absent from all of these columns."""
        own, others = self._axes
        numbers = [own.numbers[it] for it in rows]
        cells = self._expected[np.ix_(numbers, [others.numbers[it] for it in columns])]
        gains = np.zeros(len(own.lines))
        gains[numbers] = cells.sum(1).clip(0)
        return bool(len(own.choose(gains)[0]))

    def blocks(self) -> Iterator[Block[Line]]:
        """Greedily, the best first. Each is paid only for zeros that no earlier one has."""
        sides = enumerate(self._axes)
        queue = [(-np.inf, (side, n)) for side, it in sides for n in range(len(it.lines))[:SEEDS]]
        while queue:
            _, seed = heappop(queue)
            saving, rows, columns = self._grown(*seed)
            if saving <= LEAST_SAVING:
                continue
            if not queue or -saving <= queue[0][0]:
                self._expected[np.ix_(rows, columns)] = 0
                first, second = (it.lines for it in self._axes)
                yield Block(saving, [first[it] for it in rows], [second[it] for it in columns])
            heappush(queue, (-saving, seed))

    def _grown(self, side: int, seed: int) -> tuple[float, Numbers, Numbers]:
        """The best rows for the columns and the best columns for the rows, in turn."""
        chosen, costs = [np.array([seed])] * 2, [0.0, 0.0]
        for turn in (1 - side, side) * 2:
            gains = self._expected.take(chosen[1 - turn], 1 - turn).sum(1 - turn).clip(0)
            chosen[turn], costs[turn] = self._axes[turn].choose(gains)
        return float(gains[chosen[side]].sum() - sum(costs)), chosen[0], chosen[1]
