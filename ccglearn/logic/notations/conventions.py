"""From the spelling of a corpus's constants to its signature."""

from collections.abc import Iterable

from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.signature import Signature
from ccglearn.logic.terms import Term, constants


def signature_of(notation: Notation, terms: Iterable[Term]) -> Signature:
    """What the names in `terms` say of themselves.

    Every notation's conventions apply, since a corpus keeps its names when it is converted.
    Where two declare a type, that of `notation` comes first.
    """
    every = [style.dialect.conventions for style in (notation.style, *Style)]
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
        types={name: it.type for name, it in declared.items()},
        stems={name: it.stem for name, it in declared.items()},
    )
