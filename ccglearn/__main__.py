"""Where the `ccglearn` command starts, as does `python -m ccglearn`."""

from ccglearn.core.interrupts import run_interruptibly
lazy from ccglearn.cli import main as commands  # not until Ctrl-C is provided for


def main() -> None:
    run_interruptibly(_command)


def _command() -> None:
    commands(prog_name="ccglearn")


if __name__ == "__main__":
    main()
