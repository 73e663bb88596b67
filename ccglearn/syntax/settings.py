"""The syntax learner's settings. The defaults were chosen on half of each test of child speech."""

from dataclasses import dataclass

from ccglearn.core.errors import InputError
from ccglearn.syntax.reduction import ReductionSettings


@dataclass(frozen=True)
class Settings(ReductionSettings):
    seed: int = 0

    first_atoms: int = 128
    """Those of a grammar that starts from word classes, of which there are a quarter fewer.
    A small corpus gets at most half the square root of its tokens."""
    splits: int = 2
    """How often each atom may be split in two. More predict text better, and are harder to read."""
    choices: int = 12
    """The categories that one word may have at a time. More are slower."""
    leaning: float = 0.5
    """At the start, slots on one side are this much less likely. Each side is tried."""

    first_steps: int = 600
    split_steps: int = 90
    """Of stepwise EM: from the word classes, and after each split."""
    first_passes: float = 5
    split_passes: float = 4
    """Through the text, in those steps. Small batches are noisy, which helps to find phrases."""
    first_rate: float = 0.3
    split_rate: float = 0.6
    """How far a step moves the counts. It falls to nothing over the second half of the steps."""
    beam: float = 1e-3
    """In training, a span loses an atom that is so far below its best. Less is slower."""

    training_discount: float = 0.3
    discount: float = 0.8
    """What a count gives up to things that were not heard: in training, and in the end."""

    coverage: float = 0.97
    """The lexicon lists a word's likeliest categories, and a slot's likeliest atoms, until they
    cover this share of its uses. More rejects fewer sentences, good and bad."""
    entry_penalty: float = 3.0
    """What the prior charges for each thing that is listed, in nats."""
    evidence: float = 70
    """The likelihood counts as that of at most so many tokens for each word of the vocabulary.
    Or a corpus that repeats a few words without end would have every gap in it taken for a rule."""

    def __post_init__(self) -> None:
        if min(self.first_atoms, self.choices, self.first_steps, self.split_steps) < 1:
            raise InputError("first_atoms, choices, first_steps and split_steps must be at least 1")
