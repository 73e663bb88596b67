"""Parsing by its plain definition, to check the chart against."""

from functools import cache

from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import CategoryVariable, spine
from ccglearn.grammar.displacement import GapPassing, Scrambling, Trace, joins_clauses
from ccglearn.grammar.rules import APPLICATION, Raising, TypeChange, UnaryRule
from ccglearn.grammar.unification import matches


def derivations(leaves, length, rules, start=None, targets=()):
    """Every derivation over `length` tokens from (start, end, entry) leaves, one by one."""
    binary = [rule for rule in rules if not isinstance(rule, UnaryRule)]

    def changed(kind, found):
        return [
            Derivation.by_rule(rule, category, each)
            for rule in rules
            if isinstance(rule, kind)
            for each in found
            for category in rule.categories(each.category, list(filter(rule.consults, targets)))
        ]

    @cache
    def over(first, end):
        found = [Derivation.of_entry(entry) for i, j, entry in leaves if (i, j) == (first, end)]
        for middle in range(first + 1, end):
            for left in over(first, middle):
                for right in over(middle, end):
                    for rule in binary:
                        if rule.name == "coordination" and right.rule is rule:
                            continue
                        if _leaves_one_conjunct(rule, left, right):
                            continue
                        if (category := rule.category(left.category, right.category)) is not None:
                            found.append(Derivation.by_rule(rule, category, left, right))
        found += changed(TypeChange, found + changed(Trace, found))
        found += changed(Scrambling, found + changed(Trace, found))
        return found + changed(Trace, found) + changed(Raising, found)

    whole = (found for found in over(0, length) if not isinstance(found.rule, Raising))
    return [found for found in whole if start is None or _is_one_of(start, found)]


def _leaves_one_conjunct(rule, left, right):
    is_one_sided = isinstance(rule, GapPassing) and not rule.is_across_the_board
    return is_one_sided and _is_conjunct(rule.primary_first(left, right)[0])


def _is_conjunct(step):
    if not (step.rule in APPLICATION or isinstance(step.rule, GapPassing)):
        return False
    primary, secondary = step.rule.primary_first(*step.children)
    if isinstance(primary.category.result, CategoryVariable):
        return _is_conjunct(secondary)
    return joins_clauses(primary.category)


def leaves_of(lexicon, words):
    """Each entry whose form is a run of `words`, with the start and end of that run."""
    return [
        (first, end, entry)
        for first in range(len(words))
        for end in range(first + 1, len(words) + 1)
        for entry in lexicon[" ".join(words[first:end])]
    ]


def parses(lexicon, words, rules):
    targets = [functor for each in lexicon.all_categories() for functor in spine(each)]
    return derivations(leaves_of(lexicon, words), len(words), rules, lexicon.start, targets)


def score(derivation):
    own = derivation.entry or derivation.rule
    return own.weight + sum(map(score, derivation.children))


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
