"""The best derivation, read back from a chart."""

from collections.abc import Sequence
from math import log

import numpy as np

from ccglearn.core.numeric import Floats, Ints
from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import Atom, Functor
from ccglearn.grammar.lexicon import Entry
from ccglearn.grammar.rules import BACKWARD_APPLICATION, FORWARD_APPLICATION
from ccglearn.syntax.chart import LEFT, RIGHT, SIDES, Tables, argument, expect, fill, new_chart
from ccglearn.syntax.grammar import LearnedGrammar

CONSENSUS, RANGE = 30, 300
"""What a derivation gains for a phrase that all have, and in all, at most. Both are in nats."""


class Decoder:
    """Many derivations differ only in their atoms, so the likeliest may have unlikely brackets.
    Each phrase therefore gains in proportion to its posterior probability (after Goodman 1996)."""

    def __init__(
        self, grammar: LearnedGrammar, tables: Tables, tokens: Sequence[str], words: Ints
    ) -> None:
        self._grammar, self._tables, self._tokens, self._words = grammar, tables, tokens, words
        self.is_listed = True
        """Whether the lexicon has each entry that has been read back."""
        length, structure = len(words), grammar.structure
        self._chart, outside = new_chart(tables, length), new_chart(tables, length)
        unused = Tables(*(np.zeros(it.shape, it.dtype) for it in tables))
        whole = np.array([[0, length]])
        expect(words, whole, np.ones(1), structure, tables, self._chart, outside, unused)
        spans = self._chart.spans
        used = spans[0, length, 1]
        sums = np.append(0, np.cumsum(self._chart.inside[:used] * outside.inside[:used]))
        posteriors = sums[spans[..., 1]] - sums[spans[..., 0]]
        self._chart.bonuses[:] = np.exp(min(CONSENSUS, RANGE / length) * (posteriors - 0.5))
        self._chart.bonuses[:, 1] = 1
        fill(words, structure, tables, self._chart, True)

    def derivation(self) -> Derivation:
        length = len(self._words)
        _, root = self._best(0, length, self._tables.roots)
        self.is_listed &= self._grammar.listed.roots[root]
        return self._phrase(0, length, root)

    def _best(self, start: int, width: int, fillers: Floats) -> tuple[float, int]:
        places = slice(*self._chart.spans[start, width])
        atoms = self._chart.atoms[places]
        scores = fillers[atoms] * self._chart.inside[places]
        return (scores.max(), atoms[scores.argmax()]) if len(atoms) else (0, 0)

    def _phrase(self, start: int, width: int, atom: int) -> Derivation:
        (results, choices), whole = self._grammar.structure, self._chart.whole
        heads = np.arange(start, start + width)
        words = self._words[heads]
        scores = self._tables.entries[words] * (results[choices[words]] == atom)
        scores *= whole[heads, LEFT, heads - start] * whole[heads, RIGHT, heads[-1] - heads]
        before, choice = map(int, np.unravel_index(scores.argmax(), scores.shape))
        head, number = start + before, choices[words[before], choice]
        rights = self._arguments(head, choice, RIGHT, width - 1 - before)
        lefts = self._arguments(head, choice, LEFT, before)
        listed = self._grammar.listed
        self.is_listed &= listed.entries[words[before], choice]
        self.is_listed &= listed.valences[number, SIDES, (len(rights), len(lefts))].all()
        slots = ([Atom(str(it.category)) for it in side] for side in (rights, lefts))
        _, entries, valences, _ = self._grammar.tables
        chance = entries[words[before], choice] * valences[number, RIGHT, len(rights)]
        weight = round(log(chance * valences[number, LEFT, len(lefts)]), 2)
        entry = Entry(self._tokens[head], self._grammar.category(number, *slots), None, weight)
        phrase = Derivation.of_entry(entry)
        for number, part in enumerate([*rights, *lefts]):
            functor = phrase.category
            assert isinstance(functor, Functor)
            if number < len(rights):
                phrase = Derivation.by_rule(FORWARD_APPLICATION, functor.result, phrase, part)
            else:
                phrase = Derivation.by_rule(BACKWARD_APPLICATION, functor.result, part, phrase)
        return phrase

    def _arguments(self, head: int, choice: int, side: int, extent: int) -> list[Derivation]:
        """Those that cover so many words on this side, the nearest first."""
        category = self._grammar.structure.choices[self._words[head], choice]
        partial, found = self._chart.partial[head, side, ..., choice], []
        closings = partial[:, extent] * self._tables.valences[category, side, 1:]
        for slot in range(int(closings.argmax()) if extent else -1, -1, -1):
            options = []
            for nearer in range(slot, extent if slot else 1):
                start, width = argument(head, side, nearer, extent)
                score, atom = self._best(start, width, self._tables.fillers[category, side, slot])
                options.append(
                    (score * (partial[slot - 1, nearer] if slot else 1), nearer, start, width, atom)
                )
            _, extent, start, width, atom = max(options)
            self.is_listed &= self._grammar.listed.fillers[category, side, slot, atom]
            found.append(self._phrase(start, width, atom))
        return found[::-1]
