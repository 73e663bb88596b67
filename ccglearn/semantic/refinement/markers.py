r"""Empty words that mark an argument: `ga := PP[ga]\NP`, `to := PP[to]/NP`, `that := CP[that]/S`.

A slot is marked if a marker nearly always stands beside its filler, and a word is a marker if it
nearly always stands beside the filler of a marked slot.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from ccglearn.core.numeric import Numbering
from ccglearn.grammar.categories import BACKWARD, FORWARD, NP, Atom, Category, Functor, S, target
from ccglearn.grammar.displacement import MARKED
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.terms import IDENTITY
from ccglearn.semantic.refinement.phrases import Analysis, Phrase
from ccglearn.semantic.templates import Factoring
from ccglearn.text.affixes import is_affix, is_suffix
from ccglearn.text.tokens import is_punctuation

NEARLY_ALWAYS = 0.85
FEWEST_USES = 3
_MARKED: Mapping[Category, str] = {NP: MARKED, S: "CP"}


class _Filling(NamedTuple):
    """One use of a slot, with the empty words on one side of its filler, nearest first."""

    slot: int
    """The same for all uses of a template's slot, on this side."""
    phrase: Phrase
    number: int
    side: str
    """The slash that a marker there would have."""
    words: dict[tuple[int, int], str]
    """By sentence and place."""


def add_markers(analyses: Sequence[Analysis], factoring: Factoring) -> None:
    numbers: Numbering[Hashable] = Numbering()
    fillings = [
        it for n, each in enumerate(analyses) for it in _fillings(n, each, factoring, numbers)
    ]
    empty = Counter(it.tokens[place] for it in analyses for place in it.empty_places())
    markers = {(word, side) for word in empty for side in _sides(word)}
    while True:
        fillings = _of_marked_slots(fillings, markers)
        kept = _best_sides(fillings, markers, empty)
        if kept == markers:
            break
        markers = kept
    claimed = set()
    usual = Counter((it.slot, word) for it in fillings for word in set(it.words.values()))
    for slot, phrase, number, side, words in fillings:
        filler, slots = phrase.arguments[number], phrase.slots()
        found = [at for at, word in words.items() if (word, side) in markers and at not in claimed]
        if slots[number].argument in _MARKED and found:
            at = max(found, key=lambda it: usual[slot, words[it]])
            claimed.add(at)
            plain = slots[number].argument
            marked = Atom(_MARKED[plain], (feature_name(words[at]),))
            entry = Entry(words[at], Functor(marked, side, plain), IDENTITY)
            phrase.arguments[number] = Phrase(entry, (at[1], at[1] + 1), [filler])
            slots[number] = slots[number]._replace(argument=marked)
            phrase.rewrite(slots)


def _sides(word: str) -> str:
    """The slashes that it could have as a marker. An affix marks its host."""
    if is_affix(word):
        return BACKWARD if is_suffix(word) else FORWARD
    return "" if is_punctuation(word) else FORWARD + BACKWARD


def feature_name(word: str) -> str:
    return "".join(filter(str.isalnum, word)).lower() or "mark"


def _fillings(
    sentence: int, analysis: Analysis, factoring: Factoring, numbers: Numbering[Hashable]
) -> Iterator[_Filling]:
    """Inner ones first."""
    empty = analysis.empty_places()
    for phrase in analysis.root.walk():
        if not phrase.arguments or (phrase.span and is_punctuation(phrase.entry.form)):
            continue
        template = numbers[factoring.template(phrase.entry)]
        for number, (slot, filler) in enumerate(zip(phrase.slots(), phrase.arguments, strict=True)):
            if filler and target(slot.argument) in _MARKED:
                start, end = filler.extent()
                for side, places in ((FORWARD, count(start - 1, -1)), (BACKWARD, count(end))):
                    run = takewhile(empty.__contains__, places)
                    words = {(sentence, place): analysis.tokens[place] for place in run}
                    yield _Filling(numbers[template, number, side], phrase, number, side, words)


def _of_marked_slots(fillings: list[_Filling], markers: set[tuple[str, str]]) -> list[_Filling]:
    uses = Counter(it.slot for it in fillings)
    marked = Counter(
        it.slot for it in fillings if any((word, it.side) in markers for word in it.words.values())
    )
    least = {slot: max(FEWEST_USES, NEARLY_ALWAYS * total) for slot, total in uses.items()}
    return [it for it in fillings if marked[it.slot] >= least[it.slot]]


def _best_sides(
    fillings: list[_Filling], markers: set[tuple[str, str]], empty: Counter[str]
) -> set[tuple[str, str]]:
    """Where both sides explain a word alike, it stands between the head and what it marks."""
    places: defaultdict[tuple[str, str], set[tuple[int, int]]] = defaultdict(set)
    by_head: Counter[tuple[str, str]] = Counter()
    for _, phrase, number, side, words in fillings:
        for at, word in words.items():
            if (word, side) in markers:
                places[word, side].add(at)
                by_head[word, side] += side == phrase.slots()[number].slash
    ranked = sorted(places, key=lambda it: (len(places[it]), by_head[it], it))
    best = dict(ranked)
    return {it for it in best.items() if len(places[it]) >= NEARLY_ALWAYS * empty[it[0]]}
