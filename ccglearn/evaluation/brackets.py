"""How many of a treebank's phrases a model's trees have, beside right-branching trees.

A gold bracket is the words under one head, if they are two or more, stand together and are not the
whole sentence. Only recall is given: a binary tree has many brackets that dependencies leave open.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from ccglearn.core.errors import InputError
from ccglearn.derivation.tree import Derivation
from ccglearn.evaluation.result import Failure, Result, percent, ratio
from ccglearn.io.answers import answer
from ccglearn.io.conllu import ROOT, Tree, Word
from ccglearn.protocols import CanParse

Bracket = tuple[int, ...]
"""The places of its words, in order. Punctuation is never among them."""


@dataclass(frozen=True, repr=False)
class BracketScores(Result):
    sentences: int
    sentences_without_tree: int
    final: list[bool]
    """Whether each gold bracket that ends with its sentence was found. Right-branching trees have
    all of these, and no others."""
    non_final: list[bool]
    errors: list[Failure]

    @property
    def accuracy(self) -> float:
        return ratio(sum(self.final + self.non_final), len(self.final + self.non_final))

    def figures(self) -> dict[str, Any]:
        brackets = len(self.final + self.non_final)
        return {
            "recall": self.accuracy,
            "right_branching_recall": ratio(len(self.final), brackets),
            "brackets": brackets,
            "non_final_recall": ratio(sum(self.non_final), len(self.non_final)),
            "non_final_brackets": len(self.non_final),
            "sentences": self.sentences,
            "sentences_without_tree": self.sentences_without_tree,
        }

    def lines(self) -> Iterator[str]:
        figures = self.figures()
        yield (
            f"brackets found   {percent(self.accuracy)}  of {figures['brackets']:,}"
            f"  (right-branching: {figures['right_branching_recall']:.1%})"
        )
        yield (
            f"  non-final ones {percent(figures['non_final_recall'])}  of {len(self.non_final):,}"
            "  (right-branching: 0.0%)"
        )
        yield f"sentences        {self.sentences:6,}  ({self.sentences_without_tree:,} got no tree)"


def score_brackets(model: CanParse, trees: Sequence[Tree]) -> BracketScores:
    final: list[bool] = []
    non_final: list[bool] = []
    errors, without_tree = [], 0
    for words, place in trees:
        spoken = [at for at, word in enumerate(words) if not word.is_punctuation]
        # The model hears the punctuation that it knows, since its grammar may need it.
        given = {
            at: word.form.replace(" ", "_")
            for at, word in enumerate(words)
            if not word.is_punctuation or model.vocabulary.knows(word.form)
        }
        sentence, parses, failure = answer(model, " ".join(given.values()))
        without_tree += not parses
        found = _found(parses[0].derivation, given, set(spoken)) if parses else set()
        gold = _gold(words, spoken)
        for bracket in gold:
            (final if bracket[-1] == spoken[-1] else non_final).append(bracket in found)
        if missed := [" ".join(given[at] for at in it) for it in gold if it not in found]:
            cause = f"missed [{'] ['.join(missed)}]" if parses else f"no tree ({failure})"
            errors.append(Failure(place, sentence, cause))
    if not final + non_final:
        raise InputError("no sentence has a phrase of two words or more, short of the whole")
    return BracketScores(len(trees), without_tree, final, non_final, errors)


def _gold(words: Sequence[Word], spoken: list[int]) -> list[Bracket]:
    under: dict[int, list[int]] = {at: [] for at in spoken}
    for rank, at in enumerate(spoken):
        while at != ROOT:
            under.get(at, []).append(rank)
            at = words[at].head
    return [
        tuple(spoken[ranks[0] : ranks[-1] + 1])
        for ranks in sorted(under.values())
        if 1 < len(ranks) < len(spoken) and ranks[-1] - ranks[0] + 1 == len(ranks)
    ]


def _found(derivation: Derivation, given: dict[int, str], spoken: set[int]) -> set[Bracket]:
    """The words under each step, unless the step has only a part of one."""
    forms = [entry.form for entry in derivation.entries()]
    covered = [places & spoken for places in _align(forms, given)]
    brackets, starts, end = set(), [], 0
    for step in derivation.steps():
        if step.entry:
            starts.append(end)
            end += 1
        del starts[len(starts) + 1 - max(len(step.children), 1) :]  # the first child's start stays
        inside = set().union(*covered[starts[-1] : end])
        if inside and all(map(inside.isdisjoint, covered[: starts[-1]] + covered[end:])):
            brackets.add(tuple(it for it in sorted(spoken) if min(inside) <= it <= max(inside)))
    return brackets


def _align(forms: Sequence[str], given: dict[int, str]) -> list[set[int]]:
    """The places of the words that each form spells. Whole words are matched first, and then the
    letters of the rest, since a model may cut a word, join several or drop one."""
    ours, theirs = list(map(_letters, forms)), list(map(_letters, given.values()))
    places = list(given)
    covered: list[set[int]] = [set() for _ in forms]
    for _, *edges in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
        our_run, their_run = range(*edges[:2]), range(*edges[2:])
        form_of = [at for at in our_run for _ in ours[at]]
        word_of = [places[at] for at in their_run for _ in theirs[at]]
        spelled = "".join(ours[at] for at in our_run), "".join(theirs[at] for at in their_run)
        for one, other, size in SequenceMatcher(None, *spelled, False).get_matching_blocks():
            for offset in range(size):
                covered[form_of[one + offset]].add(word_of[other + offset])
    return covered


def _letters(form: str) -> str:
    """Without case or accents. A sign such as `$` is its own spelling."""
    plain = unicodedata.normalize("NFKD", form.upper())
    return "".join(filter(str.isalnum, plain)) or form
