"""Affixes that are one morpheme, in shapes that the sounds beside them select: `-lar`, `-ler`.

Two affixes are allomorphs if they do the same job and are in complementary distribution: the
nearest vowel, or the nearest letter, tells which is used. That must be no accident, so

    log C(m + n, m)  >  the nats that it takes to give each sound to one of them

where m and n count the distinct hosts of the two.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import comb, log
from typing import NamedTuple

from ccglearn.semantic.refinement.phrases import Analysis, Phrase
from ccglearn.semantic.templates import Factoring
from ccglearn.text.affixes import host_of, is_affix, is_prefix, is_suffix, letters_of
from ccglearn.text.sounds import find_vowels

EXCEPTIONS = 0.1
"""The share of the rarer allomorph's hosts that may go against the rule, as loanwords do."""
SAME_JOB = 0.5
"""The share of their uses that two allomorphs must have in common."""


class Sound(NamedTuple):
    """What an affix may hear of its host. It is the attribute of a feature."""

    name: str
    is_final: bool
    is_vowel: bool


SOUNDS = (
    Sound("vowel", is_final=True, is_vowel=True),
    Sound("final", is_final=True, is_vowel=False),
    Sound("first-vowel", is_final=False, is_vowel=True),
    Sound("initial", is_final=False, is_vowel=False),
)


@dataclass
class Allomorphy:
    vowels: frozenset[str] = frozenset()
    morphemes: list[list[str]] = field(default_factory=list)
    """The shapes of each that has several, commonest first."""
    excluded: defaultdict[str, dict[Sound, set[str]]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    """For each allomorph, the sounds that select another."""

    def hear(self, sound: Sound, morphs: Sequence[str]) -> str | None:
        """Its value at the edge of these morphs, if they have one."""
        letters = [it for morph in morphs for it in morph.lower() if it.isalpha()]
        inwards = reversed(letters) if sound.is_final else letters
        return next((it for it in inwards if not sound.is_vowel or it in self.vowels), None)


@dataclass
class _Affix:
    form: str
    jobs: Counter[Hashable] = field(default_factory=Counter)
    hosts: set[tuple[str, ...]] = field(default_factory=set)
    sounds: dict[Sound, Counter[str]] = field(default_factory=dict)
    """How many of its hosts have each."""


def find_allomorphs(analyses: Sequence[Analysis], factoring: Factoring) -> Allomorphy:
    """Each affix, commonest first, joins the first morpheme whose shapes all complement it."""
    morphs = sorted({letters_of(it).lower() for each in analyses for it in each.tokens})
    found = Allomorphy(find_vowels(morphs))
    morphemes: list[list[_Affix]] = []
    for affix in sorted(_affixes(analyses, factoring, found), key=lambda it: -it.jobs.total()):
        for shapes in morphemes:
            selectors = [_selector(affix, it) for it in shapes]
            if all(selectors) and _do_one_job(affix, shapes[0]):
                for other, sound in zip(shapes, filter(None, selectors), strict=True):
                    _divide(sound, affix, other, found)
                shapes.append(affix)
                break
        else:
            morphemes.append([affix])
    found.morphemes = [[it.form for it in shapes] for shapes in morphemes if len(shapes) > 1]
    return found


def respell(analysis: Analysis, tokens: Sequence[str]) -> None:
    """Give the sentence, and the entries in its derivation, these morphs in place of their own."""
    analysis.tokens[:] = tokens
    for phrase in analysis.root.walk():
        if phrase.span:
            phrase.entry = phrase.entry._replace(form=" ".join(tokens[slice(*phrase.span)]))


def _affixes(
    analyses: Sequence[Analysis], factoring: Factoring, allomorphy: Allomorphy
) -> Iterator[_Affix]:
    affixes: dict[str, _Affix] = {}
    for analysis in analyses:
        tokens, jobs = analysis.tokens, _jobs(analysis, factoring)
        for place, form in enumerate(tokens):
            if is_affix(form):
                affix = affixes.setdefault(form, _Affix(form))
                affix.jobs[jobs.get(place)] += 1
                affix.hosts.add(tuple(tokens[at] for at in host_of(tokens, place)))
    for affix in affixes.values():
        for sound in (it for it in SOUNDS if it.is_final == is_suffix(affix.form)):
            heard = (allomorphy.hear(sound, host) for host in affix.hosts)
            affix.sounds[sound] = Counter(filter(None, heard))
        yield affix


def _jobs(analysis: Analysis, factoring: Factoring) -> Mapping[int, Hashable]:
    """By place: a morph's constants or, for an empty affix, the slot that its phrase fills."""
    jobs: dict[int, Hashable] = {}
    empty = analysis.empty_places()
    for phrase in analysis.root.walk():
        if phrase.span:
            jobs |= dict.fromkeys(range(*phrase.span), factoring.lexeme(phrase.entry))
        for number, filler in enumerate(phrase.arguments):
            for place in _affixes_around(filler, analysis.tokens) if filler else ():
                if place in empty:
                    jobs[place] = phrase.entry.category, number
    return jobs


def _affixes_around(phrase: Phrase, tokens: Sequence[str]) -> Iterator[int]:
    start, end = phrase.extent()
    while (start := start - 1) >= 0 and is_prefix(tokens[start]):
        yield start
    while end < len(tokens) and is_suffix(tokens[end]):
        yield end
        end += 1


def _do_one_job(first: _Affix, second: _Affix) -> bool:
    totals = first.jobs.total(), second.jobs.total()
    shared = (min(first.jobs[it] / totals[0], second.jobs[it] / totals[1]) for it in first.jobs)
    return sum(shared) > SAME_JOB


def _selector(first: _Affix, second: _Affix) -> Sound | None:
    """The sound that best tells which of the two is used, if any does."""
    savings = {}
    for sound in (it for it in first.sounds if it in second.sounds):
        ours, theirs = first.sounds[sound], second.sounds[sound]
        rarer, mixed = min(ours.total(), theirs.total()), (ours & theirs).total()
        if mixed <= EXCEPTIONS * rarer:
            hosts = ours.total() + theirs.total()
            cost = len(ours | theirs) * log(2) + log(comb(hosts, mixed))
            savings[sound] = log(comb(hosts, rarer)) - cost
    return max((it for it in savings if savings[it] > 0), key=savings.__getitem__, default=None)


def _divide(sound: Sound, first: _Affix, second: _Affix, allomorphy: Allomorphy) -> None:
    """Each value goes to the one that has it more often."""
    for one, other in product((first, second), repeat=2):
        if lost := other.sounds[sound] - one.sounds[sound]:
            allomorphy.excluded[one.form].setdefault(sound, set()).update(lost)
