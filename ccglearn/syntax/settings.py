"""The syntax learner's settings."""

from dataclasses import dataclass

from ccglearn.syntax.reduction import ReductionSettings


@dataclass(frozen=True)
class Settings(ReductionSettings):
    seed: int = 0
    chain_coverage: float = 0.7
    """The share of sentences of three words or more that chains derive. More accepts word salad."""
