r"""The features by which sounds select allomorphs.

    ev   := NP[vowel=e]                      a morph has its own sound
    -ler := NP[vowel=e]\NP[vowel=e|i|ö|ü]    an allomorph asks for those that select it
    -m   := NP[vowel=X]\NP[vowel=X]          one that has no such sound hands on its host's
    bu   := NP[vowel=X]/N[vowel=X]           and so does a word whose argument takes the affix

Only the atoms between a host and an allomorph bear the feature. A host that was heard against the
rule leaves it open, so every derivation stays valid.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count

from ccglearn.grammar.categories import Atom, Category, atoms, name_of, spine, target
from ccglearn.grammar.features import VARIABLE_NAMES, any_of, is_variable
from ccglearn.grammar.lexicon import Entry
from ccglearn.semantic.refinement.allomorphs import SOUNDS, Allomorphy, Sound
from ccglearn.semantic.refinement.phrases import Analysis, Phrase, with_feature
from ccglearn.semantic.templates import plain
from ccglearn.text.affixes import host_of


def add_selection(analyses: Sequence[Analysis], allomorphy: Allomorphy) -> None:
    """Rewrite each phrase's entry with the sounds that it has, hands on and asks for."""
    phrases = [it for analysis in analyses for it in analysis.root.walk()]
    for sound in SOUNDS:
        selection = _Selection(sound, allomorphy, analyses)
        written = {it: selection.written(it) for it in dict.fromkeys(it.entry for it in phrases)}
        for phrase in phrases:
            phrase.entry = written[phrase.entry]


class _Selection:
    def __init__(self, sound: Sound, allomorphy: Allomorphy, analyses: Sequence[Analysis]) -> None:
        self._sound, self._allomorphy = sound, allomorphy
        self._bearers: set[str] = set()
        self._asks: dict[Entry, int] = {}
        """The slot for each allomorph's host."""
        self._hands_on: defaultdict[Entry, set[int | None]] = defaultdict(set)
        """The slots that an entry was heard to have the sound from. `None` is its own form."""
        self._exceptions: set[Entry] = set()
        for analysis in analyses:
            for phrase in analysis.root.walk():
                if phrase.span and self._excluded(phrase.entry):
                    self._follow(analysis.tokens, phrase, phrase.span[0])
        self._of_category: defaultdict[Category, set[int | None]] = defaultdict(set)
        for entry, sources in self._hands_on.items():
            if not entry.form or self._own(entry):
                self._of_category[plain(entry.category)] |= sources
        morphs = {it for analysis in analyses for it in analysis.tokens}
        self._values = set(filter(None, (allomorphy.hear(sound, [it]) for it in morphs)))

    def _excluded(self, entry: Entry) -> set[str]:
        return self._allomorphy.excluded.get(entry.form, {}).get(self._sound, set())

    def _own(self, entry: Entry) -> str | None:
        return self._allomorphy.hear(self._sound, [entry.form])

    def _follow(self, tokens: Sequence[str], affix: Phrase, place: int) -> None:
        """Note the way from an allomorph down to the morph whose sound it hears."""
        host = host_of(tokens, place)
        inwards = reversed(host) if self._sound.is_final else host
        heard = next((at for at in inwards if self._allomorphy.hear(self._sound, [tokens[at]])), -1)
        if not (way := list(_way_down(affix, heard))) or (first := way[0][1]) is None:
            return
        self._asks[affix.entry] = first
        for phrase, source in way[1:]:
            self._bearers.add(name_of(phrase.entry.category))
            self._hands_on[phrase.entry].add(source)
        if self._own(way[-1][0].entry) in self._excluded(affix.entry):
            self._exceptions.add(way[-1][0].entry)

    def written(self, entry: Entry) -> Entry:
        category, name = entry.category, self._sound.name
        slots: dict[int, str] = {}
        if entry in self._asks:
            slots[self._asks[entry]] = any_of(self._values - self._excluded(entry) or "∅")
        if name_of(category) in self._bearers:
            fresh = _fresh_variables(category)
            if value := self._value(entry, slots, fresh):
                category = with_feature(category, f"{name}={value}")
            for number in _handing_on_everything(entry.category):
                slots.setdefault(number, next(fresh))  # or the result would have two values
        for number, value in slots.items():
            category = with_feature(category, f"{name}={value}", number)
        return entry._replace(category=category)

    def _value(self, entry: Entry, slots: dict[int, str], fresh: Iterator[str]) -> str | None:
        """That of its result. An entry never heard beside an allomorph is like its category."""
        sources = self._hands_on.get(entry) or self._of_category.get(plain(entry.category), {None})
        if len(sources) > 1 or entry in self._exceptions:
            return None
        (source,) = sources
        return self._own(entry) if source is None else slots.setdefault(source, next(fresh))


def _way_down(phrase: Phrase, place: int) -> Iterator[tuple[Phrase, int | None]]:
    """The phrases that cover the place, each with the number of its argument that does."""
    if phrase.span and place in range(*phrase.span):
        yield phrase, None
    for number, argument in enumerate(phrase.arguments):
        if argument and (rest := list(_way_down(argument, place))):
            yield from [(phrase, number), *rest]


def _features(category: Category) -> tuple[str, ...]:
    return category.features if isinstance(category, Atom) else ()


def _fresh_variables(category: Category) -> Iterator[str]:
    used = {it.rpartition("=")[2] for atom in atoms(category) for it in _features(atom)}
    names = chain(VARIABLE_NAMES, (f"X{number}" for number in count(1)))
    return (it for it in names if it not in used)


def _handing_on_everything(category: Category) -> Iterator[int]:
    """The slots that share with the result a variable for all their other features."""
    rests = set(filter(is_variable, _features(target(category))))
    slots = enumerate(spine(category))
    return (number for number, it in slots if rests.intersection(_features(target(it.argument))))
