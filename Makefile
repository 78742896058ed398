PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: figures test lab lint results bench setup

figures: setup
	$(BIN)/wordgames rerun

test: setup
	$(BIN)/pytest -n 2 --dist loadscope --nbval --nbval-current-env notebooks tests

lab: setup
	$(BIN)/wordgames lab notebooks

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict wordgames

# Makes what data/results lacks. ONLY=TEXT limits it to the files with that in their name.
results: setup
	$(BIN)/wordgames results --only "$(ONLY)"

# SELBY is the path of that solver's program, and DODDLE of a Python that has doddle installed.
bench: setup
	$(BIN)/python benchmarks/bench.py $(if $(SELBY),--selby "$(SELBY)") $(if $(DODDLE),--doddle "$(DODDLE)")

setup: $(READY)

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	$(BIN)/wordgames compile
	touch $@
