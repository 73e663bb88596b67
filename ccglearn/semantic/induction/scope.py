"""An affix inside the phrase that it is about, as the tense is in `Ada greet-ed Bo`.

The learner's chart joins only neighbours, so it is shown such an affix at the edge of its phrase:
`Ada greet Bo -ed`. `refinement/hopping.py` gives it a category for its real place.
"""

from collections.abc import Iterator, Sequence

from ccglearn.logic.terms import Application, Constant, Term, constants, subterms
from ccglearn.semantic.induction.morphs import Morph
from ccglearn.text.affixes import host_of, is_affix, is_prefix, word_around


def in_scope_order(morphs: Sequence[Morph], meaning: Term) -> list[int]:
    """The places of the morphs, with each affix outside all the words that it has scope over."""
    forms, names = [it.form for it in morphs], constants(meaning)

    def position(place: int) -> tuple[int, int]:
        if not is_affix(forms[place]):
            return place, 0
        host = {morphs[at].constant for at in host_of(forms, place)}
        scope = min(_scopes(meaning, morphs[place].constant, host), key=len, default=[])
        inside = {it for it in scope if scope.count(it) == names.count(it)}
        said = (at for at, it in enumerate(morphs) if it.constant in inside)
        covered = [at for each in said for at in word_around(forms, each)]
        side, edge = (-1, min) if is_prefix(forms[place]) else (1, max)
        outermost = edge(covered, default=place)
        return (
            (place, 0) if outermost in word_around(forms, place) else (outermost, side * len(scope))
        )

    return sorted(range(len(morphs)), key=position)


def _scopes(meaning: Term, name: str, host: set[str]) -> Iterator[list[str]]:
    """The constants of each argument of `name` that its host could be the head of."""
    for term, _ in subterms(meaning):
        match term:
            case Application(Constant(own), (Application(Constant(head), _) as argument,)):
                if own == name and head in host and host <= {*constants(argument), ""}:
                    yield constants(argument)
