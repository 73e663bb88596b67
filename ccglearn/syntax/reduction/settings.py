"""The settings of reduction."""

from dataclasses import dataclass

from ccglearn.stats.classes import ClassSettings


@dataclass(frozen=True)
class ReductionSettings(ClassSettings):
    # Lower than usual, since a rule can join two word classes, and nothing can part one.
    merge_growth: float = 0.375
    max_classes: int = 50
    """With more word classes than this, whole sentences are too sparse a context to reduce by."""

    # The description length
    coded_sentences: int = 200
    max_data_weight: float = 1 / 3
    """Derivations weigh as those of so many sentences, or this share of the corpus if that is
    less. More keeps rare distinctions, and accidental gaps too."""
    adjunct_discount: float = 0.5
    """The share of an adjunct's cost that is waived. Higher lets adjuncts into more places."""
    phrase_length: float = 3
    """What a new kind of phrase costs, in symbols. Higher makes do with word classes."""
    noise_length: float = 15
    """What a sentence costs as noise, in symbols. Higher stretches rules to cover it."""

    # The search
    rounds: int = 300
    effort: int = 2_000_000
    """The search ends after so many rounds, or after looking through so many rules. More find a
    shorter grammar more surely."""
    searched_sentences: int = 2000
    """The rest are only parsed. More find rarer rules, and leave effort for fewer rounds."""
    tolerance: float = 0.02
    """How much longer a grammar the search may move to. Higher explores more, and settles less."""
    temperature: float = 0.35
    """The noise in choosing a step, with the same trade."""
    min_reliability: float = 0.6
    """How often a host must occur in place of a phrase. Lower generalises more, rightly or not."""
    min_adjunct_reliability: float = 0.8
    """The same for a phrase with an adjunct, whose discount could hide a wrong host."""

    # The noise filter
    singletons_per_count: int = 15
    """Each so many sentences that resemble no other raise by one the count that a rule needs.
    Lower drops more noise, and more rare constructions."""
    min_coverage: float = 0.7
    """The share of sentences that the other rules must derive, for the rest to be noise."""
    max_singletons: int = 150
    """If they are not noise, a text with more is too varied to reduce."""
