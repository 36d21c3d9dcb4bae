#!/usr/bin/env bash
# run.sh BUILD_FOLDER JOBS [LIBFUZZER_FLAG...] runs every fuzzer, JOBS at a time.
# New inputs, logs and findings go under BUILD_FOLDER/fuzzing; copy a finding into corpus/ to make it a test.
set -euo pipefail

fuzz_one() {
  local build=$1 name=$2 checkout=$3 seeds=()
  shift 3
  local output=$build/fuzzing/$name
  mkdir -p "$output/corpus"
  if [[ $name == boards || $name == engines ]]; then seeds=("$checkout/tests/fixtures/input"); fi
  if "$build/tests/fuzz/fuzz_$name" -max_len=6000 -len_control=100 -timeout=20 -artifact_prefix="$output/" "$@" \
    "$output/corpus" "$checkout/tests/fuzz/corpus/$name" "${seeds[@]}" > "$output/log" 2>&1; then
    echo "$name: $(tail -n 1 "$output/log")"
  else
    tail -n 60 "$output/log"
    return 1
  fi
}
export -f fuzz_one

checkout=$(cd "$(dirname "$0")/../.." && pwd)
find "$checkout/tests/fuzz/corpus" -mindepth 1 -maxdepth 1 -printf '%f\n' |
  xargs -P "$2" -I NAME bash -c 'fuzz_one "$@"' fuzz "$1" NAME "$checkout" "${@:3}"
