#!/bin/bash
# With the games' art changed, every replay and every saved puzzle still gives the same result.
set -euo pipefail
playhouse=$1 disturbed=$2
here=$(dirname "$0")
python3 "$here/verify.py" "$disturbed"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# state PROGRAM OPTION...: the state line after some play, on a copy of the data in $data
state() {
    rm -rf "$scratch/data"
    cp -r "$data" "$scratch/data"
    printf 'press start\nwait 5\nstate\n' | "$@" --seed 1 --data-dir "$scratch/data" --headless --script - 2>&1
}
hash_of() { grep -o '"hash": "[0-9a-f]*"' <<<"$1"; }

data=$here/../player/samples/1
for game in ufo river marks; do
    plain=$(state "$playhouse" $game) changed=$(state "$disturbed" $game)
    [ "$(hash_of "$plain")" = "$(hash_of "$changed")" ]
    [ "${plain#*things}" != "${changed#*things}" ] # or else this test proves nothing
done

while read -r file; do
    data=${file%/unfinished/*}
    mode=$(basename "$file" .replay)
    [ -f "$here/../../games/river/modes/${mode#river.}.ini" ] || continue
    plain=$(state "$playhouse" river --mode "${mode#river.}")
    changed=$(state "$disturbed" river --mode "${mode#river.}")
    [[ $changed != *damaged* && $(hash_of "$plain") = "$(hash_of "$changed")" ]]
done < <(find "$here/../player/samples" "$here/../river/samples" -path '*/unfinished/river.*.replay')
