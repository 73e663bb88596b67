"""An inventory of constructions, and its description length (Lagus, Kohonen and Virpioja 2009)."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import lgamma, log, log2
from typing import NamedTuple

MOST_WORDS = 6
"""In the paper's code for a construction's length."""

Form = tuple[str | int, ...]
"""Words, and slots as the numbers of their categories."""


class Construction(NamedTuple):
    """A single word is a construction too."""

    form: Form
    count: float  # type: ignore[assignment]
    bits_saved: float = 0.0
    examples: Sequence[str] = ()

    def written(self, names_slots: bool = False) -> str:
        slot = "[X{}]" if names_slots else "[X]"
        return " ".join(slot.format(it) if isinstance(it, int) else it for it in self.form)


class SlotCategory(NamedTuple):
    fillers: Mapping[str, float]
    """With their counts. A filler may be several words."""
    is_word_class: bool = False
    """Word classes are shared between frames, and no word is in two."""


class Inventory(NamedTuple):
    words: Mapping[str, int]
    """How often each occurs in the corpus."""
    constructions: Sequence[Construction]
    categories: Sequence[SlotCategory]

    def description_length(self) -> dict[str, float]:
        """In bits: the corpus, and fields 2 to 4 of the paper's Figure 1. Field 1 is constant."""
        code = Code(self.words)
        counts = [each.count for each in self.constructions]
        fillers = [each.fillers for each in self.categories]
        shared = sum(each.is_word_class for each in self.categories)
        parts = {
            "corpus": choice_bits(counts) + sum(choice_bits(each.values()) for each in fillers),
            "constructions": sum(code.form_bits(each.form) for each in self.constructions),
            "counts": count_bits(sum(counts), len(counts)),
            "categories": sum(
                code.category_bits(it.fillers, shared * it.is_word_class) for it in self.categories
            ),
        }
        return parts | {"total": sum(parts.values())}


class Code:
    """What the parts of a model cost, where words are coded by their frequency in the corpus."""

    def __init__(self, words: Mapping[str, int]) -> None:
        total = sum(words.values())
        self.word_bits = {word: log2(total / count) for word, count in words.items()}

    def form_bits(self, form: Form) -> float:
        """Its length, its words (equation 2), whether it has a slot, and where."""
        places = sum(log2(len(form)) if isinstance(it, int) else self.word_bits[it] for it in form)
        return log2(max(MOST_WORDS, len(form))) + 1 + places

    def category_bits(self, fillers: Mapping[str, float], word_classes: int = 0) -> float:
        """Its size, its words, and their counts. Of so many word classes, each word names its
        own."""
        spelled = sum(self.word_bits[word] for filler in fillers for word in filler.split(" "))
        if word_classes:
            spelled = len(fillers) * log2(word_classes + 1)
        return log2(len(self.word_bits)) + spelled + count_bits(sum(fillers.values()), len(fillers))


def count_bits(total: float, kinds: int) -> float:
    """Equation 3: one of the ways to choose `kinds` positive numbers that sum to `total`."""
    total = max(total, kinds)
    return (lgamma(total) - lgamma(kinds) - lgamma(total - kinds + 1)) / log(2)


def choice_bits(counts: Collection[float]) -> float:
    """For a sequence of choices with these counts, under their own frequencies."""
    return weighted_logs([sum(counts)]) - weighted_logs(counts)


def weighted_logs(counts: Iterable[float]) -> float:
    return sum(count * log2(count) for count in counts if count)
