PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo quick test lint bench

demo: .venv/installed
	@$(BIN)/costlab compare examples/before.mlir examples/after.mlir

quick: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadfile -m "not slow"

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/installed
	$(BIN)/python tools/bench.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q costlab
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(BIN)/python -m compileall -q costlab
	@touch $@ .venv/installed
