"""S-expressions, as the Geo corpora write them: `(lambda $0 e (state:t $0))`."""

from ccglearn.logic.notations.dialect import Conventions, Declaration


def _declaration(name: str) -> Declaration | None:
    stem, _, type_ = name.rpartition(":")
    # The colon of `pro:dem|that` is inside a part of speech.
    return Declaration(stem, type_) if stem and type_ and "|" not in type_ else None


CONVENTIONS = Conventions(
    is_binder=lambda name: name.partition(":")[0] in ("exists", "∃"), declaration=_declaration
)
