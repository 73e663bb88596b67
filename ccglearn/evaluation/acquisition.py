"""The course of online learning: accuracy on each new file, chosen entries, and word order."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby, permutations

from ccglearn.core.progress import log
from ccglearn.evaluation.meanings import score_meanings
from ccglearn.grammar.categories import FORWARD, Atom, spine
from ccglearn.grammar.lexicon import Entry
from ccglearn.io.tables import csv_lines
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import (
    IDENTITY,
    Application,
    Constant,
    Junction,
    Variable,
    subterms,
    unbind,
)
from ccglearn.semantic.model import SemanticModel
from ccglearn.semantic.pairs import Pair
from ccglearn.text.tokens import normalise

ORDERS = ["".join(order) for order in permutations("SVO")]
ENTRIES_WATCHED = 5
POINTS = 50
"""About how often word order and entries are recorded."""


class Curves:
    """An observer for `train_semantic(online=True)`. Each file is tested before it is learned
    from."""

    def __init__(self, watch: Sequence[str] = (), object_first: bool = False) -> None:
        """`object_first` says that meanings are written as `like(object, subject)`."""
        self.rows: list[tuple[int, str, str, str, float]] = []
        self._watch = list(map(normalise, watch))
        self._found: set[str] = set()
        self._object_first = object_first

    def __call__(
        self, done: int, pairs: Sequence[Pair], current: Callable[[bool], SemanticModel]
    ) -> None:
        file = _file(pairs[min(done, len(pairs) - 1)])
        is_new_file = 0 < done < len(pairs) and file != _file(pairs[done - 1])
        if not is_new_file and done % max(1, len(pairs) // POINTS) and done < len(pairs):
            return
        model = current(is_new_file)
        if is_new_file:
            scores = score_meanings(model, list(next(groupby(pairs[done:], _file))[1]))
            self.rows.append((done, file, "exact match", "all", scores.accuracy))
            self.rows += [(done, file, "exact match", *it) for it in scores.shares().items()]
        self.rows += [
            (done, file, "word order", *it) for it in word_orders(model, self._object_first).items()
        ]
        for form in self._watch:
            own = Counter({it: n for it, n in model.grammar.counts.items() if it.form == form})
            likeliest = own.most_common(ENTRIES_WATCHED)
            self.rows += [(done, file, "entry", repr(it), n / own.total()) for it, n in likeliest]
            if own:
                self._found.add(form)
            elif done == len(pairs) and form not in self._found:
                close = get_close_matches(form, sorted(model.vocabulary.forms), 1)
                hint = f"; did you mean '{close[0]}'?" if close else "."
                log.warning(f"'{form}' never occurs as a learned form, so it has no curve{hint}")

    def lines(self) -> Iterator[str]:
        """As CSV."""
        rounded = ((*row[:-1], round(row[-1], 4)) for row in self.rows)
        return csv_lines([("pairs", "file", "measure", "item", "value"), *rounded])


def word_orders(model: SemanticModel, object_first: bool = False) -> dict[str, float]:
    """The share of each order among the uses of transitive entries, each with one use added."""
    counts = Counter(dict.fromkeys(ORDERS, 1))
    for entry, count in model.grammar.counts.items():
        if entry.form and (order := _order(entry, model.signature, object_first)):
            counts[order] += count
    return {order: count / counts.total() for order, count in counts.items()}


def _order(entry: Entry, signature: Signature, object_first: bool) -> str | None:
    """If the entry takes two noun phrases, and gives both to one predicate."""
    lambdas, body = unbind(entry.meaning or IDENTITY)
    slots = list(spine(entry.category))[:2]
    if lambdas < 2 or len(slots) < 2 or not all(isinstance(it.argument, Atom) for it in slots):
        return None
    for part, depth in subterms(body):
        if (
            isinstance(part, Application)
            and isinstance(part.head, Constant)
            and not signature.is_logical(part.head.name)
        ):
            given = list(part.arguments)
            if isinstance(given[0], Junction):  # named roles: `agent` sorts first
                roles = (it for it in given[0].parts if isinstance(it, Application))
                given = [role.arguments[0] for role in sorted(roles, key=lambda it: repr(it.head))]
            taken = [
                lambdas - 1 + depth - it.distance for it in given[:2] if isinstance(it, Variable)
            ]
            if sorted(taken) == [0, 1]:
                order = "V"
                for number, slot in enumerate(slots):
                    letter = "SO"[(number == taken[0]) == object_first]
                    order = order + letter if slot.slash == FORWARD else letter + order
                return order
    return None


def _file(pair: Pair) -> str:
    return pair.place.rpartition(":")[0]
