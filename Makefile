# A thin front for the presets in CMakePresets.json. docs/architecture.md lists the targets.
.PHONY: all setup demo test lint format sanitize fuzz test-arm test-libcxx test-conda test-oldest playground bench clean

BIN := .venv/bin
PYTEST := $(BIN)/pytest -q -n auto
CXX_FILES = $(shell find include src cli python tests bench fuzz examples web -name '*.[ch]pp')
# The tests left out need the Python module, or spend their time on large grids or in other programs.
SANITIZED := tests/command tests/io tests/explain \
  tests/judge/test_judge_diagnoses.py::test_tables_hold_the_answers_from_each_room_onward \
  --ignore tests/command/test_levels.py --ignore tests/explain/test_page.py \
  -k 'not more_memory and not heat_map and not (any_rules and not 0)'
FUZZ_SECONDS ?= 60
CONDA ?= $(firstword $(shell command -v micromamba mamba conda) conda)
EMSCRIPTEN_ENV ?= $(CURDIR)/build/emscripten
LINTERS_ENV ?= $(CURDIR)/build/linters
LINTER = $(CONDA) run -p $(LINTERS_ENV)
PRETTIER = $(LINTER) prettier --print-width 100 --log-level warn $(wildcard web/*/*.js)

build = cmake --preset $(1) --log-level=WARNING >/dev/null && cmake --build --preset $(1)
check = $(call build,$(1)) && ctest --preset $(1)

all:
	@scripts/setup build
	$(call build,release)

setup:
	@scripts/setup build test

demo: all
	build/dungeon solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route

test: setup
	$(call check,test)
	$(PYTEST)

# Debian's clang-tidy also walks the system's headers, which takes several times as long.
$(LINTERS_ENV):
	$(CONDA) create -q -y -p $@ -c conda-forge --override-channels eslint=10 prettier=3.8 \
	  clang-tools=22.1 clang-22

lint: | $(LINTERS_ENV)
	@scripts/setup build test bench lint
	clang-format-19 --dry-run --Werror $(CXX_FILES)
	$(BIN)/ruff format --check --quiet
	$(BIN)/ruff check --quiet
	$(BIN)/mypy
	$(LINTER) eslint web
	$(PRETTIER) --check
	cmake --preset lint --log-level=WARNING >/dev/null
	$(LINTER) run-clang-tidy -quiet -p build/lint

format: | $(LINTERS_ENV)
	@scripts/setup lint
	clang-format-19 -i $(CXX_FILES)
	$(BIN)/ruff format --quiet
	$(PRETTIER) --write

sanitize:
	@scripts/setup build test lint
	$(call check,asan)
	DUNGEON_BUILD=build/asan $(PYTEST) $(SANITIZED)
	$(call check,tsan)

fuzz:
	@scripts/setup build test lint
	$(call build,asan)
	fuzz/run build/asan $(FUZZ_SECONDS)

test-arm:
	@scripts/setup build cross
	$(call check,arm)

test-libcxx:
	@scripts/setup build test libcxx
	$(call build,libcxx)
	DUNGEON_BUILD=build/libcxx $(PYTEST) tests/release/test_release_command.py tests/io

test-oldest:
	@scripts/setup build test
	scripts/test-oldest

test-conda:
	test -d build/conda-env || $(CONDA) env create -q -y -p $(CURDIR)/build/conda-env -f environment.yml
	$(CONDA) run -p $(CURDIR)/build/conda-env sh -c '$(call check,conda)'

$(EMSCRIPTEN_ENV):
	$(CONDA) env create -q -y -p $@ -f web/environment.yml

playground: | $(EMSCRIPTEN_ENV)
	@scripts/setup build
	$(CONDA) run -p $(EMSCRIPTEN_ENV) sh -c \
	  'emcmake cmake -S web -B build/playground -G Ninja >/dev/null && cmake --build build/playground'
	cp build/playground/playground.html docs/playground.html

bench:
	@scripts/setup build bench
	$(call build,bench)
	PYTHONPATH=build/bench/python $(BIN)/python bench/report.py build/bench docs/performance.md

clean:
	rm -rf build
