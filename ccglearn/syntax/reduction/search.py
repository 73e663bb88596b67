"""A grammar by reduction: `x → α`, if class `x` can stand wherever the phrase `α` does.

Nothing asks whether `α` can stand wherever `x` does. That is the bias which lets a subject that has
had a relative clause in statements have one in questions. Among finished grammars, the shortest
wins.

A rule is a string: one character for its left side, and then one for each symbol of its body.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import log, log2

import numpy as np

from ccglearn.core.progress import Progress, track
from ccglearn.syntax.reduction.settings import ReductionSettings

SENTENCE = "\uffff"
Rules = dict[str, int]
"""How often each is used."""

PATIENCE = 200
"""Strings tried in reducing one rule."""


class Neighbours:
    """Which classes occur side by side. `SENTENCE` stands at both edges."""

    def __init__(self, sentences: Rules, settings: ReductionSettings) -> None:
        self._settings = settings
        self._pairs: Counter[tuple[str, str]] = Counter()
        self._totals: Counter[str] = Counter()
        for sentence, count in sentences.items():
            for pair in pairwise(sentence + SENTENCE):
                self._pairs[pair] += count
                self._totals[pair[0]] += count

    def allow(self, rule: str, occurrences: int) -> bool:
        """Whether the phrase occurs beside all that its class has, as far as one can
        tell."""
        symbol, pairs, settings = rule[0], self._pairs, self._settings
        for other in self._totals:
            sides = ((other, symbol), (other, rule[1])), ((symbol, other), (rule[-1], other))
            for usual, implied in sides:
                expected = pairs[usual] * min(1, occurrences / self._totals[symbol])
                if (
                    expected
                    > settings.missing_count + settings.neighbour_shortfall * pairs[implied]
                ):
                    return False
        return True


def search(
    sentences: Rules, settings: ReductionSettings, random: np.random.Generator, progress: Progress
) -> list[str]:
    """Drop a random share of the best reductions, finish again, and keep the shorter grammar."""
    neighbours, effort = Neighbours(sentences, settings), settings.effort
    best: list[str] = []
    current, current_bits, shortest = best, np.inf, np.inf
    for _ in track(range(settings.rounds), "reducing", progress):
        kept_share = random.random()
        rules, spent = _finish(
            settle(sentences, [it for it in current if random.random() < kept_share]),
            neighbours,
            settings,
            random,
        )
        # A grammar a little longer may be a step towards a much shorter one.
        bits = _length(rules, settings.coded_sentences)
        if bits <= current_bits * (1 + settings.tolerance * random.random()):
            current, current_bits = [rule for rule in rules if rule[0] != SENTENCE], bits
        if bits < shortest:
            best, shortest = current, bits
        if (effort := effort - spent) < 0:
            break
    return best


def settle(rules: Mapping[str, int], added: list[str]) -> Rules:
    """Shortest first, replace each rule that kept rules derive by that derivation."""
    deriver = _Deriver()
    for rule in sorted([*rules, *added], key=lambda rule: (len(rule), rule[0] == SENTENCE)):
        for step in deriver.derive_or_keep(rule):
            deriver.kept[step] += rules.get(rule, 0)
    return {rule: count for rule, count in deriver.kept.items() if count}


def unrepeatable(sentences: Rules, rules: Rules, settings: ReductionSettings) -> set[str]:
    """The rules such as `x → should x` that, common as they are, no sentence needs twice."""
    deriver = _Deriver()
    for rule in sorted(rules, key=lambda rule: (rule[0] == SENTENCE, len(rule))):
        deriver.derive_or_keep(rule)
    twice: Counter[str] = Counter()
    for sentence, count in sentences.items():
        steps = Counter(deriver.derive_or_keep(sentence))
        twice.update({step: count for step, times in steps.items() if times > 1})
    expected = {rule: count**2 / sum(sentences.values()) for rule, count in rules.items()}
    recursive = (rule for rule in rules if rule[0] in (rule[1], rule[-1]))
    return {
        rule
        for rule in recursive
        if expected[rule] > settings.missing_count + settings.repeat_shortfall * twice[rule]
    }


class _Deriver:
    def __init__(self) -> None:
        self.kept: Rules = {}
        self._opening_with: dict[str, list[str]] = {}
        self._derivations: dict[str, tuple[str, ...] | None] = {}
        self._patience = 0

    def derive_or_keep(self, rule: str) -> tuple[str, ...]:
        self._patience = PATIENCE
        if (steps := self._derive(rule)) is not None:
            return steps
        # A sentence is kept in its most reduced form, even if that form never occurred.
        for step, shorter in self._shortenings(rule) if rule[0] == SENTENCE else ():
            return (*self.derive_or_keep(shorter), step)
        self.kept[rule], self._derivations[rule] = 0, (rule,)
        if rule[0] != SENTENCE:
            self._opening_with.setdefault(rule[1:3], []).append(rule)
        return (rule,)

    def _derive(self, rule: str) -> tuple[str, ...] | None:
        if rule in self._derivations:
            return self._derivations[rule]
        if len(rule) == 2 and rule[0] == rule[1]:
            return ()
        self._derivations[rule] = None
        self._patience -= 1
        for step, shorter in self._shortenings(rule):
            if self._patience > 0 and (rest := self._derive(shorter)) is not None:
                self._derivations[rule] = (*rest, step)
                return (*rest, step)
        return None

    def _shortenings(self, rule: str) -> Iterator[tuple[str, str]]:
        for start in range(len(rule) - 2, 0, -1):
            for step in self._opening_with.get(rule[start : start + 2], ()):
                if rule.startswith(step[1:], start):
                    yield step, rule[:start] + step[0] + rule[start + len(step) - 1 :]


def _finish(
    rules: Rules, neighbours: Neighbours, settings: ReductionSettings, random: np.random.Generator
) -> tuple[Rules, int]:
    """Add reductions, the likeliest first, until none is left. Also counts the rules looked at."""
    tried: set[str] = set()
    spent = len(rules)
    bar = random.uniform(settings.min_reliability, settings.max_reliability)
    while merits := {
        rule: merit
        for rule, merit in _reductions(rules, neighbours, settings, bar)
        if rule not in tried
    }:
        noise = settings.temperature * random.standard_normal(len(merits))
        chosen = list(merits)[np.argmax(noise + list(merits.values()))]
        tried.add(chosen)
        rules = settle(rules, [chosen])
        spent += len(rules)
    return rules, spent


def _reductions(
    rules: Rules, neighbours: Neighbours, settings: ReductionSettings, bar: float
) -> Iterator[tuple[str, float]]:
    fillers: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for rule in rules:
        for place in range(1, len(rule)):
            fillers[rule[:place], rule[place + 1 :]].append(rule[place])
    for symbol in dict.fromkeys(rule[0] for rule in rules):
        fillers[symbol, ""].append(symbol)
    occurrences: defaultdict[str, int] = defaultdict(int)
    replaced: defaultdict[str, int] = defaultdict(int)
    saved: defaultdict[str, int] = defaultdict(int)
    for rule, count in rules.items():
        for start in range(1, len(rule) - 1):
            before = rule[:start]
            for end in range(start + 2, min(len(rule), start + settings.longest_phrase) + 1):
                phrase = rule[start:end]
                occurrences[phrase] += count - 1  # a rule met once may be noise, and is no evidence
                for symbol in fillers.get((before, rule[end:]), ()):
                    replaced[symbol + phrase] += count - 1
                    saved[symbol + phrase] += len(rule)
    for rule, count in replaced.items():
        reliability, gain = count / (occurrences[rule[1:]] + 1), saved[rule] - len(rule)
        if reliability >= bar and gain > 0 and rule[0] != SENTENCE and rule not in rules:
            is_modification = rule[0] in (rule[1], rule[-1])
            if is_modification or neighbours.allow(rule, occurrences[rule[1:]]):
                merit = log(gain) + settings.reliability_weight * log(reliability)
                yield rule, merit + settings.modifier_bonus * is_modification


def _length(rules: Rules, sentences: int) -> float:
    """Bits for the rules, and for the choices made in deriving so many sentences."""
    choices: defaultdict[str, list[int]] = defaultdict(list)
    occurrences: Counter[str] = Counter()
    for rule, count in rules.items():
        choices[rule[0]].append(count)
        for symbol in rule[1:]:
            occurrences[symbol] += count
    bits = 0.0
    for symbol, counts in choices.items():
        total = max(occurrences[symbol], sum(counts))
        bits += sum(
            count * log2(total / count) for count in [*counts, total - sum(counts)] if count
        )
    return sum(map(len, rules)) * log2(len(occurrences) + 1) + bits * sentences / sum(
        choices[SENTENCE]
    )
