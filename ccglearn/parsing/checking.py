"""Faults in a lexicon, and the graph of its categories."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

lazy import networkx as nx

from ccglearn.chart.table import CombinationTable
from ccglearn.grammar.categories import (
    Atom,
    Category,
    Functor,
    S,
    arity,
    atoms,
    is_set,
    names_in,
    spine,
    target,
)
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.grammar.rules import Rule, TypeChange
from ccglearn.logic.terms import Application, Constant, Junction, Term, Variable, subterms, unbind
from ccglearn.logic.types import TRUTH, Arrow, Inference, Type
from ccglearn.parsing.parser import Grammar

_GOAL = -1


class Fault(NamedTuple):
    entry: Entry | TypeChange
    cause: str


class _Step(NamedTuple):
    """From states to a state or, by no rule, to the goal."""

    parts: tuple[int, ...]
    rule: Rule | None
    result: int


def check(grammar: Grammar) -> list[Fault]:
    """The entries and type changes that no parse can use, or whose meanings do not fit them."""
    lexicon = grammar.lexicon
    usable = grammar.first_order.usable() if grammar.first_order else _usable(grammar)
    orders, faults = _orders(lexicon), []

    def examine(
        line: Entry | TypeChange, is_usable: bool, category: Category, meaning: Term | None
    ) -> None:
        if not is_usable:
            faults.append(Fault(line, "no parse can use it"))
        if meaning is not None and not _fits(meaning, category, orders):
            faults.append(Fault(line, "its meaning's type does not fit its category"))

    for change in lexicon.type_changes:
        examine(change, change in usable, change.as_functor(), change.function)
    for entry in lexicon:
        examine(entry, entry.category in usable, entry.category, entry.meaning)
    return faults


def category_graph(lexicon: Lexicon) -> nx.MultiDiGraph[str]:
    """An edge leads from each argument to what a functor or a type change makes of it, and from
    each member of a set to the set."""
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
    for change in lexicon.type_changes:
        ends = str(change.source), str(change.target)
        graph.add_edge(*ends, key=f" {change.symbol} ".join(ends), slash=change.symbol, forms="")
    for slot in dict.fromkeys(it for each in lexicon.all_categories() for it in atoms(each)):
        if is_set(slot):
            for name in names_in(slot):
                graph.add_edge(str(slot._replace(name=name)), str(slot), "∈", slash="∈", forms="")
    return graph


def _usable(grammar: Grammar) -> set[Category | TypeChange]:
    """The lexical categories and the type changes that some derivation of a start category has.

    The search ends when all are found, so only a lexicon with a fault is searched to the end."""
    lexicon = grammar.lexicon
    # Normal form multiplies the states, and bars only what can be derived in another way.
    # But with gaps, a spurious derivation might lead out of an island.
    table = grammar.new_bounded_table(normal_form="extraction" in lexicon.rules)
    lexical = {table.state(entry.category): entry.category for entry in lexicon}
    wanted: set[Category | TypeChange] = {*lexical.values(), *lexicon.type_changes}
    missing, used = set(wanted), {_GOAL}
    waiting: defaultdict[int, list[_Step]] = defaultdict(list)
    for step in _steps(table, lexical):
        waiting[step.result].append(step)
        ready = waiting.pop(step.result) if step.result in used else []
        for parts, rule, _ in ready:
            if isinstance(rule, TypeChange):
                missing.discard(replace(rule, passes_gap=False))
            for part in set(parts) - used:
                used.add(part)
                missing.discard(lexical.get(part))
                ready.extend(waiting.pop(part, ()))
        if not missing:
            break
    return wanted - missing


def _steps(table: CombinationTable, lexical: Collection[int]) -> Iterator[_Step]:
    """Combine everything with everything, breadth first."""
    made, seen = list(lexical), set(lexical)
    for done, state in enumerate(made):
        if table.is_start[state]:
            yield _Step((state,), None, _GOAL)
        for parts in [(state,), *table.pairs_with(state, made[: done + 1])]:
            for rule, result in table.outcomes_of(*parts):
                if result not in seen:
                    seen.add(result)
                    made.append(result)
                yield _Step(parts, table.rules[rule], result)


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
