import pytest

import ccglearn
from tests import atlas
from tests.languages import Language


@pytest.fixture(scope="session")
def verb_final():
    return ccglearn.train_semantic(Language(is_verb_final=True).corpus(300))


@pytest.fixture(scope="session")
def verb_initial():
    return ccglearn.train_semantic(Language(is_verb_final=False).corpus(300))


@pytest.fixture(scope="session")
def scrambling():
    return ccglearn.train_semantic(Language(is_verb_final=True, scrambles=True).corpus(300))


@pytest.fixture(scope="session")
def english(english_pairs):
    return ccglearn.train_semantic(english_pairs)


@pytest.fixture(scope="session")
def questions():
    return ccglearn.train_semantic(atlas.corpus(200), atlas.seeds())
