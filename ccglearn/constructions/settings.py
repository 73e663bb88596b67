"""The settings of the default search. The published search has none."""

from dataclasses import dataclass

from ccglearn.stats.classes import ClassSettings


@dataclass(frozen=True)
class Settings(ClassSettings):
    rounds: int = 6
    """Of joining. Each can double a construction's length, and takes as long as the last."""
    passes: int = 3
    """Of re-analysis, in each round. More give truer counts to prune by, and are slower."""
    min_count: int = 3
    """For a join to be tried. Lower tries more, and most of those are accidents."""
    penalty: float = 15.0
    """The bits that a construction must save. Lower predicts better, up to a point, but reads
    worse."""
    discount: float = 0.7
    """Taken from each construction's count, since it was chosen for being common. Higher leaves
    more probability to single words."""
    soft_share: float = 0.1
    """The weight of all analyses beside the best one, in a round's first pass. Higher lets two
    rivals share their count, so that each seems needless."""

    most_slots: int = 3
    """In a construction. More generalise further, and match in more places, which is slower."""
    min_lift: float = 2
    """How many times as often as by chance a class must stand beside a construction, to be its
    slot. Lower gives more slots, which say less."""
    max_monopoly: float = 0.7
    """The share of a new slot that one word may take. Higher turns set phrases into frames."""

    min_fillers: int = 3
    """For constructions that differ in one place to be one frame. Fewer may be a coincidence."""
    longest_filler: int = 3
    """In words. Longer gathers more constructions, which have less in common."""
    set_phrase_count: int = 25
    set_phrase_share: float = 2e-4
    """A phrase with more than this count and share of the text, as `thank you` has, is not lost
    in a frame of one word. Lower lists more phrases, and fewer frames."""
