r"""The categories of slots whose fillers lack an argument.

The sampler knows only how many variables such a slot supplies. If what is missing is always the
filler's own last argument, the slot is a plain `S\NP`. Otherwise it asks for a gap: `S/↑NP`.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from ccglearn.grammar.categories import (
    BACKWARD,
    EITHER,
    GAP,
    NP,
    Atom,
    Category,
    Functor,
    arity,
    has_gap,
    name_of,
)
from ccglearn.grammar.displacement import MARKED
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import Variable, bind
from ccglearn.semantic.refinement.phrases import Analysis, Phrase
from ccglearn.semantic.templates import Factoring


def write_gaps(analyses: Sequence[Analysis], factoring: Factoring) -> list[Category]:
    """Returns the category of each whole sentence."""
    phrases = [phrase for analysis in analyses for phrase in analysis.root.walk()]
    _mark_traces(phrases, factoring)
    outlines = {phrase: _outline(phrase) for phrase in phrases}
    remainders: dict[Phrase, Category] = {}
    fixed: set[tuple[Phrase, int]] = set()
    for phrase in phrases:
        remainders[phrase] = _write(phrase, remainders, fixed)
    _generalise(phrases, outlines, fixed)
    return [remainders[analysis.root] for analysis in analyses]


def _outline(phrase: Phrase) -> Hashable:
    return phrase.entry[:3]


def _mark_traces(phrases: Sequence[Phrase], factoring: Factoring) -> None:
    """A trace shows no marker, so its slot gets the one that its entry or template usually has."""

    def keys(phrase: Phrase, number: int) -> list[Hashable]:
        sides = tuple(slot.slash for slot in phrase.slots())
        template = factoring.template(phrase.entry).meaning
        return [(phrase.entry.form, template, sides, number), (template, sides, number)]

    seen: defaultdict[Hashable, Counter[Category]] = defaultdict(Counter)
    gapped = [it for it in phrases if None in it.arguments]
    templates = {factoring.template(it.entry).meaning for it in gapped}
    for phrase in (it for it in phrases if it.arguments):
        if factoring.template(phrase.entry).meaning not in templates:
            continue
        for number, slot in enumerate(phrase.slots()):
            is_nominal = isinstance(slot.argument, Atom) and slot.argument.name in (NP.name, MARKED)
            for key in keys(phrase, number) if is_nominal and phrase.arguments[number] else ():
                seen[key][slot.argument] += 1
    for phrase in gapped:
        slots = phrase.slots()
        for number in (n for n, it in enumerate(phrase.arguments) if it is None):
            if usual := next(filter(None, map(seen.get, keys(phrase, number))), None):
                slots[number] = slots[number]._replace(argument=usual.most_common(1)[0][0])
        phrase.rewrite(slots)


def _write(
    phrase: Phrase, remainders: dict[Phrase, Category], fixed: set[tuple[Phrase, int]]
) -> Category:
    """Fill in the phrase's slots, and say what it is once its words are all taken."""
    slots, passed = phrase.slots(), {}
    for number, filler in enumerate(phrase.arguments):
        if filler:
            found, supplied = remainders[filler], arity(slots[number].argument)
            if isinstance(found, Functor) and arity(found) > supplied:
                passed[number], found = found, found.result
                fixed.add((phrase, number))
            if found != slots[number].argument:
                slots[number] = slots[number]._replace(argument=found)
    gaps = {(it.slash, it.argument): it for it in passed.values()}
    if len(gaps) > 1:  # unlike gaps cannot pass across the board, so the head binds them itself
        return _bind_gaps(phrase, passed)
    phrase.rewrite(slots)
    remainder = phrase.category()
    missing = [number for number, it in enumerate(phrase.arguments) if it is None]
    for rank, number in enumerate(reversed(missing), 1):
        is_local = number == len(slots) - rank
        remainder = slots[number]._replace(result=remainder, mode="" if is_local else GAP)
    return next((it._replace(result=remainder, mode=GAP) for it in gaps.values()), remainder)


def _bind_gaps(phrase: Phrase, passed: dict[int, Functor]) -> Category:
    """`λp λq. p & q` becomes `λP λQ λx. P(x) & Q(x)`."""
    assert phrase.entry.meaning
    slots = [slot._replace(argument=passed[n]) for n, slot in enumerate(phrase.slots())]
    conjuncts = (apply(Variable(distance), Variable(0)) for distance in (2, 1))
    own = Functor(phrase.category(), BACKWARD, passed[0].argument)
    phrase.rewrite(slots, own)
    phrase.entry = phrase.entry._replace(meaning=bind(3, apply(phrase.entry.meaning, *conjuncts)))
    phrase.arguments.append(None)
    return own


def _generalise(
    phrases: list[Phrase], outlines: dict[Phrase, Hashable], fixed: set[tuple[Phrase, int]]
) -> None:
    """A slot that is seen with several gaps takes them all, so that its word has one entry."""
    kinds: defaultdict[Hashable, dict[Functor, None]] = defaultdict(dict)
    places = []
    for phrase in phrases:
        for number, slot in enumerate(phrase.slots()):
            wanted = slot.argument
            if isinstance(wanted, Functor) and arity(wanted) == 1 and (phrase, number) not in fixed:
                assert isinstance(wanted.argument, Atom)
                key = outlines[phrase], number, wanted.result, wanted.argument.name
                kinds[key][wanted] = None
                places.append((phrase, number, key))
    for phrase, number, key in places:
        first, *others = kinds[key]
        slots = phrase.slots()
        # Two `|` in one category would have to agree.
        if others and not any(getattr(it.argument, "slash", "") == EITHER for it in slots):
            if any(it.slash != first.slash for it in others):
                first = first._replace(slash=EITHER)
            if any(it.argument != first.argument for it in others):
                first = first._replace(argument=Atom(name_of(first.argument)))
            if any(map(has_gap, kinds[key])):
                first = first._replace(mode=GAP)
            slots[number] = slots[number]._replace(argument=first)
            phrase.rewrite(slots)
