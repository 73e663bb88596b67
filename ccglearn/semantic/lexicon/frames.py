"""Which templates a lexeme may take: its own, and those that others with the same ones have.

A verb heard only with a recipient after `to` is then offered the double object before any frame
of an intransitive. No classes are fixed, and a constant may pass from one arity to another.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from itertools import chain

from ccglearn.core.numeric import Key
from ccglearn.semantic.lexicon.templates import Lexeme, Template

FRAMES_A_LEXEME = 12
FRAMES_FOLLOWED = 6
"""Of a lexeme's own, to the frames that go with them."""
KIN_A_FRAME = 16
OWN_SMOOTHING = 3.0
"""How many hearings of a lexeme it takes to trust its own frames as much as their kin."""
KIN_SMOOTHING = 5.0
"""The same, for a frame's kin against all the frames of a signature."""
MANY = 40
"""What is worked out from so many lexemes or frames hardly hangs on one, and so is kept."""

Frame = tuple[str, Template]
"""A template, with the signature of the lexemes that fit it."""
Shares = list[tuple[Frame, float]]


class Frames:
    def __init__(self, samples: int) -> None:
        """So many counts make one hearing."""
        self._prior = OWN_SMOOTHING * samples
        self._own: defaultdict[Hashable, Counter[Frame]] = defaultdict(Counter)
        self._of_signature: defaultdict[str, Counter[Frame]] = defaultdict(Counter)
        self._holders: defaultdict[Frame, set[Hashable]] = defaultdict(set)
        self._commonest: dict[Hashable, Shares] = {}
        self._kin: dict[Frame, tuple[Shares, float]] = {}
        self._usual: dict[str, Shares] = {}

    def add(self, lexeme: Lexeme, template: Template, amount: int) -> None:
        frame, holder = (lexeme.signature, template), _holder(lexeme)
        own, shared = self._own[holder], self._of_signature[lexeme.signature]
        was_held = frame in own
        change(own, frame, amount)
        change(shared, frame, amount)
        self._commonest.pop(holder, None)
        if len(shared) < MANY:
            self._usual.pop(lexeme.signature, None)
        if lexeme.constants and was_held != (frame in own):
            self._holders[frame] ^= {holder}
            for each in (frame, *own) if self._kin else ():
                if len(self._holders[each]) < MANY:
                    self._kin.pop(each, None)

    def likeliest(self, lexeme: Lexeme) -> list[tuple[Lexeme, Template, float]]:
        """P(frame | constants). In a frame of another signature, they are another lexeme."""
        own = self._own[_holder(lexeme)]
        heard = own.total()
        commonest = self._ranked(_holder(lexeme))
        chances = defaultdict(float, {it: count / (heard + self._prior) for it, count in commonest})
        unspent = self._prior / (heard + self._prior)
        left = 0.0 if own else unspent
        for frame, count in commonest[:FRAMES_FOLLOWED]:
            kin, unknown = self._kin_of(frame)
            share = unspent * count / heard
            left += share * unknown
            for other, chance in kin:
                chances[other] += share * chance
        for frame, chance in self._usual_for(lexeme.signature):
            chances[frame] += left * chance
        return [
            (Lexeme(lexeme.constants, signature), template, chance)
            for (signature, template), chance in _commonest(chances, FRAMES_A_LEXEME)
        ]

    def commonest(self, lexeme: Lexeme) -> Template | None:
        return next((template for (_, template), _ in self._ranked(_holder(lexeme))), None)

    def _ranked(self, holder: Hashable) -> Shares:
        if holder not in self._commonest:
            self._commonest[holder] = _commonest(self._own[holder], FRAMES_A_LEXEME)
        return self._commonest[holder]

    def _kin_of(self, frame: Frame) -> tuple[Shares, float]:
        """P(another frame | a lexeme has this one), and the share that is left for new ones."""
        if frame not in self._kin:
            beside = Counter(chain.from_iterable(map(self._own.__getitem__, self._holders[frame])))
            del beside[frame]
            total = beside.total() + KIN_SMOOTHING
            kin = [(other, count / total) for other, count in _commonest(beside, KIN_A_FRAME)]
            self._kin[frame] = kin, KIN_SMOOTHING / total
        return self._kin[frame]

    def _usual_for(self, signature: str) -> Shares:
        if signature not in self._usual:
            shared = self._of_signature[signature]
            total, commonest = shared.total(), _commonest(shared, FRAMES_A_LEXEME)
            self._usual[signature] = [(frame, count / total) for frame, count in commonest]
        return self._usual[signature]


def change(counter: Counter[Key], key: Key, amount: int) -> None:
    counter[key] += amount
    if not counter[key]:
        del counter[key]


def _holder(lexeme: Lexeme) -> Hashable:
    return lexeme.constants or lexeme.signature


def _commonest(amounts: Mapping[Frame, float], count: int) -> Shares:
    """Ties go by name, so that the order of counting does not matter."""
    least = sorted(amounts.values())[-count:][:1]
    ranked = sorted((-n, it[1].name, it) for it, n in amounts.items() if n >= least[0])
    return [(frame, -amount) for amount, _, frame in ranked[:count]]
