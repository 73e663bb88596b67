"""Derivations in CCGbank's AUTO format, whose categories are plainer than ours."""

import re

from ccglearn.derivation.tree import Derivation
from ccglearn.grammar.categories import (
    EITHER,
    FORWARD,
    REQUIRED,
    Atom,
    Category,
    CategoryVariable,
    Functor,
    names_in,
    spine,
)
from ccglearn.grammar.features import VARIABLE_NAMES
from ccglearn.grammar.rules import Composition
from ccglearn.grammar.unification import Unifier, apart

_BRACKETS = str.maketrans({"(": "-LRB-", ")": "-RRB-", "{": "-LCB-", "}": "-RCB-"})
_PLAIN_FEATURE = re.compile("(?!conj$)[a-z]+")
"""In CCGbank, `[conj]` is no feature: it marks half of a coordination."""


def as_auto(step: Derivation, role: Category | None = None) -> str:
    """The head is the primary functor. `role` is the category that the step above needs."""
    category = _plain(step.category, role)
    if step.entry:
        form = re.sub(r"\s", "_", step.entry.form).translate(_BRACKETS)
        return f"(<L {category} XX XX {form} {category}>)"
    assert step.rule
    head = step.rule.primary_first(0, 1)[0] if len(step.children) > 1 else 0
    children = " ".join(map(as_auto, step.children, _roles(step, category), strict=False))
    return f"(<T {category} {head} {len(step.children)}> {children} )"


def _plain(category: Category, role: Category | None) -> Category:
    """With no modes, one plain feature at most, and its variables and sets settled from `role`."""
    if isinstance(category, CategoryVariable):
        return _plain(role, None) if role else Atom(VARIABLE_NAMES[0])
    if isinstance(category, Atom):
        features = {each.lstrip(REQUIRED) for each in category.features}
        plain = tuple(filter(_PLAIN_FEATURE.fullmatch, features))
        names = names_in(category)
        name = role.name if isinstance(role, Atom) and role.name in names else names[0]
        return Atom(name, plain if len(plain) == 1 else ())
    result, slash, argument, _ = role if isinstance(role, Functor) else (None, FORWARD, None, "")
    if category.slash != EITHER:
        slash = category.slash
    slash = FORWARD if slash == EITHER else slash
    return Functor(_plain(category.result, result), slash, _plain(category.argument, argument))


def _roles(step: Derivation, category: Category) -> tuple[Category | None, ...]:
    r"""What each child is in this step: before an `NP`, the entry `X/X` is `NP/NP`."""
    rule = step.rule
    if not isinstance(rule, Composition):
        return (None,) * len(step.children)
    primary, secondary = rule.primary_first(*(child.category for child in step.children))
    passed = list(spine(category))[: rule.degree]
    result = passed[-1].result if passed else category
    for _ in passed:
        secondary = secondary.result if isinstance(secondary, Functor) else secondary
    unifier = Unifier()
    if isinstance(primary, Functor):
        unifier.unify(primary.argument, apart(secondary))
        unifier.unify(primary.result, result)
    argument = _plain(secondary, unifier.result(apart(secondary)))
    whole = argument
    for functor in reversed(passed):
        whole = functor._replace(result=whole)
    return rule.primary_first(Functor(result, rule.slash, argument), whole)
