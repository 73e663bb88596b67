"""A summary for the reader: each morpheme once, with its allomorphs and where each is attested."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ccglearn.inflection.table import SUFFIX, Affix, Analysis, Row, edges, outwards

STRAY = 0.25
"""A host does not select an allomorph that it has less than this share of as often as is usual."""
TELLING, FEW = 0.25, 3
"""A condition is stated if it rules out this share of the morpheme's other uses, and a few more."""


class Host(NamedTuple):
    """What an affix is added to: its nearest vowel, its nearest letter, and its last affix."""

    vowel: str
    letter: str
    after: str


class Morpheme(NamedTuple):
    forms: list[str]
    lines: list[str]


def morphemes(analyses: Iterable[tuple[Row, Analysis]], vowels: frozenset[str]) -> list[Morpheme]:
    """The commonest first."""
    uses: defaultdict[tuple[str, ...], list[tuple[Affix, Host]]] = defaultdict(list)
    for row, (shape, affixes) in analyses:
        for number, affix in enumerate(affixes):
            word = shape.of(row.lemma).join(edges(affixes[:number]))
            letters = outwards(word.lower(), affix.side).strip()[::-1]
            vowel = next((it for it in letters if it in vowels), "∅")
            after = _gloss(affixes[number - 1].tags) if number else "stem"
            uses[affix.tags].append((affix, Host(vowel, letters[:1], after)))
    return [_morpheme(*it) for it in sorted(uses.items(), key=lambda it: -len(it[1]))]


def _morpheme(tags: tuple[str, ...], uses: Sequence[tuple[Affix, Host]]) -> Morpheme:
    counts, lines = Counter(affix for affix, _ in uses), [_gloss(tags)]
    for affix, count in counts.most_common():
        written = affix.form.strip() if " " in affix.form else _hyphenated(affix)
        lines.append(f"  {written:10} {count:5}  {'; '.join(_conditions(affix, uses))}".rstrip())
    return Morpheme([it.form for it in counts], lines)


def _conditions(affix: Affix, uses: Sequence[tuple[Affix, Host]]) -> Iterator[str]:
    for cue, name in enumerate(Host._fields):
        every = Counter(host[cue] for _, host in uses)
        own = Counter(host[cue] for it, host in uses if it == affix)
        usual = own.total() / every.total()
        values = sorted(it for it in own if own[it] / every[it] >= STRAY * usual)
        left = [it for it in uses if it[1][cue] in values]
        is_telling = len(uses) - len(left) > FEW + TELLING * (len(uses) - own.total())
        if is_telling and own.total() >= FEW + len(values):
            uses = left
            yield f"{name}: {' '.join(values)}"


def _hyphenated(affix: Affix) -> str:
    return f"-{affix.form}" if affix.side == SUFFIX else f"{affix.form}-"


def _gloss(tags: tuple[str, ...]) -> str:
    return ".".join(tags) or "∅"
