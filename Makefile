PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n 2 --dist loadscope

.PHONY: figures lab site serve check test test-slow test-lowest test-wheels lint lint-js
.PHONY: results bench bench-site setup pins

# The libraries are installed without bytecode, so Python must be free to keep what it compiles.
export PYTHONDONTWRITEBYTECODE :=

figures: .venv/has-figures
	$(BIN)/wordgames rerun

lab: .venv/has-lab
	$(BIN)/wordgames lab notebooks

# A clone has no SVG charts until the notebooks have run once.
site: .venv/has-figures node_modules $(if $(wildcard figures/*.svg),,figures)
	$(BIN)/wordgames site

serve: .venv/has-figures $(if $(wildcard site/index.html),,site)
	$(BIN)/wordgames serve

# Half a minute: ruff, and the tests of the rules, the strategies and the saved notebooks.
QUICK := tests/core/test_games.py tests/core/test_strategies.py tests/test_imports.py \
	tests/notebooks/test_notebooks.py
check: .venv/has-all
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(PYTEST) --quiet $(QUICK)

test: setup
	$(PYTEST) -m "not slow" --doctest-modules --nbval --nbval-current-env notebooks tests wordgames

# Browsers, installations, and the notebooks with other lists and settings.
test-slow: setup
	$(PYTEST) -m slow tests

test-lowest: .venv/has-all
	$(BIN)/python scripts/lowest.py

test-wheels: .venv/has-all
	$(BIN)/python scripts/check_wheels.py

lint: .venv/has-all lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict wordgames
	$(BIN)/lint-imports --no-cache

lint-js: node_modules
	npm run lint

# Makes what data/results lacks. ONLY=TEXT limits it to the files with that in their name.
results: .venv/has-figures
	$(BIN)/wordgames results --only "$(ONLY)"

# SELBY is the path of that solver's program, and DODDLE of a Python that has doddle installed.
# BASELINE is a checkout of another commit to compare with; ONLY names the parts to run.
bench: setup
	$(BIN)/python benchmarks/bench.py $(if $(ONLY),--only $(ONLY)) \
		$(if $(BASELINE),--baseline "$(BASELINE)") \
		$(if $(SELBY),--selby "$(SELBY)") $(if $(DODDLE),--doddle "$(DODDLE)")

bench-site: .venv/has-all site
	$(BIN)/python benchmarks/site.py $(if $(BASELINE),--baseline "$(BASELINE)")

setup: .venv/has-all
	$(BIN)/wordgames compile

# Run after changing the dependencies. Pins that still fit are kept; UPGRADE=1 renews them all.
PIN := $(BIN)/uv pip compile pyproject.toml --quiet --system-certs --universal \
	--python-version 3.11 --no-header --no-annotate
# A rerun needs no editor, completion or debugger.
ONLY_IN_LAB := jupyterlab jedi debugpy
pins:
	$(PIN) --all-extras $(if $(UPGRADE),--upgrade) -o requirements.txt
	$(PIN) --constraints requirements.txt -o requirements-lab.txt
	printf '%s\n' $(ONLY_IN_LAB) | \
		$(PIN) --constraints requirements.txt --excludes - -o requirements-figures.txt

.venv/has-figures .venv/has-lab .venv/has-all: .venv/has-%: requirements.txt pyproject.toml
	$(PYTHON) scripts/install.py $*
	touch $(sort .venv/has-figures $@)

node_modules: package.json package-lock.json
	npm ci
	touch $@
