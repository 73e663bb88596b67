"""Fragments of meanings, the critic, and how weights are learned."""

import numpy as np
from ccglearn.semantic.scoring.fragments import fragments
from hypothesis import given

import ccglearn
from ccglearn import parse_term
from ccglearn.core.numeric import ints
from ccglearn.logic.terms import Application, Bag, Junction, Lambda
from ccglearn.stats.loglinear import Weights
from tests.strategies import terms


def listed(meaning):
    return sorted(fragments(meaning).tolist())


def with_junctions_reversed(term):
    if isinstance(term, Junction):
        return term._replace(parts=Bag(map(with_junctions_reversed, term.parts[::-1])))
    if isinstance(term, Application):
        return term._replace(arguments=tuple(map(with_junctions_reversed, term.arguments)))
    return Lambda(with_junctions_reversed(term.body)) if isinstance(term, Lambda) else term


@given(terms())
def test_equal_meanings_have_the_same_fragments(meaning):
    assert listed(with_junctions_reversed(meaning)) == listed(meaning)


def test_fragments_tell_apart_meanings_of_the_same_constants():
    texts = [
        "λx. state(x) & near(x, texas)",
        "λx. state(x) & near(texas, x)",
        "λx. city(x) & near(x, texas)",
        "not(go(i) & now)",
        "not(go(i)) & now",
    ]
    assert len({str(listed(parse_term(text))) for text in texts}) == len(texts)


def test_a_step_sums_the_slopes_of_a_pair_and_settling_takes_the_mean():
    weights, firsts, seconds = Weights(), ints([1, 1, 2, 2]), ints([5, 5, 5, 5])
    weights.step(firsts, seconds, np.array([0.5, 0.25, 1.0, -1.0]), rate=1.0)
    assert weights.get(firsts, seconds).tolist() == [0.6, 0.6, 0, 0]
    weights.step(ints([3]), ints([5]), np.array([0.75]), rate=1.0)
    weights.settle()
    assert weights.get(ints([1, 3]), ints([5, 5])).tolist() == [0.6, 0.3]


def test_the_critic_learns_which_word_takes_scope():
    pairs = [
        (f"{name} {aux} {verb} {adverb}", meaning)
        for name in ("ann", "bob", "cat")
        for aux in ("may", "can")
        for verb in ("run", "hop", "sit")
        for adverb, meaning in (
            ("fast", f"{aux}({verb}({name}) & fast)"),
            ("yes", f"{aux}({verb}({name})) & yes"),
        )
    ]
    model = ccglearn.train_semantic(pairs[:-2], chains=4)
    assert ccglearn.evaluate(model, pairs[-2:]).accuracy == 1
    assert model.ranker.critic.weights.values[:, 0].any()
