#!/bin/sh
# This stands in a build folder for a program that is not built yet. Building the program replaces this file.
if [ -n "${REVERSI_NO_BUILD:-}" ]; then
  echo "reversi: error: ${0##*/} is not built yet" >&2
  exit 2
fi
shows_progress=OFF
if [ -t 2 ]; then shows_progress=ON; fi
cmake -DSHOWS_PROGRESS=$shows_progress -P "${0%/*}/on_demand/${0##*/}.cmake" < /dev/null >&2 || exit 2
exec "$0" "$@"
