#!/usr/bin/env bash
# A newcomer's first minutes: `make run` in a fresh copy of the checkout, and then the commands of the README. The folder
# has an awkward name, is copied and renamed on the way, and the user has chosen an awkward generator.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
first="$work/[COMP 2160] A2"
mkdir "$first"
cp -r "$checkout"/{CMakeLists.txt,Makefile,docs,include,src,test_data} "$first"
export CMAKE_GENERATOR='Ninja Multi-Config'

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

cd "$first"
make run 2> "$work/said" | cmp - test_data/test_out || fail "make run does not print test_out: $(< "$work/said")"
./reversi < test_in | cmp - test_out || fail "the copies of test_in and test_out do not serve"
built=$(ls build/release/linked)
[[ $built == reversi ]] || fail "make run built: $built"

cp -a "$first" "$work/copy"
cd "$work/copy"
# Both ends of the pipeline need the checker, and it is built once.
{ ./reversi generate --count 3 | ./reversi check --program ./reversi -- -; } > /dev/null 2> "$work/said" ||
  fail "the checker was not built on demand: $(< "$work/said")"
[[ $(< "$work/said") == 'reversi: building reversi-checker first, this once' ]] || fail "it said: $(< "$work/said")"
[[ $(ls "$first/build/release/linked") == reversi ]] || fail "the copy built into the original"

rm -rf "$first"
mv "$work/copy" "$work/renamed"
cd "$work/renamed"
make run 2> "$work/said" | cmp - test_out || fail "make run fails after renaming: $(< "$work/said")"
said=$(./reversi check test_in test_out 2>&1 > /dev/null)
[[ -z $said ]] || fail "after a second make run it said: $said"
echo "the first run works"
