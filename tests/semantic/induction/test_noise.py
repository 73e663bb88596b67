import random

import ccglearn
from ccglearn.semantic.induction.noise import find_noise
from tests.samples import ENGLISH


def test_wrong_meanings_are_left_out_and_cost_little(english_pairs):
    generator = random.Random(0)
    noisy = [
        pair._replace(meanings=generator.choice(english_pairs).meanings, kind="wrong")
        if n % 10 == 0
        else pair
        for n, pair in enumerate(english_pairs)
    ]
    model = ccglearn.train_semantic(noisy, chains=2)
    kinds = [pair.kind for pair in model.distrusted]
    assert kinds.count("wrong") >= 30 and kinds.count("") == 0
    assert ccglearn.evaluate(model, ENGLISH / "test.yaml").accuracy >= 0.95


def test_a_word_heard_once_and_alone_is_no_noise(english_pairs):
    model = ccglearn.train_semantic([*english_pairs[:100], ("hops", "λx. hop(x)")], chains=1)
    assert not model.distrusted
    assert model.judge("hops")


def test_a_clean_corpus_keeps_its_odd_pair():
    sentences = [[f"name{n % 7}", f"verb{n % 5}"] for n in range(350)]
    meanings = [[f"thing{n % 7}", f"act{n % 5}"] for n in range(350)]
    meanings[0] = meanings[1]
    assert not find_noise(sentences, meanings).any()
    meanings[:20] = meanings[1:21]
    assert find_noise(sentences, meanings).nonzero()[0].tolist() == list(range(20))
