#!/usr/bin/env bash
# A newcomer's first minutes, in a checkout that has no build yet: `make run`, and then the commands of the README.
set -euo pipefail
cd "$(dirname "$0")/../.."

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

[[ ! -e build/release ]] || fail "run make clean first"
make run | cmp - test_data/test_out || fail "make run does not print test_out"
./reversi < test_in | cmp - test_out || fail "the links to test_in and test_out do not serve"
built=$(ls build/release/linked)
[[ $built == reversi ]] || fail "make run built: $built"

# Both ends of the pipeline need the checker, and it is built once.
{ ./reversi generate --count 3 | ./reversi check --program ./reversi -- -; } > /dev/null 2> build/said || {
  cat build/said >&2
  fail "the checker was not built on demand"
}
[[ $(< build/said) == 'reversi: building reversi-checker first, this once' ]] || fail "it said: $(< build/said)"

make run > /dev/null 2>&1
said=$(./reversi check test_in test_out 2>&1 > /dev/null)
[[ -z $said ]] || fail "after a second make run it said: $said"
echo "the first run works"
