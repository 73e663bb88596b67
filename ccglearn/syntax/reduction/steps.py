"""The steps that shorten a grammar. Each adds `x → α`, and puts `x` where `α` stood.

*Reducing*: a host is heard wherever `α` is, so `x` replaces `α` everywhere. Nothing asks whether
`α` is heard wherever the host is. A host of two symbols gets a new `x`.
*Including*: the symbol `α` is heard wherever `x` is, but elsewhere too, so `x` replaces it only in
twins. That is how a word comes to have several categories.
*Grouping*: each of two phrases has contexts of its own, so a new `x` replaces both in their twins.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ccglearn.core.numeric import Floats
from ccglearn.syntax.reduction.rules import SENTENCE, Rules, data_weight, waived
from ccglearn.syntax.reduction.settings import ReductionSettings
from ccglearn.syntax.reduction.substitutes import DISCOUNT, Substitutes, mixing, substitutes

REDUCING, INCLUDING, GROUPING = range(3)
COMPARED_RULES = 300
"""Only the commonest are searched for twins."""
SYMBOL_BITS = 4.5
SENTENCES_PER_RULE = 4
"""While the rules are many, any step saves much, so derivations weigh more to match."""


class Step(NamedTuple):
    symbol: str
    phrases: tuple[str, ...]
    everywhere: bool


class Taste(NamedTuple):
    """How one round chooses its steps. Rounds differ, so as to find different grammars."""

    reliability: float
    adjunct_bonus: float
    wide_host_penalty: float
    grouping_penalty: float

    @classmethod
    def drawn(cls, settings: ReductionSettings, random: np.random.Generator) -> Taste:
        return cls(*random.uniform([settings.min_reliability, 0, 0, 2], [0.9, 1, 3, 4]))


def take(step: Step, rules: Rules) -> Rules:
    result = dict(rules)
    for phrase in step.phrases:
        own = step.symbol + phrase
        rivals = [it for it in (step.symbol, *step.phrases) if it != phrase]
        for rule in [rule for rule in result if phrase in rule]:
            reduced, count, end = rule, result[rule], len(rule)
            while reduced != own and (at := reduced.rfind(phrase, 1, end)) > 0:
                before, after = reduced[:at], reduced[at + len(phrase) :]
                twins = (before + rival + after for rival in rivals)
                if step.everywhere or any(twin in rules or twin in result for twin in twins):
                    reduced = before + step.symbol + after
                    result[own] = result.get(own, 0) + count
                end = at + len(phrase) - (len(phrase) == 1 or reduced[at:].startswith(phrase))
            result[rule] -= count
            result[reduced] = result.get(reduced, 0) + count
    return {rule: count for rule, count in result.items() if count and rule != rule[0] * 2}


def proposals(
    rules: Rules, new: str, taste: Taste, settings: ReductionSettings, random: np.random.Generator
) -> Iterator[Step]:
    """The steps that seem to shorten the grammar, the best first. `new` is an unused symbol."""
    ranked = sorted(rules, key=lambda rule: (rule[0] == SENTENCE, -rules[rule], len(rule)))
    compared = {rule: rules[rule] for rule in ranked[:COMPARED_RULES]}
    sentences = sum(count for rule, count in rules.items() if rule[0] == SENTENCE)
    early = SENTENCES_PER_RULE * len(compared) / max(sentences, 1000)
    pairs = substitutes(compared)
    reliability = pairs.shared / (pairs.totals + 0.5)
    weight = min(1, max(early, data_weight(sentences, settings)))
    gains = _gains(pairs, reliability, weight, taste, settings)
    kinds, columns = np.nonzero(gains > 0)
    merits = np.log(gains[kinds, columns]) + settings.temperature * random.normal(size=len(kinds))
    sureness = 4 * np.log(reliability[1, columns]) + taste.adjunct_bonus * pairs.is_adjunct[columns]
    merits += sureness * (kinds == REDUCING) - taste.grouping_penalty * (kinds == GROUPING)
    merits -= taste.wide_host_penalty * (pairs.sizes[0, columns] > 1)
    for best in np.argsort(-merits):
        host, phrase = pairs.pair(columns[best])
        if len(host) == 1 and kinds[best] != GROUPING:
            yield Step(host, (phrase,), kinds[best] == REDUCING)
        else:
            owners = (rule[0] for rule in rules if rule[1:] == host and rule[0] + phrase in rules)
            symbol = next((it for it in owners if it != SENTENCE), new)
            yield Step(symbol, (phrase, host), kinds[best] == REDUCING)


def _gains(
    pairs: Substitutes,
    reliability: Floats,
    weight: float,
    taste: Taste,
    settings: ReductionSettings,
) -> Floats:
    """[kind of step, pair]: the bits saved on twins, less those lost in choosing blind between
    host and phrase. 0 where the step is not warranted."""
    (host_size, size), (hosts, phrases) = pairs.sizes, pairs.totals
    saved = SYMBOL_BITS * (pairs.symbols - size - 1)
    host_rule = SYMBOL_BITS * (host_size + 1)
    # Gaps are forgiven only to a longer phrase. One as short as its host had every chance.
    weights = np.where(size > host_size, weight, max(weight, 1 / 2))
    charged = 1 - pairs.is_adjunct * waived(size - host_size, settings)
    is_lesser, recurs = (size > host_size) | (phrases <= hosts), pairs.overlap > DISCOUNT
    reducing = saved - host_rule * (host_size > 1)
    reducing -= weights * (charged * mixing(hosts, phrases) - pairs.entropy)
    # No grammar is finished while a phrase could be made an adjunct, however wide the gap.
    is_due = (pairs.is_adjunct > 0) & (size > host_size + 1) & (host_size == 1) & recurs
    reducing = np.where(is_due & (saved > 0), np.maximum(reducing, 1), reducing)
    including = saved - weights * (mixing(hosts, pairs.shared[1]) - pairs.entropy)
    grouping = saved - host_rule - weights * (mixing(*pairs.shared) - pairs.entropy)
    bar = np.maximum(taste.reliability, pairs.is_adjunct * settings.min_adjunct_reliability)
    return np.stack(
        [
            reducing * (is_lesser & (reliability[1] >= bar)),
            including * (recurs & (size == 1) & (reliability[0] >= settings.min_reliability)),
            grouping * (recurs & is_lesser),
        ]
    )
