"""Cutting a table's forms into a stem and affixes, by Gibbs sampling.

A row's counts are taken back, its chart is filled, and analyses are drawn and counted. The chart
grows outwards from a letter that lemma and form share, and an analysis weighs

    Π P(spelling | letter) · Π P(dropped edge | part of speech) · Π P(silent | tag)
    · Π P(affix | its tags, whether it follows a vowel)

with each tag either silent or realised by one affix. Affixes that differ only in their vowels are
counted as one skeleton, so `lar` and `ler` support each other from the start.
"""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from math import prod

import numpy as np

from ccglearn.core.numeric import Ints, Numbering, ints
from ccglearn.core.progress import Progress, track
from ccglearn.inflection.chart import LONGEST_AFFIX, MOST_TAGS, Halves, Priors, Sample, resample
from ccglearn.inflection.settings import Settings
from ccglearn.inflection.table import SIDES, Affix, Analysis, Row, Shape, outwards
from ccglearn.stats.counts import Counts
from ccglearn.text.sounds import BLANK, skeleton
from ccglearn.text.tokens import shared_length

BATCHES = 50
"""In a pass. The rows of a batch are taken back together."""
OVERLAP = 2
"""An affix may start so many letters before the form departs from its lemma."""
GOING_ON = 0.6
"""The prior of an affix's having one more letter."""
LEAST_CONTRAST = 0.003
FULLY_SAMPLED = 20_000
"""Rows. Those of a larger table hold fewer analyses each."""


def segment(
    rows: Sequence[Row], vowels: frozenset[str], settings: Settings, progress: Progress
) -> list[Analysis]:
    table, counts = _Table(rows, vowels), Counts()
    halves, priors = table.halves, table.priors(settings)
    draws = max(1, settings.draws * min(len(rows), FULLY_SAMPLED) // len(rows))
    most_events = max(len(it.lemma) + 2 * len(it.form) for it in rows) + MOST_TAGS + 3
    sample = Sample(
        np.zeros_like(halves.lemmas),
        np.zeros_like(halves.forms),
        np.zeros_like(halves.forms),
        np.zeros((len(rows), draws, most_events, 2), np.int32),
    )
    random = np.random.default_rng(settings.seed)
    state = random.integers(1 << 62, size=1)
    endings = ints([len(it.form) - len(it.lemma) for it in rows])
    steps = np.geomspace(
        *settings.concentration, settings.within_effort(settings.passes, len(rows))
    )
    for number, concentration in enumerate(track(steps, "cutting forms", progress), 1):
        sharpness = settings.sharpness if number == len(steps) else 1
        priors = priors._replace(concentration=concentration, sharpness=float(sharpness))
        # Short endings come first, as they leave fewer ways to go wrong.
        order = np.argsort(endings + 4 * random.random(len(rows)))
        for batch in np.array_split(order, min(len(rows), BATCHES)):
            _count(counts, sample.events[batch], -1 / draws)
            resample(batch, halves, priors, counts.table.keys, counts.table.values, sample, state)
            _count(counts, sample.events[batch], 1 / draws)
    return [table.analysis(number, sample) for number in range(len(rows))]


def _count(counts: Counts, events: Ints, amount: float) -> None:
    is_used = np.arange(1, events.shape[2]) <= events[:, :, :1, 0]
    contexts, outcomes = events[:, :, 1:][is_used].T.astype(np.int64, "C")
    counts.add(contexts, outcomes, amount)


def _halved(row: Row) -> list[tuple[str, str]]:
    """The lemma and the form on each side of where their longest shared stretch starts."""
    lemma, form, _ = row
    in_lemma, in_form, _ = SequenceMatcher(None, lemma, form, False).find_longest_match()
    return [(lemma[in_lemma:], form[in_form:]), (lemma[:in_lemma][::-1], form[:in_form][::-1])]


def _starts(texts: Sequence[str]) -> Ints:
    return np.cumsum([0, *(len(it) + 1 for it in texts)])


def _letters(texts: Sequence[str]) -> Ints:
    return ints(list(map(ord, "\0".join(texts) + "\0")))


class _Table:
    """The rows as the chart reads them."""

    def __init__(self, rows: Sequence[Row], vowels: frozenset[str]) -> None:
        self._parts = [part for row in rows for part in _halved(row)]
        tag_rows = Counter(tag for row in rows for tag in row.cell.tags)
        self._tags, kinds = Numbering(sorted(tag_rows)), Numbering[str]()
        self._skeletons, edges = Numbering([(0, "")]), Numbering[str]()
        lemmas, forms = zip(*self._parts, strict=True)
        tags = np.full((len(rows), MOST_TAGS), -1)
        for number, row in enumerate(rows):
            rarest = sorted(sorted(row.cell.tags, key=tag_rows.__getitem__)[:MOST_TAGS])
            tags[number, : len(rarest)] = [self._tags[it] for it in rarest]
        blanked = [skeleton(it, vowels) for it in lemmas]
        affixes = [self._affixes(skeleton(it, vowels), n % 2) for n, it in enumerate(forms)]
        self.halves = Halves(
            _starts(lemmas),
            _starts(forms),
            _letters(lemmas),
            _letters(forms),
            ints([edges[it[start:]] for it in blanked for start in range(len(it) + 1)]),
            np.concatenate(affixes),
            ints([letter in vowels for it in forms for letter in f" {it}"]),
            ints([kinds[row.features[0]] for row in rows]),
            tags,
        )

    def _affixes(self, form: str, side: int) -> Ints:
        numbers = np.zeros((len(form) + 1, LONGEST_AFFIX + 1), np.int32)
        for start, first in enumerate(form):
            word = first + form[start + 1 : start + LONGEST_AFFIX].partition(" ")[0]
            found = [self._skeletons[side, word[: end + 1]] for end in range(len(word))]
            numbers[start, 1 : len(word) + 1] = found
        return numbers

    def priors(self, settings: Settings) -> Priors:
        """An affix is likely if it is short, and if it makes its tags likelier than they are in
        their part of speech."""
        halves, texts = self.halves, [text for _, text in self._skeletons]
        of_kind = halves.parts_of_speech[:, None] == np.unique(halves.parts_of_speech)
        has_tag = (halves.tags[:, :, None] == np.arange(len(self._tags))).any(1)
        marks = np.hstack([has_tag, of_kind]).astype(np.float32)
        seen, letters = np.zeros((len(texts), marks.shape[1]), np.float32), Counter[str]()
        for half, (lemma, form) in enumerate(self._parts):
            places = halves.skeletons[halves.form_at[half] : halves.form_at[half + 1] - 1]
            shared = shared_length(lemma, form)
            seen[places[max(0, shared - OVERLAP) :]] += marks[half // 2]
            letters.update(texts[it] for it in places[shared:, 1].tolist())
        together, by_kind = np.hsplit(seen, [len(self._tags)])
        usual = [marks[rows, : len(self._tags)].mean(0) for rows in of_kind.T]
        expected = by_kind @ np.array(usual)
        contrast = (together - expected) / (by_kind.sum(1, keepdims=True) - expected + 1)
        tag_rows, total = has_tag.sum(0).astype(np.float64), letters.total() + 1
        spelling = [prod(GOING_ON * (letters[it] + 1) / total for it in text) for text in texts]
        return Priors(
            np.sqrt(spelling),
            settings.vowel_penalty ** np.array([it.count(BLANK) for it in texts], np.float64),
            (together + 0.1) / (tag_rows + 1) * np.maximum(contrast, LEAST_CONTRAST),
            tag_rows,
            float(settings.fusion),
            float(settings.emptiness),
            float(settings.silence),
            float(settings.change),
            float(settings.change_concentration),
        )

    def analysis(self, row: int, sample: Sample) -> Analysis:
        halves, dropped, affixes = self.halves, [], []
        spelled: list[tuple[str, str]] = []
        for side in SIDES:
            half, place = 2 * row + side, 0
            lemma, form = self._parts[half]
            lengths = sample.spelled[halves.lemma_at[half] :][: len(lemma)].tolist()
            dropped.append(lengths.count(-1))
            for letter, length in zip(lemma[: len(lemma) - dropped[-1]], lengths, strict=False):
                spelling = outwards(form[place : place + length], side)
                spelled.insert(len(spelled) if side else 0, (letter, spelling))
                place += length
            while place < len(form):
                at = halves.form_at[half] + place
                tags = (
                    it for bit, it in enumerate(halves.tags[row]) if sample.masks[at] >> bit & 1
                )
                text = outwards(form[place : place + sample.lengths[at]], side)
                affixes.append(Affix(text, side, tuple(self._tags.in_order[it] for it in tags)))
                place += len(text)
        changes = tuple((number, new) for number, (old, new) in enumerate(spelled) if new != old)
        tail, head = dropped
        return Analysis(Shape(head, tail, changes), tuple(affixes))
