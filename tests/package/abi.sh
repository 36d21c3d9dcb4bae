#!/usr/bin/env bash
# Fails if the shared library has lost or changed anything in the committed description. Additions pass.
# `abi.sh --update` rewrites the description, after an addition. Both flavours have one ABI, and the debug one has the
# type information.
set -euo pipefail
cd "$(dirname "$0")/../.."

description=tests/package/libreversi.abi
describe() {
  abidw --headers-dir include/reversi --drop-private-types --exported-interfaces-only --no-corpus-path \
    --no-comp-dir-path --no-show-locs --no-architecture --no-elf-needed --short-locs --type-id-style hash \
    build/debug/libreversi-debug.so
}

if [[ ${1:-} == --update ]]; then
  describe > "$description"
else
  describe > build/debug/libreversi.abi
  abidiff --no-added-syms "$description" build/debug/libreversi.abi
  echo "the ABI is kept"
fi
