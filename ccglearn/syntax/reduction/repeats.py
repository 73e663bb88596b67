"""Adjuncts that do not stack: `x → should x` is common, yet no sentence needs it twice."""

from ccglearn.syntax.reduction.redundancy import without_derivable
from ccglearn.syntax.reduction.rules import Rules, is_adjunction, uses

BARE = 0x800
"""Added to a symbol, for that symbol less its adjuncts that do not stack."""
TELLING_GAP = 5
"""How often a repeat must be expected, for its absence to count."""


def without_repeats(rules: Rules, sentences: Rules) -> Rules:
    """`x → should x` becomes `x → should x'`, where `x'` has only the other rules of `x`."""
    barred: set[str] = set()
    used, missed = uses(rules), _missed(rules, sentences)
    for rule in filter(is_adjunction, rules):
        expected = rules[rule] ** 2 / max(used[rule[0]], 1)
        if (
            expected > TELLING_GAP
            and _missed(_barring(rules, {*barred, rule}), sentences) == missed
        ):
            barred.add(rule)
    return _barring(rules, barred)


def _barring(rules: Rules, barred: set[str]) -> Rules:
    bare = {rule[0]: chr(ord(rule[0]) + BARE) for rule in barred}
    kept = {}
    for rule, count in rules.items():
        if rule not in barred:
            kept[rule] = kept[bare.get(rule[0], rule[0]) + rule[1:]] = count
        elif rule[0] == rule[1]:
            kept[rule[0] + bare[rule[0]] + rule[2:]] = count
        else:
            kept[rule[:-1] + bare[rule[0]]] = count
    return kept


def _missed(rules: Rules, sentences: Rules) -> int:
    """How many sentences the rules do not derive."""
    # So that the parser can tell a word from a phrase of its class, words get symbols of their own.
    words = {ord(it): ord(it) + BARE // 2 for it in uses(sentences)}
    lexical = {chr(it + bare) + chr(word): 1 for it, word in words.items() for bare in (0, BARE)}
    asked = {sentence.translate(words): count for sentence, count in sentences.items()}
    left = without_derivable(asked | rules | lexical)
    return sum(count for sentence, count in asked.items() if sentence in left)
