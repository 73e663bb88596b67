"""From the derivations that the sampler chose to the grammar that is printed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ccglearn.grammar.categories import FORWARD, Functor, S
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.terms import IDENTITY
from ccglearn.semantic.grammar import LearnedGrammar
from ccglearn.semantic.refinement.allomorphs import Allomorphy, find_allomorphs, respell
from ccglearn.semantic.refinement.compounds import join_compounds
from ccglearn.semantic.refinement.empty_words import attach_empty_words
from ccglearn.semantic.refinement.features import add_features
from ccglearn.semantic.refinement.gaps import write_gaps
from ccglearn.semantic.refinement.hopping import hop_affixes, mark_valency
from ccglearn.semantic.refinement.islands import mark_islands
from ccglearn.semantic.refinement.markers import add_markers
from ccglearn.semantic.refinement.phrases import Analysis
from ccglearn.semantic.refinement.redundancy import drop_redundant
from ccglearn.semantic.refinement.scrambling import unscrambled
from ccglearn.semantic.refinement.selection import add_selection
from ccglearn.semantic.refinement.wildcards import modifiers_of_anything
from ccglearn.semantic.settings import Settings
from ccglearn.semantic.templates import Factoring
from ccglearn.text.tokens import Units, is_ignorable


def write_grammar(
    analyses: Sequence[Analysis], seeds: Lexicon, factoring: Factoring, settings: Settings
) -> LearnedGrammar:
    """Each phrase is left with the entry that the grammar has for it.

    Allomorphs stand as one morpheme until the last step, so that they share their syntax."""
    spelled = [list(it.tokens) for it in analyses]
    allomorphy = Allomorphy()
    if settings.uses("allomorphs") and settings.units is Units.MORPHS:
        allomorphy = find_allomorphs(analyses, factoring)
        usual = {form: shapes[0] for shapes in allomorphy.morphemes for form in shapes}
        for analysis in analyses:
            respell(analysis, [usual.get(it, it) for it in analysis.tokens])
    if settings.uses("compounds") and settings.units.are_forms:
        join_compounds(analyses, factoring)
    if settings.uses("markers"):
        add_markers(analyses, factoring)
    roots = write_gaps(analyses, factoring)
    if settings.units is Units.MORPHS:
        hop_affixes(analyses)
    attach_empty_words(analyses)
    start = add_features(analyses, roots) if settings.uses("features") else roots
    phrases = [phrase for analysis in analyses for phrase in analysis.root.walk()]
    counts = Counter(phrase.entry for phrase in phrases)
    reordered = unscrambled(counts)
    replaced = reordered if settings.uses("features") else modifiers_of_anything(counts) | reordered
    for phrase in phrases:
        phrase.entry = replaced.get(phrase.entry, phrase.entry)
    start = sorted({*start, *set(seeds.start) - {S}}, key=str)
    counts = Counter(it.entry for it in phrases)
    scrambles = bool(reordered) or "scrambling" in seeds.rules
    grammar = LearnedGrammar(counts, start, scrambles, seeds, allomorphs=allomorphy.morphemes)
    if settings.uses("redundancy"):
        drop_redundant(analyses, grammar, factoring)
    if settings.uses("islands") and "extraction" in grammar.rule_names and not grammar.scrambles:
        mark_islands(phrases)
    if settings.units is Units.MORPHS:
        mark_valency(phrases)
    if allomorphy.morphemes:
        for analysis, tokens in zip(analyses, spelled, strict=True):
            respell(analysis, tokens)
        add_selection(analyses, allomorphy)
    counts = Counter(it.entry for it in phrases)
    return replace(grammar, counts=counts + Counter(dict.fromkeys(_omitted_marks(counts), 1)))


def _omitted_marks(entries: Iterable[Entry]) -> Iterator[Entry]:
    """A type change for each mark that only makes a sentence whole. People leave those out."""
    for form, category, meaning, _ in entries:
        is_mark = form and is_ignorable(form) and meaning == IDENTITY
        if is_mark and isinstance(category, Functor) and category.result != category.argument:
            yield Entry("", category._replace(slash=FORWARD), IDENTITY)
