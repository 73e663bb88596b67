"""The morphology learner's settings. One set serves every language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    language: str | None = None
    """Only for letter case: `tr` and `az` pair I with ı, and İ with i."""
    spelling_evidence: tuple[int, float] = (3, 0.03)
    """The number and share of words that must have inner capitals, or apostrophes, for these to
    count as letters. Lower suits more orthographies, and is misled by more names."""

    # The sampler's runs
    chains: tuple[int, int] = (3, 8)
    """The fewest and most runs whose cuts are pooled. More are steadier, and slower."""
    effort: int = 100_000
    """Words times chains: a short list gets more chains. More is steadier, and slower."""
    sweeps: int = 16
    """In each chain. The first half is burn-in. More mix better, and are slower."""
    compounds_from: float = 0.3
    """The share of the sweeps that pass before compounds are let in. Early ones displace
    affixes."""
    naive_gain: tuple[float, float] = (2.3, 3.0)
    """Where stems never stand alone, the model of root spelling learns to imitate the affixes.
    A naive start spells roots letter by letter, but cuts too much elsewhere. No chain starts so,
    or every chain, if a trial of it cuts this many times as many words."""
    naive_sweeps: int = 2
    """The length of a naive start, and of its trial. Longer cuts more, rightly or not."""

    # The sampler's priors
    sampled_categories: int = 16
    """More tell more paradigms apart, but are sparser and slower."""
    longest_affix: int = 6
    """In letters. Longer admits strings of affixes as one."""
    shortest_base: int = 3
    """Of a compound's member, or a base that vouches for an affix. Shorter ones recur by chance."""
    latent_bonus: float = 2.0
    """For a new stem that is not a listed word. Higher finds more bound stems, and false ones."""
    first_unlisted_share: float = 0.1
    """The share of stems taken to be unlisted, in the first sweep. Higher cuts more at first."""
    one_letter_prior: tuple[float, float] = (0.005, 0.6)
    """The factor for a one-letter affix, annealed from the first to the second by half-way.
    Higher lets them crowd out longer affixes."""
    long_affix_prior: float = 0.6
    """The factor for each letter of an affix beyond `usual_affix`. Lower splits long affixes."""
    usual_affix: int = 3
    """The most letters that an affix has without that penalty. More leaves affixes fused."""
    compound_prior: float = 0.01
    """Compounds assumed for each word before any is found. Higher finds more, and false ones."""
    affix_concentration: float = 10.0
    """The count that new affixes have between them. Higher admits more rare affixes."""
    affix_discount: float = 0.5
    """Taken from each affix's count. Higher lets rare affixes die out sooner."""
    category_concentration: float = 30.0
    """The count at which a category trusts its own affixes as much as everyone's."""
    productivity_concentration: float = 5.0
    """The stems with which a category trusts its own productivity as much as its band's."""
    letter_concentration: float = 4.0
    """Higher pulls the frequencies of roots' letters, and of their categories, towards uniform."""
    spelling_smoothing: float = 100.0
    """The concentration of the trigrams that spell roots. Lower lets them imitate affixes."""
    ending_concentration: float = 20.0
    """Lower lets a root's last two letters say more about its category, on less evidence."""

    # The model of cuts
    cut_above: float = 0.28
    """The share of pooled analyses that must cut at a place. Lower trades precision for recall."""
    labelled_cut_above: float = 0.4
    """The same, once labels have corrected the model."""
    cut_passes: int = 1
    """Over the sampler's cuts. More reproduce them more closely, errors included."""
    cut_rate: float = 0.12
    """AdaGrad's rate on those. Higher fits rare contexts more, and generalises less."""
    label_passes: int = 12
    """Over the labels. More fit them more closely, and generalise less."""
    label_rate: float = 0.2
    """AdaGrad's rate on those, with the same trade."""
    label_rounds: int = 2
    """Of choosing among each word's right analyses and refitting. More agree better, slowly."""
    damping: float = 0.1
    """AdaGrad's first sum of squares. Higher moves a rare feature's weight less."""

    # The entries
    stem_length_bonus: float = 4
    """In the first guess at a word's stem, each letter offsets being this many times as common."""
    stem_rounds: int = 3
    """Of revising those guesses. More give each morph a more consistent role."""
    categories: int = 12
    """In the lexicon. More select more exactly, and give each affix more entries."""
    category_rounds: int = 25
    """Of EM, in finding them. More converge further, and are slower."""
    category_smoothing: float = 0.05
    """Added to the count of each affix on each category. Higher merges small categories."""
    min_entry_share: float = 0.02
    """Of an affix's count, for an entry on one category of base. Lower keeps more errors."""
    allomorph_min_count: int = 8
    """For an affix to be compared with others. Rarer ones look complementary by chance."""
    allomorph_overlap: float = 0.15
    """The most that allomorphs' contexts overlap. Higher forgives errors, and joins strangers."""
    alternation_pairs: tuple[int, int] = (3, 9)
    """The pairs of affixes in which letters must alternate, to join allomorphs that differ in one
    letter, and in two. Lower finds rarer alternations, and false ones."""
