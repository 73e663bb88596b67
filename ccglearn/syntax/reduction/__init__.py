"""A first lexicon for a clean or nearly clean corpus. Start at `sketching`."""

from ccglearn.syntax.reduction.settings import ReductionSettings
from ccglearn.syntax.reduction.sketching import sketches

__all__ = ["ReductionSettings", "sketches"]
