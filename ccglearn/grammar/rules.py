"""The rules of combination, as named values."""

from dataclasses import dataclass

from ccglearn.grammar.categories import BACKWARD, FORWARD, Category, Functor
from ccglearn.grammar.unification import Unifier, apart
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import Term


@dataclass(frozen=True)
class Rule:
    name: str
    symbol: str
    slash: str
    """The functor's slash: forward if it stands on the left, backward if on the right."""

    def category(self, left: Category, right: Category) -> Category | None:
        """What the two combine to, or None if the rule does not apply."""
        functor, argument = (left, right) if self.slash == FORWARD else (right, left)
        if not isinstance(functor, Functor) or functor.slash != self.slash:
            return None
        unifier = Unifier()
        fits = unifier.unify(functor.argument, apart(argument))
        return unifier.result(functor.result) if fits else None

    def meaning(self, left: Term, right: Term) -> Term:
        return apply(left, right) if self.slash == FORWARD else apply(right, left)


FORWARD_APPLICATION = Rule("forward application", ">", FORWARD)
BACKWARD_APPLICATION = Rule("backward application", "<", BACKWARD)
APPLICATION = (FORWARD_APPLICATION, BACKWARD_APPLICATION)
