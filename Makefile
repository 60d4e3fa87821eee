# PyBullet has wheels up to Python 3.11; later versions compile it.
PYTHON ?= $(firstword $(foreach name,python3.11 python3,$(shell $(name) -c '' 2>/dev/null && echo $(name))))
BIN := .venv/bin

.PHONY: run test browsers lint install browser

run: install
	$(BIN)/vima-studio serve --open $(ARGS)

# Three processes keep two cores busy, as browser tests often wait.
test: install browser node_modules/.package-lock.json
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

browsers: install browser
	$(BIN)/pytest -m other_browsers tests/app/ui $(ARGS)
	VIMA_STUDIO_TEST_SEEDS=1,2,3 VIMA_STUDIO_TEST_ACTIONS=300 $(BIN)/pytest tests/app/ui/test_random_actions.py

lint: install node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

install: .venv/installed

browser: install
	$(BIN)/python tests/chromium.py

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --disable-pip-version-check -r requirements.txt
	$(BIN)/pip install --disable-pip-version-check --no-deps -e .
	touch $@
