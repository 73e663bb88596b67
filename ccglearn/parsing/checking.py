"""Faults in a lexicon, and the graph of its categories."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import networkx as nx

from ccglearn.grammar.categories import Atom, Category, Functor, S, arity, spine, target
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.terms import Application, Constant, Junction, Term, Variable, subterms, unbind
from ccglearn.logic.types import TRUTH, Arrow, Inference, Type
from ccglearn.parsing.parser import Grammar

_GOAL = -1


class Fault(NamedTuple):
    entry: Entry
    cause: str


def check(grammar: Grammar) -> list[Fault]:
    """The entries that no parse can use, and those whose meaning does not fit their category."""
    usable, orders = _usable_categories(grammar), _orders(grammar.lexicon)
    faults = []
    for entry in grammar.lexicon:
        if entry.category not in usable:
            faults.append(Fault(entry, "no parse can use it"))
        if entry.meaning is not None and not _fits(entry.meaning, entry.category, orders):
            faults.append(Fault(entry, "its meaning's type does not fit its category"))
    return faults


def category_graph(lexicon: Lexicon) -> "nx.MultiDiGraph[str]":
    """An edge leads from each argument to the result that a functor makes of it."""
    forms: defaultdict[Category, list[str]] = defaultdict(list)
    for entry in lexicon:
        forms[entry.category].append(entry.form)
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for category in list(forms):
        graph.add_node(str(category), forms=", ".join(dict.fromkeys(forms[category])))
        for functor in spine(category):
            names = ", ".join(dict.fromkeys(forms.get(functor, ())))
            ends = str(functor.argument), str(functor.result)
            graph.add_edge(*ends, key=str(functor), slash=functor.slash, forms=names)
    return graph


def _usable_categories(grammar: Grammar) -> set[Category]:
    """Combine everything with everything, and then walk back from the start categories."""
    table = grammar.bounded_table()
    lexical = {table.state(entry.category): entry.category for entry in grammar.lexicon}
    feeds: nx.DiGraph[int] = nx.DiGraph()
    feeds.add_nodes_from([_GOAL, *lexical])
    made = list(lexical)
    for done, state in enumerate(made):
        if table.is_start[state]:
            feeds.add_edge(state, _GOAL)
        pairs = [pair for other in made[: done + 1] for pair in ((state, other), (other, state))]
        for parts in [(state,), *pairs]:
            for _, result in list(table.outcomes_of(*parts)):
                if result not in feeds:
                    made.append(result)
                feeds.add_edges_from((part, result) for part in parts)
    return {lexical[state] for state in nx.ancestors(feeds, _GOAL) if state in lexical}


def _orders(lexicon: Lexicon) -> dict[str, int]:
    """How many arguments each atom's meaning takes (1, for `N : λx. dog(x)`), by majority."""
    votes: defaultdict[str, Counter[int]] = defaultdict(Counter)
    votes[S.name][0] += 1
    named = []
    for entry in lexicon:
        if isinstance(entry.meaning, Constant) and isinstance(entry.category, Atom):
            named.append(entry.category.name)
        elif entry.meaning is not None:
            for name, order in _evidence(entry.meaning, entry.category):
                votes[name][order] += 1
    for name, names in Counter(named).items():
        # `N : dog` may be short for `λx. dog(x)`, so only a lone dissenter is outvoted by names.
        if votes[name].total() == 0 or (name != "N" and votes[name].total() == 1 < names):
            votes[name][0] += names
    return {name: min(tally, key=lambda it: (-tally[it], it)) for name, tally in votes.items()}


def _evidence(meaning: Term, category: Category) -> Iterator[tuple[str, int]]:
    lambdas, body = unbind(meaning)
    final, slots = target(category), [functor.argument for functor in spine(category)]
    is_open = isinstance(body.head if isinstance(body, Application) else body, Variable)
    if isinstance(final, Atom) and lambdas >= len(slots) and lambdas and not is_open:
        yield final.name, lambdas - len(slots)
    for part, depth in subterms(body):
        if isinstance(part, Application) and isinstance(part.head, Variable):
            place = lambdas - 1 - (part.head.distance - depth)
            if place < min(lambdas, len(slots)) and isinstance(slot := slots[place], Atom):
                yield slot.name, len(part.arguments)


def _fits(meaning: Term, category: Category, orders: dict[str, int]) -> bool:
    lambdas, body = unbind(meaning)
    is_finished = isinstance(body, Junction) or (
        isinstance(body, Application) and isinstance(body.head, Constant)
    )
    if is_finished and lambdas < arity(category) and (lambdas or isinstance(body, Junction)):
        return False
    inference = Inference()

    def type_of(category: Category) -> Type:
        if isinstance(category, Functor):
            return Arrow(type_of(category.argument), type_of(category.result))
        if category.name not in orders or not isinstance(category, Atom):
            return inference.fresh()
        type_: Type = TRUTH  # the one base type that cannot turn out to be a function
        for _ in range(orders[category.name]):
            type_ = Arrow(inference.fresh(), type_)
        return type_

    inference.unify(inference.type_of(meaning), type_of(category))
    return not inference.clashes
