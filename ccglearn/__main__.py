"""`python -m ccglearn` is the `ccglearn` command."""

from ccglearn.cli import main

if __name__ == "__main__":
    main(prog_name="ccglearn")
