#!/usr/bin/env bash
# Gradescope runs this for each submission, and then reads results/results.json.
set -euo pipefail

root=$(cd "$(dirname "$0")" && pwd)
[[ -d $root/source ]] || root=/autograder
results=$root/results/results.json

# This stands if anything below fails or runs out of time.
mkdir -p "$root/results"
echo '{"score": 0, "output": "The autograder could not finish, so this is not your mark. Please tell your instructor."}' > "$results"

work=$(mktemp -d)
trap 'rm -rf "$work" "$results.partial"' EXIT
mkdir "$work/submission"
cp "$root/source/reversi" "$root/source/rubric.toml" "$work"
[[ ! -d $root/submission ]] || cp -RP "$root/submission/." "$work/submission"
chmod -R a+rX,go-w "$work"
chmod 755 "$work/reversi"

# A container may allow no sandbox. The student's program must still be unable to write the results, which are root's.
mark=(setpriv --reuid 65534 --regid 65534 --clear-groups --no-new-privs "$work/reversi")
"${mark[@]}" mark --version > /dev/null 2>&1 || mark=("$work/reversi")

cd "$work"
"${mark[@]}" mark submission --rubric rubric.toml --sandbox auto --gradescope-results > "$results.partial"
mv "$results.partial" "$results"
