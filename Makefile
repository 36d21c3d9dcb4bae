# A thin front for CMake. `make help` lists the targets.

PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
MAKEFLAGS += --no-print-directory

# $(call build,FOLDER,BUILD_TYPE,TARGETS[,FLAGS]). Progress goes to stderr, so `make -s run` prints results alone.
build = cmake -S . -B build/$(1) -DCMAKE_BUILD_TYPE=$(2) -DREVERSI_DEPENDENCY_DIR=$(CURDIR)/build/dependencies \
          --log-level=NOTICE $(4) $(CMAKE_FLAGS) >&2 && MAKEFLAGS=-s cmake --build build/$(1) -j $(JOBS) --target $(3) >&2
run_tests = ctest --test-dir build/$(1) -j $(JOBS) --output-on-failure --no-tests=error --progress

.NOTPARALLEL:
.PHONY: release debug run test bench weights clean help

release: ## ./reversi and build/release/libreversi.a and .so: broken contracts fall back
	@$(call build,release,Release,all)
	@cmake -E create_symlink build/release/reversi reversi

debug: ## ./reversi-debug and build/debug/libreversi-debug.a and .so: broken contracts abort
	@$(call build,debug,Debug,all)
	@cmake -E create_symlink build/debug/reversi-debug reversi-debug

run: release ## run the assignment's boards
	@./reversi < test_data/test_in

test: release debug ## run every test against both builds
	@$(call build,release,Release,tests,-DREVERSI_TESTS=ON)
	@$(call build,debug,Debug,tests,-DREVERSI_TESTS=ON)
	@$(call run_tests,release)
	@$(call run_tests,debug)

bench: release ## measure speed; BENCH=name picks one benchmark, EDAX=path adds the peer
	@$(call build,release,Release,benchmarks,-DREVERSI_TESTS=ON)
	@for bench in build/release/tests/bench/bench_$(or $(BENCH),*); do $$bench || exit; done

weights: ## train the solver's move-ordering weights again; the result is the same on every machine
	@$(call build,release,Release,weights,-DREVERSI_TESTS=ON)

clean: ## remove everything that was built or downloaded
	rm -rf build reversi reversi-debug

help:
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | expand -t 12
