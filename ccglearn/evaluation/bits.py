"""How well constructions predict held-out text, and what the model cost to describe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ccglearn.core.errors import InputError
from ccglearn.evaluation.result import Result
from ccglearn.protocols import CanCountBits


@dataclass(frozen=True, repr=False)
class BitScores(Result):
    bits_per_token: float
    words_only_bits_per_token: float
    sentences: int
    tokens: int
    sentences_left_out: int
    """Those with a word that training never met."""
    description_length: dict[str, float]
    errors: Sequence[Any] = ()

    @property
    def accuracy(self) -> float:
        """The share of the words' bits that constructions save."""
        return max(0, 1 - self.bits_per_token / (self.words_only_bits_per_token or 1))

    def figures(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "errors"}

    def lines(self) -> Iterator[str]:
        alone, left_out = self.words_only_bits_per_token, self.sentences_left_out
        yield f"bits a token  {self.bits_per_token:.2f}  (words alone: {alone:.2f})"
        yield f"sentences     {self.sentences:,}  ({left_out:,} more have an unseen word)"
        yield "description length of the training text, in bits"
        yield from (f"  {part:14}{bits:12,.0f}" for part, bits in self.description_length.items())

    def error_lines(self) -> Iterator[str]:
        return iter(())


def score_bits(model: CanCountBits, sentences: Sequence[Sequence[str]]) -> BitScores:
    words = model.vocabulary.forms
    known = [each for each in sentences if each and all(word in words for word in each)]
    if not known:
        raise InputError("every sentence has a word that the model has never met")
    tokens = sum(map(len, known))
    return BitScores(
        model.bits(known) / tokens,
        model.words_only_bits(known) / tokens,
        len(known),
        tokens,
        len(sentences) - len(known),
        model.description_length(),
    )
