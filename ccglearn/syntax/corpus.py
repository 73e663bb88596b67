"""The training sentences as numbers, and the endings by which unknown words are read."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

import numpy as np

from ccglearn.core.numeric import Ints, Numbering, ints

RARE = 2
"""A word heard no more often than this shows what unknown words are like."""
LONGEST_ENDING = 3
COMMON_ENDING = 20, 1 / 60
"""An ending counts if so many rare words have it, and such a share of them."""


def ending_of(word: str, endings: Collection[str]) -> str:
    """The longest that leaves it two letters at least, or the empty one."""
    own = (word[-length:] for length in range(min(LONGEST_ENDING, len(word) - 2), 0, -1))
    return next((it for it in own if it in endings), "")


class Corpus:
    def __init__(self, heard: Mapping[str, int], other_words: Iterable[str] = ()) -> None:
        """`heard` has each sentence, with spaces between its words, and its count."""
        sentences, counts = [it.split(" ") for it in heard], Counter[str]()
        for words, times in zip(sentences, heard.values(), strict=True):
            for word in words:
                counts[word] += times
        counts |= Counter(dict.fromkeys(other_words, 1))
        self.words = Numbering(word for word, _ in counts.most_common())
        self.counts = np.array([counts[it] for it in self.words], np.float64)
        self.endings = Numbering(_endings([it for it in counts if counts[it] <= RARE]))
        self.ending = ints([self.endings[ending_of(it, self.endings)] for it in self.words])
        self.text = ints([self.words[it] for it in chain.from_iterable(sentences)])
        ends = np.cumsum(list(map(len, sentences)))
        self.bounds: Ints = np.stack([np.append(0, ends[:-1]), ends], 1)
        """Where each distinct sentence starts and ends in the text."""
        self.times = np.array(list(heard.values()), np.float64)
        # A sentence heard n times comes √n times in a pass, so that no batch is all of it.
        copies = np.ceil(np.sqrt(self.times)).astype(np.int64)
        self.pool = np.repeat(self.bounds, copies, 0)
        self.weights = np.repeat(self.times / copies, copies)

    def running(self) -> Ints:
        """Every sentence as often as it was heard, each followed by the number of words."""
        ended = np.insert(self.text, self.bounds[:, 1], len(self.words))
        starts, lengths = self.bounds[:, 0] + np.arange(len(self.bounds)), np.diff(self.bounds) + 1
        starts, lengths = (np.repeat(it, self.times.astype(np.int64)) for it in (starts, lengths))
        shifts = np.repeat(starts - (lengths.cumsum() - lengths), lengths)
        return np.asarray(ended[np.arange(len(shifts)) + shifts])


def _endings(rare: Sequence[str]) -> list[str]:
    lengths = range(1, LONGEST_ENDING + 1)
    counts = Counter(word[-it:] for word in rare for it in lengths if len(word) > it + 1)
    least = max(COMMON_ENDING[0], COMMON_ENDING[1] * len(rare))
    return ["", *sorted(it for it in counts if counts[it] >= least)]
