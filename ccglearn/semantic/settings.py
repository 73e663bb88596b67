"""The semantic learner's settings. The defaults were chosen on the dev suite."""

from dataclasses import dataclass, replace

from ccglearn.core.errors import InputError
from ccglearn.text.tokens import Units

MECHANISMS = (
    "spelling",  # a word that spells a constant says it, and an unknown word may spell a new one
    "unary-rules",  # meaning that no word says becomes a type change
    "displacement",  # an entry may put its own constant in a gap, as `what` or an imperative does
    "tags",  # a constant that only wraps a value stays in that value's entry
    "dropping",  # entries that no pair needs are dropped
    "allomorphs",  # affixes that sounds select are one morpheme
    "hopping",  # an affix may stand inside the phrase that it is about
    "compounds",
    "markers",
    "features",
    "islands",
    "redundancy",  # and so are those that markers make needless
    "noise-filter",
    "entry-weights",  # the printed weights are trained, and not only counted
    "lending",
    "likeness",  # a rare word is read like one that is spelled much the same
    "rare-words",  # an unknown word does what rare ones have done
    "declared",  # a type in a constant's name is its word's class
)
"""The parts that `without` can switch off, to see what each is worth."""


@dataclass(frozen=True)
class Settings:
    units: Units = Units.WORDS
    online: bool = False
    seed: int = 0
    without: tuple[str, ...] = ()

    chains: int = 4
    """Runs of the sampler, of which the likeliest is kept."""
    passes: int = 8
    effort: int = 30_000
    """About how many pairs the sampler may parse in all. A large corpus gets fewer chains."""
    pruning: float = 1e-3
    """A hypothesis so far below its best rival is not tried. Less is slower. A corpus that is small
    enough for all the chains is pruned ten times less."""

    alignment_passes: int = 10
    riding: float = 0.2
    """How freely a constant that no word says joins another word's entry."""
    least_share: float = 0.03
    """A word may say a constant only if it is aligned at least this well, beside the best word."""
    least_idleness: float = 0.05
    """How freely the surest content word may still mean nothing."""
    most_constants: int = 4
    """In one entry."""

    size_penalty: float = 0.25
    """The prior of a template falls by this factor for each constant, slot and variable."""
    conjoining: float = 0.2
    """And by this if a content word also joins two phrases, as `and` does."""
    emptiness: float = 0.7
    """The prior of a word's meaning nothing."""
    silence: float = 0.5
    """The prior of an entry's having no form, so that it is a type change."""
    letter_penalty: float = 0.7
    """The prior of a morph falls by this factor for each unit."""
    novelty: tuple[float, float] = (0.3, 0.02)
    """The prior of an entry that the lexicon lacks. Pairs of values are annealed, first to last."""
    template_concentration: tuple[float, float] = (30, 5)
    form_concentration: tuple[float, float] = (100, 2)
    """How many uses it takes for counts to outweigh priors."""
    online_annealing: float = 0.5
    """Where from first to last the one online pass stands."""
    entry_penalty: float = 3.0
    """What each entry costs a chain, in nats."""
    revisions: int = 2
    """How often a pair may be parsed again, on average, to try to do without a template."""
    drop_penalty: float = 6.0
    """An entry is dropped if its pairs lose less than this without it."""

    weight_passes: int = 5
    weight_effort: int = 20_000
    """About how many pairs are parsed in all to train the weights."""
    learning_rate: float = 0.2
    margin: float = 2.5
    """By how much a right parse should beat a wrong one."""

    def __post_init__(self) -> None:
        """A file gives lists for tuples, and text for the units."""
        for name, value in vars(self).items():
            object.__setattr__(self, name, tuple(value) if isinstance(value, list) else value)
        object.__setattr__(self, "units", Units(self.units))
        if isinstance(self.without, str):
            object.__setattr__(self, "without", tuple(self.without.split(",")))
        if min(self.chains, self.passes, self.most_constants) < 1:
            raise InputError("chains, passes and most_constants must be at least 1")
        for name in sorted(set(self.without) - set(MECHANISMS)):
            raise InputError(f"'{name}' is not a mechanism ({', '.join(MECHANISMS)})")

    def fitted_to(self, pairs: int) -> Settings:
        """These settings, within the efforts."""
        pairs = max(1, pairs)
        is_small = self.effort >= pairs * self.passes * self.chains
        return replace(
            self,
            pruning=self.pruning / (10 if is_small else 1),
            chains=max(1, min(self.chains, self.effort // (pairs * self.passes))),
            passes=min(self.passes, max(4, 3 * self.effort // pairs)),
            weight_passes=1
            if self.online
            else min(self.weight_passes, self.weight_effort // pairs),
        )

    def uses(self, mechanism: str) -> bool:
        return mechanism not in self.without
