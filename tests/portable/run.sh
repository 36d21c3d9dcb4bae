#!/usr/bin/env bash
# run.sh [ROW...] builds and tests with other people's compilers and for their machines, in build/portable/ROW. With no
# ROW it runs all. docs/building.md describes them. It needs Debian 12 on x86-64 and micromamba, and obtains the rest.
# FLAVOURS=Release leaves out the debug build. JOBS and CMAKE_FLAGS are as for make.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tests/portable/tools.sh
source tests/portable/tools.sh

all_rows=(offline bare sysroot gcc clang oldest ubuntu macos s390x aarch64 armhf mingw)
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
read -ra flavours <<< "${FLAVOURS:-Release Debug}"
read -ra user_flags <<< "${CMAKE_FLAGS:-}"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

configure() {
  cmake -S . -B "$build" -Wno-deprecated -DCMAKE_RULE_MESSAGES=OFF \
    -DREVERSI_TESTS=OFF -DREVERSI_WERROR=ON -DREVERSI_DEPENDENCY_DIR="$PWD/build/dependencies" "$@" "${user_flags[@]}" > /dev/null
}

compile() { MAKEFLAGS=-sk cmake --build "$build" -j "$jobs" --target "$@"; }

answers() { "$@" < test_data/test_in | cmp - test_data/test_out || fail "$* does not print test_out"; }

# What `make run` and `make test` do, with these flags for CMake.
run_and_test() {
  local row_folder=$build build flavour
  for flavour in "${flavours[@]}"; do
    build=$row_folder/$flavour
    configure -DCMAKE_BUILD_TYPE="$flavour" -DREVERSI_TESTS=ON "$@"
    compile all tests
    answers "$(compgen -G "$build/reversi" || echo "$build/reversi-debug")"
    ctest --test-dir "$build" -j "$jobs" --output-on-failure --no-tests=error ${SKIP:+-E "$SKIP"} |
      grep -v '  Passed \|^ *Start '
  done
}

# Sets `newest` to the flags that choose the newest libraries and no others.
use_newest_libraries() {
  from_conda_forge libraries cli11 fmt gmock gtest libarchive libseccomp libutf8proc ms-gsl ncurses nlohmann_json pugixml \
    tomlplusplus yaml
  # conda-forge has no libcsv.
  from_debian_source libcsv
  newest=(-DREVERSI_DOWNLOAD=OFF -DCMAKE_PREFIX_PATH="$tools/libraries" -DREVERSI_SOURCE_libcsv="$tools/libcsv-source")
}

# Sets `sources` to the flags that compile the C++ libraries, whose packages suit only libstdc++ on this processor.
use_sources() {
  from_debian googletest
  from_debian_source pugixml
  sources=(-DREVERSI_SOURCE_googletest=/usr/src/googletest -DREVERSI_SOURCE_pugixml="$tools/pugixml-source")
}

# Sets `cross` to the flags of a build for SYSTEM on PROCESSOR. It sees the newest libraries' headers, the prefixes that
# follow, and nothing of this machine's.
use_cross() {
  from_conda_forge headers cli11 fmt ms-gsl nlohmann_json tomlplusplus
  local roots
  roots=$(printf '%s;' "${@:3}" "$tools/headers")
  cross=(-DCMAKE_SYSTEM_NAME="$1" -DCMAKE_SYSTEM_PROCESSOR="$2" -DREVERSI_DOWNLOAD=OFF -DCMAKE_PREFIX_PATH=/
    -DCMAKE_FIND_ROOT_PATH="${roots%;}" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}":STRING=ONLY")
}

row_offline() {
  local hidden=(-DCMAKE_FIND_ROOT_PATH=/nowhere -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY) name said
  rm -rf "$build"
  mkdir -p "$build/bin"
  for name in apt-get git; do
    printf '#!/bin/sh\necho no network >&2; exit 1\n' > "$build/bin/$name"
    chmod +x "$build/bin/$name"
  done
  if said=$(PATH=$PWD/$build/bin:$PATH cmake -S . -B "$build" -DREVERSI_TESTS=OFF "${hidden[@]}" 2>&1 > /dev/null); then
    fail "it configured without its libraries"
  fi
  [[ $said == *apt\ install*libfmt-dev*dnf\ install*fmt-devel*brew\ install*fmt* ]] || fail "it said: $said"
  (($(wc -l <<< "$said") <= 12)) || fail "it said too much: $said"
}

# A machine with only the main job's libraries: `make` builds what it can, and each other command says what to install.
row_bare() {
  local needs said name
  from_conda_forge headers cli11 fmt ms-gsl nlohmann_json tomlplusplus
  rm -rf "$build"
  mkdir -p "$build/root/include"
  for name in gsl nlohmann; do ln -s "$tools/headers/include/$name" "$build/root/include"; done
  configure -DCMAKE_BUILD_TYPE=None -DREVERSI_DOWNLOAD=OFF -DCMAKE_PREFIX_PATH=/ \
    -DCMAKE_FIND_ROOT_PATH="$PWD/$build/root" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY 2> /dev/null
  compile reversi_front_program
  for needs in watch:libncurses-dev check:libpugixml-dev mark:libyaml-dev; do
    if said=$("$build/reversi" "${needs%:*}" 2>&1); then fail "${needs%:*} ran without its library"; fi
    [[ $said == *"${needs#*:}"* ]] || fail "${needs%:*} said: $said"
  done
  answers "$build/reversi"
}

# A compiler with a C library of its own cannot use what is installed in /usr, though CMake finds it there.
row_sysroot() {
  from_conda_forge gcc cmake gxx
  from_debian libncurses-dev libyaml-dev
  CXX=$tools/gcc/bin/g++ configure -DCMAKE_BUILD_TYPE=None
  compile all
  answers "$build/reversi"
  "$build/reversi" check --source tests/bench/plain.c > /dev/null || fail "the plain solution did not pass"
}

row_gcc() {
  from_conda_forge gcc cmake gxx
  use_newest_libraries
  PATH=$tools/gcc/bin:$PATH run_and_test "${newest[@]}" -DCMAKE_C_COMPILER="$tools/gcc/bin/gcc" \
    -DCMAKE_CXX_COMPILER="$tools/gcc/bin/g++"
}

row_clang() {
  from_conda_forge clang clangxx libcxx-devel llvm-tools
  use_newest_libraries
  use_sources
  # CC also makes it the compiler with which solutions are marked.
  PATH=$tools/clang/bin:$PATH CC=clang CXX=clang++ run_and_test "${newest[@]}" "${sources[@]}" \
    -DCMAKE_CXX_FLAGS=-stdlib=libc++
}

use_oldest_cmake() {
  from_conda_forge cmake cmake=3.22
  mkdir -p "$build/bin"
  ln -sf "$tools"/cmake/bin/{cmake,ctest} "$build/bin"
  PATH=$PWD/$build/bin:$PATH
}

row_oldest() {
  from_debian clang-14 libc++-14-dev libc++abi-14-dev
  use_oldest_cmake
  use_sources
  run_and_test "${sources[@]}" -DCMAKE_C_COMPILER=/usr/bin/clang-14 -DCMAKE_CXX_COMPILER=/usr/bin/clang++-14 \
    -DCMAKE_CXX_FLAGS=-stdlib=libc++
}

# The versions in Ubuntu 22.04, which Gradescope and many a WSL run.
row_ubuntu() {
  from_debian g++-11
  from_conda_forge ubuntu fmt=8.1.1 nlohmann_json=3.10.5
  use_oldest_cmake
  CC=gcc-11 CXX=g++-11 run_and_test -DCMAKE_PREFIX_PATH="$tools/ubuntu"
}

# zig's linker crashes on a library that re-exports another, as ncurses does. So it gets a list of what the two export,
# in the form in which Apple's SDK gives its own libraries.
describe_ncurses() {
  from_debian llvm-14
  cat > "$1/libncursesw.tbd" << END
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: libncursesw.6.dylib
exports:
  - targets: [ arm64-macos ]
    symbols: [ $(llvm-nm-14 -gj --defined-only "$1"/lib{ncursesw,tinfow}.dylib | grep '^_' | paste -sd ,) ]
...
END
}

row_macos() {
  from_conda_forge zig zig
  CONDA_OVERRIDE_OSX=13.0 from_conda_forge macos-libraries --platform osx-arm64 libarchive libiconv ncurses yaml
  describe_ncurses "$tools/macos-libraries/lib"
  use_sources
  use_cross Darwin arm64 "$tools/macos-libraries"
  from_debian_source libcsv
  from_debian_source utf8proc
  cross+=(-DREVERSI_SOURCE_libcsv="$tools/libcsv-source" -DREVERSI_SOURCE_utf8proc="$tools/utf8proc-source")
  local name file
  mkdir -p "$build"/{bin,include}
  # zig has the header of Apple's iconv but not its library, and looks at its own headers before other system ones.
  ln -sf "$tools/macos-libraries/include/iconv.h" "$build/include"
  for name in cc c++ ar ranlib; do
    printf '#!/usr/bin/env bash\nZIG_GLOBAL_CACHE_DIR=%q exec %q %s "$@"\n' "$tools/zig/cache" "$tools/zig/bin/zig" \
      "$name$([[ $name != c* ]] || echo ' -target aarch64-macos.13.0 -fno-sanitize=undefined -g0')" > "$build/bin/$name"
    chmod +x "$build/bin/$name"
  done
  # Nothing is installed, so nothing needs install_name_tool.
  configure "${cross[@]}" "${sources[@]}" -DCMAKE_BUILD_TYPE=None -DREVERSI_TESTS=ON \
    -DCMAKE_C_COMPILER="$PWD/$build/bin/cc" -DCMAKE_CXX_COMPILER="$PWD/$build/bin/c++" -DCMAKE_AR="$PWD/$build/bin/ar" \
    -DCMAKE_RANLIB="$PWD/$build/bin/ranlib" -DCMAKE_INSTALL_NAME_TOOL=false \
    -DCMAKE_CXX_FLAGS="-I'$PWD/$build/include'"
  compile all
  "$build/bin/cc" -Iinclude docs/examples/legacy.c "$build/libreversi.a" -o "$build/legacy"
  "$build/bin/cc" -Iinclude -DREVERSI_NARROW_BOARD docs/examples/legacy.c "$build/libreversi.a" -o "$build/narrow"
  for file in reversi reversi-{checker,marking,game} libreversi.dylib legacy narrow tests/core/skeleton/test_skeleton; do
    [[ $(od -An -tx1 -N8 "$build/$file") == ' cf fa ed fe 0c 00 00 01' ]] || fail "$file is no Mach-O file for arm64"
  done
}

# emulate PROCESSOR TRIPLE DEBIAN_ARCHITECTURE: the tests of the library, and the C examples, under qemu.
emulate() {
  local processor=$1 triple=$2 name
  # The cross compiler's C library lacks the modules of iconv and the locale that knows the widths of characters.
  from_debian_for "$3" libc6
  from_debian_for "$3" libc-bin
  local emulator=("qemu-$processor" -L "/usr/$triple" -E "GCONV_PATH=$tools/libc6-$3/usr/lib/$triple/gconv"
    -E "LOCPATH=$tools/libc-bin-$3/usr/lib/locale")
  from_debian "g++-$triple" qemu-user
  use_sources
  use_cross Linux "$processor"
  configure "${cross[@]}" "${sources[0]}" -DCMAKE_C_COMPILER="/usr/bin/$triple-gcc" \
    -DCMAKE_CXX_COMPILER="/usr/bin/$triple-g++" -DREVERSI_TESTS=ON \
    -DCMAKE_CROSSCOMPILING_EMULATOR="$(IFS=';' && echo "${emulator[*]}")" \
    "-DREVERSI_WITHOUT=checker;marking;game" -DREVERSI_TEST_ONLY=core,bulk,capi,game -DCMAKE_BUILD_TYPE=Release
  compile tests reversi-static
  # Solving the public positions would take minutes here.
  REVERSI_DATA_DIR='' ctest --test-dir "$build" -j "$jobs" --output-on-failure --no-tests=error -R '^library\.' |
    grep -v '  Passed \|^ *Start '
  for name in legacy advisor; do
    "$triple-gcc" -Iinclude "docs/examples/$name.c" "$build/libreversi.a" -lstdc++ -lm -o "$build/$name"
    answers "${emulator[@]}" "$build/$name"
  done
}

row_aarch64() { emulate aarch64 aarch64-linux-gnu arm64; }
row_armhf() { emulate arm arm-linux-gnueabihf armhf; }
row_s390x() { emulate s390x s390x-linux-gnu s390x; }

# A Windows program ends its lines with CRLF.
under_wine() { wine "$1" | tr -d '\r'; }

row_mingw() {
  from_debian g++-mingw-w64-x86-64-posix wine wine64
  from_conda_forge windows-libraries --platform win-64 --no-deps libiconv
  local triple=x86_64-w64-mingw32 iconv=$tools/windows-libraries/Library name
  use_cross Windows AMD64 "$iconv"
  configure "${cross[@]}" -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER=/usr/bin/$triple-gcc-posix \
    -DCMAKE_CXX_COMPILER=/usr/bin/$triple-g++-posix
  compile all
  export WINEPREFIX=$tools/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
  WINEPATH="$iconv/bin;/usr/$triple/lib;$(dirname "$($triple-g++-posix -print-file-name=libstdc++-6.dll)")"
  export WINEPATH
  $triple-gcc-posix -Iinclude docs/examples/legacy.c "$build/libreversi.a" -o "$build/legacy-static.exe"
  answers under_wine "$build/legacy-static.exe"
  $triple-gcc-posix -Iinclude -DREVERSI_NARROW_BOARD docs/examples/legacy.c "$build/libreversi.a" -o "$build/narrow.exe"
  answers under_wine "$build/narrow.exe"
  for name in legacy advisor; do
    $triple-gcc-posix -Iinclude "docs/examples/$name.c" "$build/libreversi.dll.a" -o "$build/$name.exe"
    answers under_wine "$build/$name.exe"
  done
  wineserver --wait
}

(($# > 0)) || set -- "${all_rows[@]}"
for row in "$@"; do
  declare -F "row_$row" > /dev/null || fail "there is no row $row; the rows are ${all_rows[*]}"
done
failed=()
for row in "$@"; do
  start=$SECONDS
  build=build/portable/$row
  # Not under `if` or `||`, which would switch off -e inside the row.
  set +e
  (set -e && "row_$row")
  status=$?
  set -e
  if ((status != 0)); then failed+=("$row"); fi
  echo "== row $row: $( ((status == 0)) && echo passed || echo FAILED) in $((SECONDS - start)) s"
done
((${#failed[@]} == 0)) || fail "${failed[*]}"
