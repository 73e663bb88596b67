"""The morphology learner's settings. One set serves every language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    language: str | None = None
    """Only for letter case: `tr` and `az` pair I with ı, and İ with i."""

    chains: tuple[int, int] = (3, 8)
    """The fewest and most runs whose cuts are pooled. More are steadier, and slower."""
    effort: int = 100_000
    """Words times chains: a short list gets more chains."""
    sweeps: int = 16
    latent_bonus: float = 2.0
    """For a new stem that is not a listed word. Higher finds more bound stems, and false ones."""
    one_letter_price: tuple[float, float] = (0.005, 0.6)
    """Of a one-letter affix, at first and from half-way on. Cheap ones crowd out the longer."""
    long_affix_price: float = 0.6
    """For each letter of an affix after the third."""
    compounds_from: float = 0.3
    """The share of the sweeps that pass before compounds are let in."""
    naive_gain: tuple[float, float] = (2.3, 3.0)
    """Where stems never stand alone, the model of root spelling learns to imitate the affixes.
    A naive start spells roots letter by letter, but cuts too much elsewhere. No chain starts so,
    or every chain, if a trial of it cuts this many times as many words."""
    spelling_smoothing: float = 100.0
    cut_above: float = 0.28
    """The share of pooled analyses that must cut at a place. Lower trades precision for recall."""
    labelled_cut_above: float = 0.4

    cut_passes: int = 1
    cut_rate: float = 0.12
    label_passes: int = 12
    label_rate: float = 0.2
