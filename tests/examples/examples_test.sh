#!/bin/bash
# Every example runs without a complaint, draws, and reacts to input as its first lines say.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
built=$(dirname "$1")/examples
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
trap 'echo "line $LINENO failed: $BASH_COMMAND" >&2; cat "$scratch/said" >&2' ERR
set -E

play() {
    printf '%s\n' "${@:2}" |
        "$built/$1" --headless --seed 1 --size 320x200 --quality low --script - 2>said
    [ ! -s said ]
    touch "$1.played"
}
differ() { [ -s "$1.png" ] && [ -s "$2.png" ] && ! cmp -s "$1.png" "$2.png"; }

for example in hello solar factory night halo; do
    play $example 'wait 1' 'screenshot a.png' 'click 160 100' 'wait 1' 'screenshot b.png'
    differ a b
done

# In these no time passes between two pictures, so only the input can make them differ.
play actions 'screenshot a.png' 'click 41 119' 'screenshot b.png'
differ a b
play component 'screenshot a.png' 'press dancer.clockwise' 'screenshot b.png'
differ a b
play picking 'move 160 108' 'screenshot a.png' 'press layer.1' 'move 160 108' 'screenshot b.png'
differ a b
play character 'wait 0.1' 'screenshot a.png' 'press scarf' 'screenshot b.png' 'click 160 90' 'wait 2' \
    'click 60 110' 'wait 1'
differ a b
play sky 'screenshot a.png' 'click 300 40' 'wait 1' 'screenshot b.png'
differ a b

play whack 'press start' 'wait 0.9' 'expect things 1' 'tap devil' 'expect score 1' 'expect things 0' \
    'wait 30' 'expect phase lost' 'expect lives 0' 'press restart' 'expect lives 3'

play archery 'expect mode breeze' 'press mode.gale' 'expect mode gale' 'press mode.breeze' \
    'press start' 'tap target' 'tap target' 'wait 1' 'expect shots 1' 'expect hits 1' \
    'click 160 195' 'wait 1' 'expect shots 2' 'expect hits 1'

# Lamps 3, 0 and 6 light them all. The replay holds those moves, and verifies.
printf '%s\n' 'press start' 'click 640 360' 'expect lit 28' 'click 640 650' 'expect lit 28' \
    'click 260 360' 'click 1020 360' 'expect phase won' |
    "$built/moves" --headless --record moves.replay --script - 2>said
[ "$(grep -c flip moves.replay)" = 3 ]
"$built/moves" replay moves.replay --headless | grep -q '"phase": "won"'
touch moves.played

# steered_test.sh plays these.
for script in "$root"/tests/examples/steered/*.script; do
    play "$(basename "$script" .script)" 'press start' 'screenshot a.png' 'hold d' 'wait 0.5' 'screenshot b.png'
    differ a b
done

for source in "$root"/examples/*.c; do
    [ -e "$(basename "$source" .c).played" ]
done

# The C of these pages compiles.
# shellcheck disable=SC2016 # the backquotes are Markdown's
sed -n '/^```c$/,/^```$/{/^```/!p}' "$root"/docs/{unity,effects,collisions,paths,cameras}.md >pages.c
grep -q ph_run pages.c
cc -fsyntax-only -Wall -Werror -I"$root/include" -include playhouse/playhouse.h pages.c
