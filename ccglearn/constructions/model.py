"""A model in which a sentence is a sequence of constructions, each drawn with its fillers."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import log, log2
from typing import Any, NamedTuple

import numpy as np

from ccglearn.constructions.inventory import Construction, Form, Inventory
from ccglearn.constructions.lattice import NONE, Lattice, Trie
from ccglearn.constructions.settings import Settings
from ccglearn.core.numeric import Floats, Ints, Numbering, ints
from ccglearn.grammar.categories import BACKWARD, FORWARD, Atom, Category, Functor, S
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.notations.notation import Notation
from ccglearn.parsing.parser import Model
from ccglearn.protocols import ConstructionRow
from ccglearn.text.prose import prose_tokens
from ccglearn.text.tokens import Vocabulary, is_punctuation, normalise

SMOOTHING = 0.5
"""Added to the count of each single word."""
UNKNOWN = ""


class Match(NamedTuple):
    """A construction in a sentence. It prints as `[once upon a {time}]`."""

    construction: Construction
    parts: tuple[str, ...]
    """The words for each element of its form."""

    def __repr__(self) -> str:
        pairs = zip(self.construction.form, self.parts, strict=True)
        shown = " ".join(f"{{{part}}}" if isinstance(it, int) else part for it, part in pairs)
        return f"[{shown}]" if len(self.parts) > 1 else shown


class ConstructionModel(Model):
    notation = Notation()
    settings: Settings | None = Settings()  # the published search has none

    def __init__(self, inventory: Inventory, is_prose: bool = False) -> None:
        self.inventory = inventory
        self.is_prose = is_prose
        self.vocabulary = Vocabulary(inventory.words)

    @cached_property
    def probabilities(self) -> list[float]:
        """Of each construction."""
        return _shares(
            [it.count + SMOOTHING * (len(it.form) == 1) for it in self.inventory.constructions]
        )

    @cached_property
    def filler_probabilities(self) -> list[dict[str, float]]:
        fillers = (category.fillers for category in self.inventory.categories)
        return [dict(zip(each, _shares(list(each.values())), strict=True)) for each in fillers]

    def tokens(self, sentence: str) -> list[str]:
        text = normalise(sentence)
        return list(
            map(self.vocabulary.recognise, prose_tokens(text) if self.is_prose else text.split())
        )

    def bits(self, sentences: Sequence[Sequence[str]]) -> float:
        """Minus the log probability of sentences of known words, summed over their analyses."""
        lattice, weights = self._matcher.lattice(sentences)
        return lattice.posteriors(weights)[0]

    def words_only_bits(self, sentences: Sequence[Sequence[str]]) -> float:
        """The same, for a model that has single words and no constructions."""
        words = self.inventory.words
        total = sum(words.values()) + SMOOTHING * len(words)
        return sum(log2(total / (words[word] + SMOOTHING)) for each in sentences for word in each)

    def description_length(self) -> dict[str, float]:
        return self.inventory.description_length()

    def analyse(self, sentence: str) -> list[Match]:
        """The likeliest constructions, in order. An unknown word stands alone, or fills a slot."""
        return self.analyse_all([self.tokens(sentence)])[0]

    def analyse_all(self, sentences: Sequence[Sequence[str]]) -> list[list[Match]]:
        lattice, weights = self._matcher.lattice(sentences)
        text = [word for words in sentences for word in (*words, "")]
        numbers = (lattice.text == NONE).cumsum().tolist()
        analyses: list[list[Match]] = [[] for _ in sentences]
        for start, _, pattern in lattice.edges[lattice.best_path(weights)].tolist():
            construction, lengths = self._matcher.sources[pattern]
            parts, place = [], start
            for length in lengths:
                parts.append(" ".join(text[place : place + length]))
                place += length
            analyses[numbers[start]].append(Match(construction, tuple(parts)))
        return analyses

    @cached_property
    def lexicon(self) -> Lexicon:
        """Each construction is an `S`. Its first run of words is the functor."""
        entries: list[Entry] = []
        later_runs: Numbering[str] = Numbering()
        for construction, chance in zip(
            self.inventory.constructions, self.probabilities, strict=True
        ):
            runs = _runs(construction.form)
            head = next(place for place, run in enumerate(runs) if isinstance(run, str))
            category: Category = S
            for slash, arguments in ((BACKWARD, runs[:head]), (FORWARD, runs[:head:-1])):
                for run in arguments:
                    name = f"X{run}" if isinstance(run, int) else f"W{later_runs[run]}"
                    category = Functor(category, slash, Atom(name))
            entries.append(Entry(str(runs[head]), category, None, round(log(chance), 2)))
        entries += [Entry(run, Atom(f"W{number}")) for run, number in later_runs.items()]
        for number, fillers in enumerate(self.filler_probabilities):
            entries += [
                Entry(it, Atom(f"X{number}"), None, round(log(p), 2)) for it, p in fillers.items()
            ]
        return Lexicon(entries)

    def construction_rows(
        self, forms: Sequence[str] = (), length: int | None = None
    ) -> list[ConstructionRow]:
        """Those that have one of `forms`, and `length` elements or else more than one."""
        forms = [" ".join(self.tokens(form)) for form in forms]
        categories = self.inventory.categories
        return [
            ConstructionRow(
                it.count,
                it.bits_saved,
                it.written(),
                [categories[slot].fillers for slot in it.form if isinstance(slot, int)],
                it.examples,
            )
            for it in self.inventory.constructions
            if _is_wanted(it, forms, length)
        ]

    def distributions(self) -> dict[str, Any]:
        """Each construction and each filler with its probability, as plain data."""
        constructions = [
            {
                "text": each.written(names_slots=True),
                "form": [{"slot": f"X{it}"} if isinstance(it, int) else it for it in each.form],
                "probability": chance,
                "count": each.count,
                "bits_saved": each.bits_saved,
            }
            for each, chance in zip(self.inventory.constructions, self.probabilities, strict=True)
        ]
        categories = {f"X{n}": fillers for n, fillers in enumerate(self.filler_probabilities)}
        return {"constructions": constructions, "categories": categories}

    @cached_property
    def _matcher(self) -> _Matcher:
        return _Matcher(self)

    def __repr__(self) -> str:
        return f"<ConstructionModel of {len(self.inventory.constructions)} constructions>"


class _Matcher:
    """The constructions as patterns. A frame's own category is multiplied out, filler by filler."""

    def __init__(self, model: ConstructionModel) -> None:
        self._model = model
        self._words = Numbering([*model.inventory.words, UNKNOWN])
        self._classes = np.full(len(self._words), NONE)
        self._in_class = np.ones(len(self._words))
        categories = model.inventory.categories
        for number in (number for number, it in enumerate(categories) if it.is_word_class):
            chances = model.filler_probabilities[number]
            members = [self._words[word] for word in chances]
            self._classes[members] = len(self._words) + number
            self._in_class[members] = list(chances.values())
        self._rarest = [min(each.values()) for each in model.filler_probabilities]

        least = min(model.probabilities)
        totals: dict[tuple[int, ...], float] = {(self._words[UNKNOWN],): least}
        sources: dict[tuple[int, ...], tuple[Construction, tuple[int, ...]]]
        sources = {(self._words[UNKNOWN],): (Construction((UNKNOWN,), 0), (1,))}
        for construction, chance in zip(
            model.inventory.constructions, model.probabilities, strict=True
        ):
            for pattern, lengths, share in self._patterns(construction.form):
                if chance * share > totals.get(pattern, 0):
                    sources[pattern] = construction, lengths
                totals[pattern] = totals.get(pattern, 0) + chance * share
        self.sources = [sources[pattern] for pattern in totals]
        self._trie, self._chances = Trie(list(totals)), np.array(list(totals.values()))

    def lattice(self, sentences: Sequence[Sequence[str]]) -> tuple[Lattice, Floats]:
        lattice = Lattice.of(numbered(sentences, self._words), self._trie, self._classes)
        return lattice, lattice.weights(self._chances, self._in_class)

    def _patterns(self, form: Form) -> Iterator[tuple[tuple[int, ...], tuple[int, ...], float]]:
        if not form:
            yield (), (), 1.0
            return
        for rest, lengths, share in self._patterns(form[1:]):
            for symbols, chance in self._choices(form[0]):
                yield (*symbols, *rest), (len(symbols), *lengths), chance * share

    def _choices(self, element: str | int) -> Iterator[tuple[list[int], float]]:
        if isinstance(element, str):
            yield [self._words[element]], 1.0
            return
        yield [self._words[UNKNOWN]], self._rarest[element]
        if self._model.inventory.categories[element].is_word_class:
            yield [len(self._words) + element], 1.0
        else:
            for filler, chance in self._model.filler_probabilities[element].items():
                yield [self._words[word] for word in filler.split(" ")], chance


def numbered(sentences: Sequence[Sequence[str]], words: Numbering[str]) -> Ints:
    """The words' numbers, with `NONE` after each sentence. An unknown word gets the last."""
    last = len(words) - 1
    return ints([it for each in sentences for it in (*(words.get(w, last) for w in each), NONE)])


def has_a_word(form: Form) -> bool:
    return any(isinstance(element, str) and not is_punctuation(element) for element in form)


def _is_wanted(construction: Construction, forms: Sequence[str], length: int | None) -> bool:
    written, size = f" {construction.written()} ", len(construction.form)
    has_words = not forms or any(f" {form} " in written for form in forms)
    return has_words and (size == length if length else size > 1)


def _shares(counts: list[float]) -> list[float]:
    total = sum(counts)
    return [count / total for count in counts]


def _runs(form: Form) -> list[str | int]:
    runs: list[str | int] = []
    for element in form:
        if runs and isinstance(element, str) and isinstance(runs[-1], str):
            runs[-1] += f" {element}"
        else:
            runs.append(element)
    return runs
