"""`ccglearn experiment`"""

import click

import ccglearn
from ccglearn.cli.terminal import note, progress_bar


@click.command()
@click.argument("plan", type=click.Path())
@click.option("-o", "--output", type=click.Path(), help="A folder.  [default: PLAN-results]")
@click.option("-j", "--jobs", type=click.IntRange(1), default=1, help="Runs at a time.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
def experiment(plan: str, output: str | None, jobs: int, scheduler: str | None) -> None:
    """Run PLAN over its folds, seeds, sizes and settings, or go on with it."""
    with progress_bar() as progress:
        outcome = ccglearn.run_experiment(
            plan, output, jobs=jobs, scheduler=scheduler, progress=progress
        )
    print(outcome.summary)
    note(f"Wrote the tables and plots to {outcome.folder}.")
    if outcome.failures:
        raise SystemExit(1)
