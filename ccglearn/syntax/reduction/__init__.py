"""A first lexicon for a clean or nearly clean corpus. Start at `sketching`."""

from ccglearn.syntax.reduction.settings import ReductionSettings
from ccglearn.syntax.reduction.sketching import sketch

__all__ = ["ReductionSettings", "sketch"]
