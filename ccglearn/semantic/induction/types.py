"""Categories from types, and types from how the corpus uses each constant."""

from collections.abc import Sequence
from functools import lru_cache

from ccglearn.grammar.categories import BACKWARD, FORWARD, NP, Atom, Category, Functor, N, S
from ccglearn.logic.notations.childes import CLAUSE, has_event
from ccglearn.logic.terms import Application, Junction, Term, Variable, subterms, unbind
from ccglearn.logic.types import TRUTH, Arrow, Inference, Symbol, Type, base_types, symbols

BLANK = Atom("?")
"""In an outline, the place of a category that follows from the meaning's type."""
VALUE = Atom("V")
"""What a function that is handed in gives, if not a truth value: the size that `argmax` wants."""
OPEN_CLAUSE = Atom("E")
"""A clause whose event is not yet bound."""


class Sorts:
    """Unifies argument positions across the meanings seen, and names the resulting base types.

    Roots are not unified with each other: a question and a number may both be whole meanings.
    """

    def __init__(self) -> None:
        self._inference = Inference()
        self._declared: dict[str, Type] = {S.name: TRUTH}
        self._entities: set[Type] = set()
        self._clauses: set[Type] = set()
        self._variables: set[Type] = set()
        self._bodies: set[Type] = set()
        self._said_of_things: set[str] = set()
        self._names: dict[Type, Atom] | None = None

    def observe(self, meaning: Term) -> None:
        """Learn from a whole sentence's meaning."""
        inference = self._inference
        variables: list[Type] = []
        self._clauses.add(base_types(inference.type_of(meaning, variables.append))[-1])
        self._variables.update(variables)
        for symbol in symbols(meaning):
            type_ = inference.resolve(inference.symbol_type(symbol))
            if not symbol.shape:
                self._entities.add(type_)
            for lambdas in symbol.shape:
                if isinstance(type_, Arrow):
                    if lambdas:
                        self._bodies.add(base_types(type_.argument)[-1])
                    type_ = type_.result
        for part, _ in subterms(meaning):
            if isinstance(part, Application) and not isinstance(part.arguments[0], Variable):
                self._said_of_things.add(getattr(part.head, "name", ""))
        self._names = None

    def declare(self, meaning: Term, category: Category) -> None:
        """Learn from a given category, which names its meaning's type."""
        self._inference.unify(self._inference.type_of(meaning), self._type_of(category))
        self._names = None

    def is_noun(self, name: str) -> bool:
        """Whether the constant has been said only of variables, as `dog` is in `the(λx. dog x)`."""
        return name not in self._said_of_things

    def category(self, outline: Category, meaning: Term) -> Category:
        """`outline` with its blanks filled in."""
        if self._is_muddled():
            return _plain(outline)
        return self._fill(outline, self._inference.type_of(meaning))

    def signature(self, lexeme: Sequence[Symbol]) -> str:
        if self._is_muddled():
            return " ".join("NP" + "".join(f"/{it}" for it in each.shape) for each in lexeme)
        types = (self._inference.resolve(self._inference.symbol_type(each)) for each in lexeme)
        return " ".join(str(self._fill(BLANK, type_)) for type_ in types)

    def _is_muddled(self) -> bool:
        """Whether ill-typed meanings have made things and truth values one type."""
        if TRUTH not in self._entities:  # once so, always so
            self._named()
        return TRUTH in self._entities

    def _fill(self, outline: Category, type_: Type) -> Category:
        if isinstance(outline, Functor) and isinstance(type_, Arrow):
            result = self._fill(outline.result, type_.result)
            return Functor(result, outline.slash, self._fill(outline.argument, type_.argument))
        if outline != BLANK and not isinstance(outline, Functor):
            return outline
        if isinstance(type_, Arrow):
            return self._fill(outline_of(len(base_types(type_)) - 1), type_)
        return self._named().get(type_, NP)

    def _named(self) -> dict[Type, Atom]:
        if self._names is None:
            resolve = self._inference.resolve
            for types in (self._entities, self._clauses, self._variables, self._bodies):
                resolved = set(map(resolve, types))
                types.clear()
                types.update(resolved)
            clauses = (self._clauses | self._bodies) - self._entities - self._variables
            self._names = dict.fromkeys(clauses, S)
            if resolve(TRUTH) in self._bodies:
                self._names |= dict.fromkeys(self._bodies - self._variables, VALUE)
            for name, type_ in reversed(self._declared.items()):
                self._names[resolve(type_)] = Atom(name)
        return self._names

    def _type_of(self, category: Category) -> Type:
        if isinstance(category, Functor):
            return Arrow(self._type_of(category.argument), self._type_of(category.result))
        if not isinstance(category, Atom):
            return self._inference.fresh()
        if category.name not in self._declared:
            self._declared[category.name] = self._inference.fresh()
        return self._declared[category.name]


def _plain(outline: Category) -> Category:
    if isinstance(outline, Functor):
        return outline._replace(result=_plain(outline.result), argument=_plain(outline.argument))
    return NP if outline == BLANK else outline


def outline_of(lambdas: int, result: Category = BLANK) -> Category:
    r"""The outline of a predicate: `?`, `?\?`, `(?\?)/?` and so on."""
    outline = result
    for number in range(lambdas):
        outline = Functor(outline, FORWARD if number else BACKWARD, BLANK)
    return outline


@lru_cache(maxsize=1 << 16)
def outline_of_unit(unit: Term, nouns: frozenset[str]) -> Category:
    """A property is `N` if it says which kind of thing it holds of. All else is a predicate."""
    lambdas, body = unbind(unit)
    conjuncts = body.parts if isinstance(body, Junction) else (body,)
    is_nominal = lambdas == 1 and any(
        isinstance(part, Application)
        and part.arguments == (Variable(0),)
        and getattr(part.head, "name", "") in nouns
        for part in conjuncts
    )
    if has_event(body):
        return outline_of(lambdas, OPEN_CLAUSE)
    is_clause = isinstance(body, Application) and body.head == CLAUSE
    return N if is_nominal else outline_of(lambdas, S if is_clause else BLANK)
