"""A model as its reader has it: the lexicon that `inspect` prints."""

import ccglearn


def printed(model):
    return ccglearn.Grammar(ccglearn.parse_lexicon("\n".join(ccglearn.inspect(model))))


def entries(model, form):
    """Without their weights."""
    return [repr(entry._replace(weight=0.0)) for entry in model.lexicon[form]]


def said(model, meaning):
    return [model.sentence(parse) for parse in model.generate(meaning)]


def misread(model, pairs):
    """The sentences whose best parse has another meaning, or that have none."""
    found = ((sentence, model.parse(sentence).best, meaning) for sentence, meaning in pairs)
    return [it for it, best, meaning in found if not best or best.term != _term(meaning)]


def underivable(model, pairs):
    """The sentences of which no parse has the meaning."""
    return [
        sentence
        for sentence, meaning in pairs
        if not any(parse.term == _term(meaning) for parse in model.parse(sentence))
    ]


def _term(meaning):
    return ccglearn.parse_term(meaning) if isinstance(meaning, str) else meaning
