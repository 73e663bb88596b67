"""The grammar of a table: stems with endings, and the smallest lexicon that derives just those.

A stem or a partly built word is known by the endings that it can still take. Those with the same
endings are one state, which the feature `like` names by a typical member. An affix lists the
states that it follows, so the lexicon is the minimal automaton of the paradigms.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from math import log
from typing import NamedTuple

from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import BACKWARD, FORWARD, Atom, Functor
from ccglearn.grammar.features import any_of
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.grammar.rules import BACKWARD_APPLICATION, FORWARD_APPLICATION, TypeChange
from ccglearn.inflection.table import SUFFIX, Affix, Cell, Lexeme, edges, tagged
from ccglearn.logic.terms import Lambda, Term, Variable
from ccglearn.text.tokens import Units

WORD = Atom("Word")


class Ending(NamedTuple):
    """All that is added to a stem in one cell."""

    affixes: tuple[Affix, ...]
    silent: tuple[str, ...]

    @classmethod
    def of(cls, affixes: tuple[Affix, ...], cell: Cell) -> Ending:
        realised = {tag for affix in affixes for tag in affix.tags}
        return cls(affixes, tuple(tag for tag in cell.tags if tag not in realised))

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(sorted([*self.silent, *(tag for it in self.affixes for tag in it.tags)]))


class State(NamedTuple):
    part_of_speech: str
    endings: frozenset[Ending]

    def in_cell(self, cell: Cell) -> list[Ending]:
        return [it for it in self.endings if it.tags == cell.tags]

    def successors(self) -> dict[Affix, State]:
        rests = defaultdict(set)
        for affixes, silent in self.endings:
            if affixes:
                rests[affixes[0]].add(Ending(affixes[1:], silent))
        return {it: self._replace(endings=frozenset(rests[it])) for it in sorted(rests)}


class Stem(NamedTuple):
    form: str
    lexeme: Lexeme
    state: State


type Morpheme = Affix | tuple[str, ...]
"""An affix, or some tags that are silent together."""


class Automaton:
    def __init__(self, stems: Iterable[Stem], weights: Mapping[Morpheme, float]) -> None:
        self._stems, rarest = list(stems), min(weights.values())
        self._names: dict[State, str] = {}
        self._successors: dict[State, dict[Affix, State]] = {}
        self._name_states()
        sources: defaultdict[tuple[Affix, State], list[State]] = defaultdict(list)
        finals: defaultdict[tuple[str, tuple[str, ...]], list[State]] = defaultdict(list)
        for state, successors in self._successors.items():
            for step in successors.items():
                sources[step].append(state)
            for silent in sorted(it.silent for it in state.endings if not it.affixes):
                finals[state.part_of_speech, silent].append(state)
        self._weights = defaultdict[Morpheme, float](lambda: rarest, weights)
        self._affixes = {
            (affix, state): _entry(affix, self._atom([state]), self._atom(hosts))._replace(
                weight=self._weights[affix]
            )
            for (affix, state), hosts in sources.items()
        }
        self._closings = {
            key: TypeChange.of(self._atom(hosts), WORD, _adding(key[1]), self._weights[key[1]])
            for key, hosts in sorted(finals.items())
        }

    def _name_states(self) -> None:
        """Breadth first and shortest first, so that a name is as plain as can be."""
        stems = sorted(self._stems, key=lambda it: (it.form != it.lexeme.lemma, len(it.form)))
        waiting, taken = [(it.state, it.form) for it in stems], Counter[tuple[str, str]]()
        for state, word in waiting:
            if state not in self._names:
                kind, name = _atom_name(state.part_of_speech), _value_name(word)
                while taken[kind, name] or not name:
                    taken[kind, name] += 1
                    name += f"_{taken[kind, name]}"
                self._names[state], taken[kind, name] = name, 1
                self._successors[state] = successors = state.successors()
                waiting += [(it, word.join(edges((affix,)))) for affix, it in successors.items()]

    def _atom(self, states: list[State]) -> Atom:
        names = [self._names[it] for it in states if it in self._names]
        features = (f"like={any_of(names)}",) if names else ()
        return Atom(_atom_name(states[0].part_of_speech), features)

    def weight(self, ending: Ending) -> float:
        return sum(self._weights[it] for it in ending.affixes) + self._weights[ending.silent]

    def entry(self, stem: Stem) -> Entry:
        return Entry(stem.form, self._atom([stem.state]), stem.lexeme.constant)

    def lexicon(self) -> Lexicon:
        affixes = sorted(self._affixes, key=lambda it: (it[0].tags, it[0].form))
        entries = [*map(self._affixes.__getitem__, affixes), *map(self.entry, self._stems)]
        return Lexicon(entries, [WORD], None, Units.LETTERS, (), self._closings.values())

    def derivation(self, stem: Stem, ending: Ending) -> Derivation:
        """Where a guessed word leaves the lexicon's states, its categories have no features."""
        state, bare = stem.state, Atom(_atom_name(stem.state.part_of_speech))
        word = Derivation.of_entry(self.entry(stem))
        for affix in ending.affixes:
            state = (self._successors.get(state) or state.successors())[affix]
            is_known = word.category != bare and (affix, state) in self._affixes
            entry = self._affixes[affix, state] if is_known else _entry(affix, bare, bare)
            result, added = self._atom([state]) if is_known else bare, Derivation.of_entry(entry)
            if affix.side == SUFFIX:
                word = Derivation.by_rule(BACKWARD_APPLICATION, result, word, added)
            else:
                word = Derivation.by_rule(FORWARD_APPLICATION, result, added, word)
        closing = TypeChange.of(bare, WORD, _adding(ending.silent))
        if word.category != bare:
            closing = self._closings[state.part_of_speech, ending.silent]
        return Derivation.by_rule(closing, WORD, word)


def morpheme_weights(
    uses: Mapping[tuple[Cell, tuple[Affix, ...]], int], skeleton: Callable[[Affix], Affix]
) -> dict[Morpheme, float]:
    """log P(morpheme | its tags), from the table's endings. Allomorphs share their skeleton's."""
    counts, cells = Counter[Morpheme](), Counter[Cell]()
    shared: dict[Morpheme, Morpheme] = {}
    for (cell, affixes), count in uses.items():
        silent = Ending.of(affixes, cell).silent
        used: dict[Morpheme, Morpheme] = {silent: silent, **{it: skeleton(it) for it in affixes}}
        shared |= used
        counts.update(dict.fromkeys(used.values(), count))
        cells[cell] += count

    def weight(morpheme: Morpheme) -> float:
        tags = set(morpheme.tags if isinstance(morpheme, Affix) else morpheme)
        rows = sum(count for cell, count in cells.items() if tags.issubset(cell.tags))
        return round(log(counts[morpheme] / rows), 2) + 0.0

    weights = {it: weight(it) for it in counts}
    return {morpheme: weights[it] for morpheme, it in shared.items()}


def _entry(affix: Affix, result: Atom, host: Atom) -> Entry:
    slash = BACKWARD if affix.side == SUFFIX else FORWARD
    return Entry(affix.form, Functor(result, slash, host), _adding(affix.tags))


def _adding(tags: tuple[str, ...]) -> Term:
    return Lambda(tagged(Variable(0), tags))


def _value_name(word: str) -> str:
    """Letters, their marks and digits may stand in a feature's value."""
    kept = (it if unicodedata.category(it)[0] in "LMN" or it in ".'+-" else "_" for it in word)
    return "".join(kept).rstrip("_")


def _atom_name(part_of_speech: str) -> str:
    return "".join(filter(str.isalnum, part_of_speech))
