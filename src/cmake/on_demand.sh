#!/bin/sh
# Stands in a build folder for a program that is not built yet. Building it replaces this file.
cmake -P "${0%/*}/on_demand/${0##*/}.cmake" < /dev/null >&2 || exit 2
exec "$0" "$@"
