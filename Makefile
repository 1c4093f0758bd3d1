PYTHON ?= python3
# The lines of Paddle that have stubs, newest first. `RELEASE=3.1` runs a target on that one, as in `make witness RELEASE=3.1`.
LINES := $(shell sed 's/\.[0-9]* .*//; s/\(\.[0-9]*\)\.[0-9]*$$/\1/' tools/paddle_stubs/releases.txt)
OLDER := $(wordlist 2,$(words $(LINES)),$(LINES))
RELEASE := $(firstword $(LINES))
$(if $(filter $(RELEASE),$(LINES)),,$(error no stubs for Paddle $(RELEASE): the lines are $(LINES)))
SOURCE := $(if $(filter $(RELEASE),$(OLDER)),releases/$(RELEASE),.)
ENV := $(if $(filter $(RELEASE),$(OLDER)),.envs/$(RELEASE)/venv,.venv)
BIN := $(CURDIR)/$(ENV)/bin
UV := $(CURDIR)/.venv/bin/uv
TOOL := PYTHONPATH=$(CURDIR)/tools $(BIN)/python -m
pinned = $(shell sed -n 's/.*"\($(1)==[0-9.]*\)".*/\1/p' pyproject.toml)
described = $(lastword $(shell grep '^$(1)\.' tools/paddle_stubs/releases.txt))
# An older release borrows annotations from the sources of the newer ones.
OLDER_ENVS := $(OLDER:%=.envs/%/venv/.ready)
PADDLES := .venv/.ready $(if $(filter $(RELEASE),$(OLDER)),$(OLDER_ENVS))

# Without bytecode, each of the hundreds of processes below compiles Paddle and the tools again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install coverage stubs check-stubs stubtest lint quick test pytest preview accept witness slips
.PHONY: scorecard demo benchmark benchmark-static benchmark-model explain arguments messages
.PHONY: releases wheels test-releases test-release follow

.venv/.ready: pyproject.toml
	test -x $(UV) || { $(PYTHON) -m venv .venv && .venv/bin/python -m pip install --quiet $(call pinned,uv); }
	$(UV) pip install --quiet --python .venv/bin/python --compile-bytecode --group dev
	touch $@

.envs/%/venv/.ready: .venv/.ready tools/paddle_stubs/releases.txt
	$(UV) venv --quiet --allow-existing --python .venv/bin/python $(@D)
	$(UV) pip install --quiet --python $(@D) --group tools paddlepaddle==$(call described,$*)
	touch $(@D)/pyrefly.toml $@

# Everything is checked against the installed wheel, as users get it.
install: $(ENV)/.ready
	$(UV) build --quiet --wheel --clear --python $(BIN)/python --out-dir .envs/$(RELEASE)/dist $(SOURCE)
	$(UV) pip install --quiet --python $(BIN)/python --reinstall-package=paddle-stubs --no-cache .envs/$(RELEASE)/dist/*.whl

# An sdist of each release, and the wheel that is built from it, in dist/.
wheels: .venv/.ready
	rm -rf dist
	for source in . $(OLDER:%=releases/%); do $(UV) build --quiet --python $(BIN)/python --out-dir dist $$source || exit; done

# In this order, since each folder holds what differs from those before it.
releases:
	for line in $(LINES); do $(MAKE) stubs RELEASE=$$line || exit; done

stubs: $(PADDLES)
	$(TOOL) generator

check-stubs: $(PADDLES)
	$(TOOL) generator --check

# What shaped a signature, as in `make explain NAME=paddle.clip`.
explain: $(PADDLES)
	@$(TOOL) generator --explain $(or $(NAME),$(error name something: make explain NAME=paddle.clip))

stubtest: install
	$(TOOL) gates.stubtest

# `make coverage ARGS=--baseline` measures Paddle's own types too, and writes the table of the manual.
coverage: install
	$(TOOL) gates.coverage $(ARGS)

# What another release changes, as in `make preview PADDLE=3.3.0`. Its stubs go to a scratch folder.
preview: OTHER = .envs/paddle-$(or $(PADDLE),$(error name a release: make preview PADDLE=3.3.0))
preview: .venv/.ready $(OLDER_ENVS)
	$(UV) venv --quiet --allow-existing --python .venv/bin/python $(OTHER)
	$(UV) pip install --quiet --python $(OTHER) paddlepaddle==$(PADDLE) --group beside-paddle --group patches $(call pinned,ruff) packaging
	PYTHONPATH=$(CURDIR)/tools $(OTHER)/bin/python -m generator --preview $(OTHER)/preview

# Take up a new Paddle, as in `make follow PADDLE=3.4.0`. It stops at what has to be mended; run it again after that.
follow: preview
	$(TOOL) generator.follow $(PADDLE)
	$(MAKE) releases

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# About a minute, for use while editing. It leaves out the examples, and the tests that make environments or export models.
QUICK := tests/typing tests/generator/rules tests/test_layers.py tests/docs/test_manual.py tests/docs/test_readme.py \
	tests/stubs/test_stubs_are_clean.py tests/paddle_stubs/static --ignore=tests/paddle_stubs/static/test_members.py \
	-k 'not paddle_agrees'
quick: install
	$(MAKE) --jobs=2 --keep-going --output-sync=target --old-file=install pytest lint check-stubs stubtest TESTS="$(QUICK)"

# pytest runs beside the gates, so that no core is idle while one of them is down to a single process.
test: install
	$(MAKE) --jobs=2 --keep-going --output-sync=target --old-file=install \
		pytest lint check-stubs stubtest coverage arguments witness accept slips messages

# The older releases, each against its own Paddle, and the oldest checkers. `make test-release RELEASE=3.1` takes one.
test-releases: $(OLDER_ENVS)
	$(MAKE) --jobs=2 --keep-going --output-sync=target $(OLDER:%=test-release-%) test-oldest-checkers

.PHONY: test-oldest-checkers
test-oldest-checkers: install
	$(BIN)/pytest tests/editors/oldest_checkers.py

test-release-%:
	$(MAKE) test-release RELEASE=$*

test-release: install
	$(MAKE) --keep-going --old-file=install witness accept check-stubs stubtest coverage pytest \
		TESTS="tests/releases tests/calls/test_aliases.py tests/paddle_stubs/static/test_members.py"

# A crash ends the run, or xdist would start the test that crashed again and again.
# The files keep their order, which ends in short ones. xdist's own order would leave the slowest to the end, on one core.
pytest: install
	$(BIN)/pytest --numprocesses=2 --dist=loadfile --no-loadscope-reorder --max-worker-restart=0 $(TESTS) $(ARGS)

# Paddle's documented examples. Narrow a gate with, for example, ARGS="paddle.topk --checker mypy".
accept witness slips: install
	$(TOOL) gates.examples $@ $(ARGS)

# Swaps one argument at a time in calls that run, and holds the stubs to the outcome.
arguments: install
	$(TOOL) gates.arguments $(ARGS)

# Whether the checkers name the culprit of common slips. ARGS=--table writes the table of the manual.
messages: install
	$(TOOL) gates.messages $(ARGS)

scorecard: install
	$(TOOL) gates.examples card

demo: install
	@$(TOOL) harness.demo

benchmark: install
	@$(TOOL) benchmarks.checking $(ARGS)

benchmark-static: install
	@$(TOOL) benchmarks.check_static $(ARGS)

benchmark-model: install
	@$(TOOL) benchmarks.check_model $(ARGS)

# check-model on published models, with and without planted slips. For example, ARGS="--list resnet18".
.PHONY: models
models: install
	$(TOOL) gates.models $(ARGS)

# Errors in published projects. For example, ARGS="--list --profile gradual paddleseg==2.8.0:paddleseg".
.PHONY: projects
projects: install
	$(TOOL) gates.projects $(ARGS)
