import logging

import pytest
from click.testing import CliRunner

from ccglearn.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in an empty folder. What would be a traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    log = logging.getLogger("ccglearn")
    handlers, level = log.handlers, log.level

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)

    yield invoke
    log.handlers = handlers
    log.setLevel(level)
