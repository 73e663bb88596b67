"""Which sounds select each shape of an affix, written as features.

A base shows its `last` letter and last `vowel` to a suffix, and its `first` letter and `firstvowel`
to a prefix. The letter selects a consonant next to it, and the vowel the nearest vowel:

    P(letter | morpheme, sound), smoothed towards P(letter | archiphoneme, sound)

So a rare affix follows the language's harmony, and a common one may defy it.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ccglearn.grammar.categories import BACKWARD, FORWARD
from ccglearn.grammar.features import any_of
from ccglearn.morphology.settings import Settings
from ccglearn.morphology.sounds import Sounds
from ccglearn.morphology.stems import STEM, Chain, Morph
from ccglearn.stats.counts import smoothed

Features = dict[str, str]


class Edge(NamedTuple):
    """One of the sounds that a base shows."""

    attribute: str
    slash: str
    is_vowel: bool
    variable: str
    """It hands the sound on, through an affix that leaves it as it was."""


EDGES = (
    Edge("last", BACKWARD, False, "Y"),
    Edge("vowel", BACKWARD, True, "X"),
    Edge("first", FORWARD, False, "Y"),
    Edge("firstvowel", FORWARD, True, "Z"),
)
RARE_SOUND, RARE_EDGE = 2e-4, 0.02
"""Of the words. One that selects less often than this is not worth a feature."""


class Selection:
    """What one edge of a base selects."""

    def __init__(
        self, edge: Edge, chains: Sequence[Chain], sounds: Sounds, settings: Settings
    ) -> None:
        self.edge, self._sounds, self._settings = edge, sounds, settings
        self._shown: Collection[str] = sounds.vowels
        self._count(chains)
        if edge.is_vowel:
            # A neutral vowel selects nothing, and harmony reaches across it.
            self._shown = {it for it in self._beside if self._is_decisive(it)}
            self._count(chains)
        self.is_used = sum(it.total() for it in self._beside.values()) >= RARE_EDGE * len(chains)

    def result(self, morph: Morph) -> Features:
        """What a stem shows at this edge, or a word that has just taken an affix."""
        slash, form = morph
        sound = self._sound(form) if slash in (STEM, self.edge.slash) else ""
        if slash == STEM:
            sound = self._behaves_as(form, sound)
        elif not sound:
            return {self.edge.attribute: self.edge.variable}
        return {self.edge.attribute: any_of([sound])} if sound in self._beside else {}

    def slot(self, affix: Morph) -> Features:
        """What an affix asks of its base at this edge."""
        selecting = [it for it in self._beside if self._selects(it, affix)]
        if 0 < len(selecting) < len(self._beside):
            return {self.edge.attribute: any_of(selecting)}
        handed_on = self.result(affix)
        return handed_on if self.edge.variable in handed_on.values() else {}

    def _count(self, chains: Sequence[Chain]) -> None:
        self._own: Counter[tuple[str, str, str]] = Counter()
        self._after_stem: defaultdict[str, list[Morph]] = defaultdict(list)
        variants = defaultdict(set)
        for (sound, affix), count in Counter(self._meetings(chains)).items():
            if letter := self._selected(affix):
                skeleton = self._sounds.skeleton(affix[1])
                self._own[skeleton, sound, letter] += count
                variants[skeleton].add(letter)
        beside: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for (skeleton, sound, letter), count in self._own.items():
            if len(variants[skeleton]) > 1:  # an affix of one shape says nothing of harmony
                beside[sound][letter] += count
        self._beside = {
            sound: letters
            for sound, letters in beside.items()
            if sound.isalpha() and letters.total() >= RARE_SOUND * len(chains)
        }

    def _meetings(self, chains: Sequence[Chain]) -> Iterator[tuple[str, Morph]]:
        """Each affix on this side, with the sound that its base shows."""
        for (_, stem), *affixes in chains:
            sound = self._sound(stem)
            facing = [it for it in affixes if it[0] == self.edge.slash]
            self._after_stem[stem] += facing[:1]
            for affix in facing:
                yield sound, affix
                sound = self._sound(affix[1]) or sound

    def _sound(self, form: str) -> str:
        for letter in reversed(form) if self.edge.slash == BACKWARD else form:
            if not self.edge.is_vowel or letter in self._shown:
                return letter
        return ""

    def _selected(self, affix: Morph) -> str:
        """The affix's letter that this edge selects, if it has one that alternates."""
        slash, form = affix
        vowels, archiphonemes = self._sounds
        outward = form if slash == BACKWARD else form[::-1]
        for letter in outward if self.edge.is_vowel else outward[0]:
            is_on_tier = slash == self.edge.slash and (letter in vowels) == self.edge.is_vowel
            if is_on_tier and letter in archiphonemes:
                return letter
        return ""

    def _is_decisive(self, sound: str) -> bool:
        counts, rivals = self._beside[sound], self._sounds.archiphonemes
        likeliest = sum(max(counts[it] for it in each) for each in set(rivals.values()))
        return counts.total() - likeliest < self._settings.rival_share * likeliest

    def _selects(self, sound: str, affix: Morph) -> bool:
        if not (letter := self._selected(affix)):
            return True
        rivals, skeleton = self._sounds.archiphonemes[letter], self._sounds.skeleton(affix[1])
        usual = {it: self._beside[sound][it] for it in rivals}
        own = {it: self._own[skeleton, sound, it] for it in rivals}
        chances = {
            it: smoothed(
                own[it],
                sum(own.values()),
                smoothed(usual[it], sum(usual.values()), 1 / len(rivals), 1),
                self._settings.selection_concentration,
            )
            for it in rivals
        }
        return chances[letter] >= self._settings.rival_share * max(chances.values())

    def _behaves_as(self, stem: str, sound: str) -> str:
        """A stem's own sound, unless it has none or most affixes defy it: `saat` takes `ler`."""
        affixes = self._after_stem[stem]

        def suited(each: str) -> int:
            return sum(self._selects(each, affix) for affix in affixes)

        if not any(map(self._selected, affixes)):
            return sound
        if sound and (sound not in self._beside or 2 * suited(sound) >= len(affixes)):
            return sound
        return max(self._beside, key=suited)
