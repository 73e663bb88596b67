"""From the spelling of a corpus's constants to its signature."""

from collections.abc import Iterable

from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import Term, constants


def signature_of(notation: Notation, terms: Iterable[Term]) -> Signature:
    """What the names in `terms` say of themselves.

    Other notations' conventions apply too, since a corpus keeps its names when it is converted.
    Where two declare a type, that of `notation` comes first.
    """
    others = (style.dialect.conventions for style in Style)
    every = [notation.style.dialect.conventions, *(it for it in others if it.is_portable)]
    names = sorted({name for term in terms for name in constants(term)})
    declared = {
        name: declaration
        for name in names
        if (declaration := next(filter(None, (it.declaration(name) for it in every)), None))
    }
    return Signature(
        notation,
        roles=frozenset(name for it in every for name in filter(it.is_role, names)),
        binders=frozenset(name for it in every for name in filter(it.is_binder, names)),
        events=frozenset(name for it in every for name in filter(it.is_event, names)),
        unordered=frozenset(notation.unordered),
        types={name: it.type for name, it in declared.items()},
        stems={name: it.stem for name, it in declared.items()},
    )
