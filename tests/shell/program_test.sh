#!/bin/bash
# The command line, as users and their scripts meet it.
set -Eeuo pipefail
playhouse=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO ${BASH_LINENO[*]}" >&2; cat out err >&2' ERR
cd "$scratch"
export XDG_DATA_HOME=$scratch/home LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY

# ends STATUS ARGUMENT...: leaves what it printed in `out` and `err`.
ends() {
    local status=0
    "$playhouse" "${@:2}" >out 2>err || status=$?
    [ $status -eq "$1" ]
}
refused() { ends 2 "${@:2}" </dev/null && grep -qF -- "$1" err; }
# script STATUS LINES ARGUMENT...
script() { printf '%b' "$2" | ends "$1" --headless --script - "${@:3}"; }
json() { python3 -c "import json, sys; it = json.load(sys.stdin); assert $1, it" <out; }

# ---- Options ----
ends 0 --help
grep -q "playhouse replay" out
refused "--frobnicate" ufo --frobnicate
refused '"chess"' chess
refused "its modes are" ufo --mode nightmare
refused "--seed -1" ufo --seed -1
refused "--seed needs a value" ufo --seed
refused "--size 12x9" ufo --size 12x9
refused "--lang fr" --lang fr
refused "must come before its options" --lang zh replay run.replay
refused "--quality ultra" --quality ultra
refused "not both" ufo --mode classic --rules x.ini
refused "nowhere.txt" ufo --headless --script nowhere.txt
refused "nowhere.ini" --rules nowhere.ini
refused "stats [--csv | --json]" stats --csv --json

# ---- Scripts ----
rm -rf home
for line in "jump" "wait" "wait soon" "wait -1" "wait 1,5" "wait 1e99" "click 5" "click 1 2 3" \
    "key any" "press next" "screenshot no/such/folder.png" "frames 0"; do
    script 2 "# a comment\n\n$line\nstate\n" ufo
    grep -qF "stdin:3: \"$line\"" err
    [ ! -s out ]
done
script 0 "press start\nwait 1.5\nstate\n" ufo --mode classic --seed 3
json 'it["phase"] == "playing" and it["time"] == 1.5 and it["things"][0]["kind"] == "white"'
mv out clean
script 0 "\xEF\xBB\xBFPress Start\r\n\r\n\twait  1.5 # a while\r\nSTATE" ufo --mode classic --seed 3
cmp out clean
script 0 "press start\nwait 1.45\nframes 3\nstate\n" ufo --mode classic --seed 3 --size 320x320
tail -n 1 out >after
head -n 1 out | grep -qE '^\[[0-9.]+, [0-9.]+, [0-9.]+\]$'
grep -qF "$(grep -o '"time.*"hash": "[0-9a-f]*"' clean)" after
script 2 "frames 1\n" ufo --realtime
[ ! -e home ]

# ---- Devices that are not there ----
refused "there is no display" ufo
echo "wait 0.2" >short.txt
SDL_VIDEODRIVER=dummy refused "OpenGL 3.3 is needed" ufo
SDL_VIDEODRIVER=offscreen MESA_GL_VERSION_OVERRIDE=2.1 refused "OpenGL 3.3 is needed" ufo
SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=none ends 0 marks --script short.txt --size 320x200
[ "$(grep -c "No sound device" err)" = 1 ]

# ---- Replays ----
whole="press start\nwait 15\npress next\nwait 15\npress next\nwait 15\nstate\n"
script 0 "$whole" ufo --mode classic --record run.replay --data-dir data
mv out played
ends 0 replay run.replay --headless
cmp out played
head -c -1 run.replay >cut.replay
ends 1 replay cut.replay --headless
grep -q "cut short" err
sed 's/^seed /seed 1/' run.replay >altered.replay
ends 1 replay altered.replay --headless
grep -q "at tick 0" err
refused "short.txt: not a replay" replay short.txt --headless
refused "missing.replay" replay missing.replay
script 2 "$whole" ufo --mode classic --record short.txt/run.replay
grep -q "Cannot save: short.txt" err

# ---- Statistics ----
"$playhouse" rules ufo classic | sed 's/^name = classic/name = =1+2,"幽浮"/' >mine.ini
script 0 "$whole" --rules mine.ini --data-dir data
ends 0 stats --data-dir data
grep -q 'ufo classic$' out
grep -q '(changed rules)$' out
ends 0 stats --json --data-dir data
json '[(run["mode"], run["custom"]) for run in it] == [("classic", False), ("=1+2,\"幽浮\"", True)]'
ends 0 stats --csv --data-dir data
python3 -c 'import csv, sys
assert [row["mode"] for row in csv.DictReader(sys.stdin)] == ["classic", "\x27=1+2,\"幽浮\""]' <out
ends 0 stats --csv --data-dir empty
[ "$(wc -l <out)" = 1 ]
[ ! -e empty ]

# ---- What each release stored still opens ----
for sample in "$root"/tests/player/samples/*/; do
    rm -rf old
    cp -r "$sample" old
    ends 0 stats --csv --data-dir old
    cmp out old/expected.csv
    for replay in old/replays/* old/unfinished/river.classic.replay; do
        ends 0 replay "$replay" --headless
    done
    script 0 "press start\npress undo\nwait 2\nstate\n" river --data-dir old
    json 'it["steps"] == 1 and "redo" in [button["id"] for button in it["buttons"]]'
    [ ! -s err ]
    script 0 "press continue\nwait 5\nstate\n" ufo --data-dir old
    json 'it["round"] == 3'
    [ ! -s err ]
    touch old/history/000009.log
    ends 0 stats --data-dir old
    grep -q "已损坏" err # the sample's settings choose Chinese
done
