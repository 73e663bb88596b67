"""Context-free rules with counts, and their description length.

A rule is a string: one character for its left side, and then one for each symbol of its body. A
word class is a symbol too, and may have rules besides its words.

    length = bits for the rules + weight · bits for the choices in the corpus's derivations

The weight is below 1, so that a general rule wins even if the corpus has a gap where it applies.
Choices of adjuncts weigh less still: how often a phrase is modified is a fact of use, and not of
grammar. That is the bias which carries a relative clause from statements to questions.
"""

from collections import Counter, defaultdict
from math import log2

import numpy as np

from ccglearn.core.numeric import Floats, Ints, ints
from ccglearn.syntax.reduction.settings import ReductionSettings

SENTENCE = "\0"
FIRST_PHRASE = "\u1000"
"""The symbols before this one are word classes."""

Rules = dict[str, int]
"""How often each is used."""


def description_length(rules: Rules, settings: ReductionSettings) -> float:
    choices: defaultdict[str, Rules] = defaultdict(dict)
    for rule, count in rules.items():
        choices[rule[0]][rule] = count
    used, bits = uses(rules), 0.0
    for symbol, own in choices.items():
        total = max(used[symbol], sum(own.values()))
        adjoined = sum(count for rule, count in own.items() if is_adjunction(rule))
        bits += _bits(total - sum(own.values()), total)
        for rule, count in own.items():
            bits += _bits(count, total)
            if is_adjunction(rule):
                declined = _bits(total - adjoined, total) * count / adjoined
                bits -= (_bits(count, total) + declined) * float(waived(len(rule) - 2, settings))
    weight = data_weight(sum(choices[SENTENCE].values()), settings)
    size = sum(_size(rule, count, weight * settings.noise_length) for rule, count in rules.items())
    size += settings.phrase_length * sum(symbol >= FIRST_PHRASE for symbol in choices)
    return size * log2(len(used) + 1) + weight * bits


def data_weight(sentences: int, settings: ReductionSettings) -> float:
    return min(settings.max_data_weight, settings.coded_sentences / sentences)


def waived(symbols: int | Ints, settings: ReductionSettings) -> Floats:
    """The share of an adjunct's cost that is not charged. A lone word gets half of that, or a noun
    would pass for an adjunct of its article."""
    return np.asarray(settings.adjunct_discount * np.minimum(symbols, 2) / 2)


def is_adjunction(rule: str) -> bool:
    return rule[0] in (rule[1], rule[-1])


def uses(rules: Rules) -> Counter[str]:
    """How often each symbol is called for."""
    used: Counter[str] = Counter()
    for rule, count in rules.items():
        for symbol in rule[1:]:
            used[symbol] += count
    return used


def encoded(rules: list[str]) -> tuple[str, Ints, Ints]:
    """The rules end to end, the same as small numbers in order, and where each rule begins."""
    text = "".join(rules)
    symbols = ints(np.frombuffer(text.encode("utf-32-le"), np.int32))
    numbers = np.cumsum(np.bincount(symbols) > 0) - 1
    return text, numbers[symbols], np.cumsum(ints([0, *map(len, rules)]))


def _size(rule: str, count: int, as_noise: float) -> float:
    """In symbols. Nothing is gained by shortening a sentence that no other resembles."""
    if rule[0] != SENTENCE:
        return len(rule)
    return as_noise if count == 1 else min(len(rule), count * as_noise)


def _bits(count: int, total: int) -> float:
    return count * log2(total / count) if count else 0.0
