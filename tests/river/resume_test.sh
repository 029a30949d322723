#!/bin/bash
# What Priests and Devils keeps from one start of the program to the next.
program=$1
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT

# expect TEXT SCRIPT [ARGUMENTS...]: runs the script, its lines separated by commas, and reads the state.
expect() {
    local output
    output=$(tr , '\n' <<<"$2,state" |
        "$program" "${@:3}" --headless --script - --data-dir "$data" 2>&1)
    [[ $output == *"$1"* ]] && return
    echo "$2: wanted $1 in: $output"
    exit 1
}

# The puzzle, and its history in both directions.
expect '"steps": 3, "crossings": 1' 'press start,key 2,key 2,key g,wait 3,key w,wait 1,press undo' river
expect '"phase": "ready"' 'wait 1' river
expect '"steps": 4, "crossings": 1' 'press start,press redo' river
expect '"steps": 2, "crossings": 0' 'press start,press undo,press undo' river
expect '"steps": 0' 'press start' river --mode level-03

# A verdict that comes back by redo is not a second run, and a won puzzle is over.
expect '"phase": "won"' 'press start,press solve,wait 40,press undo,press redo,press undo,press redo' river
runs=$("$program" stats --csv --data-dir "$data" | grep -c river)
[[ $runs == 1 ]] || { echo "wanted 1 run in the history, found $runs" && exit 1; }
expect '"steps": 0' 'press start' river

# Lose, undo, lose, undo is one attempt, and its time is counted once.
expect '"time": 6,' 'press start,wait 1,key 1,wait 1,key g,wait 3,press undo,wait 0.8,key g,wait 3' river --mode level-09
runs=$("$program" stats --csv --data-dir "$data" | grep level-09)
[[ $(wc -l <<<"$runs") == 1 && $runs =~ ,6(\.0*)?, ]] || { echo "wanted one run of 6 seconds: $runs" && exit 1; }
# The loss is there at the next start, with its Undo.
expect '"steps": 1, "crossings": 0' 'press start,expect phase lost,press undo' river --mode level-09
# So is the clock of a timed puzzle.
expect '"time_left": 35' 'press start,key 1,wait 25' river --mode timed
expect '"time_left": 35' 'press start' river --mode timed

# A custom puzzle keeps its edits on Back.
expect '"par": 5' 'press river.custom,press seats.more,press back,press river.custom,press play'
expect '"phase": "menu"' 'press river.custom,press seats.less,press back'

# A custom puzzle is set up as it was left, and goes on from there.
expect '"par": 9' 'press river.custom,press priests.more,press devils.less,press play,press start,key 2,wait 1'
expect '"steps": 1, "crossings": 0, "par": 9' 'press river.custom,press play,press start'
echo 'priests = many' >"$data/river-custom.ini"
expect '"par": 11' 'press river.custom,press play'
[[ $(<"$data/river-custom.ini") == 'priests = many' ]] || { echo "overwrote a damaged file" && exit 1; }
