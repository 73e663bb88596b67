"""How well a model predicts held-out text, over the sentences with no unseen word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.evaluation.result import Result
from ccglearn.io.corpus import as_line
from ccglearn.protocols import CanCountBits, CanScore
from ccglearn.stats.kneser_ney import KneserNey

_NONE_KNOWN = "every sentence has a word that the model has never met"


@dataclass(frozen=True, repr=False)
class BitScores(Result):
    bits_per_token: float
    words_only_bits_per_token: float
    sentences: int
    tokens: int
    sentences_left_out: int
    """Those with a word that training never met."""
    errors = ()

    @property
    def accuracy(self) -> float:
        """The share of the words' bits that the model saves."""
        return max(0, 1 - self.bits_per_token / (self.words_only_bits_per_token or 1))

    def figures(self) -> dict[str, Any]:
        return dict(vars(self))

    def lines(self) -> Iterator[str]:
        left_out = self.sentences_left_out
        yield f"bits a token  {self.bits_per_token:.2f}  ({self._baselines()})"
        yield f"sentences     {self.sentences:,}  ({left_out:,} more have an unseen word)"

    def _baselines(self) -> str:
        return f"words alone: {self.words_only_bits_per_token:.2f}"


@dataclass(frozen=True, repr=False)
class SentenceBits(BitScores):
    trigram_bits_per_token: float
    bigram_bits_per_token: float

    def _baselines(self) -> str:
        return (
            f"Kneser–Ney trigram: {self.trigram_bits_per_token:.2f}, "
            f"bigram: {self.bigram_bits_per_token:.2f}; {super()._baselines()}"
        )


@dataclass(frozen=True, repr=False)
class ConstructionBits(BitScores):
    description_length: dict[str, float]

    def lines(self) -> Iterator[str]:
        yield from super().lines()
        yield "description length of the training text, in bits"
        yield from (f"  {part:14}{bits:12,.0f}" for part, bits in self.description_length.items())


def score_bits(model: CanCountBits, sentences: Sequence[Sequence[str]]) -> BitScores:
    words = model.vocabulary.forms
    known = [each for each in sentences if each and all(word in words for word in each)]
    if not known:
        raise InputError(_NONE_KNOWN)
    tokens = sum(map(len, known))
    return ConstructionBits(
        model.bits(known) / tokens,
        model.words_only_bits(known) / tokens,
        len(known),
        tokens,
        len(sentences) - len(known),
        model.description_length(),
    )


def score_sentence_bits(model: CanScore, sentences: Sequence[Sequence[str]]) -> SentenceBits:
    """Each sentence's end counts as a token."""
    words = {word for sentence in model.heard for word in sentence.split(" ")}
    known, bits, left_out, too_long = [], 0.0, 0, 0
    for sentence in sentences:
        try:
            tokens = model.tokens(as_line(sentence))
            if not words.issuperset(tokens):
                left_out += 1
            elif tokens:
                bits -= model.log_probability(tokens)
                known.append(tokens)
        except InputError:
            too_long += 1
    if too_long:
        log.warning(f"{too_long:,} of the sentences passed a limit, and were left out.")
    if not known:
        raise InputError(_NONE_KNOWN if left_out else "there are no sentences to score")
    total = sum(map(len, known)) + len(known)
    unigram, bigram, trigram = (
        -sum(map(KneserNey(model.heard, order).log_probability, known)) / total
        for order in (1, 2, 3)
    )
    return SentenceBits(bits / total, unigram, len(known), total, left_out, trigram, bigram)
