# A thin front for CMake. `make help` lists the targets.

PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
FUZZ_SECONDS ?= 60
CMAKE_FLAGS ?=
MAKEFLAGS += --no-print-directory

# dash and zsh pass on the ~ in PREFIX=~/.local as it is.
at_home = $(if $(filter ~ ~/%,$(firstword $(1))),$(subst ^~,$(HOME),^$(1)),$(1))
override PREFIX := $(call at_home,$(PREFIX))
override DESTDIR := $(call at_home,$(DESTDIR))

# Each flavour has a build folder of its own, so a generator for several configurations gives way to its plain twin.
export CMAKE_GENERATOR := $(if $(findstring Ninja,$(CMAKE_GENERATOR)),Ninja,Unix Makefiles)

TESTS = -DREVERSI_TESTS=ON
MAIN_JOB_ALONE = '-DREVERSI_ON_DEMAND=checker;marking;game'
CLANG = $(TESTS) -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++
SANITIZED = $(CLANG) -DREVERSI_SANITIZE=address,undefined -DREVERSI_FUZZ=ON

# `make test` leaves out the suites whose names start with Long, and builds only these folders a second time.
LONG_TESTS = ^[a-z_]+\.Long[A-Z/]
DEBUG_FOLDERS = core bulk batch capi
comma = ,
QUICK_DEBUG_FOLDERS = $(filter $(DEBUG_FOLDERS),$(subst $(comma), ,$(or $(ONLY),$(DEBUG_FOLDERS))))

define NEEDS_TOOLS

Building needs CMake and a C++ compiler. To install them:
  Debian, Ubuntu:  sudo apt install cmake g++
  Fedora:          sudo dnf install cmake gcc-c++ git
  macOS:           xcode-select --install; brew install cmake
Then try again
endef
has_tools = $(shell command -v cmake > /dev/null && for cxx in $(CXX) c++ clang++; do command -v $$cxx; done)

# CMake and make read these characters in a path as their own syntax, and then fail with messages that hide the cause.
in_path = $(findstring $(1),$(CURDIR))
unusable = $(firstword $(foreach sign,: ; " \ ,$(call in_path,$(sign))) \
             $(if $(call in_path,[),$(if $(call in_path,]),,[),$(call in_path,])))

# Every build configures first, so CMake's own check for that is left out. It fails if the path has a number sign.
# $(call build,FOLDER,BUILD_TYPE,TARGETS[,FLAGS]). Progress goes to stderr, so `make run` prints results alone.
configure = $(if $(has_tools),,$(error $(NEEDS_TOOLS))) \
            $(if $(unusable),$(error Cannot build in $(CURDIR). Rename the folder that has '$(unusable)' in its name)) \
            cmake -DSOURCE=. -DBUILD=build/$(1) -P src/cmake/follow_checkout.cmake && \
            cmake -S . -B build/$(1) -DCMAKE_BUILD_TYPE=$(2) -DREVERSI_DEPENDENCY_DIR:STRING=../dependencies \
              -DCMAKE_SUPPRESS_REGENERATION=ON -DREVERSI_TESTS=OFF -DREVERSI_TEST_ONLY= -DREVERSI_ON_DEMAND= \
              $(3) $(CMAKE_FLAGS) > /dev/null
build = $(call configure,$(1),$(2),$(4)) && MAKEFLAGS=-s cmake --build build/$(1) -j $(JOBS) --target $(3) >&2
run_tests = ctest --test-dir build/$(1) -j $(JOBS) --output-on-failure --no-tests=error --progress \
            -E '^$$$(if $(2),|$(2))$(if $(SKIP),|$(SKIP))'
# $(call test_flavour,FOLDER,BUILD_TYPE,TEST_FOLDERS[,LEFT_OUT])
test_flavour = $(call build,$(1),$(2),tests,$(TESTS) '-DREVERSI_TEST_ONLY=$(3)') && $(call link_program,$(1)) && \
               $(call run_tests,$(1),$(4))
program_of = reversi$(if $(filter debug,$(1)),-debug)
link_program = { [ ! -e build/$(1)/$(program_of) ] || ln -sf build/$(1)/$(program_of) $(program_of); }
install_under = for flavour in release debug; do \
                  DESTDIR="$(1)" cmake --install build/$$flavour --prefix "$(PREFIX)" || exit; done

.NOTPARALLEL:
.PHONY: release debug run test test-all install uninstall package bench weights coverage test-sanitized test-threads \
        test-package test-portable fuzz lint clean help

release: ## ./reversi and build/release/libreversi.a and .so: broken contracts fall back
	@$(call build,release,Release,all)
	@$(call link_program,release)

debug: ## ./reversi-debug and build/debug/libreversi-debug.a and .so: broken contracts abort
	@$(call build,debug,Debug,all)
	@$(call link_program,debug)

run: ## answer the assignment's boards; ./reversi builds its other commands when they are first used
	@$(call build,release,Release,reversi_front_program,$(MAIN_JOB_ALONE))
	@$(call link_program,release)
	@for name in test_in test_out; do \
	  if [ "$$(readlink $$name)" = test_data/$$name ]; then rm $$name; fi; \
	  [ -e $$name ] || [ -L $$name ] || cp test_data/$$name $$name; done
	@./reversi < test_data/test_in

test: ## the quick tests; ONLY=core picks a folder of src, and SKIP=regex leaves tests out
	@$(call test_flavour,release,Release,$(ONLY),$(LONG_TESTS))
	@$(if $(QUICK_DEBUG_FOLDERS),$(call test_flavour,debug,Debug,$(QUICK_DEBUG_FOLDERS),$(LONG_TESTS)))

test-all: ## the long tests too, and the debug flavour of every folder; it takes ONLY and SKIP too
	@$(call test_flavour,release,Release,$(ONLY))
	@$(call test_flavour,debug,Debug,$(ONLY))

install: release debug ## install both builds under DESTDIR and PREFIX
	@$(call install_under,$(DESTDIR))

# A staged install tells which files are ours, whatever has been installed elsewhere since.
uninstall: release debug ## remove what install put under DESTDIR and PREFIX
	@rm -rf build/stage && $(call install_under,$(CURDIR)/build/stage) > /dev/null
	@(cd build/stage && find . ! -type d) | while read -r path; do rm -fv "$(DESTDIR)$${path#.}" || exit; done
	@(cd build/stage && find . -depth -type d \( -iname reversi -o -name examples \)) | \
	  while read -r path; do rmdir "$(DESTDIR)$${path#.}" 2> /dev/null || true; done
	@rm -rf build/stage

package: release debug ## a .deb and a tarball of both builds, in build/package
	@rm -rf build/package && cpack --config build/release/CPackConfig.cmake -B build/package

bench: release ## measure speed and strength; BENCH=name picks one benchmark; EDAX, ZEBRA and RHINO=path add peers
	@$(call build,release,Release,benchmarks,$(TESTS))
	@for bench in build/release/tests/bench/bench_$(or $(BENCH),*); do $$bench || exit; done

weights: ## train the engine's evaluation again; the result is the same on every machine
	@$(call build,release,Release,weights)
	@$(call build,release,Release,probe_errors)

coverage: ## line and branch coverage of the release build (needs gcovr)
	@$(call build,coverage,Release,tests,$(TESTS) -DREVERSI_COVERAGE=ON)
	@find build/coverage -name '*.gcda' -delete && mkdir -p build/coverage/html
	@$(call run_tests,coverage)
	@gcovr build/coverage --filter src/ --exclude-throw-branches --exclude-unreachable-branches \
	  --gcov-ignore-parse-errors --txt - --print-summary --html-details build/coverage/html/index.html

test-sanitized: ## run the tests under ASan and UBSan (needs clang)
	@$(call build,sanitized,Release,tests,$(SANITIZED))
	@$(call run_tests,sanitized)

test-threads: ## run the tests that use threads under TSan (needs clang)
	@$(call build,threads,Release,threaded_tests,$(CLANG) -DREVERSI_SANITIZE=thread)
	@$(call run_tests,threads) -L threads

test-package: package ## use the installation and the packages from outside the checkout (needs abidiff, lintian)
	@tests/package/run.sh
	@tests/package/abi.sh

test-portable: ## build and test with other compilers and for other machines; ROWS="gcc macos" picks some
	@JOBS=$(JOBS) CMAKE_FLAGS="$(CMAKE_FLAGS)" tests/portable/run.sh $(ROWS)

fuzz: ## run each fuzzer for FUZZ_SECONDS; FUZZ_FLAGS go to libFuzzer (needs clang)
	@$(call build,sanitized,Release,fuzzers,$(SANITIZED))
	@tests/fuzz/run.sh build/sanitized $(JOBS) -max_total_time=$(FUZZ_SECONDS) $(FUZZ_FLAGS)

lint: ## clang-format, clang-tidy, shellcheck, actionlint, tsc and oxlint (needs micromamba)
	@$(call configure,lint,Debug,$(CLANG) -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON)
	@.ci/lint build/lint $(JOBS)

clean: ## remove everything that was built or downloaded, and test_in and test_out unless you have changed them
	rm -rf build reversi reversi-debug
	@for name in test_in test_out; do ! cmp -s $$name test_data/$$name || rm $$name; done

help:
	@awk -F ':.*## ' 'NF > 1 && /^[a-z]/ { printf "%-17s%s\n", $$1, $$2 }' Makefile
