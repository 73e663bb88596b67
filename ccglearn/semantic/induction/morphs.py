"""Step 1 for inflected words: cut them into morphs, by competitive linking (Melamed, 2000).

A constant c is linked to the stretch of letters s that goes with it best, by Dice's coefficient

    2 n(c, s) / (n(c) + n(s) + 1)

and s is cut out of the sentences that have c. The surest links come first, and what they claim is
not counted again. A stretch may leave its vowels open, as `lVr` does, so allomorphs count together.
Of stretches that go with c equally well, the one is taken that leaves the shortest description: a
unit for each letter in the list of distinct pieces, and one for each piece in the corpus.
What no constant claims is a morph too, such as a case marker.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ccglearn.text.affixes import HYPHEN, hyphenated
from ccglearn.text.sounds import find_vowels

LONGEST = 24
"""Of a stretch, in letters."""
LEVELS = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.5)
"""The coefficients that a link must reach, round by round."""
CONTENT = 20
"""How much likelier a piece is to be its word's stem if it is linked to a constant."""
ANY_VOWEL = "\t"
"""No word holds it."""


class Morph(NamedTuple):
    form: str
    constant: str
    """The one that it is linked to, or nothing."""


@dataclass(eq=False)
class _Piece:
    text: str
    is_claimed: bool = False
    constant: str = ""

    @property
    def morpheme(self) -> Morph:
        """The same for all the pieces that are linked to one constant."""
        return Morph("" if self.constant else self.text, self.constant)


@dataclass(eq=False)
class _Sentence:
    words: list[list[_Piece]]
    unsaid: Counter[str]

    def free(self) -> Iterator[tuple[list[_Piece], _Piece]]:
        return ((word, it) for word in self.words for it in word if not it.is_claimed)


@dataclass
class _Cut:
    constant: str
    sentence: _Sentence
    word: list[_Piece]
    piece: _Piece
    start: int
    end: int

    def parts(self) -> list[_Piece]:
        text, start, end = self.piece.text, self.start, self.end
        parts = (
            _Piece(text[:start]),
            _Piece(text[start:end], True, self.constant),
            _Piece(text[end:]),
        )
        return [it for it in parts if it.text]


def cut_into_morphs(
    sentences: Sequence[Sequence[str]], constants: Sequence[Counter[str]], stems: Collection[str]
) -> list[list[Morph]]:
    """The morphs of each sentence, from its words and its meaning's constants.

    A word that is one of the given `stems` stays whole."""
    linker = _Linker(sentences, constants, stems)
    for level in LEVELS:
        for name in linker.names:
            while linker.link(name, level):
                pass
    words = {
        "".join(it.text for it in word): word for each in linker.sentences for word in each.words
    }
    hosts = Counter(it.morpheme for word in words.values() for it in word)
    links = [
        [it for word in each.words for it in _morphs(word, hosts)] for each in linker.sentences
    ]
    return _with_usual_links(links, constants)


def _morphs(word: list[_Piece], hosts: Counter[Morph]) -> Iterator[Morph]:
    """The stem is a long piece that is in few words, and is seldom one that means nothing."""
    stem = max(
        word,
        key=lambda it: len(it.text) * (CONTENT if it.constant else 1) / (1 + hosts[it.morpheme]),
    )
    forms = hyphenated([it.text for it in word], word.index(stem))
    return map(Morph, forms, (it.constant for it in word), strict=True)


def _with_usual_links(
    sentences: list[list[Morph]], constants: Sequence[Counter[str]]
) -> list[list[Morph]]:
    """One link may be luck. A form keeps the constant that most of its uses were linked to."""
    links = Counter(morph for morphs in sentences for morph in morphs)
    uses = Counter(it.form for it in links.elements())
    usual = {form: name for (form, name), count in links.items() if 2 * count > uses[form]}
    return [
        [Morph(form, usual[form] if usual.get(form) in names else "") for form, _ in morphs]
        for morphs, names in zip(sentences, constants, strict=True)
    ]


class _Linker:
    def __init__(
        self,
        sentences: Sequence[Sequence[str]],
        constants: Sequence[Counter[str]],
        stems: Collection[str],
    ) -> None:
        self.sentences = [
            _Sentence([[_Piece(it, it in stems)] for it in words], Counter(names))
            for words, names in zip(sentences, constants, strict=True)
        ]
        self._with: defaultdict[str, list[_Sentence]] = defaultdict(list)
        for sentence in self.sentences:
            for name in sentence.unsaid:
                self._with[name].append(sentence)
        self.names = sorted(self._with, key=lambda it: -len(self._with[it]))
        self._pieces = Counter(word for words in sentences for word in words)
        blanks = str.maketrans(dict.fromkeys(find_vowels(self._pieces), ANY_VOWEL))
        self._stretches = cache(lambda text: _stretches(text, text.translate(blanks)))
        self._unclaimed: Counter[str] = Counter()
        self._linked: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for sentence in self.sentences:
            self._unclaimed.update(self._offered(sentence))

    def link(self, name: str, level: float) -> bool:
        """Cut out the constant's best stretch, unless it is below `level` or saves nothing."""
        sentences = [it for it in self._with[name] if it.unsaid[name]]
        scores = self._coefficients(name, sentences)
        if (top := max(scores.values(), default=0)) < level:
            return False
        rivals = {it: self._cuts(name, it, sentences) for it in scores if scores[it] == top}
        growths = {it: self._growth(cuts) for it, cuts in rivals.items() if cuts}
        costs = {it: growths[it] + sum(len(cut.parts()) for cut in rivals[it]) for it in growths}
        best = min(costs, key=lambda it: (costs[it], -len(it)), default=None)
        if best is None or growths[best] > 0:
            return False
        for cut in rivals[best]:
            self._make(cut)
        self._linked[name][best] += len(rivals[best])
        return True

    def _offered(self, sentence: _Sentence) -> Counter[str]:
        return Counter(it for _, piece in sentence.free() for it in self._stretches(piece.text))

    def _coefficients(self, name: str, sentences: list[_Sentence]) -> dict[str, float]:
        together: Counter[str] = Counter()
        for sentence in sentences:
            for stretch, count in self._offered(sentence).items():
                together[stretch] += min(count, sentence.unsaid[name])
        unsaid, linked = sum(it.unsaid[name] for it in sentences), self._linked[name]
        return {
            it: 2 * (count + linked[it]) / (unsaid + self._unclaimed[it] + 2 * linked[it] + 1)
            for it, count in together.items()
        }

    def _cuts(self, name: str, stretch: str, sentences: list[_Sentence]) -> list[_Cut]:
        """Where a sentence has the stretch too often, only cuts into known pieces count. If those
        are too many as well, it waits for other links."""
        cuts = []
        for sentence in sentences:
            found = [
                _Cut(name, sentence, word, piece, start, start + len(stretch))
                for word, piece in sentence.free()
                for start in self._stretches(piece.text).get(stretch, ())
            ]
            if len(found) > sentence.unsaid[name]:
                found = [it for it in found if all(self._pieces[part.text] for part in it.parts())]
            if len({it.piece for it in found}) == len(found) <= sentence.unsaid[name]:
                cuts += found
        return cuts

    def _growth(self, cuts: list[_Cut]) -> int:
        """Of the list of distinct pieces, in letters and a mark to end each."""
        changes = Counter(part.text for cut in cuts for part in cut.parts())
        changes.subtract(cut.piece.text for cut in cuts)
        return sum(
            (len(text) + 1) * (bool(self._pieces[text] + change) - bool(self._pieces[text]))
            for text, change in changes.items()
        )

    def _make(self, cut: _Cut) -> None:
        parts, place = cut.parts(), cut.word.index(cut.piece)
        cut.word[place : place + 1] = parts
        cut.sentence.unsaid[cut.constant] -= 1
        self._pieces[cut.piece.text] -= 1
        self._unclaimed.subtract(list(self._stretches(cut.piece.text)))
        for part in parts:
            self._pieces[part.text] += 1
            self._unclaimed.update(() if part.is_claimed else list(self._stretches(part.text)))


def _stretches(text: str, skeleton: str) -> Mapping[str, list[int]]:
    """Where each starts. No cut is beside a hyphen, which would then be taken for an affix's."""
    inner = (at for at in range(1, len(text)) if HYPHEN not in text[at - 1 : at + 1])
    edges = [0, *inner, len(text)]
    starts: defaultdict[str, list[int]] = defaultdict(list)
    for number, start in enumerate(edges):
        for end in edges[number + 1 : number + 1 + LONGEST]:
            for stretch in dict.fromkeys((text[start:end], skeleton[start:end])):
                starts[stretch].append(start)
    return dict(starts)
