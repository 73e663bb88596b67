"""A number for every substring of every word, so that the sampler never touches text."""

from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats, Ints, find, kernel, lean_kernel

SUFFIX, PREFIX = range(2)
ALPHABET = 64
"""Letters that spelling tells apart. 0 is a word's edge, and the rarest share the last."""

START, LENGTH, CORNER, STRIDE = range(4)


class Strings(NamedTuple):
    letters: Ints
    """All the words, end to end."""
    places: Ints
    """For each string, where it first occurs in `letters` and in `grids`."""
    grids: Ints
    """For each word, the number of its substring from i to j, row by row."""
    words: Ints


def number_strings(letters: Ints, lengths: Ints) -> Strings:
    spans = int((lengths * (lengths + 1) // 2).sum())
    return Strings(letters, *_number(letters, lengths, spans, 2 << spans.bit_length()))


@lean_kernel
def part(strings: Strings, string: int, start: int, end: int) -> int:
    """The number of a string's substring."""
    places = strings.places
    return int(strings.grids[places[string, CORNER] + start * places[string, STRIDE] + end])


@kernel
def _number(letters: Ints, lengths: Ints, spans: int, room: int) -> tuple[Ints, Ints, Ints]:
    """Grow a trie of the words' suffixes: a string is a shorter one and a letter. 0 is empty."""
    keys, numbers = np.zeros(room, np.int64), np.zeros(room, np.int32)
    places = np.zeros((spans + 1, 4), np.int32)
    grids, words = np.zeros(spans * 2, np.int32), np.zeros(len(lengths), np.int32)
    count, first, corner = 1, 0, 0
    for word, length in enumerate(lengths):
        for start in range(length):
            string = 0
            for end in range(start + 1, length + 1):
                row = find(keys, string, letters[first + end - 1])
                if not keys[row]:
                    keys[row], numbers[row] = (string + 1) << 32 | letters[first + end - 1], count
                    places[count, START], places[count, LENGTH] = first + start, end - start
                    places[count, CORNER] = corner + start * (length + 2)
                    places[count, STRIDE] = length + 1
                    count += 1
                string = grids[corner + start * (length + 1) + end] = int(numbers[row])
        words[word] = grids[corner + length]
        first, corner = first + length, corner + length * (length + 1)
    return places[:count].copy(), grids, words


@kernel
def affix_support(strings: Strings, longest_affix: int, shortest_base: int) -> Floats:
    """[string, side]: the words, less one, that it strips from to leave a base that recurs."""
    bases = np.zeros((len(strings.places), 2), np.int32)
    support = np.zeros((len(strings.places), 2))
    for word in strings.words:
        length = strings.places[word, LENGTH]
        bases[word, SUFFIX] += 2
        bases[word, PREFIX] += 2
        for cut in range(1, length):
            bases[part(strings, word, 0, cut), SUFFIX] += 1
            bases[part(strings, word, cut, length), PREFIX] += 1
    for word in strings.words:
        length = strings.places[word, LENGTH]
        for size in range(1, min(longest_affix, length - shortest_base) + 1):
            cut = length - size
            if bases[part(strings, word, 0, cut), SUFFIX] > 1:
                support[part(strings, word, cut, length), SUFFIX] += 1
            if bases[part(strings, word, size, length), PREFIX] > 1:
                support[part(strings, word, 0, size), PREFIX] += 1
    return np.maximum(support - 1, 0)


@kernel
def free_stems(strings: Strings, support: Floats, shortest_base: int) -> Ints:
    """The words that are another word less an affix, and not another word plus one."""
    is_word, is_base, is_derived = np.zeros((3, len(strings.places)), np.bool_)
    is_word[strings.words] = True
    for word in strings.words:
        length = strings.places[word, LENGTH]
        for cut in range(1, length):
            left, right = part(strings, word, 0, cut), part(strings, word, cut, length)
            for base, affix, side in ((left, right, SUFFIX), (right, left, PREFIX)):
                is_long = strings.places[base, LENGTH] >= shortest_base
                if is_long and is_word[base] and support[affix, side]:
                    is_base[base] = is_derived[word] = True
    return np.flatnonzero(is_base & ~is_derived)
