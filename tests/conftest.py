import logging
import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, Phase, settings

import ccglearn
from ccglearn.cli import main
from tests.samples import ENGLISH, HANDFUL

os.environ["CCGLEARN_COMPILE_QUIETLY"] = "1"  # or whichever test came first would be told

settings.register_profile(
    "quick",
    derandomize=True,
    phases=[Phase.explicit, Phase.generate],  # shrinking a failure can take minutes
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(  # pytest --hypothesis-profile thorough
    "thorough",
    settings.get_profile("quick"),
    derandomize=False,
    phases=list(Phase),
    max_examples=1000,
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def handful_model():
    return ccglearn.train_semantic(HANDFUL)


@pytest.fixture(scope="session")
def handful_file(handful_model, tmp_path_factory):
    """Shared by all tests, so copy it before writing to it."""
    path = tmp_path_factory.mktemp("handful") / "model.ccg"
    ccglearn.save(handful_model, path)
    return path


@pytest.fixture(scope="session")
def english_pairs():
    return list(ccglearn.read_pairs(ENGLISH / "train.yaml"))


@pytest.fixture(scope="session")
def english_model(english_pairs):
    """Trained briefly, so that it is left with plenty of ambiguity."""
    return ccglearn.train_semantic(english_pairs[:60], chains=1)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in an empty folder. What would be a traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COLUMNS", raising=False)  # xdist sets it, and drawings would fit it
    log = logging.getLogger("ccglearn")
    handlers, level = log.handlers, log.level

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)

    yield invoke
    log.handlers = handlers
    log.setLevel(level)
