"""The ranking model: a log-linear score over entries in context, attachments and the root.

Every feature is a pair of symbols, such as a word and a lexeme, or two roles.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ccglearn.chart.forest import Forest
from ccglearn.core.numeric import Floats, Ints, Numbering, PairTable, code, ints
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.terms import Term
from ccglearn.semantic.lexicon.factored import NOTHING, Use
from ccglearn.semantic.scoring.beam import Tally
from ccglearn.semantic.scoring.confidence import Calibration
from ccglearn.semantic.scoring.fragments import fragments
from ccglearn.semantic.scoring.preferences import Company
from ccglearn.semantic.scoring.reranker import Critic, openings_of
from ccglearn.semantic.scoring.roles import kind_of, roles_of
from ccglearn.semantic.scoring.scores import HANDS_ON, NO_ROLE, Scores
from ccglearn.stats.loglinear import Weights

ROLES_KEPT = 5
SLOTS = 4
CONSTANTS_KEPT = 3
PRIOR_WEIGHT = 0.6
"""Of an entry's log probability in the lexicon, before a feature learns to add to it."""
BAG_WEIGHT = 0.15
"""Of a feature that pairs a constant with any word of the sentence, since there are many."""
ROLE_WEIGHT = 0.5
SLACK = 1.0
COMPANY_WEIGHT = 0.5
STEM_LETTERS = 5
ENDING_LETTERS = 3

# The columns of an offer's traits, as `Ranker._describe` lists them, and the contexts of a leaf.
_LEXEME, _TEMPLATE, _WORD_LEXEME = range(3)
_CONSTANTS = 9
_ALWAYS, _BEFORE, _AFTER = range(3)
_PAIRED_TRAITS, _PAIRED_CONTEXTS = np.transpose(
    [(trait, _ALWAYS) for trait in range(_CONSTANTS)]
    + [(trait, side) for trait in (_LEXEME, _TEMPLATE, _WORD_LEXEME) for side in (_BEFORE, _AFTER)]
)


class Offer(NamedTuple):
    """An entry as the ranking model sees it."""

    use: Use
    entry: Entry
    note: str
    """How it was guessed, if it was."""
    numbers: Ints
    """Its key, traits, roles and links, in one row."""
    marks: Ints
    """For the critic, the codes of its lexeme, template, word and word class."""


class Evidence(NamedTuple):
    """One sentence's features, as pairs of symbols. `scores` and `gradient` are transposes."""

    firsts: Ints
    seconds: Ints
    values: Floats
    owners: Ints
    """The score that each adds to: leaves come first, then roots, then the grid of roles."""
    priors: Floats
    roots: int
    keys: Ints
    roles: Ints
    links: Ints
    root_roles: Ints
    role_count: int

    def scores(self, weights: PairTable) -> Scores:
        leaves, size = len(self.priors), self.role_count
        weighted = weights.get(self.firsts, self.seconds) * self.values
        totals: NDArray[Any] = np.bincount(self.owners, weighted, leaves + self.roots + size * size)
        upper = totals[leaves + self.roots :].reshape(size, size)
        return Scores(
            totals[:leaves] + self.priors,
            totals[leaves : leaves + self.roots],
            self.keys,
            self.roles,
            self.links,
            self.root_roles,
            upper + upper.T,
            SLACK,
        )

    def gradient(self, tally: Tally) -> Floats:
        """How much each feature is used by the derivations tallied."""
        grid = (tally.affinity + tally.affinity.T).ravel()
        uses: Floats = np.concatenate([tally.leaves, tally.roots, grid])[self.owners]
        return uses * self.values


class Ranker:
    def __init__(self, symbols: Sequence[str] = ("",)) -> None:
        self.symbols = Numbering(symbols)
        self.weights = Weights()
        self.company = Company(self.symbols)
        self.calibration = Calibration()
        self.critic = Critic()
        self._meanings: Numbering[Term | None] = Numbering([None])
        self._descriptions: dict[tuple[Use, str], tuple[Ints, tuple[int, ...]]] = {}

    def copy(self) -> "Ranker":
        """One with the same weights, whose new symbols do not come back to this one."""
        other = Ranker(self.symbols.in_order)
        other.weights, other.company.counts = self.weights, self.company.counts
        other.critic = self.critic
        return other

    def count(self, meaning: Term) -> None:
        """Take note of a meaning that was met in training."""
        self.company.add(meaning)
        self.critic.count(fragments(meaning))

    def forget(self) -> None:
        """Start the weights afresh, and keep the counts."""
        self.weights, self.critic.weights = Weights(), Weights()

    def settle(self) -> None:
        self.weights.settle()
        self.critic.weights.settle()

    def offer(self, use: Use, probability: float, source: str, note: str, word_class: str) -> Offer:
        if (use, source) not in self._descriptions:
            self._descriptions[use, source] = self._describe(use, source)
        numbers, marks = self._descriptions[use, source]
        return Offer(
            use, use.entry(log(probability)), note, numbers, ints([*marks, code(word_class)])
        )

    def features(self, words: Sequence[str], offers: Sequence[Offer], forest: Forest) -> Evidence:
        """`offers` are the forest's leaves, and `words` its tokens, with names made alike."""
        symbols, count = self.symbols, len(offers)
        numbers = np.array([offer.numbers for offer in offers])
        keys, traits = numbers[:, 0], numbers[:, 1 : 1 + _CONSTANTS + CONSTANTS_KEPT]
        links = numbers[:, -SLOTS - 1 :].copy()
        roles = numbers[:, 1 + _CONSTANTS + CONSTANTS_KEPT : -SLOTS - 1]
        starts, ends = (ints([leaf[edge] for leaf in forest.leaves]) for edge in (0, 1))
        priors = np.array([PRIOR_WEIGHT * offer.entry.weight for offer in offers])

        before = ints([symbols[f"after {word}"] for word in ("^", *words)])
        after = ints([symbols[f"before {word}"] for word in (*words, "$")])
        contexts = np.stack([np.zeros(count, np.int64), before[starts], after[ends]], 1)
        leaf_numbers = np.arange(count)
        local = _group(
            traits[:, _PAIRED_TRAITS], contexts[:, _PAIRED_CONTEXTS], leaf_numbers[:, None], 1.0
        )

        likelihood = _group(symbols["likely"], 0, leaf_numbers, priors)

        holders, columns = np.nonzero(traits[:, _CONSTANTS:])
        places = np.arange(len(words))
        is_outside = (places < starts[holders, None]) | (places >= ends[holders, None])
        bag = _group(
            traits[holders, _CONSTANTS + columns][:, None],
            ints([symbols[f"with {word}"] for word in words]),
            holders[:, None],
            np.where(is_outside, BAG_WEIGHT, 0.0),
        )

        openings = ["", *openings_of(words)]
        root_contexts = ints([symbols[f"root {opening}"] for opening in openings])
        categories = ints([symbols[f"is {category}"] for category in forest.root_categories()])
        root_numbers = count + np.arange(len(categories))
        root = _group(categories[:, None], root_contexts, root_numbers[:, None], 1.0)

        present, local_roles = np.unique(
            np.concatenate([[NO_ROLE], root_contexts, roles.ravel()]), return_inverse=True
        )
        lower, higher = _upper_triangle(len(present))
        cells = count + len(categories) + lower * len(present) + higher
        attachments = _group(present[lower], present[higher], cells, ROLE_WEIGHT)
        surprise = self.company.surprise(present[lower], present[higher])
        sides = np.where(surprise > 0, symbols["attracted"], symbols["repelled"])
        company = _group(sides, 0, cells, COMPANY_WEIGHT * surprise)

        groups = zip(local, likelihood, bag, root, attachments, company, strict=True)
        firsts, seconds, values, owners = map(np.concatenate, groups)
        return Evidence(
            firsts,
            seconds,
            values,
            owners,
            priors,
            len(categories),
            keys.copy(),
            local_roles[1 + len(openings) :].reshape(count, SLOTS + 1, ROLES_KEPT),
            links,
            local_roles[1 : 1 + len(openings)],
            len(present),
        )

    def _describe(self, use: Use, source: str) -> tuple[Ints, tuple[int, ...]]:
        meaning = use.entry().meaning
        assert meaning is not None
        is_name = not any(mark in use.lexeme.signature for mark in "/\\ ") and use.lexeme.constants
        kinds = [kind_of(name) if is_name else name for name in use.lexeme.constants]
        lexeme = " ".join(kinds) or use.lexeme.signature
        exact = " ".join(use.lexeme.constants) or use.lexeme.signature
        template = use.template.name
        traits = [
            f"lexeme {lexeme}",
            f"template {template}",
            f"word {use.form} lexeme {exact}",
            f"word {use.form} lexeme {exact} template {template}",
            f"lexeme {lexeme} template {template}",
            f"word {use.form} template {template}",
            f"source {source} {'empty' if use.lexeme == NOTHING else 'full'}",
            f"stem {use.form[:STEM_LETTERS]} lexeme {exact}",
            f"ending {use.form[-ENDING_LETTERS:]} template {template}",
        ]
        things, links = roles_of(use.template, use.lexeme.constants)
        if use.lexeme == NOTHING:
            things = [(f"marked by {use.form}",)]
        row = [HANDS_ON if use.lexeme == NOTHING else self._meanings[meaning]]
        row += [self.symbols[trait] for trait in traits]
        names = kinds if is_name else use.constants()
        row += _fit([self.symbols[f"constant {name}"] for name in names], CONSTANTS_KEPT)
        for roles in things[: SLOTS + 1]:
            row += _fit([self.symbols[f"role {role}"] for role in roles], ROLES_KEPT)
        row += [NO_ROLE] * ROLES_KEPT * (SLOTS + 1 - len(things))
        return ints(row + _fit(links, SLOTS + 1)), tuple(map(code, traits[: _WORD_LEXEME + 1]))


def _fit(numbers: Sequence[int], length: int) -> list[int]:
    return [*numbers, *[0] * length][:length]


@lru_cache(maxsize=256)
def _upper_triangle(size: int) -> tuple[Ints, Ints]:
    """The pairs i ≤ j, less those with `NO_ROLE`."""
    places = np.arange(size)
    lower, higher = np.nonzero((places[:, None] <= places) & (places[:, None] != NO_ROLE))
    return lower, higher


def _group(
    firsts: Ints | int, seconds: Ints | int, owners: Ints, values: Floats | float
) -> list[Any]:
    """Features with these firsts, seconds, values and owners, each broadcast to the others."""
    shape = np.broadcast(firsts, seconds, values, owners).shape
    numbers, amounts = np.empty((3, *shape), np.int64), np.empty(shape)
    numbers[0], numbers[1], numbers[2], amounts[...] = firsts, seconds, owners, values
    return [numbers[0].ravel(), numbers[1].ravel(), amounts.ravel(), numbers[2].ravel()]
