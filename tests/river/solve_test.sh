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

expect 0 '7 crossings; 2 shortest solutions' --mode wolf-goat-cabbage
expect 0 '"moves": [{"load": {"farmer": 1, "goat": 1}, "from": "near"' --mode wolf-goat-cabbage --json
expect 0 '"crossings": 5, "minutes": 17, "solutions": 2' --mode bridge-and-torch --json
expect 0 '"crossings": 11, "solutions": 4, "moves": [{"priests": 0' --mode classic --json
expect 0 'label="knight 1, squire 1"' --mode pairs-3 --dot
expect 0 '"solvable": true' --mode daily --seed 20270104 --json
expect 2 'its modes are' --mode wolf
expect 2 '--mode needs a name' --mode
expect 2 'exclude each other' --mode classic --seats 3
expect 2 'exclude each other' --mode classic --rules mine.ini

file=$(mktemp)
trap 'rm -f "$file"' EXIT
rules() { printf '[mode]\ngame = river\n%b' "$1" >"$file"; }
rules '[kind 狼 \\ "x"]\nminutes = 3\n[kind goat]\nminutes = 1\nrowers = 0\n'
expect 0 '{"load": {"狼 \\ \"x\"": 1, "goat": 1}, "minutes": 3' --rules "$file" --json
expect 0 'label="[狼 \\ \"x\", goat] | -"' --rules "$file" --dot
rules '[puzzle]\nweight_limit = 1\n[kind wolf]\n[kind goat]\n'
expect 1 'Unsolvable' --rules "$file"
rules '[kind wolf]\n[harm]\nwho = wolf\nwhom = goat\n'
expect 2 ':6: whom: there is no [kind] named "goat"' --rules "$file"
