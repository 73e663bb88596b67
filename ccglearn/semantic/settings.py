"""The semantic learner's settings. The defaults were chosen by cross-validation."""

from dataclasses import dataclass, replace

from ccglearn.core.errors import InputError
from ccglearn.text.tokens import Units

MECHANISMS: tuple[str, ...] = ()
"""The parts of the learner that can be switched off, to measure what each is worth."""


@dataclass(frozen=True)
class Settings:
    units: Units = Units.WORDS
    online: bool = False
    """One pass in order, taking the best parse each time: a child's lot, at a cost in accuracy."""
    seed: int = 0
    without: tuple[str, ...] = ()
    """The `MECHANISMS` to switch off."""

    effort: int = 50_000
    """How many pairs to parse in all. A large corpus gets fewer chains, and then fewer passes."""
    enough: int = 3000
    """Past so many pairs, one is passed over if its constants and pairs of words are all
    familiar."""
    chains: int = 20
    """Independent runs whose entries are pooled. Many short ones give a fuller lexicon than a few
    long ones."""
    fewest_chains: int = 3
    passes: int = 6
    kept_passes: int = 1
    """The last passes of each run, whose entries are kept."""
    pruning: float = 1e-3
    """How far below the best a hypothesis may be and still be tried. Higher is faster."""
    association_passes: int = 6
    association_smoothing: float = 0.1

    node_price: float = 0.25
    """What each constant or argument multiplies a template's prior by. Lower favours small ones."""
    empty_price: float = 0.4
    """The prior weight of a word's meaning nothing."""
    long_form_price: float = 0.05
    """What each unit after the first multiplies a form's prior by."""
    long_form_pairs: int = 1000
    """Past so many pairs, long forms pay more and more, or a large corpus makes `a cake` a word."""
    long_morph_price: float = 0.7
    """The same, for letters and syllables."""
    longest_form: int = 3
    """In words. Forms in the seed lexicon, and forms of smaller units, may be longer."""
    name_price: float = 0.02
    """The prior weight of a listed name's meaning something else."""
    predictability: float = 2.0
    """How much likelier a constant is in its place in a meaning than at large."""
    new_word_rate: float = 0.04
    """Where more of the tokens than this occur once, a morphology is learned to find their
    stems."""
    template_strength: tuple[float, float] = (30, 5)
    """How many observations the prior on templates is worth, in the first pass and the last.
    Starting high keeps early accidents from taking hold."""
    form_strength: tuple[float, float] = (100, 2)
    """The same, for the prior on a lexeme's forms."""
    online_maturity: float = 0.5
    """Where the online learner stands between those first and last values."""
    online_empty_price: float = 0.1
    """Lower than `empty_price`, since one pass cannot undo giving one word a whole meaning."""

    lessons: int = 10_000
    """The most pairs that the ranking model learns from."""
    revised_lessons: int = 1500
    """How many of those are kept in memory, to be learned from in every pass."""
    online_lessons: int = 500
    """Online, the ranking model learns from so many pairs, and then from a falling share."""
    ranking_passes: int = 4
    words_first: float = 0.6
    """Where words alone rank well, the share of the steps that teach nothing of plausibility."""
    ranking_rate: float = 0.3
    """The size of the first step of each ranking weight."""
    ranking_margin: float = 4.0
    """How far the right meaning should outscore the others."""

    def __post_init__(self) -> None:
        for name in self.without:
            if name not in MECHANISMS:
                known = ", ".join(MECHANISMS) or "there are none"
                raise InputError(f"'{name}' is not a mechanism that can be switched off ({known})")

    def fitted_to(self, pairs: int) -> "Settings":
        """These settings, within `effort`."""
        if self.units is not Units.WORDS:  # morphs settle slowly, but words have small charts
            passes = min(2 * self.passes, max(4, 2 * self.effort // pairs))
            chains = max(1, min(self.chains, 4, 2 * self.effort // (pairs * passes)))
            return replace(
                self,
                chains=chains,
                passes=passes,
                kept_passes=max(1, passes // 4),
                pruning=self.pruning / 100,
            )
        chains = min(self.chains, max(self.fewest_chains, self.effort // (pairs * self.passes)))
        passes = min(self.passes, max(4, 5 * self.effort // (pairs * chains)))
        return replace(
            self, chains=chains, passes=passes, kept_passes=min(self.kept_passes, passes)
        )
