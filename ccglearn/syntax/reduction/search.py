"""The search for the shortest grammar, by ruin and recreate.

A grammar is the list of steps that lead to it from the sentences. Each round forgets some steps of
the current grammar, takes the rest again, and goes on until no step is left.
"""

from itertools import count
from math import inf

import numpy as np

from ccglearn.core.progress import Progress, track
from ccglearn.syntax.reduction.redundancy import without_derivable
from ccglearn.syntax.reduction.rules import FIRST_PHRASE, Rules, description_length
from ccglearn.syntax.reduction.settings import ReductionSettings
from ccglearn.syntax.reduction.steps import Step, Taste, proposals, take

MAX_STEPS = 200
STAGES = 1, 3
"""The end of the search, and a third of the way."""


def search(
    sentences: Rules, settings: ReductionSettings, random: np.random.Generator, progress: Progress
) -> list[Rules]:
    """The shortest grammar, and any other that was the shortest at an earlier stage.

    Its length gives the data little weight, so a late gain may have cost a real distinction."""
    best, shortest, effort = sentences, inf, settings.effort
    records = []
    current: list[Step] = []
    current_bits = inf
    for _ in track(range(settings.rounds), "reducing", progress):
        rules, steps = _retake(sentences, _some_of(current, random))
        rules, spent = _finish(rules, steps, settings, random)
        bits = description_length(rules, settings)
        # A grammar a little longer may be on the way to a much shorter one.
        if bits <= current_bits * (1 + settings.tolerance * random.random()):
            current, current_bits = steps, bits
        if bits < shortest:
            best, shortest = rules, bits
        records.append(best)
        if (effort := effort - spent - len(sentences)) < 0:
            break
    stages = [records[(len(records) - 1) // it] for it in STAGES] if records else [best]
    return [it for number, it in enumerate(stages) if it not in stages[:number]]


def _some_of(steps: list[Step], random: np.random.Generator) -> list[Step]:
    share = random.random()
    if random.random() < 0.5:
        return steps[: int(share * len(steps))]
    return [step for step in steps if random.random() < share]


def _retake(rules: Rules, steps: list[Step]) -> tuple[Rules, list[Step]]:
    """The rules after these steps, and the steps that still did something."""
    taken = []
    for step in steps:
        if (after := take(step, rules)) != rules:
            rules = after
            taken.append(step)
    return rules, taken


def _finish(
    rules: Rules, steps: list[Step], settings: ReductionSettings, random: np.random.Generator
) -> tuple[Rules, int]:
    """Add to `steps` until none is left. Also counts the rules looked through."""
    taste, spent = Taste.drawn(settings, random), 0
    tried: set[tuple[str, ...]] = set()
    while len(steps) < MAX_STEPS:
        rules = without_derivable(rules)
        # A step may have laid bare a phrase that an earlier one reduces.
        rules = _retake(rules, [step for step in steps if step.everywhere])[0]
        spent += len(rules)
        known = {symbol for step in steps for symbol in step.symbol + "".join(step.phrases)}
        new = next(it for it in map(chr, count(ord(FIRST_PHRASE))) if it not in known)
        for step in proposals(rules, new, taste, settings, random):
            if (key := (step.symbol.replace(new, ""), *step.phrases)) not in tried:
                tried.add(key)
                steps.append(step)
                rules = take(step, rules)
                break
        else:
            break
    return without_derivable(rules), spent
