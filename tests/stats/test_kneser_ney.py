import random
from collections import Counter
from itertools import product
from math import log2

import pytest

from ccglearn.stats.kneser_ney import KneserNey


def by_definition(sentences, order, tokens):
    def grams(words):
        padded = ["<s>"] * (order - 1) + words + ["</s>"]
        return [tuple(padded[at : at + order]) for at in range(len(words) + 1)]

    raw = Counter(
        gram[cut:]
        for sentence in sentences.elements()
        for gram in grams(sentence.split())
        for cut in range(order)
    )
    before = Counter(gram[1:] for gram in raw)
    counts = {it: raw[it] if len(it) == order or it[0] == "<s>" else before[it] for it in raw}

    def chance(gram):
        if not gram:
            return 1 / (sum(len(it) == 1 for it in counts) + 1)
        level = {it: count for it, count in counts.items() if len(it) == len(gram)}
        n = Counter(level.values())
        discounts = [0, 0.75, 0.75, 0.75]
        if all(n[k] for k in (1, 2, 3, 4)):
            y = n[1] / (n[1] + 2 * n[2])
            estimates = {k: k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)}
            discounts[1:] = (min(max(it, 0.05), k - 0.05) for k, it in estimates.items())
        after = [count for it, count in level.items() if it[:-1] == gram[:-1]]
        if not after:
            return chance(gram[1:])
        count, taken = level.get(gram, 0), sum(discounts[min(it, 3)] for it in after)
        return (count - discounts[min(count, 3)] + taken * chance(gram[1:])) / sum(after)

    return sum(log2(chance(gram)) for gram in grams(tokens))


@pytest.mark.parametrize("order", [1, 2, 3, 4])
def test_it_follows_the_definition(order):
    draw = random.Random(0)

    def words():
        return [f"w{int(draw.paretovariate(0.7))}" for _ in range(draw.randint(1, 5))]

    sentences = Counter(" ".join(words()) for _ in range(150))
    model = KneserNey(sentences, order)
    for tokens in ["w1", "unheard", "w2"], [], words(), words(), words():
        expected = by_definition(sentences, order, tokens)
        assert model.log_probability(tokens) == pytest.approx(expected)


@pytest.mark.parametrize("order", [1, 2, 3])
def test_the_sentences_sum_to_one(order):
    model = KneserNey({"a": 50, "a a": 3, "": 200}, order)
    sentences = (it for length in range(10) for it in product(["a", "unheard"], repeat=length))
    assert 0.9999 < sum(2 ** model.log_probability(it) for it in sentences) < 1 + 1e-9
