"""What holds of a whole corpus, and changes how each of its meanings is read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ccglearn.core.progress import log
from ccglearn.io.pairs.columns import Names, listed
from ccglearn.io.tables import most
from ccglearn.logic.notations.notation import OWN, Notation
from ccglearn.logic.scope import looks_prenex
from ccglearn.logic.terms import constants
from ccglearn.logic.unordered import variadic_heads
from ccglearn.semantic.pairs import Pair


def read_alike(
    pairs: Sequence[Pair], unordered: Names = None, model: Notation | None = None
) -> list[Pair]:
    """Give all the pairs the unordered heads and the scopes of any of them, and of the `model`."""
    notations = {pair.notation for pair in pairs} | {model or Notation()}
    heads = tuple(
        sorted({*listed(unordered), *(it for each in notations for it in each.unordered)})
    )
    votes = (
        looks_prenex(it) for pair in pairs if pair.notation.style in OWN for it in pair.meanings
    )
    is_prenex = any(it.is_prenex for it in notations) or most(it for it in votes if it is not None)

    @cache
    def shared(notation: Notation) -> Notation:
        return replace(notation, unordered=heads, is_prenex=is_prenex and notation.style in OWN)

    def read(pair: Pair) -> Pair:
        if (notation := shared(pair.notation)) == pair.notation:
            return pair
        return pair._replace(meanings=tuple(map(notation.held, pair.meanings)), notation=notation)

    return list(map(read, pairs))


def advise_on_unordered(pairs: Sequence[Pair]) -> None:
    """A foreign notation has its own way with arguments, such as a verb's many frames."""
    heads = pairs[0].notation.unordered if pairs else ()
    if found := variadic_heads(
        it for pair in pairs if pair.notation.style in OWN for it in pair.meanings
    ):
        log.warning(
            f"{', '.join(found)}: seen with many different numbers of arguments. If those are in no"
            f" order, give --unordered {','.join([*heads, *found])}"
        )
    names = {name for pair in pairs if heads for it in pair.meanings for name in constants(it)}
    if missing := [head for head in heads if head not in names]:
        log.warning(f"--unordered names {', '.join(missing)}, which no meaning has.")
