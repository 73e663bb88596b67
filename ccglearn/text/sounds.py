"""Vowels and consonants, told apart by how letters stand together and not by a list."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

LOPSIDED = 1.5
"""An alphabet is taken to have no more vowels than this for each consonant."""
BLANK = "◌"


def find_vowels(words: Iterable[str]) -> frozenset[str]:
    """Sukhotin's (1962) algorithm: a vowel stands beside more consonants than vowels.

    >>> sorted(find_vowels(["kitap", "kapı", "tabak", "bina", "kına", "katı", "bitki"]))
    ['a', 'i', 'ı']
    """
    beside: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word in words:
        for left, right in pairwise(word):
            if left != right and left.isalpha() and right.isalpha():
                beside[left][right] += 1
                beside[right][left] += 1
    surplus = {letter: beside[letter].total() for letter in sorted(beside)}
    vowels = set()
    while surplus and surplus[vowel := max(surplus, key=surplus.__getitem__)] > 0:
        vowels.add(vowel)
        del surplus[vowel]
        for letter in surplus:
            surplus[letter] -= 2 * beside[letter][vowel]
    # If the two kinds strictly alternate, a common consonant may start it off on the wrong kind.
    return frozenset(surplus if len(vowels) > LOPSIDED * len(surplus) > 0 else vowels)


def skeleton(text: str, vowels: frozenset[str]) -> str:
    """The text with one blank for every vowel, which is the same for `lar` and `ler`."""
    return "".join(BLANK if letter in vowels else letter for letter in text)
