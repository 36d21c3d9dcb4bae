#!/usr/bin/env bash
# Uses Reversi in every way that it is shipped, from outside the checkout. `make test-package` builds what this needs.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -r "$checkout/tests/package/consumer" "$checkout"/test_data/test_{in,out} .
cp "$checkout"/docs/examples/*.c consumer
sed 's/state\[26\]\[8\]/state[26][26]/' consumer/assignment.c > consumer/widened.c

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

quietly() {
  "$@" > log 2>&1 || { cat log >&2; fail "$*"; }
}

answers() {
  local program
  for program in "$@"; do
    "$program" < test_in 2> log | cmp - test_out || { cat log >&2; fail "$program does not print test_out"; }
  done
}

refuses_the_widened_struct() {
  if "$@" > log 2>&1 || ! grep -q 'compile with -DREVERSI_WIDE_BOARD' log; then
    cat log >&2
    fail "$* did not name the flag for a widened struct"
  fi
}

use_with_pkg_config() {
  local prefix=$1 library example flags
  for library in "${@:2}"; do
    for example in legacy advisor; do
      read -ra flags < <(PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --cflags --libs "$library")
      quietly cc "consumer/$example.c" "${flags[@]}" -o dynamic
      grep -qF "[lib$library.so.2]" <<< "$(readelf -d dynamic)" || fail "$library has the wrong soname"
      read -ra flags < <(PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --static --cflags --libs "$library")
      quietly cc -static "consumer/$example.c" "${flags[@]}" -o static
      LD_LIBRARY_PATH=$prefix/lib answers ./dynamic ./static
    done
    read -ra flags < <(PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --cflags --libs "$library-legacy")
    quietly cc consumer/assignment.c "${flags[@]}" -o dynamic
    LD_LIBRARY_PATH=$prefix/lib answers ./dynamic
    refuses_the_widened_struct cc consumer/widened.c "${flags[@]}"
  done
}

# use_with_cmake CONFIGURATION FLAG...
use_with_cmake() {
  rm -rf consumer-build
  quietly cmake -S consumer -B consumer-build -DCMAKE_BUILD_TYPE="$1" "${@:2}"
  quietly cmake --build consumer-build -j "$(getconf _NPROCESSORS_ONLN)"
  answers consumer-build/{legacy,advisor,assignment}-*
  refuses_the_widened_struct cmake --build consumer-build --target widened
  local program status
  for program in consumer-build/slip-*; do
    status=$([[ $program == *-debug* || ($1 == Debug && $program != *-release*) ]] && echo 134 || echo 0)
    [[ $("$program" &> /dev/null; echo $?) == "$status" ]] || fail "$program has the wrong contracts in '$1'"
  done 2> log
}

# use_prefix PREFIX LIBRARY...
use_prefix() {
  answers "$1"/bin/reversi{,-debug}
  local program
  for program in "$1"/bin/reversi{,-debug}; do
    quietly "$program" check test_in test_out
    quietly "$program" check --print-rubric
    quietly "$program" perft 3
  done
  use_with_pkg_config "$@"
  use_with_cmake "" -DCMAKE_PREFIX_PATH="$1"
  [[ -s $(echo "$1"/share/man/man1/reversi.1*) && -s $1/share/bash-completion/completions/reversi ]] || fail "$1 lacks its help"
  grep -qF 'Niels Lohmann' "$1/share/doc/reversi/copyright" || fail "$1 lacks the notice of nlohmann-json"
  local library
  for library in GSL fmt nlohmann-json tomlplusplus pugixml libarchive bzip2 liblzma nettle zlib zstd utf8proc; do
    grep -qF "= $library =" "$1/share/doc/reversi/copyright" || fail "$1 lacks the notice of $library"
  done
}

echo "make install, then moved elsewhere"
quietly make -C "$checkout" install DESTDIR="$work/staged" PREFIX=/opt/reversi
mv staged/opt/reversi moved
use_prefix "$work/moved" reversi{,-debug}
for configuration in Debug RelWithDebInfo Custom; do use_with_cmake $configuration -DCMAKE_PREFIX_PATH="$work/moved"; done
if grep -rIl -e "$checkout" -e /opt/reversi moved/lib moved/include; then fail "an installed file names a build path"; fi

echo "only the marking program holds libraries under the LGPL"
holders=$(grep -lE 'seccomp_init|csv_parse|nettle_' moved/libexec/reversi/* | sed 's/.*-//' | sort -u)
[[ $holders == marking ]] || fail "they are in: $holders"

echo "only the C names are exported"
grep -ohP '^REVERSI_API .*?\K\w+(?=\()' moved/include/reversi/{reversi,skeleton}.h > declared
sed -n '/^reversi_/!s/^/reversi_wide_/p' declared | sort - declared > expected
for library in moved/lib/libreversi{,-debug}.so; do
  nm -D --defined-only --format=just-symbols "$library" | sort | diff expected - || fail "$library exports other names"
done

echo "make uninstall"
mv moved staged/opt/reversi
touch staged/opt/reversi/lib/someone-elses
quietly make -C "$checkout" uninstall DESTDIR="$work/staged" PREFIX=/opt/reversi
[[ $(find staged ! -type d) == staged/opt/reversi/lib/someone-elses ]] || fail "uninstall left or took the wrong files"

echo "the tarball"
mkdir tarball
tar -xf "$checkout"/build/package/reversi-*.tar.gz -C tarball --strip-components 1
use_prefix "$work/tarball" reversi-debug
newest=$(objdump -T tarball/libexec/reversi/* tarball/lib/*.so | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
printf '%s\n' "$newest" GLIBC_2.35 | sort -CV || fail "the tarball needs $newest, which Ubuntu 22.04 lacks"

echo "the Debian package"
dpkg-deb -x "$checkout"/build/package/reversi_*.deb deb
use_prefix "$work/deb/usr" reversi
# Only whoever publishes the package can give the address that REVERSI_MAINTAINER lacks.
quietly lintian --allow-root --fail-on error --suppress-tags malformed-contact "$checkout"/build/package/reversi_*.deb

echo "FetchContent, with the installed headers hidden"
mkdir origin
cp -r "$checkout"/{CMakeLists.txt,include,src} origin
git -C origin init -qb main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid commit -qm test
use_with_cmake Debug -DREVERSI_URL="file://$work/origin" -DCMAKE_IGNORE_PATH="/usr/include;/include;/usr/local/include"
[[ $(ls consumer-build/_deps/reversi-build/dependencies/root/usr/include) == gsl ]] || fail "it needed more than GSL"
[[ ! -e consumer-build/_deps/reversi-build/reversi ]] || fail "it built the program"
quietly cmake --install consumer-build --prefix fetched
rm -rf consumer-build
answers fetched/bin/{legacy-reversi,assignment-legacy}

echo "folders that a packager gives as absolute paths"
quietly cmake -S origin -B packager -DREVERSI_PROGRAM=OFF -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_PREFIX="$work/out" \
  -DREVERSI_DEPENDENCY_DIR="$checkout/build/dependencies" -DCMAKE_INSTALL_LIBDIR="$work/split/lib" \
  -DCMAKE_INSTALL_INCLUDEDIR="$work/dev/include"
quietly cmake --build packager -j "$(getconf _NPROCESSORS_ONLN)"
quietly cmake --install packager
use_with_pkg_config "$work/split" reversi

echo "every way of installing works"
