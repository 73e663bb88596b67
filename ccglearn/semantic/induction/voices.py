"""What the alignment of one pair tells the splitter: which forms may say which constants."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from ccglearn.core.numeric import Floats
from ccglearn.grammar.categories import NP
from ccglearn.semantic.induction.nodes import CONSTANT, JUNCTION, Node, Nodes

FREE_CONJUNCTS = 4
"""Any few of so many parts may be a phrase. Of more, only those said next to each other may."""
OWN_WORD = 0.5
"""A constant has a word of its own if one has this share in saying it."""


class Voices(NamedTuple):
    speakers: Mapping[str, int]
    """For each constant, a bit for each form that could say it."""
    most_constants: int
    """In one entry."""
    movable: Container[str] = ()
    """These may be said away from their places, by an entry that takes the gapped rest."""
    tags: Container[str] = ()
    """These have no word apart from their values, as `TOPPING` has none in `TOPPING(HAM)`."""

    def choruses(self, names: Sequence[str]) -> tuple[int, ...]:
        """The largest sets of these constants that one form could say, with a bit for each."""
        by_form: defaultdict[int, int] = defaultdict(int)
        for place, name in enumerate(names):
            forms = self.speakers[name]
            while forms:
                form = forms & -forms
                by_form[form] |= 1 << place
                forms ^= form
        largest: list[int] = []
        for said in sorted(set(by_form.values()), reverse=True):  # a set comes before its subsets
            if all(said & ~it for it in largest):
                largest.append(said)
        return tuple(largest)


def find_tags(meanings: Sequence[Node], names: Sequence[str], shares: Floats) -> set[str]:
    """`shares` has a row for each name, and a column for each form."""
    rows = {name: row for row, name in enumerate(names)}
    uses: defaultdict[str, list[Node]] = defaultdict(list)
    for node in (it for meaning in meanings for it in meaning.walk() if it.name in rows):
        uses[node.name].append(node)
    tags = set()
    for name, found in uses.items():
        values = [it.children[0] for it in found if len(it.children) == 1 and it.atom == NP.name]
        if len(values) == len(found) and all(it.name in rows and not it.children for it in values):
            own = shares[[rows[it.name] for it in values]]
            elsewhere = shares[rows[name]].copy()
            elsewhere[own.argmax(1)] = 0
            if elsewhere.max() < min(own.max(1).min(), OWN_WORD):
                tags.add(name)
    return tags


def in_spoken_order(nodes: Nodes, node: Node, places: Mapping[str, tuple[float, int]]) -> Node:
    """With the parts of each wide junction in the order of their words.

    `places` has, for each constant, the share of its likeliest form and where that starts."""

    def place(part: Node) -> int:
        found = [places[it.name] for it in part.walk() if it.kind == CONSTANT and it.name in places]
        return max(found, key=lambda it: it[0], default=(0, 0))[1]

    below = [in_spoken_order(nodes, it, places) for it in node.children]
    if node.kind == JUNCTION and len(below) > FREE_CONJUNCTS:
        below.sort(key=place)
    return nodes.make(node.kind, node.name, tuple(below))
