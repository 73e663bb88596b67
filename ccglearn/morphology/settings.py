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
    sweeps: int = 14
    """In each chain. The first half is burn-in. More mix better, and are slower."""
    compounds_from: float = 0.3
    """The share of the sweeps that pass before compounds are let in. Early ones displace
    affixes."""

    # The sampler's priors
    sampled_categories: int = 8
    """More tell more paradigms apart, but are sparser and slower."""
    longest_affix: int = 6
    """In letters. Longer admits strings of affixes as one."""
    shortest_base: int = 3
    """Of a compound's member, or a base that vouches for an affix. Shorter ones recur by chance."""
    latent_bonus: float = 1.5
    """For a new stem that is not a listed word. Higher finds more bound stems, and false ones."""
    first_unlisted_share: float = 0.1
    """The share of stems taken to be unlisted, in the first sweep. Higher cuts more at first."""
    one_letter_prior: tuple[float, float] = (0.001, 0.6)
    """The factor for a one-letter affix, annealed from the first to the second by half-way.
    Higher lets them crowd out longer affixes."""
    long_affix_prior: float = 0.4
    """The factor for each letter of an affix beyond `usual_affix`. Lower splits long affixes."""
    usual_affix: int = 3
    """The most letters that an affix has without that penalty. More leaves affixes fused."""
    compound_prior: float = 0.01
    """Compounds assumed for each word before any is found. Higher finds more, and false ones."""
    affix_concentration: float = 2.0
    """The count that new affixes have between them. Higher admits more rare affixes."""
    affix_discount: float = 0.9
    """Taken from each affix's count. Higher lets rare affixes die out sooner."""
    category_concentration: float = 30.0
    """The count at which a category trusts its own affixes as much as everyone's."""
    productivity_concentration: float = 5.0
    """The stems with which a category trusts its own productivity as much as its band's."""
    letter_concentration: float = 4.0
    """Higher pulls the frequencies of roots' letters, and of their categories, towards uniform."""
    spelling_smoothing: float = 50.0
    """The concentration of the trigrams that spell roots. Lower lets them imitate affixes."""
    ending_concentration: float = 20.0
    """Lower lets a root's last two letters say more about its category, on less evidence."""

    # The model of cuts
    cut_above: float = 0.3
    """The share of pooled analyses that must cut at a place. Lower trades precision for recall."""
    cut_passes: int = 1
    """Over the sampler's cuts. More reproduce them more closely, errors included."""
    cut_rate: float = 0.07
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
    categories: int = 5
    """In the lexicon. More select more exactly, and leave more words without a derivation."""
    category_rounds: int = 25
    """Of EM, in finding them. More converge further, and are slower."""
    category_smoothing: float = 0.05
    """Added to the count of each affix on each category. Higher merges small categories."""
    entries_per_affix: int = 2
    """The most categories of base that it takes. More derive more words, and read less well."""
    min_entry_share: float = 0.05
    """Of an affix's count, for an entry on one category of base. Lower keeps more errors."""
    min_affix_share: float = 1e-4
    """Of the words, for an affix to be listed. Lower lists more members of compounds."""
    selection_concentration: float = 10.0
    """The count at which an affix may defy the alternations that others follow, as `ki` does."""
    rival_share: float = 0.25
    """A sound selects a letter that is this likely, beside the likeliest. Lower lets errors in."""

    # Alternations
    allomorph_min_count: int = 4
    """For an affix to be compared with others. Rarer ones look complementary by chance."""
    exclusive_share: float = 0.45
    """Of the uses of two letters that alternate, those beside sounds that the other avoids. Lower
    allows for more neutral sounds, and ties more strangers."""
    paired_share: tuple[float, float] = (0.8, 0.2)
    """Of a consonant's uses and of a vowel's, those in minimal pairs with a letter that it
    alternates with. Lower finds rarer alternations. Consonants look complementary more easily."""
    twin_share: float = 0.7
    """Of the bound stems that end in a letter, those that are words with one other letter in its
    place. Lower finds less regular alternations of stems, and merges letters that contrast."""
    shape_concentration: float = 1.0
    """Higher needs more evidence before a sound selects a morpheme's shape."""
