import random

import numpy as np

import ccglearn
from ccglearn.morphology.entries import write_entries
from ccglearn.morphology.model import Morphology
from ccglearn.morphology.sampling.finals import find_finals
from ccglearn.morphology.settings import Settings
from ccglearn.morphology.sounds import Sounds
from ccglearn.morphology.spelling import Spelling
from ccglearn.morphology.stems import STEM


def stems(vowels, count=40):
    generator = random.Random(vowels)
    syllables = [consonant + vowel for consonant in "bdgmnprst" for vowel in vowels]
    return ["".join(generator.choices(syllables, k=3)) for _ in range(count)]


def grammar_of(chains, sounds):
    entries = write_entries(chains, sounds, Settings(categories=1), np.random.default_rng(0))
    return Morphology(None, Spelling(), *entries)


def suffixed(stem, *suffixes):
    return [(STEM, stem), *(("\\", it) for it in suffixes)]


def test_prefixes_that_harmonise_are_tied_and_those_that_contrast_are_not():
    words = {}
    for vowels, prefixes in ("ao", ["ka", "za", "la", "ku"]), ("ei", ["ke", "ze", "le", "ku"]):
        words |= {prefix + stem: 1 for stem in stems(vowels) for prefix in ["", *prefixes]}
    model = ccglearn.train_morphology(words)
    assert sorted(model.variants("ka")) == ["ka", "ke"] and model.variants("ku") == ["ku"]
    stem = stems("ao")[0]
    assert model.judge("ka" + stem) and model.judge("ku" + stem) and not model.judge("ke" + stem)


def test_a_letter_that_only_ends_words_is_found_and_one_that_starts_a_suffix_is_not():
    endings = ["", "a", "um"]
    changing = {it + ("ğ" if end else "k") + end for it in stems("ao") for end in endings}
    assert find_finals(changing, Settings()) == {"ğ": "k"}
    suffixing = {it + end for it in stems("ao") for end in ["", "k", "ğa", "ğum"]}
    assert find_finals(suffixing, Settings()) == {}


def test_harmony_reaches_across_a_neutral_vowel_and_an_affix_without_one():
    chains = [
        suffixed(stem + middle, *inner, suffix)
        for vowel, suffix in (("a", "ssa"), ("ä", "ssä"))
        for stem in stems(vowel, 10)
        for middle in ("", "li")
        for inner in ([], ["n"])
    ]
    grammar = grammar_of(chains, Sounds(frozenset("aäi"), dict.fromkeys("aä", "aä")))
    stem = stems("a")[0]
    for base in stem + "li", stem + "n", stem + "lin":
        assert grammar.judge(base + "ssa") and not grammar.judge(base + "ssä")


def test_a_loanword_and_a_common_affix_may_defy_harmony():
    chains = [suffixed("saat", "ler")]
    for vowel, plural, other in ("a", "lar", "da"), ("e", "ler", "de"):
        chains += [suffixed(it, end) for it in stems(vowel) for end in (plural, other, "ken")]
    grammar = grammar_of(chains, Sounds(frozenset("ae"), dict.fromkeys("ae", "ae")))
    assert grammar.judge("saatde") and not grammar.judge("saatlar")
    assert grammar.judge(stems("a")[0] + "ken") and not grammar.judge(stems("a")[0] + "ler")
