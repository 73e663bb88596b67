"""Dropping the rare entries that the finished grammar can do without.

The sampler sees no markers, so where two arguments are alike it may swap them and never know.
"""

from collections.abc import Sequence
from itertools import islice

from ccglearn.chart.forest import Leaf
from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.lexicon import Entry
from ccglearn.parsing.parser import Grammar
from ccglearn.semantic.grammar import LearnedGrammar
from ccglearn.semantic.refinement.phrases import Analysis
from ccglearn.semantic.templates import Factoring, Lexeme

RARER = 10
"""An entry is tried if its form has another with the same constants that is so much commoner."""
READINGS = 32


def drop_redundant(
    analyses: Sequence[Analysis], grammar: LearnedGrammar, factoring: Factoring
) -> None:
    usual: dict[tuple[str, Lexeme], Entry] = {}
    for entry, _ in grammar.counts.most_common():
        usual.setdefault((entry.form, factoring.lexeme(entry)), entry)
    rivals = {
        entry: rival
        for entry, count in grammar.counts.items()
        if entry.form
        and RARER * count <= grammar.counts[rival := usual[entry.form, factoring.lexeme(entry)]]
    }
    for analysis in analyses:
        rare = [(it, it.entry) for it in analysis.root.walk() if it.entry in rivals]
        for phrase, entry in rare:
            phrase.entry = rivals[entry]
        if rare and not derive(analysis, grammar):
            for phrase, entry in rare:
                phrase.entry = entry
                rivals.pop(entry, None)


def derive(analysis: Analysis, grammar: LearnedGrammar) -> Derivation | None:
    """A derivation of the pair's meaning from its own entries alone, under the grammar's rules."""
    phrases = list(analysis.root.walk())
    leaves = [Leaf(*it.span, it.entry) for it in phrases if it.span]
    rules = grammar.rules(dict.fromkeys(it.entry for it in phrases if not it.span))
    parses = Grammar(rules.with_entries(it.entry for it in leaves)).parse_leaves(
        analysis.tokens, leaves
    )
    return next(
        (it.derivation for it in islice(parses, READINGS) if it.term == analysis.meaning), None
    )
