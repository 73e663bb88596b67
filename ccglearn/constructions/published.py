"""The search of Lagus, Kohonen and Virpioja (2009): try each candidate once, best ratio first."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from ccglearn.constructions.inventory import (
    MOST_WORDS,
    Code,
    Construction,
    Inventory,
    SlotCategory,
    choice_bits,
    count_bits,
    weighted_logs,
)
from ccglearn.constructions.lattice import NONE
from ccglearn.constructions.model import numbered
from ccglearn.core.numeric import Flags, Ints, Numbering, kernel
from ccglearn.core.progress import Progress, quiet, track
from ccglearn.stats.classes import Sentences

MORE_THAN = 10
"""Occurrences, for a candidate, as in the paper."""


class Candidate(NamedTuple):
    ratio: float
    length: int
    slot: int
    """Its place, or `NONE`."""
    starts: Ints


class Search:
    def __init__(self, sentences: Sentences) -> None:
        self._frequencies = Counter(chain.from_iterable(sentences))
        self._words = Numbering(self._frequencies)
        self._code = Code(self._frequencies)
        self._text = numbered(sentences, self._words)
        self._is_free = self._text != NONE
        self._alone = np.array(list(self._frequencies.values()))
        self._total = int(self._alone.sum())
        self._constructions: list[Construction] = []
        self._categories: list[SlotCategory] = []
        self.cost = self.inventory().description_length()["total"]
        """Kept up as constructions are accepted."""

    def run(self, progress: Progress = quiet) -> Inventory:
        candidates = sorted(self._candidates(), key=lambda candidate: -candidate.ratio)
        for candidate in track(candidates, "trying constructions", progress):
            self._try(candidate)
        return self.inventory()

    def inventory(self) -> Inventory:
        words = map(Construction, zip(self._words), self._alone.tolist(), strict=False)
        return Inventory(self._frequencies, [*self._constructions, *words], self._categories)

    def _candidates(self) -> Iterator[Candidate]:
        text = np.pad(self._text, (0, MOST_WORDS), constant_values=NONE)
        bits = np.array(list(self._code.word_bits.values()))
        starts = np.flatnonzero(self._is_free)
        for length in range(2, MOST_WORDS + 1):
            starts = starts[text[starts + length - 1] != NONE]
            for slot in range(NONE, length):
                kinds = np.zeros(len(starts), np.int64)
                for place in set(range(length)) - {slot}:
                    kinds = np.unique(
                        kinds * len(bits) + text[starts + place], return_inverse=True
                    )[1]
                common = np.flatnonzero(np.bincount(kinds)[kinds] > MORE_THAN)
                common = common[np.argsort(kinds[common], kind="stable")]
                for found in np.split(starts[common], np.flatnonzero(np.diff(kinds[common])) + 1):
                    if len(found):
                        windows = text[found[:, None] + np.arange(length)]
                        fillers = np.unique(windows[:, slot], return_counts=True)[1].tolist()
                        after = len(found) * np.log2(self._total / len(found)) + choice_bits(
                            fillers
                        )
                        yield Candidate(bits[windows].sum() - after, length, slot, found)

    def _try(self, candidate: Candidate) -> None:
        """Apply it wherever its words still stand alone, if that lowers the cost."""
        _, length, slot, starts = candidate
        starts = _free_starts(starts, length, self._is_free)
        if not len(starts):
            return
        places = starts[:, None] + np.arange(length)
        windows, spelled = self._text[places], self._words.in_order
        words, taken = np.unique(windows, return_counts=True)
        form = tuple(
            len(self._categories) if n == slot else spelled[it] for n, it in enumerate(windows[0])
        )
        fillers = (
            Counter(spelled[word] for word in windows[:, slot].tolist()) if slot != NONE else {}
        )

        total, kinds = (
            self._total - len(starts) * (length - 1),
            len(spelled) + len(self._constructions),
        )
        change = weighted_logs([total, *self._alone[words].tolist()])
        change -= weighted_logs([self._total, len(starts), *(self._alone[words] - taken).tolist()])
        change += (
            count_bits(total, kinds + 1)
            - count_bits(self._total, kinds)
            + self._code.form_bits(form)
        )
        if fillers:
            change += choice_bits(fillers.values()) + self._code.category_bits(fillers)
        if change < 0:
            self.cost, self._total = self.cost + change, total
            self._alone[words] -= taken
            self._is_free[places] = False
            self._constructions.append(Construction(form, len(starts), -change))
            self._categories += [SlotCategory(fillers)] if fillers else []


@kernel
def _free_starts(starts: Ints, length: int, is_free: Flags) -> Ints:
    """Left to right, the occurrences that overlap no construction and no earlier occurrence."""
    kept, count = np.empty_like(starts), 0
    for start in starts:
        if is_free[start : start + length].all() and (
            not count or kept[count - 1] + length <= start
        ):
            kept[count], count = start, count + 1
    return kept[:count]
