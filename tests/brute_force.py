"""Parsing by its plain definition, to check the chart against."""

from functools import cache

from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import spine
from ccglearn.grammar.rules import Raising
from ccglearn.grammar.unification import matches


def derivations(leaves, length, rules, start=None, targets=()):
    """Every derivation over `length` tokens from (start, end, entry) leaves, one by one."""
    binary = [rule for rule in rules if not isinstance(rule, Raising)]

    @cache
    def over(first, end):
        found = [Derivation.of_entry(entry) for i, j, entry in leaves if (i, j) == (first, end)]
        for middle in range(first + 1, end):
            for left in over(first, middle):
                for right in over(middle, end):
                    for rule in binary:
                        if rule.name == "coordination" and right.rule is rule:
                            continue
                        if (category := rule.category(left.category, right.category)) is not None:
                            found.append(Derivation.by_rule(rule, category, left, right))
        return found + [
            Derivation.by_rule(rule, category, each)
            for rule in set(rules) - set(binary)
            for each in found
            for category in rule.categories(each.category, targets)
        ]

    whole = (found for found in over(0, length) if not isinstance(found.rule, Raising))
    return [found for found in whole if start is None or _is_one_of(start, found)]


def leaves_of(lexicon, words):
    """Each entry whose form is a run of `words`, with the start and end of that run."""
    return [
        (first, end, entry)
        for first in range(len(words))
        for end in range(first + 1, len(words) + 1)
        for entry in lexicon[" ".join(words[first:end])]
    ]


def parses(lexicon, words, rules):
    targets = [functor for entry in lexicon for functor in spine(entry.category)]
    return derivations(leaves_of(lexicon, words), len(words), rules, lexicon.start, targets)


def score(derivation):
    return sum(entry.weight for entry in derivation.entries())


def assert_valid(derivation, words, rules, start):
    """The leaves spell the words, each step follows by a rule, and the root is a sentence."""
    assert " ".join(entry.form for entry in derivation.entries()) == " ".join(words)
    assert _is_one_of(start, derivation)
    for step in derivation.steps():
        if step.entry:
            assert (step.category, step.meaning) == (step.entry.category, step.entry.meaning)
        else:
            left, right = step.children
            assert step.rule in rules
            assert step.category == step.rule.category(left.category, right.category)
            assert step.meaning == step.rule.meaning(step.category, left.meaning, right.meaning)


def _is_one_of(categories, derivation):
    return any(matches(category, derivation.category) for category in categories)
