"""Parsing by its plain definition, to check the chart against."""

from functools import cache

from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.unification import matches


def derivations(leaves, length, rules, start=None):
    """Every derivation over `length` tokens from (start, end, entry) leaves, one by one."""

    @cache
    def over(first, end):
        found = [Derivation.of_entry(entry) for i, j, entry in leaves if (i, j) == (first, end)]
        for middle in range(first + 1, end):
            for left in over(first, middle):
                for right in over(middle, end):
                    for rule in rules:
                        if (category := rule.category(left.category, right.category)) is not None:
                            found.append(Derivation.by_rule(rule, category, left, right))
        return found

    return [found for found in over(0, length) if start is None or _is_one_of(start, found)]


def leaves_of(lexicon, words):
    """Each entry whose form is a run of `words`, with the start and end of that run."""
    return [
        (first, end, entry)
        for first in range(len(words))
        for end in range(first + 1, len(words) + 1)
        for entry in lexicon[" ".join(words[first:end])]
    ]


def parses(lexicon, words, rules):
    return derivations(leaves_of(lexicon, words), len(words), rules, lexicon.start)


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
            assert step.meaning == step.rule.meaning(left.meaning, right.meaning)


def _is_one_of(categories, derivation):
    return any(matches(category, derivation.category) for category in categories)
