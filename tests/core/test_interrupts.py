"""Ctrl-C gives `Aborted!` at any moment. Each script below presses it at a chosen one."""

import signal
import subprocess
import sys

import pytest

from tests.samples import LIKES

PRELUDE = """
import signal, sys
from ccglearn.__main__ import main
from ccglearn.core.interrupts import run_interruptibly

def press(*_):
    signal.raise_signal(signal.SIGINT)

def on_calling(name):
    sys.setprofile(lambda frame, event, _: frame.f_code.co_name == name and press())
"""
MOMENTS = {
    "start-up": """
sys.addaudithook(lambda event, details: event == "import" and details[0] == "click" and press())
main()
""",
    # Python hears of a signal that came during a kernel while numba hands back its arrays.
    "compiled code": """
import ccglearn.api
on_calling("_numba_unpickle")
main()
""",
    "plain code": """
on_calling("batches")
main()
""",
    "a finaliser": """
class Doomed:
    __del__ = press
run_interruptibly(lambda: bool(Doomed()))
""",
    "a library that changes the error": """
def work():
    try:
        press()
    except KeyboardInterrupt:
        raise SystemError
run_interruptibly(work)
""",
}


def outcome(script, handler=signal.SIG_DFL):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + script, "parse", "-m", LIKES, "Mary likes Peter"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, handler),
    )
    return done.returncode, done.stdout, done.stderr.strip()


@pytest.mark.parametrize("moment", MOMENTS)
def test_ctrl_c_aborts(moment):
    assert outcome(MOMENTS[moment]) == (1, "", "Aborted!")


def test_plain_code_tidies_up_first():
    script = "def work():\n try: press()\n finally: print('tidied')\nrun_interruptibly(work)"
    assert outcome(script) == (1, "tidied\n", "Aborted!")


def test_a_job_that_was_told_to_ignore_ctrl_c_goes_on():
    assert outcome("run_interruptibly(press)", signal.SIG_IGN) == (0, "", "")
