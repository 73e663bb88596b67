import pytest

from ccglearn import InputError, train_semantic
from ccglearn.semantic.settings import MECHANISMS, Settings
from tests.printed import misread
from tests.samples import HANDFUL


@pytest.mark.parametrize("mechanism", MECHANISMS)
def test_any_one_mechanism_can_be_done_without(mechanism):
    assert misread(train_semantic(HANDFUL, without=(mechanism,)), HANDFUL) == []


def test_an_unknown_mechanism_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match=r"'magic' is not a mechanism .*markers"):
        Settings(without=("magic",))


def test_a_large_corpus_gets_fewer_chains_but_at_least_one():
    assert Settings().fitted_to(10) == Settings(pruning=Settings().pruning / 10)
    assert Settings().fitted_to(10**6).chains == 1
