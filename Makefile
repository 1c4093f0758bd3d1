PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
TOOL := PYTHONPATH=$(CURDIR)/tools $(BIN)/python -m
pinned = $(shell sed -n 's/.*"\($(1)==[0-9.]*\)".*/\1/p' pyproject.toml)

.PHONY: install coverage stubs check-stubs stubtest lint test pytest preview accept witness slips
.PHONY: scorecard demo benchmark benchmark-static benchmark-model explain arguments messages

.venv/.ready: pyproject.toml
	test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/python -m pip install --quiet $(call pinned,uv); }
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --group dev
	touch $@

# Everything is checked against the installed wheel, as users get it.
install: .venv/.ready
	$(BIN)/uv build --quiet --wheel --clear --python $(BIN)/python
	$(BIN)/uv pip install --quiet --python $(BIN)/python --reinstall --no-cache dist/*.whl

stubs: .venv/.ready
	$(TOOL) generator

check-stubs: .venv/.ready
	$(TOOL) generator --check

# What shaped a signature, as in `make explain NAME=paddle.clip`.
explain: .venv/.ready
	@$(TOOL) generator --explain $(or $(NAME),$(error name something: make explain NAME=paddle.clip))

stubtest: install
	$(TOOL) gates.stubtest

# `make coverage ARGS=--baseline` measures Paddle's own types too, and writes the table of the manual.
coverage: install
	$(TOOL) gates.coverage $(ARGS)

# What another release changes, as in `make preview PADDLE=3.3.0`. Its stubs go to a scratch folder.
preview: OTHER = .envs/paddle-$(or $(PADDLE),$(error name a release: make preview PADDLE=3.3.0))
preview: .venv/.ready
	$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python $(OTHER)
	$(BIN)/uv pip install --quiet --python $(OTHER) paddlepaddle==$(PADDLE) $(call pinned,setuptools) $(call pinned,ruff)
	PYTHONPATH=$(CURDIR)/tools $(OTHER)/bin/python -m generator --preview $(OTHER)/preview

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# pytest runs beside the gates, so that no core is idle while one of them is down to a single process.
test: install
	$(MAKE) --jobs=2 --keep-going --output-sync=target --old-file=install \
		pytest lint check-stubs stubtest coverage arguments witness accept slips messages

# A crash ends the run, or xdist would start the test that crashed again and again.
pytest: install
	$(BIN)/pytest --numprocesses=2 --dist=loadfile --max-worker-restart=0 $(ARGS)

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
