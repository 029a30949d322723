#!/bin/bash
# `playhouse link`, `replay LINK` and `class`, and the sample links of every format version.
set -euo pipefail
playhouse=$1
cd "$(dirname "$0")"

# status N ARGUMENT...
status() {
    local got=0
    "$playhouse" "${@:2}" >/dev/null 2>&1 || got=$?
    [ $got -eq "$1" ] || { echo "playhouse ${*:2}: status $got, not $1" >&2; exit 1; }
}

for version in */; do
    "$playhouse" class "$version" --csv | diff - "$version/expected.csv"
    echo 'expect mode 小河' | "$playhouse" "$(cat "$version/mode.txt")" --headless --script -
done

# A replay of format 1 gets a link too.
replay=../replays/river.classic.replay
link=$("$playhouse" link $replay --name Ada)
diff <("$playhouse" replay "$link" --headless) <("$playhouse" replay $replay --headless)
"$playhouse" class "$link" | grep 'Ada: river classic' >/dev/null
status 1 replay "${link%?}" --headless
status 2 replay "${link/=1./=2.}" --headless
status 2 replay "$(cat 1/mode.txt)" --headless
status 1 class "$link" "${link%?}"
status 2 link commands_test.sh
status 2 class
