PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit test lint

kit: .venv/installed
	$(BIN)/deckgen build

test: .venv/installed
	$(BIN)/pytest -n auto

lint: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[lint]"
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[test]"
	$(BIN)/python -m compileall -q deckgen
	touch $@
