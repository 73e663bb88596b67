"""Where the `ccglearn` command starts, as does `python -m ccglearn`."""

from ccglearn.core.interrupts import run_interruptibly


def main() -> None:
    run_interruptibly(_command)


def _command() -> None:
    from ccglearn.cli import main as commands  # only now, when Ctrl-C is provided for

    commands(prog_name="ccglearn")


if __name__ == "__main__":
    main()
