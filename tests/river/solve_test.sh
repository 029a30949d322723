#!/bin/bash
# `playhouse solve` from the outside: what it prints, and its exit status.
program=$1

# expect STATUS TEXT ARGUMENTS...
expect() {
    local output status
    output=$("$program" solve "${@:3}" 2>&1)
    status=$?
    [[ $status == "$1" && $output == *"$2"* ]] && return
    echo "solve ${*:3}: wanted status $1 and \"$2\", got $status and: $output"
    exit 1
}

classic=(--priests 3 --devils 3 --seats 2)
expect 0 '11 crossings; 4 shortest solutions' "${classic[@]}"
expect 0 '{"solvable": true, "crossings": 11, "solutions": 4, "moves": [{"priests": 0, "devils": 2, "from": "near", "to": "far"}, ' "${classic[@]}" --json
expect 0 '"crossings": 13' "${classic[@]}" --rowing-priests 1 --rowing-devils 1 --json
expect 0 '"crossings": 18' "${classic[@]}" --island --no-direct --json
expect 0 's0 [label="[3P 3D] | -", peripheries=2' "${classic[@]}" --dot
expect 0 'usage: playhouse solve' --help

expect 1 'Unsolvable' --priests 4 --devils 4 --seats 2
expect 1 '{"solvable": false' --priests 4 --devils 4 --seats 2 --json
expect 1 'graph river {' --priests 4 --devils 4 --seats 2 --dot
expect 1 'from the start' --priests 2 --devils 3 --seats 5

expect 2 '--seats is missing' --priests 3 --devils 3
expect 2 'not "3x"' --priests 3x --devils 3 --seats 2
expect 2 'not "-1"' --priests 3 --devils -1 --seats 2
expect 2 'to 1000000' --priests 99999999999999999999 --devils 3 --seats 2
expect 2 'needs --island' "${classic[@]}" --no-direct
expect 2 'unknown option --boats' "${classic[@]}" --boats
expect 2 'the limit is' --priests 10000 --devils 10000 --seats 4 --island
