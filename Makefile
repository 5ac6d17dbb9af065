PYTHON ?= python3
PORT ?= 8000
DATA ?= .data
BIN := .venv/bin
# Wheels alone, so that a dependency which needs a compiler fails on every machine, not only on those without one.
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --only-binary :all: --no-binary meadhall
# Runs a command with the machine's Node, or with conda-forge's if that is missing or too old.
WITH_NODE := $(BIN)/python -m tests.support.tools
NODE_MODULES := node_modules/.package-lock.json
OUT ?= dist
SLOW_TESTS := tests/deploy tests/clients/typescript tests/conformance/test_mutants.py tests/games/test_conformance.py \
	tests/examples/test_tutorial.py tests/stats/lake tests/games/king_and_assassins/bots \
	$(addprefix tests/gateway/,backups serve test_installing.py) \
	$(addprefix tests/browser/,games languages test_games.py)
LONG_TESTS := $(addprefix tests/browser/,long test_package.py) \
	$(addprefix tests/deploy/,chaos/test_bad_luck.py stores/test_cluster.py stores/test_sentinel.py stores/test_valkey.py \
	upgrades/test_rolling.py upgrades/test_mounted_files.py)

.PHONY: run up rollback restore soak chaos golden test test-slow test-long test-image lint lint-js lint-openapi
.PHONY: client generate translations extract-texts lint-translations setup lock clean

## Start everything on one port. ARGS="--host 0.0.0.0" opens it to your network.
run: .venv/.runtime
	@PATH="$(CURDIR)/$(BIN):$$PATH" exec $(BIN)/meadhall serve --port $(PORT) --data $(DATA) $(ARGS)

## Start it all in Docker, or roll what runs to this checkout. RESTART=stores or nginx also restarts those.
up:
	@$(PYTHON) deploy/up.py --restart "$(RESTART)"

## Roll back to the image that ran before the last upgrade.
rollback:
	@$(PYTHON) deploy/up.py --rollback --restart "$(RESTART)"

## On a new machine, in place of `make up`: restore the newest backup, and start. ARGS: see --help.
restore:
	@$(PYTHON) deploy/make_secrets.py .env
	docker compose build
	docker compose run --rm restore $(ARGS)
	@$(MAKE) --no-print-directory up
	docker compose exec admin meadhall admin rearchive

## Play ten times Redis's memory through the compose stack, and check that nothing was refused. ARGS: see --help.
soak: setup
	$(BIN)/python -m tests.deploy.soak $(ARGS)

## Play all games through 200 faults, and check that nothing was lost. ARGS: see --help.
chaos: setup
	$(BIN)/python -m tests.deploy.chaos $(ARGS)

## Pin a game's new rules version, and write the golden playthroughs again.
golden: setup
	$(BIN)/python -m tests.games.golden

## Lint, type-check and test. ARGS go to pytest.
test: lint $(NODE_MODULES)
	$(BIN)/pytest -n 2 --dist loadfile $(addprefix --ignore=,$(SLOW_TESTS) $(LONG_TESTS)) $(ARGS)

## Whole installations, packages, the conformance suite, and every game and language in the browser. CI runs these too. ARGS go to pytest.
test-slow: setup $(NODE_MODULES)
	$(BIN)/pytest -n 2 --dist loadfile $(SLOW_TESTS) $(addprefix --ignore=,$(LONG_TESTS)) $(ARGS)

## The longest tests of deployments and of the web client, which CI leaves out. One needs Firefox. ARGS go to pytest.
test-long: setup
	$(BIN)/pytest -n 2 --dist loadfile $(LONG_TESTS) $(ARGS)

## Build the image and play in it, without Docker. Needs root, debootstrap, buildah and bubblewrap. ARGS go to pytest.
test-image: setup
	$(BIN)/pytest --timeout 1200 tests/deploy/image/check_*.py $(ARGS)

lint: setup
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

## Lint and type-check the TypeScript client and the web client.
lint-js: $(NODE_MODULES)
	$(WITH_NODE) npm run --silent lint

## Lint the OpenAPI document.
lint-openapi: setup $(NODE_MODULES)
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && $(BIN)/meadhall openapi > "$$folder/openapi.json" && \
		REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		$(WITH_NODE) node_modules/.bin/redocly lint --config redocly.yaml "$$folder/openapi.json"

## Build the TypeScript client, as dist/meadhall-client-VERSION.tgz. OUT names another folder.
client: $(NODE_MODULES)
	@mkdir -p "$(OUT)"
	$(WITH_NODE) npm pack --loglevel warn --workspace clients/typescript --pack-destination "$(OUT)"

## Write the client's types and the web client's runtime again. ARGS=--check only says whether they are stale.
generate: .venv/.runtime $(NODE_MODULES)
	$(BIN)/meadhall openapi | $(WITH_NODE) node clients/typescript/scripts/generate.js $(ARGS)

## Bring the catalogues into step with the source. ARGS="--add es" begins a new language.
translations: .venv/.runtime
	$(BIN)/meadhall translations update $(ARGS)

## Write the English texts to each locales/template.pot, for translators' tools.
extract-texts: .venv/.runtime
	$(BIN)/meadhall translations extract $(ARGS)

## List every translation that is missing or stale, or whose placeholders differ.
lint-translations: .venv/.runtime
	$(BIN)/meadhall translations check $(ARGS)

setup: .venv/.development

## Pin the dependencies again after a change to pyproject.toml.
lock: .venv/.uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header pyproject.toml -o requirements.txt
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header pyproject.toml \
		--extra pettingzoo --group dev -c requirements.txt -o requirements-dev.txt

clean:
	rm -rf .venv node_modules dist clients/typescript/dist .mypy_cache .pytest_cache .ruff_cache .import_linter_cache .hypothesis

.venv/.uv:
	$(PYTHON) deploy/make_venv.py .venv
	@touch $@

.venv/.runtime: .venv/.uv requirements.txt pyproject.toml
	$(INSTALL) -r requirements.txt -e .
	@touch $@

.venv/.development: .venv/.uv requirements-dev.txt pyproject.toml
	$(INSTALL) -r requirements-dev.txt -e .
	@touch $@ .venv/.runtime

$(NODE_MODULES): package-lock.json | .venv/.runtime
	$(WITH_NODE) npm ci --ignore-scripts
	@touch $@
