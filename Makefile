PYTHON ?= python3
BIN := .venv/bin
MODEL := build/demo.ccg

.PHONY: demo experiments test

demo: .venv/installed
	mkdir -p build
	$(BIN)/ccglearn train --semantic corpora/english/train.yaml -m $(MODEL)
	$(BIN)/ccglearn parse -m $(MODEL) "Mary likes Peter" "is the dog that sees Anna hungry"
	$(BIN)/ccglearn evaluate corpora/english/test.yaml -m $(MODEL)

experiments: .venv/installed
	mkdir -p build
	set -e; for corpus in corpora/inversion corpora/auxiliaries; do \
	  for input in "--semantic $$corpus/pairs.yaml" "--syntax $$corpus/sentences.txt"; do \
	    echo; echo "ccglearn train $$input"; \
	    $(BIN)/ccglearn train $$input -m $(MODEL); \
	    $(BIN)/ccglearn evaluate $$corpus/test.suite -m $(MODEL); \
	  done; \
	done

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
