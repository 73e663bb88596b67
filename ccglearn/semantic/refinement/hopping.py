r"""Affix hopping: an affix that is about a whole phrase stands on that phrase's head.

It takes the head first, and then the head's arguments for it:

    -ed := ((S\NP)/NP)\((S\NP)/NP) : λP λx λy. past(P(x, y))

If it ever stands inside its phrase it always does so, or it could end any word at the edge.
"""

from collections.abc import Iterator, Sequence

from ccglearn.grammar.categories import FORWARD, Functor, arity
from ccglearn.grammar.lexicon import Entry
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import Variable, bind
from ccglearn.semantic.refinement.phrases import Analysis, Phrase, Span, with_feature
from ccglearn.semantic.templates import plain
from ccglearn.text.affixes import host_of, is_affix


def hop_affixes(analyses: Sequence[Analysis]) -> None:
    found = [
        (phrase, head)
        for analysis in analyses
        for phrase in analysis.root.walk()
        if (head := _head_under(phrase, analysis.tokens))
    ]
    inside = {affix.entry.form for affix, head in found if affix.extent() == head.extent()}
    for affix, head in found:
        if affix.entry.form in inside:
            _hop(affix, head)


def mark_valency(phrases: Sequence[Phrase]) -> None:
    """Or the affix for an intransitive verb would also take a transitive one with its object."""
    hosts = {it: plain(host) for it in {it.entry for it in phrases} if (host := _open_host(it))}
    kinds = set(hosts.values())
    for phrase in phrases:
        own = category = phrase.entry.category
        if phrase.entry in hosts:
            own = phrase.category(1)
            category = with_feature(category, f"valency={arity(hosts[phrase.entry])}", 0)
        if plain(own) in kinds:
            category = with_feature(category, f"valency={arity(own)}")
        phrase.entry = phrase.entry._replace(category=category)


def _open_host(entry: Entry) -> Functor | None:
    """What an affix is added to, if that has yet to take its arguments."""
    host = entry.category.argument if isinstance(entry.category, Functor) else None
    return host if is_affix(entry.form) and isinstance(host, Functor) else None


def is_in_order(analysis: Analysis) -> bool:
    """Whether its derivation has the forms in the sentence's order, once affixes have hopped."""
    spans = list(_spans(analysis.root, analysis.tokens))
    return spans == sorted(spans)


def _spans(phrase: Phrase, tokens: Sequence[str]) -> Iterator[Span]:
    spans = [phrase.span] if phrase.span and not _head_under(phrase, tokens) else []
    for slot, argument in zip(phrase.slots(), phrase.arguments, strict=True):
        others = list(_spans(argument, tokens)) if argument else []
        spans = spans + others if slot.slash == FORWARD else others + spans
    return iter(spans)


def _head_under(affix: Phrase, tokens: Sequence[str]) -> Phrase | None:
    """An affix's only argument, if that is complete and its head is in the affix's host."""
    if not (affix.span and is_affix(tokens[affix.span[0]]) and len(affix.arguments) == 1):
        return None
    (head,), (slot,) = affix.arguments, affix.slots()
    is_host = head and head.span and head.span[0] in host_of(tokens, affix.span[0])
    return head if is_host and not isinstance(slot.argument, Functor) else None


def _hop(affix: Phrase, head: Phrase) -> None:
    assert affix.entry.meaning
    own = int(is_affix(head.entry.form))  # an inner affix keeps its host
    slots, arguments = head.slots()[own:], head.arguments[own:]
    del head.arguments[own:]
    affix.rewrite([affix.slots()[0]._replace(argument=head.category()), *slots])
    filled = apply(*map(Variable, range(len(slots), -1, -1)))
    meaning = bind(1 + len(slots), apply(affix.entry.meaning, filled))
    affix.entry = affix.entry._replace(meaning=meaning)
    affix.arguments += arguments
