"""Every published figure, measured through the installed command: `python -m benchmarks`."""
