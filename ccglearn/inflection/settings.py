"""The settings for learning from a table. The defaults were chosen on five languages' dev rows."""

from dataclasses import dataclass

from ccglearn.core.errors import InputError


@dataclass(frozen=True)
class Settings:
    seed: int = 0

    passes: int = 20
    effort: int = 80_000
    """About how many rows the sampler, and then the guesser, may go through. A large table gets
    fewer passes."""
    draws: int = 8
    """Analyses that a row holds at a time. With one, the sampler keeps its early mistakes."""
    concentration: tuple[float, float] = (200, 1)
    """How many uses it takes for counts to outweigh priors. It is annealed, first to last."""
    sharpness: float = 3.0
    """In the last pass, weights are raised to this power, so that like rows are cut alike."""

    fusion: float = 0.3
    """The prior of an affix falls by this factor for each tag that it realises."""
    emptiness: float = 0.01
    """And by this if it realises none."""
    vowel_penalty: float = 0.3
    """What an affix pays for the vowel that fills each blank of its skeleton."""
    silence: float = 0.3
    """The prior of a tag's having no affix."""
    change: float = 0.04
    """The prior of a stem's losing or gaining a letter."""
    change_concentration: float = 20.0

    weight_passes: int = 10
    learning_rate: float = 0.12
    damping: float = 0.3
    """The greater it is, the smaller a rare cue's first steps."""

    class_penalty: float = 0.6
    """An inflection class is kept if it saves so many paradigms' worth of exceptions."""
    attestation: float = 0.2
    """As what share of a paradigm's guessed forms one attested form counts."""

    def __post_init__(self) -> None:
        """A file gives a list for a tuple."""
        object.__setattr__(self, "concentration", tuple(self.concentration))
        if min(self.passes, self.draws, self.weight_passes) < 1:
            raise InputError("passes, draws and weight_passes must be at least 1")
        if len(self.concentration) != 2 or min(self.concentration) <= 0:
            raise InputError("concentration must be two positive numbers")

    def within_effort(self, passes: int, rows: int) -> int:
        return min(passes, max(3, self.effort // rows))
