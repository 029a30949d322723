#!/bin/bash
# A win is saved before endless play, as one run whose score rises, however the player leaves.
set -euo pipefail
program=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
printf '%s\n' '[mode]' 'game = marks' 'name = short' '[marks]' 'radius = 8' '[enemy imp]' \
    'speed = 4' '[wave]' 'enemies = imp' 'packs = 1' 'priests = 0' '[endless]' 'enemies = imp' \
    'priests = 0' >"$folder/short.ini"

# Wins, goes on with the commands given, and checks the history against the last state line.
check() {
    rm -rf "$folder/data"
    printf '%s\n' 'press start' 'wait 2' 'click 640 400' 'wait 5.5' 'expect wave 2' "$@" |
        "$program" marks --rules "$folder/short.ini" --seed 1 --data-dir "$folder/data" \
            --headless --script - >"$folder/state"
    score=$(grep -o '"score": [0-9]*' "$folder/state")
    "$program" stats --json --data-dir "$folder/data" >"$folder/runs"
    [ "$(grep -o '"score"' "$folder/runs" | wc -l)" = 1 ]
    grep -w "$score" "$folder/runs"
    grep '"stars": 3' "$folder/runs"
}
check state
first=$score
for exit in 'press menu' 'press restart' 'press finish' ''; do
    check 'wait 1.5' 'click 640 400' 'wait 2.1' state "$exit"
    [ "${score##* }" -gt "${first##* }" ]
done
