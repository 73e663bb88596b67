"""The rules of combination, as named values.

A forward rule has its *primary* functor on the left, and a backward rule has it on the right.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from ccglearn.grammar.categories import (
    APPLICATION_ONLY,
    BACKWARD,
    EITHER,
    FORWARD,
    HARMONIC,
    Atom,
    Category,
    CategoryVariable,
    Functor,
    arity,
    atoms,
    has_gap,
    opposite,
)
from ccglearn.grammar.unification import Unifier, apart, matches
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import IDENTITY, Lambda, Term, Variable, bind, unbind

ANYTHING = CategoryVariable("X")


@dataclass(frozen=True)
class Rule(ABC):
    name: str
    symbol: str
    slash: str
    weight: float = field(default=0.0, kw_only=True)
    """Added to a derivation's score each time that it is used."""

    @abstractmethod
    def meaning(self, result: Category, *parts: Term) -> Term:
        """The meaning of a step that gives `result`, from the closed meanings of its parts."""

    def primary_first[Part](self, left: Part, right: Part) -> tuple[Part, Part]:
        return (left, right) if self.slash == FORWARD else (right, left)

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, repr=False)
class BinaryRule(Rule):
    def category(self, left: Category, right: Category) -> Category | None:
        """What the two combine to, or None if the rule does not apply."""
        return self.combine(*self.primary_first(left, right))

    @abstractmethod
    def combine(self, primary: Category, secondary: Category) -> Category | None: ...

    def seeks(self, primary: Category) -> Category | None:
        """What must match the part that the secondary `offers`, or None if nothing would do.

        These two only let a chart pass over hopeless pairs without trying them."""
        return ANYTHING

    def offers(self, secondary: Category) -> Category | None:
        return ANYTHING

    def slot(self, category: Category) -> Category | None:
        """The argument that a functor looks for in this rule's direction."""
        if not isinstance(category, Functor) or has_gap(category):
            return None
        return category.argument if category.slash in (self.slash, EITHER) else None


@dataclass(frozen=True, repr=False)
class UnaryRule(Rule):
    @abstractmethod
    def categories(self, category: Category, lexical: Iterable[Functor]) -> list[Category]:
        """What it makes of `category`, in a grammar whose entries are or become these functors."""

    def consults(self, functor: Functor) -> bool:
        """Whether such a functor could change its answers. A chart hands it no others."""
        return False


@dataclass(frozen=True, repr=False)
class Composition(BinaryRule):
    """X/Y (Y|Z…) ⇒ X|Z… : λz…. f(g z…). Application is composition of degree 0."""

    degree: int = 0
    mode: str = HARMONIC

    def seeks(self, primary: Category) -> Category | None:
        return self.slot(primary)

    def offers(self, secondary: Category) -> Category | None:
        for _ in range(self.degree):
            if not isinstance(secondary, Functor):
                return None
            secondary = secondary.result
        return secondary

    def combine(self, primary: Category, secondary: Category) -> Category | None:
        if not isinstance(primary, Functor) or self.slot(primary) is None:
            return None
        found, passed = apart(secondary), []
        for _ in range(self.degree):
            if not isinstance(found, Functor):
                return None
            passed.append(found)
            found = found.result
        unifier = Unifier()
        if not (unifier.unify(primary.argument, found) and _is_fairly_raised(primary, found)):
            return None
        if passed and not _permits(self.mode, self.slash, primary, passed[-1]):
            return None
        result = primary.result
        for functor in reversed(passed):
            result = functor._replace(result=result)
        return unifier.result(result)

    def meaning(self, result: Category, *parts: Term) -> Term:
        primary, secondary = self.primary_first(*parts)
        return bind(self.degree, apply(primary, apply(secondary, *variables(self.degree))))


@dataclass(frozen=True, repr=False)
class Substitution(BinaryRule):
    """(X/Y)|Z Y|Z ⇒ X|Z : λz. f z (g z)."""

    mode: str = HARMONIC

    def seeks(self, primary: Category) -> Category | None:
        if not isinstance(primary, Functor) or (slot := self.slot(primary.result)) is None:
            return None
        return primary._replace(result=slot)

    def offers(self, secondary: Category) -> Category | None:
        return secondary if isinstance(secondary, Functor) else None

    def combine(self, primary: Category, secondary: Category) -> Category | None:
        secondary = apart(secondary)
        if not (isinstance(primary, Functor) and isinstance(secondary, Functor)):
            return None
        inner, unifier = primary.result, Unifier()
        fits = (
            isinstance(inner, Functor)
            and inner.slash in (self.slash, EITHER)
            and _permits(self.mode, self.slash, inner, secondary)
            and _permits(self.mode, self.slash, inner, primary)
            and unifier.unify(primary._replace(result=inner.argument), secondary)
        )
        if not fits or not isinstance(inner, Functor):
            return None
        return unifier.result(primary._replace(result=inner.result))

    def meaning(self, result: Category, *parts: Term) -> Term:
        primary, secondary = self.primary_first(*parts)
        return Lambda(apply(primary, Variable(0), apply(secondary, Variable(0))))


@dataclass(frozen=True, repr=False)
class Coordination(BinaryRule):
    r"""conj X ⇒ X\*X : λf λz…. c (f z…) (g z…), with as many z as X has arguments."""

    def seeks(self, primary: Category) -> Category | None:
        return ANYTHING if _is_conjunction(primary) else None

    def combine(self, primary: Category, secondary: Category) -> Category | None:
        if not _is_conjunction(primary) or _is_conjunction(secondary):
            return None
        if isinstance(secondary, Atom):  # the whole has the features of both
            secondary = Atom(secondary.name, tuple(sorted({*secondary.features, "Z"})))
        return Functor(secondary, BACKWARD, secondary, APPLICATION_ONLY)

    def meaning(self, result: Category, *parts: Term) -> Term:
        connective, right = parts
        shared = variables(max(arity(result) - 1, unbind(right)[0]))
        conjuncts = apply(Variable(len(shared)), *shared), apply(right, *shared)
        return bind(len(shared) + 1, apply(connective, *conjuncts))


@dataclass(frozen=True, repr=False)
class Raising(UnaryRule):
    r"""A ⇒ T/(T\A) : λf. f a, for an atom A and each T\A that some entry gives."""

    def consults(self, functor: Functor) -> bool:
        is_ground = all(isinstance(leaf, Atom) for leaf in atoms(functor))
        return is_ground and isinstance(functor.argument, Atom) and not has_gap(functor)

    def categories(self, category: Category, lexical: Iterable[Functor]) -> list[Category]:
        atom = category
        raised: dict[Category, None] = {}
        for target in lexical if isinstance(atom, Atom) else ():
            unifier, seeks = Unifier(), opposite(self.slash)
            if target.slash in (seeks, EITHER) and unifier.unify(target.argument, apart(atom)):
                functor = Functor(target.result, seeks, apart(atom), target.mode)
                # Argument clusters and stacks of modifiers must not be permuted.
                may_cross = isinstance(target.result, Atom) and target.result != target.argument
                mode = target.mode or ("" if may_cross else HARMONIC)
                raised[unifier.result(Functor(target.result, self.slash, functor, mode))] = None
        return list(raised)

    def meaning(self, result: Category, *parts: Term) -> Term:
        return Lambda(apply(Variable(0), *parts))


@dataclass(frozen=True, repr=False)
class TypeChange(UnaryRule):
    """A ⇒ B : f a, as a lexicon declares it. It adds meaning that no word says."""

    source: Category
    target: Category
    function: Term | None = None
    passes_gap: bool = False
    """Whether this is its twin for a phrase with a gap: A↑Z ⇒ B↑Z : λz. f (a z)."""

    @classmethod
    def of(
        cls, source: Category, target: Category, function: Term | None, weight: float = 0.0
    ) -> TypeChange:
        return cls("type change", "⇒", FORWARD, source, target, function, weight=weight)

    def as_functor(self) -> Functor:
        """The category of a word that did the same."""
        return Functor(self.target, FORWARD, self.source)

    def show(self, notation: Notation) -> str:
        meaning = "" if self.function is None else f" : {notation.show(self.function)}"
        return f"{self.source} {self.symbol} {self.target}{meaning}"

    def __repr__(self) -> str:
        return self.show(Notation())

    def categories(self, category: Category, lexical: Iterable[Functor]) -> list[Category]:
        category, target, unifier = apart(category), self.target, Unifier()
        if self.passes_gap:
            if not has_gap(category):
                return []
            target = category._replace(result=target)
            category = category.result
        return [unifier.result(target)] if unifier.unify(self.source, category) else []

    def meaning(self, result: Category, *parts: Term) -> Term:
        function, gap = self.function or IDENTITY, variables(self.passes_gap)
        return bind(len(gap), apply(function, apply(*parts, *gap)))


@lru_cache(maxsize=1 << 8)
def variables(count: int) -> tuple[Term, ...]:
    return tuple(Variable(distance) for distance in reversed(range(count)))


def _permits(mode: str, slash: str, primary: Functor, secondary: Functor) -> bool:
    """Whether the secondary leans as a rule of this mode needs, and both slashes allow the mode."""
    is_harmonic = secondary.slash == slash or secondary.slash.startswith(EITHER)
    return is_harmonic == (mode == HARMONIC) and {primary.mode, secondary.mode} <= {"", mode}


def _is_fairly_raised(primary: Functor, found: Category) -> bool:
    """A raised atom must have what the functor that it takes would have required of it."""
    wanted = primary.argument
    if not (isinstance(wanted, Functor) and isinstance(found, Functor)):
        return True
    return wanted.result != primary.result or matches(found.argument, wanted.argument)


def _is_conjunction(category: Category) -> bool:
    return isinstance(category, Atom) and category.name.lower() == "conj"


def both_ways(kind: type[Rule], name: str, letters: str, *fields: object) -> tuple[Rule, Rule]:
    return (
        kind(f"forward {name}", f">{letters}", FORWARD, *fields),
        kind(f"backward {name}", f"<{letters}", BACKWARD, *fields),
    )


APPLICATION = FORWARD_APPLICATION, BACKWARD_APPLICATION = both_ways(Composition, "application", "")
