#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

source=$(dirname "$0")
[[ -e $source/reversi ]] || source=/autograder/source

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends gcc libc6-dev

chmod 755 "$source/reversi"
if ! "$source/reversi" mark --version; then
  echo "The program in this kit cannot start on this image. Choose Ubuntu 22.04 or later as the base image." >&2
  exit 1
fi
