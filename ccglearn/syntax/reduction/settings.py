"""The settings of reduction."""

from dataclasses import dataclass

from ccglearn.stats.classes import ClassSettings


@dataclass(frozen=True)
class ReductionSettings(ClassSettings):
    max_classes: int = 50
    """With more word classes than this, whole sentences are too sparse a context to reduce by."""
    min_coverage: float = 0.7
    """The share of sentences that recurring rules must derive, or else there is no sketch."""

    # Words of several classes
    blend_misfit: float = 0.15
    """What a blend of two classes may leave unexplained, as a share of what the nearer of them
    does. Higher finds more ambiguous words, and false ones."""
    blend_candidates: int = 7
    """The nearest classes, of which each pair is tried as a blend. More are slower."""
    blend_smoothing: float = 0.02
    """Added to each context's count. Higher makes less of a context that was never met."""

    # The search
    rounds: int = 1000
    """More find a shorter grammar more surely."""
    effort: int = 1_000_000
    """The most rules that the search looks through, which bounds its time on a large grammar."""
    strings: int = 1000
    """How many strings of classes the search looks at: those that recur, and then the shortest."""
    tolerance: float = 0.03
    """How much longer a grammar the search may move to. Higher explores more, and settles less."""
    temperature: float = 0.5
    """The noise in choosing a reduction, with the same trade."""
    coded_sentences: int = 100
    """A grammar's length counts the derivations of so many sentences. More favours accidents."""
    longest_phrase: int = 7
    """That one reduction replaces. Longer is slower."""
    min_reliability: float = 0.7
    max_reliability: float = 0.95
    """How often a class must occur in place of a phrase. Each round draws its own bar from this
    range. Lower generalises more, rightly or not."""
    reliability_weight: float = 10
    """Higher tries the surest reductions before those that save most."""
    modifier_bonus: float = 2
    """Higher tries reductions such as `x → a x` before the others."""

    # Evidence from what does not occur
    missing_count: float = 5
    """How often a thing must be expected, for its absence to count. Lower trusts chance gaps."""
    neighbour_shortfall: float = 10
    """How many times too seldom a phrase has its class's neighbour, for its reduction to be
    refused. Lower is stricter, and generalises less."""
    repeat_shortfall: float = 20
    """The same, for a rule to be barred from applying twice."""

    # The noise filter
    recurring_share: float = 0.75
    recurring_count: int = 2000
    """Strings met once are left out if the others cover this share of the sentences, and that
    share is more than this count. Lower drops more noise, and more rare constructions."""
    innocent_singletons: int = 4
    """With no more unmatched sentences than this, a corpus is taken to have no noise."""
    singletons_per_count: float = 15
    """With more, each so many raise by one the count that a rule needs. Lower drops more rules."""
