PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv-lowest

.PHONY: demo quick test lowest lint lint-fast docs install

# The tests start hollownode hundreds of times, and would compile it anew for each if the environment forbade a cache.
unexport PYTHONDONTWRITEBYTECODE

demo: install
	$(BIN)/hollownode --sandbox --profile gce-realistic --nodes 100

quick: lint-fast
	@$(BIN)/pytest --quiet --numprocesses 2 --dist worksteal -m "not control_plane"

# Most tests wait on a control plane, so they overlap. The conformance scenarios depend on timing, and the fleet of all
# built-in profiles needs the cores to boot, so they run alone.
# Several control planes share the cores, and with these settings each takes more memory and less CPU.
test: install
	GOGC=300 GOMAXPROCS=1 $(BIN)/pytest --numprocesses 6 --dist loadfile --no-loadscope-reorder \
		--ignore tests/conformance --ignore tests/profile/test_live.py --ignore tests/lowest
	$(BIN)/pytest tests/conformance
	$(BIN)/pytest tests/profile/test_live.py
	$(BIN)/pytest examples --numprocesses 2 --dist loadfile

# The main job, and the command line's tests, on the lowest versions that pyproject.toml allows.
# uv takes a tenth of pip's time but does not read its settings, so it is told of pip's index, if there is one.
lowest: install
	$(PYTHON) -m venv --clear --without-pip $(LOWEST)
	$(PYTHON) tests/lowest/pins.py > $(LOWEST)/pins.txt
	index=$$($(BIN)/pip config list | sed -n "s/.*\.index-url='\(.*\)'/\1/p" | head -n 1); \
		$(BIN)/uv pip install --quiet --system-certs $${index:+--default-index "$$index"} --python $(LOWEST) \
		--constraints $(LOWEST)/pins.txt '.[sandbox]' looptime pytest pytest-asyncio pytest-timeout
	$(LOWEST)/bin/pytest --quiet \
		tests/lowest tests/cli/test_help.py tests/cli/test_repeats.py tests/test_environment.py

lint: lint-fast
	$(BIN)/mypy

lint-fast: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports

docs: install
	$(BIN)/python -m tests.docs.reference

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@
