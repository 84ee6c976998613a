PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
TRAINING := .venv-train
INSTALLED := $(VENV)/.installed

.PHONY: run dev setup test test-full eval eval-live bench train answers docs lint lock clean

run: $(INSTALLED)  ## Start Ladle and print its address
	$(BIN)/ladle serve $(ARGS)

dev: $(INSTALLED)  ## The same, restarting a service when its code changes
	$(BIN)/ladle serve --reload $(ARGS)

setup: $(INSTALLED)  ## Install everything into .venv

test: $(INSTALLED)  ## The tests
	$(BIN)/pytest -m "not full" --numprocesses 2 --dist loadgroup $(ARGS)

test-full: $(INSTALLED)  ## Those, and the browser, soak, recovery, clean-install and replica tests
	$(BIN)/pytest $(ARGS)
	$(BIN)/pytest --postgres tests/agent tests/week tests/mcp_server

eval: $(INSTALLED)  ## The evaluation cases, with no key. ARGS="--data FOLDER" adds the scorers
	$(BIN)/python evaluation/evaluation.py $(ARGS)

eval-live: $(INSTALLED)  ## The same against your provider: ARGS="--allow-calls --cap-usd 0.50"
	$(BIN)/python evaluation/evaluation.py --live $(ARGS)

bench: $(INSTALLED)  ## The benchmarks, into reports/bench.json. Run it on a quiet machine
	$(BIN)/python -m ladle_eval.bench $(ARGS)

train: $(TRAINING)/.installed  ## Rebuild the reader's adapter from training/examples
	PYTHONPATH=.:agent:training $(TRAINING)/bin/python -m ladle_training $(ARGS)

answers: $(TRAINING)/.installed  ## Retrain what finds kitchen answers, after a change to their asks
	PYTHONPATH=.:agent:mcp:training $(TRAINING)/bin/python -m ladle_training.answers $(ARGS)

docs: $(INSTALLED)  ## Write docs/reference from the code
	$(BIN)/python -m ladle_eval.reference

lint: $(INSTALLED)  ## ruff, strict mypy and the import contracts
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lock: $(BIN)/uv  ## Pin the dependencies of pyproject.toml, for every platform
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --group dev --output-file requirements.lock

clean:  ## Remove what was installed and built. Your data stays
	rm -rf $(VENV) $(TRAINING) dist reports .*_cache .hypothesis .schemathesis
	find . -name __pycache__ -type d -prune -exec rm -rf {} +

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Ladle needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet uv

# Training has an environment of its own, because nothing else needs torch.
$(TRAINING)/.installed: training/requirements.txt
	$(PYTHON) -m venv $(TRAINING)
	$(TRAINING)/bin/python -m pip install --quiet --requirement $<
	touch $@

$(INSTALLED): pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --requirement requirements.lock --editable .
	touch $@
